/* The plumbing under minesweeper/classic.h. It is private: programs use nothing here.
 *
 * The library runs the game and does no I/O. It is lent the program's own stdio, rand and time, so
 * it shares their buffers with the program's scanf and printf, even as a DLL with another runtime.
 *
 * Every name begins with ms_ or MS_, down to the parameters, so that no macro of a program can
 * touch it. The file is ASCII, so that it reads the same in every code page.
 */

#ifndef MS_CLASSIC_DIALOGUE_H
#define MS_CLASSIC_DIALOGUE_H

/* Visual Studio decides whether scanf is error C4996 at its first header, which is here, before the
 * program's game.h can ask. The macro is then taken back, so that game.h may define it its own way. */
#if defined(_MSC_VER) && !defined(_CRT_SECURE_NO_WARNINGS)
#define _CRT_SECURE_NO_WARNINGS
#define MS_DIALOGUE_ALLOWED_SCANF
#endif

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#ifdef MS_DIALOGUE_ALLOWED_SCANF
#undef _CRT_SECURE_NO_WARNINGS
#endif

/* C89 and Visual Studio 2013 lack `inline`, which keeps unused functions from causing warnings. */
#if defined(_MSC_VER) || defined(__GNUC__)
#define MS_DIALOGUE_INLINE static __inline
#else
#define MS_DIALOGUE_INLINE static
#endif

