// No-guess layouts, grades and 3BV ranges, and the struct of options that asks for them.

#include "harness.h"

static ms_request expert(void)
{
    ms_request request;
    OK(ms_request_init_level(&request, sizeof request, MS_LEVEL_EXPERT, 7, NULL));
    return request;
}

static void a_bare_request_is_an_ordinary_deal(void)
{
    ms_request request = expert();
    ms_layout *layout = NULL, *dealt = NULL;
    CHECK(is_at(request.start, 15, 8) && request.budget == ms_generate_default_budget());
    OK(ms_request_generate(&request, &layout, NULL));
    OK(ms_layout_new(30, 16, &dealt, NULL));
    OK(ms_layout_deal(dealt, 99, 7, MS_FIRST_CLICK_SAFE, 15, 8, NULL));
    CHECK(ms_layout_equal(layout, dealt));
    ms_layout_free(dealt);
    ms_layout_free(layout);
}

static void a_layout_meets_its_request(void)
{
    ms_request request;
    ms_layout *layout = NULL, *toss = layout_of("..*/...");
    bool answer = false;
    OK(ms_request_init(&request, sizeof request, 16, 9, 20, 7, NULL));
    request.no_guess = true;
    request.start.x = 2;
    request.min_bbbv = 40;
    request.max_bbbv = 42;
    OK(ms_request_check(&request, NULL));
    CHECK(ms_request_is_uniform(&request));
    OK(ms_request_generate(&request, &layout, NULL));
    CHECK(ms_layout_width(layout) == 16 && ms_layout_mine_count(layout) == 20);
    CHECK(ms_layout_clue(layout, 2, 4) == 0);
    CHECK(ms_stats_bbbv(layout) >= 40 && ms_stats_bbbv(layout) <= 42);
    OK(ms_generate_is_no_guess(layout, 2, 4, request.budget, &answer, NULL));
    CHECK(answer);
    OK(ms_generate_is_no_guess(toss, 0, 0, request.budget, &answer, NULL));
    CHECK(!answer);
    request.mine_count = 60;
    CHECK(!ms_request_is_uniform(&request));
    ms_layout_free(toss);
    ms_layout_free(layout);
}

static void a_layout_has_the_grade_asked_for(void)
{
    ms_request request = expert();
    ms_layout *layout = NULL;
    ms_grade grade;
    CHECK(request.difficulty == MS_DIFFICULTY_NONE);
    for (int wanted = MS_DIFFICULTY_ONE_CLUE; wanted <= MS_DIFFICULTY_MINE_COUNT; wanted++) {
        request.difficulty = wanted;
        OK(ms_request_generate(&request, &layout, NULL));
        OK(ms_generate_grade(layout, 15, 8, request.budget, &grade, NULL));
        CHECK(grade.difficulty == wanted);
        ms_layout_free(layout);
    }
    request.difficulty = 5;
    FAILS(MS_ERROR_INVALID_ARGUMENT, ms_request_check(&request, NULL));
    OK(ms_request_init(&request, sizeof request, 5, 1, 1, 7, NULL));
    request.difficulty = MS_DIFFICULTY_CLUE_SET;
    FAILS(MS_ERROR_DIFFICULTY_IMPOSSIBLE, ms_request_generate(&request, &layout, NULL));
    CHECK(strcmp(ms_difficulty_name(MS_DIFFICULTY_CLUE_SET), "clue-set") == 0);
    CHECK(!ms_difficulty_name(MS_DIFFICULTY_NONE) && !ms_difficulty_name(5));
}

static void a_grade_counts_its_steps(void)
{
    ms_layout *layout = layout_of("..*..");
    ms_grade grade;
    OK(ms_generate_grade(layout, 0, 0, 1000, &grade, NULL));
    CHECK(grade.difficulty == MS_DIFFICULTY_MINE_COUNT && grade.mine_count_steps == 1);
    CHECK(grade.one_clue_steps == 1 && grade.two_clues_steps == 0 && grade.clue_set_steps == 0);
    OK(ms_generate_grade(layout, 2, 0, 1000, &grade, NULL));
    CHECK(grade.difficulty == MS_DIFFICULTY_NONE && grade.one_clue_steps == 0);
    FAILS(MS_ERROR_BUDGET_SPENT, ms_generate_grade(layout, 0, 0, 0, &grade, NULL));
    ms_layout_free(layout);
}

