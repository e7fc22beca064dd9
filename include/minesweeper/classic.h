/* The Minesweeper of the C tutorials, for any program that keeps it in two arrays. Keep your
 * main file and game.h, and replace game.c with a few lines like these:
 *
 *     #include <minesweeper/classic.h>
 *     #include "game.h"
 *     void InitBoard(char b[ROWS][COLS], int r, int c, char ch) { ms_tutorial_fill(b, ROW, COL, ch); }
 *     void DisplayBoard(char b[ROWS][COLS], int r, int c) { ms_tutorial_print(b, ROW, COL); }
 *     void SetMine(char m[ROWS][COLS], int r, int c) { ms_tutorial_lay(m, ROW, COL, EASY_COUNT); }
 *     void FindMine(char m[ROWS][COLS], char s[ROWS][COLS], int r, int c) { ms_tutorial_play(m, s, ROW, COL, 0); }
 *
 * The guides are docs/classic.zh.md and docs/classic.md. This header is for C89 and later, and for C++.
 *
 * Arrays    Each has two dimensions, and holds char or int. `rows` and `cols` count the cells in
 *           play. An array that is `cols` wide has no border; one that is wider by two or more has
 *           a border of one cell. Either way, cells count from 1. The calls that take an array are
 *           macros, which measure it and evaluate it again. A parameter has lost its number of
 *           rows: to have that checked too, put #define MS_CLASSIC_ARRAY_ROWS ROWS before this header.
 * Cells     A mine is '1', or 1 in an int array of 0 and 1. The shown array is filled with '*' or
 *           another symbol, but no digit or 'F'. Then a digit or ' ' is open, and the rest are flags.
 * Language  Chinese, in GBK if the compiler makes the program's own strings GBK, and otherwise in
 *           UTF-8. Define MS_CLASSIC_GBK or MS_CLASSIC_ENGLISH before this header to have those.
 * Failure   A tutorial's functions cannot report one, so these end the process: with status 0 at
 *           the end of input, and with a message and EXIT_FAILURE for anything else.
 */

#ifndef MS_CLASSIC_H
#define MS_CLASSIC_H

#include "classic/dialogue.h"

/* The options of a game. Add up those you want; 0 is the plainest game. */
enum {
    MS_TUTORIAL_FLOOD = 1,       /* A zero opens its neighbours. */
    MS_TUTORIAL_BLANK_ZEROS = 2, /* A zero shows as ' ', not '0'. */
    MS_TUTORIAL_SAFE_FIRST = 4,  /* A mine under the first move goes elsewhere. */
    MS_TUTORIAL_PRINT_FIRST = 8, /* The board is printed before the first move. */
    MS_TUTORIAL_SHOW_MINES = 16, /* The last board has its mines marked with '@'. */
    MS_TUTORIAL_FLAGS = 32,      /* "f 3 4" sets or clears a flag, which shows as 'F'. */
    MS_TUTORIAL_HINTS = 64,      /* "h" names a cell to open, and gives the reason. */
    MS_TUTORIAL_TIMER = 128,     /* The seconds since the first move are shown. */
    MS_TUTORIAL_NO_GUESS = 256   /* The first move lays the mines anew, so that logic clears them. */
};

/* What ms_tutorial_move returns. */
enum {
    MS_TUTORIAL_INVALID = 0, /* The cell is off the board or not hidden, or the game is won already. */
    MS_TUTORIAL_OPENED = 1,  /* The cell is safe, and the game goes on. */
    MS_TUTORIAL_LOST = 2,    /* The cell is a mine. The arrays stay as they were. */
    MS_TUTORIAL_WON = 3      /* The last safe cell is open. */
};

/* Fills an array with a symbol, border included. */
#define ms_tutorial_fill(ms_array, ms_rows, ms_cols, ms_symbol) \
    ((void)ms_dialogue_must(ms_dialogue_array_fill(MS_DIALOGUE_HOST, \
        MS_DIALOGUE_ARRAY(ms_array, ms_rows, ms_cols), ms_symbol)))

/* Prints an array, with its rows and columns numbered. */
#define ms_tutorial_print(ms_array, ms_rows, ms_cols) \
    ((void)ms_dialogue_must(ms_dialogue_array_print(MS_DIALOGUE_HOST, \
        MS_DIALOGUE_ARRAY(ms_array, ms_rows, ms_cols))))

/* Lays mines with rand() as the tutorials do, so that the same srand gives the same board. */
#define ms_tutorial_lay(ms_mines, ms_rows, ms_cols, ms_count) \
    ((void)ms_dialogue_must(ms_dialogue_array_lay(MS_DIALOGUE_HOST, \
        MS_DIALOGUE_ARRAY(ms_mines, ms_rows, ms_cols), ms_count)))

