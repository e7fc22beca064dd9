// What the three classic headers share: console output and the play loop. The library places the
// mines, counts, floods and decides the game.
//
// The program's game.h comes first, and defines ROW and COL, the cells in play, and ROWS and COLS,
// the size of the arrays. Those macros may lack parentheses.
//
// The functions of these programs have no way to report a failure, so they end the process: with
// status 0 at the end of input, and with a message and EXIT_FAILURE for anything else.

#ifndef MINESWEEPER_CLASSIC_COMMON_H
#define MINESWEEPER_CLASSIC_COMMON_H

#if !defined(ROW) || !defined(COL) || !defined(ROWS) || !defined(COLS)
#error "include game.h first: it must define ROW, COL, ROWS and COLS"
#endif

#include <stdio.h>
#include <stdlib.h>

#include "../../minesweeper.h"
#include "input.h"
#include "messages.h"

// The build stops here unless the arrays have a border of one cell all round.
typedef char ms_rows_and_cols_need_a_border[(ROWS) >= (ROW) + 2 && (COLS) >= (COL) + 2 ? 1 : -1];

// The most unusable moves in a row, so that endless input does not keep a game going for ever.
#define MS_CONSOLE_MAX_TRIES 10000

// How a program differs from the others, as a sum of these.
enum {
    MS_CONSOLE_FLOODS = 1,     // A zero shows as a space and opens its neighbours.
    MS_CONSOLE_SHOWS_MINES = 2 // The mines are printed when the game ends.
};

// The program's own function for printing a board.
typedef void ms_console_printer(char board[ROWS][COLS], int rows, int columns);

static inline void ms_console_require(ms_status status, const ms_error *error)
{
    if (status == MS_OK) return;
    fprintf(stderr, MS_SAY_FAILURE, error->message);
    exit(EXIT_FAILURE);
}

static inline ms_classic_shape ms_console_shape(int rows, int columns)
{
    ms_classic_shape shape;
    if (rows < 1 || rows > (ROW) || columns < 1 || columns > (COL)) {
        fprintf(stderr, MS_SAY_BAD_SHAPE, rows, columns, (int)(ROW), (int)(COL));
        exit(EXIT_FAILURE);
    }
    shape.rows = (uint32_t)rows;
    shape.columns = (uint32_t)columns;
    shape.stride = (size_t)(COLS);
    return shape;
}

static inline bool ms_console_contains(int rows, int columns, int row, int column)
{
    return row >= 1 && row <= rows && column >= 1 && column <= columns;
}

// Fills the top left of an array, border included.
static inline void ms_console_fill(char board[ROWS][COLS], int rows, int columns, char symbol)
{
    for (int row = 0; row < rows && row < (ROWS); row++)
        for (int column = 0; column < columns && column < (COLS); column++)
            board[row][column] = symbol;
}

static inline int ms_console_digits(int number)
{
    return number < 10 ? 1 : 1 + ms_console_digits(number / 10);
}

// Prints a board with its rows and columns numbered and aligned.
static inline void ms_console_print(char board[ROWS][COLS], int rows, int columns)
{
    int label_width = ms_console_digits(rows), cell_width = ms_console_digits(columns);
    for (int row = 0; row <= rows && row < (ROWS); row++) {
        printf("%*d ", label_width, row);
        for (int column = 1; column <= columns && column < (COLS); column++) {
            if (row == 0)
                printf("%*d ", cell_width, column);
            else
                printf("%*c ", cell_width, board[row][column]);
        }
        putchar('\n');
    }
}

static inline void ms_console_deal(char mines[ROWS][COLS], int rows, int columns, long count)
{
    ms_classic_shape shape = ms_console_shape(rows, columns);
    long most = (long)rows * columns - 1;
    ms_error error;
    if (count < 0 || count > most) {
        fprintf(stderr, MS_SAY_BAD_COUNT, count, most);
        exit(EXIT_FAILURE);
    }
    ms_console_require(
        ms_classic_deal((char *)mines, shape, (uint32_t)count, rand, &error), &error);
}

