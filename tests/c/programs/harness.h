// What the test programs share. A failed check prints its place and ends the program.

#ifndef HARNESS_H
#define HARNESS_H

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <minesweeper.h>

#define COUNT(array) (sizeof(array) / sizeof((array)[0]))

#define CHECK(condition) check_that(condition, #condition, "", __FILE__, __LINE__)
#define SAME_TEXT(found, expected) check_text(found, expected, __FILE__, __LINE__)
#define OK(call) FAILS(MS_OK, call)
#define FAILS(expected, call) check_status(call, expected, #call, __FILE__, __LINE__)
#define SHOWS(view, expected) SAME_TEXT(picture(view), expected)

static inline void check_that(bool holds, const char *what, const char *found, const char *file,
    int line)
{
    if (holds) return;
    fprintf(stderr, "%s:%d: expected %s\n%s\n", file, line, what, found);
    exit(EXIT_FAILURE);
}

static inline void check_text(const char *found, const char *expected, const char *file, int line)
{
    check_that(found && !strcmp(found, expected), expected, found ? found : "NULL", file, line);
}

static inline void check_status(ms_status found, ms_status expected, const char *call,
    const char *file, int line)
{
    check_that(found == expected, call, ms_status_text(found), file, line);
}

static inline bool is_at(ms_pos pos, uint32_t x, uint32_t y)
{
    return pos.x == x && pos.y == y;
}

// Boards are drawn with '/' between their rows.
static inline uint32_t width_of(const char *rows)
{
    return (uint32_t)strcspn(rows, "/");
}

static inline uint32_t height_of(const char *rows)
{
    return (uint32_t)(strlen(rows) + 1) / (width_of(rows) + 1);
}

// A layout drawn in '*' and '.'.
static inline ms_layout *layout_of(const char *rows)
{
    ms_pos mines[64] = {{0, 0}};
    size_t count = 0;
    ms_layout *layout = NULL;
    uint32_t stride = width_of(rows) + 1;
    for (uint32_t at = 0; rows[at]; at++) {
        if (rows[at] != '*') continue;
        mines[count].x = at % stride;
        mines[count++].y = at / stride;
    }
    OK(ms_layout_from_mines(width_of(rows), height_of(rows), mines, count, &layout, NULL));
    return layout;
}

static inline ms_board *board_of(const char *rows)
{
    ms_layout *layout = layout_of(rows);
    ms_board *board = NULL;
    OK(ms_board_from_layout(layout, &board, NULL));
    ms_layout_free(layout);
    return board;
}

// A position drawn in digits, 'H' and 'F'.
static inline ms_position *position_of(const char *rows, uint32_t mine_count)
{
    ms_position *position = NULL;
    uint32_t stride = width_of(rows) + 1;
    OK(ms_position_new(width_of(rows), height_of(rows), mine_count, &position, NULL));
    for (uint32_t at = 0; rows[at]; at++) {
        ms_cell cell = (ms_cell)(rows[at] == 'F' ? MS_CELL_FLAG : rows[at] - '0');
        if (rows[at] != '/' && rows[at] != 'H')
            OK(ms_position_set(position, at % stride, at / stride, cell, NULL));
    }
    return position;
}

// The drawing lasts until the next call.
static inline const char *picture(const ms_view *view)
{
    static char text[1024];
    OK(ms_view_text(view, false, text, sizeof text, NULL, NULL));
    for (char *end = strchr(text, '\n'); end; end = strchr(end, '\n')) *end = '/';
    return text;
}

#endif