static void a_request_that_ends_before_the_grade_has_none(void)
{
    ms_request request;
    request.difficulty = 99;
    OK(ms_request_init(&request, offsetof(ms_request, difficulty), 9, 9, 10, 7, NULL));
    CHECK(request.difficulty == 99);
    OK(ms_request_check(&request, NULL));
}

static void what_cannot_be_met_says_why(void)
{
    ms_request request = expert();
    ms_layout *layout = NULL;
    ms_error error;
    request.min_bbbv = 400;
    FAILS(MS_ERROR_BBBV_TOO_HIGH, ms_request_check(&request, &error));
    CHECK(error.value == 400 && error.limit == 381);
    request.max_bbbv = 3;
    FAILS(MS_ERROR_EMPTY_BBBV_RANGE, ms_request_generate(&request, &layout, NULL));
    request.min_bbbv = 0;
    request.budget = 1000;
    FAILS(MS_ERROR_BUDGET_SPENT, ms_request_generate(&request, &layout, &error));
    CHECK(error.limit == 1000);
    OK(ms_request_init(&request, sizeof request, 3, 2, 1, 7, NULL));
    request.no_guess = true;
    request.start.x = 0;
    FAILS(MS_ERROR_NO_GUESS_IMPOSSIBLE, ms_request_generate(&request, &layout, NULL));
    CHECK(!layout);
}

typedef struct watch {
    int reports;
    ms_progress last;
} watch;

static bool cancel_at_the_third(const ms_progress *progress, void *context)
{
    watch *seen = (watch *)context;
    CHECK(seen->reports == 0 || progress->steps > seen->last.steps);
    seen->last = *progress;
    return ++seen->reports < 3;
}

static void a_search_can_be_followed_and_cancelled(void)
{
    ms_request request = expert();
    ms_layout *layout = NULL;
    watch seen;
    seen.reports = 0;
    request.max_bbbv = 3;
    FAILS(MS_ERROR_CANCELLED,
        ms_request_generate_with(&request, cancel_at_the_third, &seen, &layout, NULL));
    CHECK(!layout && seen.reports == 3 && seen.last.candidates > 0);
    CHECK(seen.last.budget == request.budget && seen.last.fraction > 0 && seen.last.fraction < 1);
}

static void a_struct_of_another_size_is_refused(void)
{
    ms_request request = expert();
    ms_error error;
    FAILS(MS_ERROR_INVALID_ARGUMENT, ms_request_init(&request, sizeof &request, 9, 9, 1, 7, NULL));
    FAILS(MS_ERROR_EMPTY_SIZE, ms_request_init(&request, sizeof request, 0, 9, 1, 7, NULL));
    CHECK(request.width == 30);
    request.struct_size += 8;
    FAILS(MS_ERROR_INVALID_ARGUMENT, ms_request_check(&request, &error));
    CHECK(error.value == sizeof request + 8 && error.limit == sizeof request);
    request.struct_size = 0;
    FAILS(MS_ERROR_INVALID_ARGUMENT, ms_request_check(&request, NULL));
    request = expert();
    request.version = 99;
    FAILS(MS_ERROR_INVALID_ARGUMENT, ms_request_check(&request, NULL));
}

int main(void)
{
    a_bare_request_is_an_ordinary_deal();
    a_layout_meets_its_request();
    a_layout_has_the_grade_asked_for();
    a_grade_counts_its_steps();
    a_request_that_ends_before_the_grade_has_none();
    what_cannot_be_met_says_why();
    a_search_can_be_followed_and_cancelled();
    a_struct_of_another_size_is_refused();
    return 0;
}
