// The whole game.c of the tutorial program whose play loop is called scan_mine:
//
//     #include "game.h"
//     #include <minesweeper/classic/scan_mine.h>
//
// game.h defines ROW, COL, ROWS, COLS and the mine count easy_mode_cnt. This header defines
// functions, so include it in one file only. Cells are given as row, then column, both from 1.

#ifndef MINESWEEPER_CLASSIC_SCAN_MINE_H
#define MINESWEEPER_CLASSIC_SCAN_MINE_H

#include "common.h"

// Fills an array with a symbol.
void init(char board[ROWS][COLS], int rows, int columns, char symbol)
{
    ms_console_fill(board, rows, columns, symbol);
}

// Prints a board.
void show(char board[ROWS][COLS], int rows, int columns)
{
    ms_console_print(board, rows, columns);
}

// Lays easy_mode_cnt mines with rand().
void set_mine(char mines[ROWS][COLS], int rows, int columns)
{
    ms_console_deal(mines, rows, columns, easy_mode_cnt);
}

// Counts the mines among a cell's neighbours.
int count_mine(char mines[ROWS][COLS], int row, int column)
{
    return ms_console_clue(mines, row, column);
}

// Opens a safe cell, and floods from a zero. Returns the number of cells opened.
int spread_(char mines[ROWS][COLS], char shown[ROWS][COLS], int row, int column)
{
    return ms_console_flood(mines, shown, row, column);
}

// Plays a game. The mines stay hidden at its end.
void scan_mine(char mines[ROWS][COLS], char shown[ROWS][COLS])
{
    ms_console_play(mines, shown, ROW, COL, show, MS_CONSOLE_FLOODS);
}

#endif
