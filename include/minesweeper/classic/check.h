/* The whole game.c of the tutorial program whose play loop is called check:
 *
 *     #include "game.h"
 *     #include <minesweeper/classic/check.h>
 *
 * game.h defines ROW, COL, ROWS, COLS and the mine count EASY. This header defines functions, so
 * include it in one file only. Cells are given as row, then column, both from 1.
 * For flood, flags or a timer, see MS_CLASSIC_OPTIONS in common.h.
 */

#ifndef MINESWEEPER_CLASSIC_CHECK_H
#define MINESWEEPER_CLASSIC_CHECK_H

#include "common.h"

#undef MS_DIALOGUE_HOST
#define MS_DIALOGUE_HOST ms_dialogue_lend((int)MS_READY_STYLE + (int)MS_DIALOGUE_BANNERS)

/* Fills an array with a symbol. */
void init_board(char ms_array[ROWS][COLS], int ms_rows, int ms_cols, int ms_symbol)
{
    (void)ms_cols;
    ms_ready_fill(ms_array, ms_rows, ms_symbol);
}

/* Prints a board between two banners. */
void display_board(char ms_array[ROWS][COLS], int ms_rows, int ms_cols)
{
    ms_tutorial_print(ms_array, ms_ready_rows(ms_rows), ms_ready_cols(ms_cols));
}

/* Lays EASY mines with rand(). */
void setmine(char ms_mines[ROWS][COLS], int ms_rows, int ms_cols)
{
    ms_tutorial_lay(ms_mines, ms_ready_rows(ms_rows), ms_ready_cols(ms_cols), EASY);
}

/* Counts the mines in the 3x3 block round a cell. In this program that includes the cell itself. */
int get_mine(char ms_mines[ROWS][COLS], int ms_row, int ms_col)
{
    int ms_in_play = ms_row >= 1 && ms_row <= (ROW) && ms_col >= 1 && ms_col <= (COL);
    return ms_tutorial_count(ms_mines, ROW, COL, ms_row, ms_col)
        + (ms_in_play && ms_mines[ms_row][ms_col] == '1');
}

/* Opens a safe cell, and floods from a zero. The name hides the POSIX open from the whole program. */
void open(char ms_mines[ROWS][COLS], char ms_shown[ROWS][COLS], int ms_row, int ms_col)
{
    ms_tutorial_open(ms_mines, ms_shown, ROW, COL, ms_row, ms_col, MS_READY_FLOODS);
}

/* Plays a game, and prints the mines at its end. */
void check(char ms_mines[ROWS][COLS], char ms_shown[ROWS][COLS], int ms_rows, int ms_cols)
{
    ms_tutorial_play(ms_mines, ms_shown, ms_ready_rows(ms_rows), ms_ready_cols(ms_cols),
        (MS_READY_FLOODS + MS_TUTORIAL_SHOW_MINES) | (int)(MS_CLASSIC_OPTIONS));
}

#endif