// The mines among a cell's neighbours. A cell off the board has none.
static inline int ms_console_clue(char mines[ROWS][COLS], int row, int column)
{
    uint32_t clue = 0;
    ms_error error;
    if (!ms_console_contains(ROW, COL, row, column)) return 0;
    ms_console_require(
        ms_classic_clue((char *)mines, ms_console_shape(ROW, COL), row, column, &clue, &error),
        &error);
    return (int)clue;
}

// Reveals a cell and floods from it. Returns the cells opened: none for a mine, an open cell or a
// cell off the board.
static inline int ms_console_flood(char mines[ROWS][COLS], char shown[ROWS][COLS], int row,
    int column)
{
    ms_outcome outcome;
    ms_error error;
    if (!ms_console_contains(ROW, COL, row, column)) return 0;
    ms_console_require(ms_classic_reveal((char *)mines, (char *)shown, ms_console_shape(ROW, COL),
        row, column, true, &outcome, &error), &error);
    return (int)outcome.opened;
}

// Asks for a move once. Returns whether there is one, or else has said what was wrong.
static inline bool ms_console_ask(ms_input *input, int *row, int *column)
{
    fputs(MS_SAY_PROMPT, stdout);
    if (fflush(stdout) != 0) {
        fputs(MS_SAY_NO_OUTPUT, stderr);
        exit(EXIT_FAILURE);
    }
    ms_input_result result = ms_input_move(input, row, column);
    if (result == MS_INPUT_END) {
        // Returning would not do: the menu in main.c would go round for ever.
        fputs(MS_SAY_END_OF_INPUT, stdout);
        exit(EXIT_SUCCESS);
    }
    if (result == MS_INPUT_TOO_LONG) {
        fprintf(stderr, MS_SAY_TOO_LONG, MS_INPUT_MAX_LENGTH);
        exit(EXIT_FAILURE);
    }
    if (result == MS_INPUT_JUNK) fputs(MS_SAY_JUNK, stdout);
    return result == MS_INPUT_MOVE;
}

// Asks until the player names a hidden cell, and reveals it.
static inline ms_outcome_kind ms_console_turn(char mines[ROWS][COLS], char shown[ROWS][COLS],
    ms_classic_shape shape, bool floods, ms_input *input, int *row, int *column)
{
    for (int tries = 0; tries < MS_CONSOLE_MAX_TRIES; tries++) {
        ms_outcome outcome;
        ms_error error;
        if (!ms_console_ask(input, row, column)) continue;
        ms_status status = ms_classic_reveal((char *)mines, (char *)shown, shape, *row, *column,
            floods, &outcome, &error);
        if (status == MS_ERROR_OFF_BOARD) {
            printf(MS_SAY_OFF_BOARD, (int)shape.rows, (int)shape.columns);
            continue;
        }
        ms_console_require(status, &error);
        if (outcome.kind != MS_OUTCOME_IGNORED) return outcome.kind;
        fputs(MS_SAY_NOT_HIDDEN, stdout);
    }
    fprintf(stderr, MS_SAY_TOO_MANY_TRIES, MS_CONSOLE_MAX_TRIES);
    exit(EXIT_FAILURE);
}

// Plays a game to its end.
static inline void ms_console_play(char mines[ROWS][COLS], char shown[ROWS][COLS], int rows,
    int columns, ms_console_printer *print, int habits)
{
    ms_classic_shape shape = ms_console_shape(rows, columns);
    ms_input input = {'\n', 0};
    bool floods = (habits & MS_CONSOLE_FLOODS) != 0;
    ms_error error;
    uint32_t hidden = 0;
    int row = 0, column = 0;

    ms_console_require(
        ms_classic_safe_remaining((char *)mines, (char *)shown, shape, &hidden, &error), &error);
    ms_outcome_kind last = hidden > 0 ? MS_OUTCOME_OPENED : MS_OUTCOME_WON;
    while (last == MS_OUTCOME_OPENED) {
        last = ms_console_turn(mines, shown, shape, floods, &input, &row, &column);
        if (last != MS_OUTCOME_LOST) print(shown, rows, columns);
    }
    ms_input_finish(&input);

    if (last == MS_OUTCOME_WON)
        fputs(MS_SAY_WON, stdout);
    else
        printf(MS_SAY_LOST, row, column);
    if (habits & MS_CONSOLE_SHOWS_MINES) print(mines, rows, columns);
}

#endif