#ifdef __cplusplus
extern "C" {
#endif

/* How to speak to the player, as a sum of these. */
enum {
    MS_DIALOGUE_ENGLISH = 0x10000,
    MS_DIALOGUE_GBK = 0x20000,
    MS_DIALOGUE_BANNERS = 0x40000, /* Each board stands between two banners. */
    MS_DIALOGUE_ORIGINAL = 0x80000 /* No list of keys, and the raw array of mines at the end. */
};

/* What the functions below return, after saying why, when the input has ended. Any other negative
 * number is a failure. */
enum { MS_DIALOGUE_ENDED = -1 };

/* No function may be NULL. */
typedef struct ms_dialogue_host {
    int ms_style;
    int (*ms_read)(void);
    void (*ms_unread)(int ms_byte);
    void (*ms_write)(int ms_is_error, const char *ms_bytes, size_t ms_length);
    int (*ms_flush)(void);
    int (*ms_rand)(void);
    unsigned (*ms_seconds)(void);
} ms_dialogue_host;

/* The cells in play, and the size of char arrays with their border. */
typedef struct ms_dialogue_shape {
    int ms_rows, ms_cols;
    size_t ms_height, ms_width;
} ms_dialogue_shape;

/* The cells in play, and what the compiler knows of an array. An unknown height is (size_t)-1. */
typedef struct ms_dialogue_array {
    int ms_rows, ms_cols;
    size_t ms_height, ms_width, ms_cell_size;
    const void *ms_first_row;
} ms_dialogue_array;

int ms_dialogue_array_fill(ms_dialogue_host, void *ms_array, ms_dialogue_array, int ms_symbol);
int ms_dialogue_array_print(ms_dialogue_host, const void *ms_array, ms_dialogue_array);
int ms_dialogue_array_lay(ms_dialogue_host, void *ms_mines, ms_dialogue_array, long ms_count);
int ms_dialogue_array_count(ms_dialogue_host, const void *ms_mines, ms_dialogue_array, int ms_row,
    int ms_col);
int ms_dialogue_array_open(ms_dialogue_host, const void *ms_mines, ms_dialogue_array,
    void *ms_shown, ms_dialogue_array, int ms_row, int ms_col, int ms_options);
int ms_dialogue_array_move(ms_dialogue_host, void *ms_mines, ms_dialogue_array,
    void *ms_shown, ms_dialogue_array, int ms_row, int ms_col, int ms_options);
int ms_dialogue_array_won(ms_dialogue_host, const void *ms_mines, ms_dialogue_array,
    const void *ms_shown, ms_dialogue_array);
int ms_dialogue_array_play(ms_dialogue_host, void *ms_mines, ms_dialogue_array,
    void *ms_shown, ms_dialogue_array, int ms_options, void (*ms_draw)(void *ms_shown));
int ms_dialogue_game(ms_dialogue_host, ms_dialogue_shape, long ms_count, int ms_options);
int ms_dialogue_menu(ms_dialogue_host, int ms_play, int ms_quit);
int ms_dialogue_choose(ms_dialogue_host, int ms_play, int ms_quit);

/* Programs built with the headers of 1.1 call these. */
int ms_dialogue_fill(ms_dialogue_host, ms_dialogue_shape, void *ms_array, int ms_symbol);
int ms_dialogue_print(ms_dialogue_host, ms_dialogue_shape, const void *ms_array);
int ms_dialogue_lay(ms_dialogue_host, ms_dialogue_shape, void *ms_mines, long ms_count);
int ms_dialogue_count(ms_dialogue_host, ms_dialogue_shape, const void *ms_mines, int ms_row,
    int ms_col);
int ms_dialogue_open(ms_dialogue_host, ms_dialogue_shape, const void *ms_mines,
    void *ms_shown, int ms_row, int ms_col, int ms_options);
int ms_dialogue_play(ms_dialogue_host, ms_dialogue_shape, void *ms_mines, void *ms_shown,
    int ms_options);

MS_DIALOGUE_INLINE int ms_dialogue_read(void)
{
    return getchar();
}

MS_DIALOGUE_INLINE void ms_dialogue_unread(int ms_byte)
{
    (void)ungetc(ms_byte, stdin);
}

MS_DIALOGUE_INLINE void ms_dialogue_write(int ms_is_error, const char *ms_bytes, size_t ms_length)
{
    (void)fwrite(ms_bytes, 1, ms_length, ms_is_error ? stderr : stdout);
}

MS_DIALOGUE_INLINE int ms_dialogue_flush(void)
{
    return fflush(stdout) || ferror(stdout);
}

MS_DIALOGUE_INLINE unsigned ms_dialogue_seconds(void)
{
    return (unsigned)time(NULL);
}

/* The prompts must match the program's own menu, so see what the compiler makes of one Chinese
 * character. It begins with the byte 0xC0 in GBK, and is '?' in a code page that lacks it. */
MS_DIALOGUE_INLINE int ms_dialogue_language(void)
{
#if defined(MS_CLASSIC_ENGLISH)
    return MS_DIALOGUE_ENGLISH;
#elif defined(MS_CLASSIC_GBK)
    return MS_DIALOGUE_GBK;
#elif defined(_MSC_VER) || defined(__cplusplus) || (defined(__STDC_VERSION__) && __STDC_VERSION__ >= 199901L)
#ifdef _MSC_VER
#pragma warning(suppress : 4566)
#endif
    const char *ms_sample = "\u96F7";
    return *ms_sample == '\xC0' ? MS_DIALOGUE_GBK : *ms_sample == '?' ? MS_DIALOGUE_ENGLISH : 0;
#else
    return 0;
#endif
}

MS_DIALOGUE_INLINE ms_dialogue_host ms_dialogue_lend(int ms_style)
{
    ms_dialogue_host ms_host;
    ms_host.ms_style = ms_style | ms_dialogue_language();
    ms_host.ms_read = ms_dialogue_read;
    ms_host.ms_unread = ms_dialogue_unread;
    ms_host.ms_write = ms_dialogue_write;
    ms_host.ms_flush = ms_dialogue_flush;
    ms_host.ms_rand = rand;
    ms_host.ms_seconds = ms_dialogue_seconds;
    return ms_host;
}

/* The shape of arrays with a border of one cell. */
MS_DIALOGUE_INLINE ms_dialogue_shape ms_dialogue_bordered(int ms_rows, int ms_cols)
{
    ms_dialogue_shape ms_arrays;
    ms_arrays.ms_rows = ms_rows;
    ms_arrays.ms_cols = ms_cols;
    ms_arrays.ms_height = (size_t)ms_rows + 2;
    ms_arrays.ms_width = (size_t)ms_cols + 2;
    return ms_arrays;
}

/* The first row comes as a number, or GCC would warn that an array yet to be filled is read.
 * A flat array has a row size of 0. */
MS_DIALOGUE_INLINE ms_dialogue_array ms_dialogue_measure(int ms_rows, int ms_cols,
    size_t ms_first_row, size_t ms_cell_size, size_t ms_row_size, size_t ms_size, size_t ms_height)
{
    ms_dialogue_array ms_array;
    int ms_is_lower;
    if (ms_row_size == 0) ms_row_size = (size_t)(ms_cols > 0 ? ms_cols : 0) + 2;
    ms_is_lower = ms_size != (size_t)-1 && ms_size / ms_row_size < ms_height;
    ms_array.ms_rows = ms_rows;
    ms_array.ms_cols = ms_cols;
    ms_array.ms_height = ms_is_lower ? ms_size / ms_row_size : ms_height;
    ms_array.ms_width = ms_row_size / ms_cell_size;
    ms_array.ms_cell_size = ms_cell_size;
    ms_array.ms_first_row = (const void *)ms_first_row;
    return ms_array;
}

/* An array's bytes, where GCC or Clang can see its definition. */
#ifdef __GNUC__
#define MS_DIALOGUE_SIZE(ms_array) __builtin_object_size(ms_array, 0)
#else
#define MS_DIALOGUE_SIZE(ms_array) ((size_t)-1)
#endif

#ifndef MS_CLASSIC_ARRAY_ROWS
#define MS_CLASSIC_ARRAY_ROWS (-1)
#endif

/* A flat char * has lost its rows, and is taken to have a border. Only C++, GCC and Clang can tell
 * one from an array of rows, so elsewhere it does not compile. */
#if defined(__cplusplus)
extern "C++" {
inline int ms_dialogue_is_flat(const char *) { return 1; }
inline int ms_dialogue_is_flat(const void *) { return 0; }
inline const char *ms_dialogue_first_row(const char *ms_flat, const char &) { return ms_flat; }
template <class ms_cell> ms_cell *ms_dialogue_first_row(const void *, ms_cell *ms_row) { return ms_row; }
}
#define MS_DIALOGUE_IS_FLAT(ms_array) ms_dialogue_is_flat(ms_array)
#define MS_DIALOGUE_FIRST_ROW(ms_array) ms_dialogue_first_row(ms_array, (ms_array)[0])
#elif defined(__GNUC__)
#define MS_DIALOGUE_IS_FLAT(ms_array) __builtin_types_compatible_p(__typeof__((ms_array)[0]), char)
#define MS_DIALOGUE_FIRST_ROW(ms_array) \
    __builtin_choose_expr(MS_DIALOGUE_IS_FLAT(ms_array), (ms_array), (ms_array)[0])
#else
#define MS_DIALOGUE_IS_FLAT(ms_array) 0
#define MS_DIALOGUE_FIRST_ROW(ms_array) (ms_array)[0]
#endif

/* The size of a cell. Any other flat pointer does not compile, and nor does a cell that is no
 * integer. The compiler's message then shows this name. */
#define MS_PASS_A_2D_ARRAY_OF_CHAR_OR_INT(ms_row) \
    (sizeof((ms_row)[0]) + 0 * sizeof((ms_row)[0] % 2)) /* Cast a flat pointer: (char (*)[COLS])p */

/* Two arguments: an array, and what is known of it. */
#define MS_DIALOGUE_ARRAY(ms_array, ms_rows, ms_cols) \
    (ms_array), ms_dialogue_measure(ms_rows, ms_cols, (size_t)MS_DIALOGUE_FIRST_ROW(ms_array), \
        MS_PASS_A_2D_ARRAY_OF_CHAR_OR_INT(MS_DIALOGUE_FIRST_ROW(ms_array)), \
        MS_DIALOGUE_IS_FLAT(ms_array) ? 0 : sizeof((ms_array)[0]), \
        MS_DIALOGUE_SIZE(ms_array), (size_t)(MS_CLASSIC_ARRAY_ROWS))

/* The ready-made headers give this another style. */
#define MS_DIALOGUE_HOST ms_dialogue_lend(0)

/* Returning would not do at the end of input: the program's menu would go round for ever. */
MS_DIALOGUE_INLINE int ms_dialogue_must(int ms_result)
{
    if (ms_result < 0) exit(ms_result == MS_DIALOGUE_ENDED ? EXIT_SUCCESS : EXIT_FAILURE);
    return ms_result;
}

#ifdef __cplusplus
}
#endif

#endif
