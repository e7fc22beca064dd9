// The tutorials' arrays with the solver and the generator, and both headers in one program.

#include <minesweeper/classic.h>

#include "harness.h"

enum { SIDE = 9, MINES = 20, START = 3 };

static char mines[SIDE + 2][SIDE + 2], shown[SIDE + 2][SIDE + 2];
static const ms_classic_shape shape = {SIDE, SIDE, SIDE + 2};

static void the_solver_clears_a_no_guess_board(ms_solver *solver, uint64_t seed)
{
    int opened;
    ms_tutorial_fill(mines, SIDE, SIDE, '1');
    ms_tutorial_fill(shown, SIDE, SIDE, '*');
    OK(ms_classic_deal_no_guess((char *)mines, shape, MINES, START, START + 1, seed, NULL));
    CHECK(mines[0][0] == '1' && ms_tutorial_count(mines, SIDE, SIDE, START, START + 1) == 0);

    opened = ms_tutorial_open(mines, shown, SIDE, SIDE, START, START + 1, MS_TUTORIAL_FLOOD);
    while (opened < SIDE * SIDE - MINES) {
        ms_position *position = NULL;
        ms_hint *hint = NULL;
        OK(ms_classic_position((char *)mines, (char *)shown, shape, &position, NULL));
        OK(ms_solver_hint(solver, ms_position_view(position), &hint, NULL));
        CHECK(hint && ms_hint_reason(hint) != MS_REASON_GUESS);
        ms_pos pos = ms_hint_pos(hint);
        int more = ms_tutorial_open(mines, shown, SIDE, SIDE, (int)pos.y + 1, (int)pos.x + 1, 0);
        CHECK(more == 1);
        opened += more;
        ms_hint_free(hint);
        ms_position_free(position);
    }
}

static void a_position_has_the_flags_and_the_mine_count(void)
{
    const ms_classic_shape strip = {1, 4, 6};
    ms_position *position = NULL;
    OK(ms_classic_position("#######1001#######", "#######!1 *#######", strip, &position, NULL));
    SHOWS(ms_position_view(position), "F10H");
    CHECK(ms_view_mine_count(ms_position_view(position)) == 2);
    ms_position_free(position);
}

static void a_failed_deal_changes_nothing(void)
{
    char before[sizeof mines];
    memcpy(before, mines, sizeof mines);
    FAILS(MS_ERROR_OFF_BOARD, ms_classic_deal_no_guess((char *)mines, shape, 9, 0, 1, 7, NULL));
    FAILS(MS_ERROR_NO_ROOM_FOR_OPENING,
        ms_classic_deal_no_guess((char *)mines, shape, 80, 1, 1, 7, NULL));
    CHECK(!memcmp(before, mines, sizeof mines));
}

static ms_status deal(ms_classic_shape given, uint32_t count, int row, ms_error *error)
{
    return ms_classic_deal_no_guess((char *)mines, given, count, row, 1, 7, error);
}

static void bad_shapes_and_cells_are_refused(void)
{
    const ms_classic_shape narrow = {2, 4, 5}, vast = {2, 4, SIZE_MAX}, empty = {0, 4, 7};
    FAILS(MS_ERROR_INVALID_ARGUMENT, deal(narrow, 1, 1, NULL));
    FAILS(MS_ERROR_INVALID_ARGUMENT, deal(vast, 1, 1, NULL));
    FAILS(MS_ERROR_EMPTY_SIZE, deal(empty, 1, 1, NULL));
    FAILS(MS_ERROR_OFF_BOARD, deal(shape, 1, SIDE + 1, NULL));
}

// The borders hold mines and rubbish, which must not count and must not change.
static void cells_open_within_the_border_and_round_flags(void)
{
    enum { FLOOD = MS_TUTORIAL_FLOOD + MS_TUTORIAL_BLANK_ZEROS };
    static const char flat_laid[] = "111111" "110001" "100001" "111111";
    char flat_seen[] = "######" "#****#" "#*F**#" "######";
    const char (*laid)[6] = (const char (*)[6])flat_laid;
    char (*seen)[6] = (char (*)[6])flat_seen;
    CHECK(ms_tutorial_count(laid, 2, 4, 2, 1) == 1);
    CHECK(ms_tutorial_open(laid, seen, 2, 4, 1, 1, FLOOD) == 0);
    CHECK(ms_tutorial_open(laid, seen, 2, 4, 2, 2, FLOOD) == 0);
    CHECK(ms_tutorial_open(laid, seen, 2, 4, 1, 4, 0) == 1);
    CHECK(ms_tutorial_open(laid, seen, 2, 4, 1, 4, FLOOD) == 0);
    CHECK(ms_tutorial_open(laid, seen, 2, 4, 2, 4, FLOOD) == 4);
    SAME_TEXT(flat_seen, "######" "#*1 0#" "#*F  #" "######");
}

static void a_negative_argument_is_reported_as_it_was_written(void)
{
    const ms_classic_shape negative = {(uint32_t)-1, SIDE, SIDE + 2};
    ms_board *board = board_of("*..");
    ms_error error;
    FAILS(MS_ERROR_OFF_BOARD, deal(shape, 1, -1, &error));
    SAME_TEXT(error.message, "row -1, column 1 is off a board of 9 rows and 9 columns");
    FAILS(MS_ERROR_SIDE_TOO_LONG, deal(negative, 1, 1, &error));
    SAME_TEXT(error.message, "a width or a height cannot be -1");
    FAILS(MS_ERROR_TOO_MANY_MINES, deal(shape, (uint32_t)-2, 1, &error));
    SAME_TEXT(error.message, "a mine count cannot be -2");
    FAILS(MS_ERROR_OFF_BOARD, ms_board_reveal(board, 7, (uint32_t)-1, NULL, &error));
    SAME_TEXT(error.message, "a coordinate cannot be -1");
    ms_board_free(board);
}

int main(void)
{
    ms_solver *solver = NULL;
    OK(ms_solver_new(&solver, NULL));
    for (uint64_t seed = 1; seed <= 5; seed++) the_solver_clears_a_no_guess_board(solver, seed);
    ms_solver_free(solver);
    a_position_has_the_flags_and_the_mine_count();
    a_failed_deal_changes_nothing();
    bad_shapes_and_cells_are_refused();
    cells_open_within_the_border_and_round_flags();
    a_negative_argument_is_reported_as_it_was_written();
    return 0;
}
