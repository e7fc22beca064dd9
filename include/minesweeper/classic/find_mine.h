// The whole game.c of the tutorial program whose play loop is called find_mine:
//
//     #include "game.h"
//     #include <minesweeper/classic/find_mine.h>
//
// game.h defines ROW, COL, ROWS, COLS and the mine count EASY_COUNT. This header defines functions,
// so include it in one file only. Cells are given as row, then column, both from 1.

#ifndef MINESWEEPER_CLASSIC_FIND_MINE_H
#define MINESWEEPER_CLASSIC_FIND_MINE_H

#include "common.h"

// Fills an array with a symbol.
void init_board(char board[ROWS][COLS], int rows, int columns, char symbol)
{
    ms_console_fill(board, rows, columns, symbol);
}

// Prints a board.
void display_board(char board[ROWS][COLS], int rows, int columns)
{
    ms_console_print(board, rows, columns);
}

// Lays EASY_COUNT mines with rand().
void set_mine(char mines[ROWS][COLS], int rows, int columns)
{
    ms_console_deal(mines, rows, columns, EASY_COUNT);
}

// Counts the mines among a cell's neighbours.
int get_mine_count(char mines[ROWS][COLS], int row, int column)
{
    return ms_console_clue(mines, row, column);
}

// Plays a game in which a zero shows as 0 and does not flood, and prints the mines at its end.
void find_mine(char mines[ROWS][COLS], char shown[ROWS][COLS], int rows, int columns)
{
    ms_console_play(mines, shown, rows, columns, display_board, MS_CONSOLE_SHOWS_MINES);
}

#endif
