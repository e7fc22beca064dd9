// The whole game.c of the tutorial program whose play loop is called check:
//
//     #include "game.h"
//     #include <minesweeper/classic/check.h>
//
// game.h defines ROW, COL, ROWS, COLS and the mine count EASY. This header defines functions, so
// include it in one file only. Cells are given as row, then column, both from 1.

#ifndef MINESWEEPER_CLASSIC_CHECK_H
#define MINESWEEPER_CLASSIC_CHECK_H

#include "common.h"

// Fills an array with a symbol.
void init_board(char board[ROWS][COLS], int rows, int columns, int symbol)
{
    ms_console_fill(board, rows, columns, (char)symbol);
}

// Prints a board between two banners.
void display_board(char board[ROWS][COLS], int rows, int columns)
{
    fputs(MS_SAY_BANNER, stdout);
    ms_console_print(board, rows, columns);
    fputs(MS_SAY_BANNER, stdout);
}

// Lays EASY mines with rand().
void setmine(char mines[ROWS][COLS], int rows, int columns)
{
    ms_console_deal(mines, rows, columns, EASY);
}

// Counts the mines in the 3x3 block round a cell. In this program that includes the cell itself.
int get_mine(char mines[ROWS][COLS], int row, int column)
{
    bool is_mine = ms_console_contains(ROW, COL, row, column) && mines[row][column] == '1';
    return ms_console_clue(mines, row, column) + is_mine;
}

// Opens a safe cell, and floods from a zero. The name hides the POSIX open from the whole program.
void open(char mines[ROWS][COLS], char shown[ROWS][COLS], int row, int column)
{
    ms_console_flood(mines, shown, row, column);
}

// Plays a game, and prints the mines at its end.
void check(char mines[ROWS][COLS], char shown[ROWS][COLS], int rows, int columns)
{
    ms_console_play(mines, shown, rows, columns, display_board,
        MS_CONSOLE_FLOODS | MS_CONSOLE_SHOWS_MINES);
}

#endif
