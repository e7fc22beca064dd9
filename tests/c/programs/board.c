// Boards: making them, the rules, and what a move reports.

#include "harness.h"

static void levels_and_rules_have_names_and_sizes(void)
{
    ms_board *board = NULL;
    ms_level level = 0;
    for (; ms_level_name(level); level++) {
        OK(ms_board_from_level(level, 7, &board, NULL));
        CHECK(ms_view_width(ms_board_view(board)) == ms_level_width(level));
        CHECK(ms_view_height(ms_board_view(board)) == ms_level_height(level));
        CHECK(ms_view_mine_count(ms_board_view(board)) == ms_level_mine_count(level));
        ms_board_free(board);
    }
    CHECK(level == 4);
    CHECK(ms_level_width(MS_LEVEL_EXPERT) == 30 && ms_level_height(MS_LEVEL_EXPERT) == 16);
    CHECK(ms_level_mine_count(MS_LEVEL_EXPERT) == 99);
    SAME_TEXT(ms_level_name(MS_LEVEL_BEGINNER8), "beginner8");
    SAME_TEXT(ms_first_click_name(MS_FIRST_CLICK_OPENING), "opening");
}

static void a_flood_stops_at_a_flag(void)
{
    ms_pos mine = {4, 0}, changes[5];
    ms_board *board = NULL;
    ms_outcome outcome;
    size_t count = 0;
    OK(ms_board_from_mines(5, 1, &mine, 1, &board, NULL));
    const ms_view *view = ms_board_view(board);

    OK(ms_board_set_mark(board, 3, 0, MS_MARK_FLAG, &outcome, NULL));
    CHECK(outcome.kind == MS_OUTCOME_MARKED && outcome.mark == MS_MARK_FLAG);
    OK(ms_board_reveal(board, 0, 0, &outcome, NULL));
    CHECK(outcome.kind == MS_OUTCOME_OPENED && outcome.opened == 3 && outcome.reserved[3] == 0);
    SHOWS(view, "000FH");
    CHECK(ms_view_mines_remaining(view) == 0 && ms_board_safe_remaining(board) == 1);
    OK(ms_board_changes(board, changes, COUNT(changes), &count, NULL));
    CHECK(count == 3 && is_at(changes[0], 0, 0) && is_at(changes[2], 2, 0));

    OK(ms_board_reveal(board, 3, 0, &outcome, NULL));
    CHECK(outcome.kind == MS_OUTCOME_IGNORED && outcome.ignored == MS_IGNORED_FLAGGED);
    SAME_TEXT(ms_ignored_text(outcome.ignored), "that cell is flagged");
    OK(ms_board_cycle_mark(board, 3, 0, NULL, NULL));
    OK(ms_board_reveal(board, 3, 0, &outcome, NULL));
    CHECK(outcome.kind == MS_OUTCOME_WON && ms_board_state(board) == MS_STATE_WON);
    CHECK(ms_state_is_over(ms_view_state(view)) && !ms_state_is_over(MS_STATE_PLAYING));
    SHOWS(view, "0001F");
    ms_board_free(board);
}

static void a_chord_on_a_wrong_flag_loses(void)
{
    ms_move moves[] = {
        {MS_MOVE_REVEAL, {1, 0}, MS_MARK_NONE},
        {MS_MOVE_CYCLE_MARK, {0, 0}, MS_MARK_NONE},
        {MS_MOVE_SET_MARK, {0, 0}, MS_MARK_QUESTION},
        {MS_MOVE_SET_MARK, {2, 0}, MS_MARK_FLAG},
        {MS_MOVE_CHORD, {1, 0}, MS_MARK_NONE},
    };
    const char *pictures[] = {"H1HH", "F1HH", "?1HH", "?1FH", "X1!*"};
    ms_board *board = board_of("*..*");
    ms_outcome outcome;
    for (size_t i = 0; i < COUNT(moves); i++) {
        OK(ms_board_play(board, &moves[i], &outcome, NULL));
        SHOWS(ms_board_view(board), pictures[i]);
    }
    CHECK(outcome.kind == MS_OUTCOME_LOST && ms_board_state(board) == MS_STATE_LOST);

    ms_board_restart(board);
    SHOWS(ms_board_view(board), "HHHH");
    OK(ms_board_reveal(board, 1, 0, NULL, NULL));
    OK(ms_board_chord(board, 1, 0, &outcome, NULL));
    CHECK(outcome.ignored == MS_IGNORED_WRONG_FLAG_COUNT);
    ms_board_free(board);
}

