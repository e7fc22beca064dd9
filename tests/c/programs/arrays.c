// The functions on classic arrays, called without a classic header.

#include "harness.h"

// The borders hold mines and rubbish, which must not count and must not change.
static char mines[4][7] = {"111111", "110001", "100001", "111111"};
static char shown[4][7] = {"######", "#****#", "#****#", "######"};
static const ms_classic_shape shape = {2, 4, 7};

static int scripted(void)
{
    static const int draws[] = {0, 0, 3, 6, 1, 2, 0, 7};
    static size_t next;
    return draws[next++ % COUNT(draws)];
}

static int constant(void)
{
    return 1;
}

static void dealing_draws_a_row_then_a_column_and_retries(void)
{
    char dealt[4][7];
    memcpy(dealt, mines, sizeof dealt);
    FAILS(MS_ERROR_TOO_MANY_MINES, ms_classic_deal((char *)dealt, shape, 7, rand, NULL));
    FAILS(MS_ERROR_STUCK_GENERATOR, ms_classic_deal((char *)dealt, shape, 2, constant, NULL));
    CHECK(memcmp(dealt, mines, sizeof dealt) == 0);
    OK(ms_classic_deal((char *)dealt, shape, 2, scripted, NULL));
    SAME_TEXT(dealt[1], "110011");
    SAME_TEXT(dealt[2], "100101");
}

static void bad_shapes_and_cells_are_refused(void)
{
    const ms_classic_shape narrow = {2, 4, 5}, vast = {2, 4, SIZE_MAX}, empty = {0, 4, 7};
    uint32_t clue = 0;
    ms_error error;
    FAILS(MS_ERROR_INVALID_ARGUMENT, ms_classic_clue((char *)mines, narrow, 1, 1, &clue, NULL));
    FAILS(MS_ERROR_INVALID_ARGUMENT, ms_classic_clue((char *)mines, vast, 1, 1, &clue, NULL));
    FAILS(MS_ERROR_EMPTY_SIZE, ms_classic_clue((char *)mines, empty, 1, 1, &clue, NULL));
    FAILS(MS_ERROR_OFF_BOARD, ms_classic_clue((char *)mines, shape, 0, 1, &clue, NULL));
    FAILS(MS_ERROR_OFF_BOARD, ms_classic_clue((char *)mines, shape, 3, 1, &clue, &error));
    SAME_TEXT(error.message, "row 3, column 1 is off a board of 2 rows and 4 columns");
    OK(ms_classic_clue((char *)mines, shape, 2, 1, &clue, NULL));
    CHECK(clue == 1);
}

static ms_outcome reveal(int row, int column, bool flood)
{
    ms_outcome outcome;
    OK(ms_classic_reveal((char *)mines, (char *)shown, shape, row, column, flood, &outcome, NULL));
    return outcome;
}

static void a_game_is_played_in_the_arrays(void)
{
    uint32_t hidden = 0;
    CHECK(reveal(1, 1, true).kind == MS_OUTCOME_LOST);
    CHECK(reveal(1, 4, false).opened == 1);
    SAME_TEXT(shown[1], "#***0#");
    CHECK(reveal(1, 4, true).ignored == MS_IGNORED_ALREADY_OPEN);
    shown[2][2] = 'F';
    CHECK(reveal(2, 2, true).ignored == MS_IGNORED_FLAGGED);
    CHECK(reveal(2, 4, true).opened == 4);
    SAME_TEXT(shown[1], "#*1 0#");
    SAME_TEXT(shown[2], "#*F  #");
    OK(ms_classic_safe_remaining((char *)mines, (char *)shown, shape, &hidden, NULL));
    CHECK(hidden == 2);
    shown[2][2] = '*';
    CHECK(reveal(2, 2, true).kind == MS_OUTCOME_OPENED);
    ms_outcome last = reveal(2, 1, false);
    CHECK(last.kind == MS_OUTCOME_WON && last.opened == 1);
    SAME_TEXT(shown[2], "#11  #");
    SAME_TEXT(shown[3], "######");
}

int main(void)
{
    dealing_draws_a_row_then_a_column_and_retries();
    bad_shapes_and_cells_are_refused();
    a_game_is_played_in_the_arrays();
    return 0;
}
