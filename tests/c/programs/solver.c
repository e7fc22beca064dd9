// Deductions, probabilities, hints and the bot.

#include "harness.h"

static void the_mine_count_proves_cells(ms_solver *solver)
{
    ms_position *position = position_of("H1H1HH", 1);
    ms_deductions *deductions = NULL;
    ms_pos cells[6];
    size_t count = 0;
    OK(ms_solver_deductions(solver, ms_position_view(position), &deductions, NULL));
    ms_position_free(position);
    OK(ms_deductions_mines(deductions, cells, COUNT(cells), &count, NULL));
    CHECK(count == 1 && is_at(cells[0], 2, 0));
    OK(ms_deductions_safe(deductions, cells, COUNT(cells), &count, NULL));
    CHECK(count == 3 && is_at(cells[0], 0, 0) && is_at(cells[2], 5, 0));
    CHECK(ms_deductions_is_complete(deductions));
    ms_deductions_free(deductions);
}

static void the_safe_cells_are_revealed_in_one_move(ms_solver *solver)
{
    ms_board *board = board_of("..*...");
    ms_deductions *deductions = NULL;
    ms_pos cells[6] = {{3, 0}, {1, 0}, {6, 0}};
    ms_outcome outcome;
    size_t count = 0;
    FAILS(MS_ERROR_OFF_BOARD, ms_board_reveal_all(board, cells, 3, &outcome, NULL));
    FAILS(MS_ERROR_NULL, ms_board_reveal_all(board, NULL, 1, &outcome, NULL));
    OK(ms_board_reveal_all(board, NULL, 0, &outcome, NULL));
    CHECK(outcome.kind == MS_OUTCOME_OPENED && outcome.opened == 0);
    SHOWS(ms_board_view(board), "HHHHHH");

    OK(ms_board_reveal_all(board, cells, 2, &outcome, NULL));
    CHECK(outcome.kind == MS_OUTCOME_OPENED && outcome.opened == 2);
    OK(ms_board_changes(board, cells, COUNT(cells), &count, NULL));
    CHECK(count == 2 && is_at(cells[0], 1, 0) && is_at(cells[1], 3, 0));

    OK(ms_solver_deductions(solver, ms_board_view(board), &deductions, NULL));
    OK(ms_deductions_safe(deductions, cells, COUNT(cells), &count, NULL));
    OK(ms_board_reveal_all(board, cells, count, &outcome, NULL));
    CHECK(outcome.kind == MS_OUTCOME_WON);
    ms_deductions_free(deductions);
    ms_board_free(board);
}

static bool is_near(double found, double expected)
{
    return found > expected - 1e-12 && found < expected + 1e-12;
}

static void probabilities_are_exact(ms_solver *solver)
{
    const double expected[] = {0.25, -1, 0.75, -1, 0.25, 0.25, 0.25, 0.25};
    ms_position *position = position_of("H1H1HHHH", 2);
    ms_probabilities *probabilities = NULL;
    double cells[8];
    OK(ms_solver_probabilities(solver, ms_position_view(position), &probabilities, NULL));
    CHECK(ms_probabilities_is_exact(probabilities));
    CHECK(ms_probabilities_width(probabilities) == 8);
    CHECK(ms_probabilities_height(probabilities) == 1);
    OK(ms_probabilities_cells(probabilities, cells, COUNT(cells), NULL, NULL));
    for (uint32_t x = 0; x < COUNT(cells); x++) {
        CHECK(is_near(cells[x], expected[x]));
        CHECK(cells[x] == ms_probabilities_get(probabilities, x, 0));
    }
    CHECK(ms_probabilities_get(probabilities, 0, 1) == -1);
    ms_probabilities_free(probabilities);
    ms_position_free(position);
}

// Clues on every other cell of every other row, which no simple rule helps with.
static ms_position *lattice(void)
{
    ms_position *position = NULL;
    OK(ms_position_new(9, 9, 20, &position, NULL));
    for (uint32_t i = 0; i < 16; i++)
        OK(ms_position_set(position, i % 4 * 2 + 1, i / 4 * 2 + 1, 2, NULL));
    return position;
}

static void a_spent_budget_is_no_failure(const ms_solver *solver)
{
    ms_position *position = lattice();
    ms_solver *poor = NULL;
    ms_bot *bot = NULL;
    ms_probabilities *probabilities = NULL;
    ms_choice choice;
    bool found = false;
    CHECK(ms_solver_default_budget() > 1);
    OK(ms_solver_clone(solver, &poor, NULL));
    ms_solver_set_budget(poor, 1);
    OK(ms_solver_probabilities(poor, ms_position_view(position), &probabilities, NULL));
    CHECK(!ms_probabilities_is_exact(probabilities));
    OK(ms_bot_new(MS_STRENGTH_FAST, &bot, NULL));
    ms_bot_set_budget(bot, 1);
    OK(ms_bot_choose(bot, ms_position_view(position), &found, &choice, NULL));
    CHECK(found && !choice.is_exact && choice.risk > 0 && ms_bot_strength(bot) == MS_STRENGTH_FAST);
    ms_bot_free(bot);
    ms_probabilities_free(probabilities);
    ms_solver_free(poor);
    ms_position_free(position);
}

