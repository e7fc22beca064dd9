// Under a real cap on memory, a large request gets a status and small ones still work.

#include <sys/resource.h>

#include "harness.h"

int main(void)
{
    const struct rlimit cap = {64 << 20, 64 << 20};
    ms_board *board = NULL;
    ms_position *position = NULL;
    ms_solver *solver = NULL;
    ms_deductions *deductions = NULL;
    ms_error error;
    CHECK(setrlimit(RLIMIT_AS, &cap) == 0);

    FAILS(MS_ERROR_OUT_OF_MEMORY, ms_board_new(8192, 8192, 10, 7, &board, &error));
    CHECK(!board && error.value > 1 << 20 && strstr(error.message, "out of memory"));
    FAILS(MS_ERROR_OUT_OF_MEMORY, ms_position_new(8192, 8192, 10, &position, NULL));

    // The board fits, and a list of all its cells, which are all safe, does not.
    OK(ms_board_new(3000, 3000, 0, 7, &board, NULL));
    OK(ms_solver_new(&solver, NULL));
    FAILS(MS_ERROR_OUT_OF_MEMORY,
        ms_solver_deductions(solver, ms_board_view(board), &deductions, NULL));
    OK(ms_board_reveal(board, 0, 0, NULL, NULL));
    ms_solver_free(solver);
    ms_board_free(board);
    return 0;
}
