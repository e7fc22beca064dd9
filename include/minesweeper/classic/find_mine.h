/* The whole game.c of the tutorial program whose play loop is called find_mine:
 *
 *     #include "game.h"
 *     #include <minesweeper/classic/find_mine.h>
 *
 * game.h defines ROW, COL, ROWS, COLS and the mine count EASY_COUNT. This header defines functions,
 * so include it in one file only. Cells are given as row, then column, both from 1.
 * For flood, flags or a timer, see MS_CLASSIC_OPTIONS in common.h.
 */

#ifndef MINESWEEPER_CLASSIC_FIND_MINE_H
#define MINESWEEPER_CLASSIC_FIND_MINE_H

#include "common.h"

/* Fills an array with a symbol. */
void init_board(char ms_array[ROWS][COLS], int ms_rows, int ms_cols, char ms_symbol)
{
    (void)ms_cols;
    ms_ready_fill(ms_array, ms_rows, ms_symbol);
}

/* Prints a board. */
void display_board(char ms_array[ROWS][COLS], int ms_rows, int ms_cols)
{
    ms_tutorial_print(ms_array, ms_ready_rows(ms_rows), ms_ready_cols(ms_cols));
}

/* Lays EASY_COUNT mines with rand(). */
void set_mine(char ms_mines[ROWS][COLS], int ms_rows, int ms_cols)
{
    ms_tutorial_lay(ms_mines, ms_ready_rows(ms_rows), ms_ready_cols(ms_cols), EASY_COUNT);
}

/* Counts the mines among a cell's neighbours. */
int get_mine_count(char ms_mines[ROWS][COLS], int ms_row, int ms_col)
{
    return ms_tutorial_count(ms_mines, ROW, COL, ms_row, ms_col);
}

/* Plays a game in which a zero shows as 0 and does not flood, and prints the mines at its end. */
void find_mine(char ms_mines[ROWS][COLS], char ms_shown[ROWS][COLS], int ms_rows, int ms_cols)
{
    ms_tutorial_play(ms_mines, ms_shown, ms_ready_rows(ms_rows), ms_ready_cols(ms_cols),
        MS_TUTORIAL_SHOW_MINES | (int)(MS_CLASSIC_OPTIONS));
}

#endif