static void question_marks_are_optional(void)
{
    ms_board *board = board_of("*.");
    ms_outcome outcome;
    CHECK(!ms_board_question_marks(board));
    ms_board_set_question_marks(board, true);
    CHECK(ms_board_question_marks(board));
    OK(ms_board_cycle_mark(board, 0, 0, NULL, NULL));
    OK(ms_board_cycle_mark(board, 0, 0, &outcome, NULL));
    CHECK(outcome.mark == MS_MARK_QUESTION);
    ms_board_free(board);
}

static void a_seed_decides_the_board(void)
{
    ms_board *board = NULL, *copy = NULL;
    ms_layout *layout = NULL;
    uint64_t seed = 0, other = 0;
    OK(ms_os_seed(&seed, NULL));
    OK(ms_os_seed(&other, NULL));
    CHECK(seed != other);
    OK(ms_board_new(30, 16, 99, seed, &board, NULL));
    OK(ms_board_set_first_click(board, MS_FIRST_CLICK_OPENING, NULL));
    CHECK(ms_view_first_click(ms_board_view(board)) == MS_FIRST_CLICK_OPENING);
    CHECK(ms_board_seed(board, &other) && other == seed);
    CHECK(ms_board_state(board) == MS_STATE_UNDEALT && !ms_board_layout(board));

    OK(ms_board_clone(board, &copy, NULL));
    OK(ms_board_reveal(board, 20, 3, NULL, NULL));
    CHECK(ms_view_cell(ms_board_view(board), 20, 3) == 0 && !ms_board_equal(board, copy));
    OK(ms_board_reveal(copy, 20, 3, NULL, NULL));
    CHECK(ms_board_equal(board, copy));
    OK(ms_layout_new(30, 16, &layout, NULL));
    OK(ms_layout_deal(layout, 99, seed, MS_FIRST_CLICK_OPENING, 20, 3, NULL));
    CHECK(ms_layout_equal(layout, ms_board_layout(board)));

    FAILS(MS_ERROR_ALREADY_DEALT, ms_board_set_layout(board, ms_board_layout(board), NULL));
    ms_board_reset(copy, seed + 1);
    CHECK(ms_board_seed(copy, &other) && other == seed + 1);
    OK(ms_board_set_layout(copy, layout, NULL));
    CHECK(!ms_board_seed(copy, NULL) && ms_layout_equal(layout, ms_board_layout(copy)));
    ms_layout_free(layout);
    ms_board_free(copy);
    ms_board_free(board);
}

static uint64_t xorshift(void *context)
{
    uint64_t *state = (uint64_t *)context;
    *state ^= *state << 13;
    *state ^= *state >> 7;
    return *state ^= *state << 17;
}

static void the_callers_generator_can_deal(void)
{
    ms_board *board = NULL;
    ms_layout *layout = NULL;
    uint64_t stuck = 0, first = 12345, second = 12345;
    OK(ms_board_new(9, 9, 10, 0, &board, NULL));
    FAILS(MS_ERROR_STUCK_GENERATOR,
        ms_board_reveal_with(board, 4, 4, xorshift, &stuck, NULL, NULL));
    FAILS(MS_ERROR_NULL, ms_board_reveal_with(board, 4, 4, NULL, NULL, NULL, NULL));
    CHECK(ms_board_state(board) == MS_STATE_UNDEALT);
    OK(ms_board_reveal_with(board, 4, 4, xorshift, &first, NULL, NULL));
    OK(ms_layout_new(9, 9, &layout, NULL));
    OK(ms_layout_deal_with(layout, 10, MS_FIRST_CLICK_SAFE, 4, 4, xorshift, &second, NULL));
    CHECK(first == second && first != 12345 && ms_layout_equal(layout, ms_board_layout(board)));
    ms_layout_free(layout);
    ms_board_free(board);
}

