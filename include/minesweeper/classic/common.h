/* What check.h, find_mine.h and scan_mine.h share. Unlike minesweeper/classic.h, they come after the
 * program's game.h and read its macros: ROW and COL, the cells in play, and ROWS and COLS, the size
 * of the arrays. Those macros may lack parentheses.
 *
 * Programs use nothing here themselves. Each ms_ready_ function is the ms_tutorial_ function of that
 * name, on a char[ROWS][COLS] of which the cells in play may fill only the top left.
 */

#ifndef MINESWEEPER_CLASSIC_COMMON_H
#define MINESWEEPER_CLASSIC_COMMON_H

#if !defined(ROW) || !defined(COL) || !defined(ROWS) || !defined(COLS)
#error "include game.h first: it must define ROW, COL, ROWS and COLS"
#endif

#include <string.h>

#include "../classic.h"

/* The build stops here unless the arrays have a border of one cell all round. */
typedef char ms_rows_and_cols_need_a_border[(ROWS) >= (ROW) + 2 && (COLS) >= (COL) + 2 ? 1 : -1];

enum { MS_READY_FLOODS = MS_TUTORIAL_FLOOD + MS_TUTORIAL_BLANK_ZEROS };

/* Some programs pass the size with the border, and mean the cells in play. */
MS_DIALOGUE_INLINE ms_dialogue_shape ms_ready_shape(int ms_rows, int ms_cols)
{
    ms_dialogue_shape ms_arrays;
    ms_arrays.ms_rows = ms_rows > (ROW) && ms_rows <= (ROWS) ? (ROW) : ms_rows;
    ms_arrays.ms_cols = ms_cols > (COL) && ms_cols <= (COLS) ? (COL) : ms_cols;
    ms_arrays.ms_height = (size_t)(ROWS);
    ms_arrays.ms_width = (size_t)(COLS);
    return ms_arrays;
}

/* Fills the top left of an array. A program that passes ROW and COL means the whole of it. */
MS_DIALOGUE_INLINE void ms_ready_fill(char ms_array[ROWS][COLS], int ms_rows, int ms_cols,
    int ms_symbol)
{
    int ms_height = ms_rows < (ROW) ? ms_rows : (ROWS), ms_width = ms_cols < (COL) ? ms_cols : (COLS);
    while (ms_height > 0 && ms_width > 0) memset(ms_array[--ms_height], ms_symbol, (size_t)ms_width);
}

MS_DIALOGUE_INLINE void ms_ready_print(void *ms_array, int ms_rows, int ms_cols, int ms_style)
{
    ms_dialogue_must(ms_dialogue_print(ms_dialogue_lend(ms_style),
        ms_ready_shape(ms_rows, ms_cols), ms_array));
}

MS_DIALOGUE_INLINE void ms_ready_lay(void *ms_mines, int ms_rows, int ms_cols, long ms_count)
{
    ms_dialogue_must(ms_dialogue_lay(ms_dialogue_lend(0),
        ms_ready_shape(ms_rows, ms_cols), ms_mines, ms_count));
}

MS_DIALOGUE_INLINE int ms_ready_count(void *ms_mines, int ms_row, int ms_col)
{
    return ms_dialogue_must(ms_dialogue_count(ms_dialogue_lend(0),
        ms_ready_shape(ROW, COL), ms_mines, ms_row, ms_col));
}

MS_DIALOGUE_INLINE int ms_ready_open(void *ms_mines, void *ms_shown, int ms_row, int ms_col)
{
    return ms_dialogue_must(ms_dialogue_open(ms_dialogue_lend(0),
        ms_ready_shape(ROW, COL), ms_mines, ms_shown, ms_row, ms_col, MS_READY_FLOODS));
}

MS_DIALOGUE_INLINE void ms_ready_play(void *ms_mines, void *ms_shown, int ms_rows, int ms_cols,
    int ms_style, int ms_options)
{
    ms_dialogue_must(ms_dialogue_play(ms_dialogue_lend(ms_style | MS_DIALOGUE_NO_GREETING),
        ms_ready_shape(ms_rows, ms_cols), ms_mines, ms_shown, ms_options));
}

#endif
