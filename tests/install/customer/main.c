// Both C and C++: prints the installed library's version, and whether a one-click game is won.

#include <minesweeper.h>
#include <stdio.h>

int main(void) {
    ms_board *board;
    if (ms_version_number() != MS_VERSION_NUMBER || ms_board_new(3, 3, 8, 1, &board, NULL) != MS_OK)
        return 1;
    ms_board_reveal(board, 1, 1, NULL, NULL);
    printf("%s %s\n", ms_version(), ms_board_state(board) == MS_STATE_WON ? "won" : "not won");
    ms_board_free(board);
    return 0;
}
