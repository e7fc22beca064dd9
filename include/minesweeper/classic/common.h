/* What check.h, find_mine.h and scan_mine.h share. Unlike minesweeper/classic.h, they come after the
 * program's game.h and read its macros: ROW and COL, the cells in play, and ROWS and COLS, the size
 * of the arrays. Those macros may lack parentheses.
 */

#ifndef MINESWEEPER_CLASSIC_COMMON_H
#define MINESWEEPER_CLASSIC_COMMON_H

#if !defined(ROW) || !defined(COL) || !defined(ROWS) || !defined(COLS)
#error "include game.h first: it must define ROW, COL, ROWS and COLS"
#endif

#include <limits.h>
#include <string.h>

#include "../classic.h"
#include "handles.h"

/* The build stops here unless the arrays have a border of one cell all round. */
typedef char ms_rows_and_cols_need_a_border[(ROWS) >= (ROW) + 2 && (COLS) >= (COL) + 2 ? 1 : -1];

enum { MS_CONSOLE_FLOODS = MS_TUTORIAL_FLOOD + MS_TUTORIAL_BLANK_ZEROS };

/* Some programs pass the size with the border, and mean the cells in play. */
MS_CLASSIC_FUNCTION ms_dialogue_shape ms_console_shape(int ms_rows, int ms_cols)
{
    ms_dialogue_shape ms_shape;
    ms_shape.ms_rows = ms_rows > (ROW) && ms_rows <= (ROWS) ? (ROW) : ms_rows;
    ms_shape.ms_cols = ms_cols > (COL) && ms_cols <= (COLS) ? (COL) : ms_cols;
    ms_shape.ms_height = (size_t)(ROWS);
    ms_shape.ms_width = (size_t)(COLS);
    return ms_shape;
}

/* Fills the top left of an array. A program that passes ROW and COL means the whole of it. */
MS_CLASSIC_FUNCTION void ms_console_fill(char ms_array[ROWS][COLS], int ms_rows, int ms_cols,
    int ms_symbol)
{
    int ms_height = ms_rows < (ROW) ? ms_rows : (ROWS), ms_width = ms_cols < (COL) ? ms_cols : (COLS);
    while (ms_height > 0 && ms_width > 0) memset(ms_array[--ms_height], ms_symbol, (size_t)ms_width);
}

MS_CLASSIC_FUNCTION void ms_console_print(void *ms_array, int ms_rows, int ms_cols, int ms_style)
{
    ms_classic_must(
        ms_dialogue_print(ms_classic_host(ms_style), ms_console_shape(ms_rows, ms_cols), ms_array));
}

MS_CLASSIC_FUNCTION void ms_console_deal(void *ms_mines, int ms_rows, int ms_cols, long ms_count)
{
    ms_classic_must(ms_dialogue_lay(ms_classic_host(0), ms_console_shape(ms_rows, ms_cols), ms_mines,
        ms_count));
}

MS_CLASSIC_FUNCTION int ms_console_clue(void *ms_mines, int ms_row, int ms_col)
{
    return ms_classic_must(
        ms_dialogue_count(ms_classic_host(0), ms_console_shape(ROW, COL), ms_mines, ms_row, ms_col));
}

MS_CLASSIC_FUNCTION int ms_console_flood(void *ms_mines, void *ms_shown, int ms_row, int ms_col)
{
    return ms_classic_must(ms_dialogue_open(ms_classic_host(0), ms_console_shape(ROW, COL), ms_mines,
        ms_shown, ms_row, ms_col, MS_CONSOLE_FLOODS));
}

MS_CLASSIC_FUNCTION void ms_console_play(void *ms_mines, void *ms_shown, int ms_rows, int ms_cols,
    int ms_style, int ms_options)
{
    ms_classic_must(ms_dialogue_play(ms_classic_host(ms_style | MS_DIALOGUE_NO_GREETING),
        ms_console_shape(ms_rows, ms_cols), ms_mines, ms_shown, ms_options));
}

#endif