static void an_impossible_position_is_a_failure(ms_solver *solver)
{
    ms_position *count = position_of("H1H1H", 3), *flags = position_of("F1FH", 2);
    ms_deductions *deductions = NULL;
    ms_error error;
    FAILS(MS_ERROR_IMPOSSIBLE_MINE_COUNT,
        ms_solver_deductions(solver, ms_position_view(count), &deductions, NULL));
    FAILS(MS_ERROR_NULL, ms_solver_deductions(solver, NULL, &deductions, NULL));
    ms_solver_set_trusted_flags(solver, true);
    FAILS(MS_ERROR_IMPOSSIBLE_CLUES,
        ms_solver_deductions(solver, ms_position_view(flags), &deductions, &error));
    CHECK(!deductions && error.x < 3 && error.y == 0);
    ms_solver_set_trusted_flags(solver, false);
    OK(ms_solver_deductions(solver, ms_position_view(flags), &deductions, NULL));
    ms_deductions_free(deductions);
    ms_position_free(flags);
    ms_position_free(count);
}

static void a_hint_gives_its_reason(ms_solver *solver)
{
    ms_position *position = position_of("1H1HH", 2);
    ms_board *lost = board_of("*.");
    ms_hint *hint = NULL;
    ms_pos cells[5];
    size_t count = 0;
    char text[256];
    OK(ms_solver_hint(solver, ms_position_view(position), &hint, NULL));
    CHECK(is_at(ms_hint_pos(hint), 3, 0) && ms_hint_reason(hint) == MS_REASON_ONE_CLUE);
    ms_move action;
    OK(ms_hint_to_move(hint, &action, NULL));
    CHECK(action.kind == MS_MOVE_REVEAL && is_at(action.pos, 3, 0));
    CHECK(ms_hint_risk(hint) == 0 && ms_hint_is_exact(hint));
    OK(ms_hint_clues(hint, cells, COUNT(cells), &count, NULL));
    CHECK(count == 1 && is_at(cells[0], 2, 0));
    OK(ms_hint_mines(hint, cells, COUNT(cells), &count, NULL));
    CHECK(count == 1 && is_at(cells[0], 1, 0));
    OK(ms_hint_text(hint, text, sizeof text, NULL, NULL));
    CHECK(strstr(text, "(3, 0) is safe") != NULL);
    ms_hint_free(hint);

    OK(ms_board_reveal(lost, 0, 0, NULL, NULL));
    OK(ms_solver_hint(solver, ms_board_view(lost), &hint, NULL));
    CHECK(!hint && ms_hint_risk(hint) == -1);
    ms_board_free(lost);
    ms_position_free(position);
}

static void the_bot_ends_the_same_way_move_by_move_or_at_once(ms_strength strength)
{
    ms_bot *bot = NULL, *twin = NULL;
    ms_board *stepped = NULL, *played = NULL;
    ms_choice choice;
    ms_state state = MS_STATE_UNDEALT;
    bool found = true;
    OK(ms_bot_new(strength, &bot, NULL));
    OK(ms_bot_clone(bot, &twin, NULL));
    CHECK(ms_bot_strength(twin) == strength);
    OK(ms_board_from_level(MS_LEVEL_BEGINNER, 7, &stepped, NULL));
    OK(ms_board_set_mark(stepped, 8, 8, MS_MARK_FLAG, NULL, NULL));
    OK(ms_board_clone(stepped, &played, NULL));
    while (found) {
        OK(ms_bot_choose(bot, ms_board_view(stepped), &found, &choice, NULL));
        if (found) OK(ms_board_play(stepped, &choice.action, NULL, NULL));
    }
    OK(ms_bot_play(twin, played, &state, NULL));
    CHECK(ms_state_is_over(state) && state == ms_board_state(stepped));
    CHECK(state == ms_board_state(played));
    ms_board_free(played);
    ms_board_free(stepped);
    ms_bot_free(twin);
    ms_bot_free(bot);
}

static void names_are_read_back(void)
{
    ms_reason reason = MS_REASON_GUESS;
    SAME_TEXT(ms_reason_name(MS_REASON_TWO_CLUES), "two-clues");
    OK(ms_reason_parse("Clue-Set", &reason, NULL));
    FAILS(MS_ERROR_UNKNOWN_NAME, ms_reason_parse("\xff", &reason, NULL));
    CHECK(reason == MS_REASON_CLUE_SET && !ms_reason_name(6));
}

static bool at_the_third_time(void *asked)
{
    return ++*(int *)asked == 3;
}

static void a_hint_can_be_cancelled(ms_solver *solver)
{
    ms_position *position = lattice();
    ms_hint *hint = NULL;
    int asked = 2;
    FAILS(MS_ERROR_CANCELLED, ms_solver_hint_with(solver, ms_position_view(position),
        at_the_third_time, &asked, &hint, NULL));
    CHECK(asked == 3 && !hint);
    ms_position_free(position);
}

int main(void)
{
    ms_solver *solver = NULL;
    ms_bot *bot = NULL;
    ms_strength strength = 0;
    OK(ms_solver_new(&solver, NULL));
    the_mine_count_proves_cells(solver);
    the_safe_cells_are_revealed_in_one_move(solver);
    probabilities_are_exact(solver);
    a_spent_budget_is_no_failure(solver);
    an_impossible_position_is_a_failure(solver);
    a_hint_gives_its_reason(solver);
    a_hint_can_be_cancelled(solver);
    ms_solver_free(solver);
    names_are_read_back();

    while (ms_strength_name(strength))
        the_bot_ends_the_same_way_move_by_move_or_at_once(strength++);
    SAME_TEXT(ms_strength_name(MS_STRENGTH_STRONG), "strong");
    FAILS(MS_ERROR_INVALID_ARGUMENT, ms_bot_new(strength, &bot, NULL));
    return 0;
}
