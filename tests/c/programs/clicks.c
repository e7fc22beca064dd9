// The shortest win, and the caller's limits.

#include "harness.h"

int main(void)
{
    ms_layout *layout;
    ms_board *board;
    ms_move moves[8];
    ms_limits limits;
    size_t count;
    bool exact = false;
    const ms_pos centre = {1, 1};

    OK(ms_layout_from_mines(3, 3, &centre, 1, &layout, NULL));
    FAILS(MS_ERROR_BUFFER_TOO_SMALL,
          ms_stats_fewest_clicks(layout, MS_STATS_DEFAULT_BUDGET, moves, 4, &count, &exact, NULL));
    CHECK(count == 5 && !exact);
    OK(ms_stats_fewest_clicks(layout, MS_STATS_DEFAULT_BUDGET, moves, 8, &count, &exact, NULL));
    CHECK(count == 5 && exact);

    OK(ms_board_from_layout(layout, &board, NULL));
    for (size_t i = 0; i < count; i++)
        OK(ms_board_play(board, &moves[i], NULL, NULL));
    CHECK(ms_view_state(ms_board_view(board)) == MS_STATE_WON);

    OK(ms_limits_init(&limits, sizeof limits, NULL));
    CHECK(limits.cells == UINT64_MAX && limits.moves == UINT64_MAX && limits.steps == UINT64_MAX);
    ms_board_free(board);
    ms_layout_free(layout);
    return 0;
}