/* Plays a game. Returns 1 for a win, and 0 for a loss or when the player gives up with "q". */
#define ms_tutorial_play(ms_mines, ms_shown, ms_rows, ms_cols, ms_options) \
    ms_tutorial_play_with(ms_mines, ms_shown, ms_rows, ms_cols, ms_options, NULL)

/* The same, but each board is printed by your `void draw(void *shown)`. */
#define ms_tutorial_play_with(ms_mines, ms_shown, ms_rows, ms_cols, ms_options, ms_draw) \
    ms_dialogue_must(ms_dialogue_array_play(MS_DIALOGUE_HOST, \
        MS_DIALOGUE_ARRAY(ms_mines, ms_rows, ms_cols), \
        MS_DIALOGUE_ARRAY(ms_shown, ms_rows, ms_cols), ms_options, ms_draw))

/* A whole game on arrays of its own: fills, lays, prints and plays. Returns as play does. */
MS_DIALOGUE_INLINE int ms_tutorial_game(int ms_rows, int ms_cols, int ms_count, int ms_options)
{
    return ms_dialogue_must(ms_dialogue_game(ms_dialogue_lend(0),
        ms_dialogue_bordered(ms_rows, ms_cols), ms_count, ms_options));
}

/* Prints a menu with the numbers that play and quit. The program reads the choice itself. */
MS_DIALOGUE_INLINE void ms_tutorial_menu(int ms_play, int ms_quit)
{
    ms_dialogue_must(ms_dialogue_menu(ms_dialogue_lend(0), ms_play, ms_quit));
}

/* Prints that menu, asks until one of the two numbers is typed, and returns it. */
MS_DIALOGUE_INLINE int ms_tutorial_choose(int ms_play, int ms_quit)
{
    int ms_plays = ms_dialogue_must(ms_dialogue_choose(ms_dialogue_lend(0), ms_play, ms_quit));
    return ms_plays ? ms_play : ms_quit;
}

/* Calls srand with the time, for a program whose srand was in game.c. Only the first call in a
 * file does so, or two games within a second would be the same. */
MS_DIALOGUE_INLINE void ms_tutorial_seed(void)
{
    static int ms_seeded;
    if (!ms_seeded) srand(ms_dialogue_seconds());
    ms_seeded = 1;
}

/* For a play loop of your own: plays one move, and returns what came of it. It heeds the options
 * FLOOD, BLANK_ZEROS, SAFE_FIRST and NO_GUESS. */
#define ms_tutorial_move(ms_mines, ms_shown, ms_rows, ms_cols, ms_row, ms_col, ms_options) \
    ms_dialogue_must(ms_dialogue_array_move(MS_DIALOGUE_HOST, \
        MS_DIALOGUE_ARRAY(ms_mines, ms_rows, ms_cols), \
        MS_DIALOGUE_ARRAY(ms_shown, ms_rows, ms_cols), ms_row, ms_col, ms_options))

/* For a play loop of your own: 1 if every safe cell is open, and otherwise 0. */
#define ms_tutorial_won(ms_mines, ms_shown, ms_rows, ms_cols) \
    ms_dialogue_must(ms_dialogue_array_won(MS_DIALOGUE_HOST, \
        MS_DIALOGUE_ARRAY(ms_mines, ms_rows, ms_cols), \
        MS_DIALOGUE_ARRAY(ms_shown, ms_rows, ms_cols)))

/* For a play loop of your own: the mines among a cell's neighbours, or 0 off the board. */
#define ms_tutorial_count(ms_mines, ms_rows, ms_cols, ms_row, ms_col) \
    ms_dialogue_must(ms_dialogue_array_count(MS_DIALOGUE_HOST, \
        MS_DIALOGUE_ARRAY(ms_mines, ms_rows, ms_cols), ms_row, ms_col))

/* For a play loop of your own: opens a cell, heeding the options FLOOD and BLANK_ZEROS. Returns the
 * cells opened, which is 0 for a mine, a cell that is not hidden, or one off the board. */
#define ms_tutorial_open(ms_mines, ms_shown, ms_rows, ms_cols, ms_row, ms_col, ms_options) \
    ms_dialogue_must(ms_dialogue_array_open(MS_DIALOGUE_HOST, \
        MS_DIALOGUE_ARRAY(ms_mines, ms_rows, ms_cols), \
        MS_DIALOGUE_ARRAY(ms_shown, ms_rows, ms_cols), ms_row, ms_col, ms_options))

#endif
