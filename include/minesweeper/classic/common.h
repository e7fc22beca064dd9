/* What check.h, find_mine.h and scan_mine.h share. Unlike minesweeper/classic.h, they come after the
 * program's game.h and read its macros: ROW and COL, the cells in play, and ROWS and COLS, the size
 * of the arrays. Those macros may lack parentheses.
 *
 * To add options to a program's own rules, define them before its header:
 *
 *     #define MS_CLASSIC_OPTIONS MS_TUTORIAL_FLOOD + MS_TUTORIAL_FLAGS + MS_TUTORIAL_TIMER
 */

#ifndef MINESWEEPER_CLASSIC_COMMON_H
#define MINESWEEPER_CLASSIC_COMMON_H

#if !defined(ROW) || !defined(COL) || !defined(ROWS) || !defined(COLS)
#error "include game.h first: it must define ROW, COL, ROWS and COLS"
#endif

#include <string.h> /* A program may count on getting it here. */

#include "../classic.h"

/* The build stops here unless the arrays have a border of one cell all round. */
typedef char ms_rows_and_cols_need_a_border[(ROWS) >= (ROW) + 2 && (COLS) >= (COL) + 2 ? 1 : -1];

enum { MS_READY_FLOODS = MS_TUTORIAL_FLOOD + MS_TUTORIAL_BLANK_ZEROS };

/* With no options, a game keeps to the original's screens. */
#ifdef MS_CLASSIC_OPTIONS
enum { MS_READY_STYLE = 0 };
#else
enum { MS_READY_STYLE = MS_DIALOGUE_ORIGINAL };
#define MS_CLASSIC_OPTIONS 0
#endif

#undef MS_DIALOGUE_HOST
#define MS_DIALOGUE_HOST ms_dialogue_lend(MS_READY_STYLE)
#undef MS_CLASSIC_ARRAY_ROWS
#define MS_CLASSIC_ARRAY_ROWS ROWS

/* Some programs pass the size with the border, and mean the cells in play. */
MS_DIALOGUE_INLINE int ms_ready_rows(int ms_rows)
{
    return ms_rows > (ROW) && ms_rows <= (ROWS) ? (ROW) : ms_rows;
}

MS_DIALOGUE_INLINE int ms_ready_cols(int ms_cols)
{
    return ms_cols > (COL) && ms_cols <= (COLS) ? (COL) : ms_cols;
}

/* A program that passes ROW and COL, or more, means the whole array. */
MS_DIALOGUE_INLINE void ms_ready_fill(char ms_array[ROWS][COLS], int ms_rows, int ms_symbol)
{
    ms_tutorial_fill(ms_array, ms_rows < (ROW) ? ms_rows : (ROWS) - 2, COL, ms_symbol);
}

#endif