static void names_and_notations_are_read(void)
{
    ms_level level = MS_LEVEL_BEGINNER;
    ms_first_click rule = MS_FIRST_CLICK_SAFE;
    ms_state state = MS_STATE_UNDEALT;
    ms_mark mark = MS_MARK_NONE;
    ms_pos pos = {0, 0};
    uint32_t width = 0, height = 0;
    ms_error error;
    OK(ms_level_parse("Expert", &level, NULL));
    OK(ms_first_click_parse("opening", &rule, NULL));
    OK(ms_state_parse(ms_state_name(MS_STATE_LOST), &state, NULL));
    OK(ms_mark_parse(ms_mark_name(MS_MARK_QUESTION), &mark, NULL));
    OK(ms_pos_parse("(3, 4)", &pos, NULL));
    OK(ms_size_parse("30x16", &width, &height, NULL));
    FAILS(MS_ERROR_EMPTY_SIZE, ms_size_parse("0x9", &width, &height, NULL));
    FAILS(MS_ERROR_UNKNOWN_NAME, ms_pos_parse("3", &pos, NULL));
    FAILS(MS_ERROR_UNKNOWN_NAME, ms_first_click_parse("\xff", &rule, &error));
    SAME_TEXT(error.message, "unknown first-click rule: expected any, safe or opening");
    CHECK(level == MS_LEVEL_EXPERT && rule == MS_FIRST_CLICK_OPENING && state == MS_STATE_LOST);
    CHECK(mark == MS_MARK_QUESTION && is_at(pos, 3, 4) && width == 30 && height == 16);
}

static void a_number_opens_once(void)
{
    ms_board *board = board_of("*..*.");
    ms_outcome outcome;
    OK(ms_board_reveal(board, 1, 0, &outcome, NULL));
    CHECK(outcome.kind == MS_OUTCOME_OPENED && outcome.opened == 1 && !outcome.ignored);
    OK(ms_board_reveal(board, 1, 0, &outcome, NULL));
    CHECK(outcome.kind == MS_OUTCOME_IGNORED && outcome.ignored == MS_IGNORED_ALREADY_OPEN);
    CHECK(!outcome.opened && ms_view_safe_remaining(ms_board_view(board)) == 2);
    ms_board_free(board);
}

static void a_snapshot_outlives_its_board(void)
{
    ms_board *board = board_of("*..*.");
    ms_snapshot *snapshot = NULL;
    ms_pos changes[5];
    size_t count = 0;
    OK(ms_board_reveal(board, 0, 0, NULL, NULL));
    OK(ms_snapshot_from_view(ms_board_view(board), &snapshot, NULL));
    ms_board_restart(board);
    OK(ms_board_changes(board, changes, COUNT(changes), &count, NULL));
    CHECK(count == 2 && is_at(changes[0], 0, 0) && is_at(changes[1], 3, 0));
    ms_board_free(board);
    SHOWS(ms_snapshot_view(snapshot), "XHH*H");
    CHECK(ms_view_state(ms_snapshot_view(snapshot)) == MS_STATE_LOST);
    ms_snapshot_free(snapshot);
}

int main(void)
{
    names_and_notations_are_read();
    a_number_opens_once();
    a_snapshot_outlives_its_board();
    levels_and_rules_have_names_and_sizes();
    a_flood_stops_at_a_flag();
    a_chord_on_a_wrong_flag_loses();
    question_marks_are_optional();
    a_seed_decides_the_board();
    the_callers_generator_can_deal();
    return 0;
}
