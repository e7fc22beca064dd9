/* The whole game.c of the tutorial program whose play loop is called scan_mine:
 *
 *     #include "game.h"
 *     #include <minesweeper/classic/scan_mine.h>
 *
 * game.h defines ROW, COL, ROWS, COLS and the mine count easy_mode_cnt. This header defines
 * functions, so include it in one file only. Cells are given as row, then column, both from 1.
 * For flood, flags or a timer, see MS_CLASSIC_OPTIONS in common.h.
 */

#ifndef MINESWEEPER_CLASSIC_SCAN_MINE_H
#define MINESWEEPER_CLASSIC_SCAN_MINE_H

#include "common.h"

/* Fills an array with a symbol. */
void init(char ms_array[ROWS][COLS], int ms_rows, int ms_cols, char ms_symbol)
{
    (void)ms_cols;
    ms_ready_fill(ms_array, ms_rows, ms_symbol);
}

/* Prints a board. */
void show(char ms_array[ROWS][COLS], int ms_rows, int ms_cols)
{
    ms_tutorial_print(ms_array, ms_ready_rows(ms_rows), ms_ready_cols(ms_cols));
}

/* Lays easy_mode_cnt mines with rand(). */
void set_mine(char ms_mines[ROWS][COLS], int ms_rows, int ms_cols)
{
    ms_tutorial_lay(ms_mines, ms_ready_rows(ms_rows), ms_ready_cols(ms_cols), easy_mode_cnt);
}

/* Counts the mines among a cell's neighbours. */
int count_mine(char ms_mines[ROWS][COLS], int ms_row, int ms_col)
{
    return ms_tutorial_count(ms_mines, ROW, COL, ms_row, ms_col);
}

/* Opens a safe cell, and floods from a zero. Returns the number of cells opened. */
int spread_(char ms_mines[ROWS][COLS], char ms_shown[ROWS][COLS], int ms_row, int ms_col)
{
    return ms_tutorial_open(ms_mines, ms_shown, ROW, COL, ms_row, ms_col, MS_READY_FLOODS);
}

/* Plays a game. The mines stay hidden at its end. */
void scan_mine(char ms_mines[ROWS][COLS], char ms_shown[ROWS][COLS])
{
    ms_tutorial_play(ms_mines, ms_shown, ROW, COL, MS_READY_FLOODS | (int)(MS_CLASSIC_OPTIONS));
}

#endif
