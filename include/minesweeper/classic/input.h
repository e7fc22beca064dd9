// Reads a player's moves from stdin, for the classic headers.
//
// A move is two numbers. Spaces, line ends, commas and brackets may stand round them, and all of
// these may be full-width, in UTF-8 or GBK. Reading goes through stdio, because the program's own
// scanf has buffered the input, and leaves nothing there that would stop its next scanf("%d").

#ifndef MINESWEEPER_CLASSIC_INPUT_H
#define MINESWEEPER_CLASSIC_INPUT_H

#include <limits.h>
#include <stdbool.h>
#include <stdio.h>
#include <string.h>

// The most characters read for one move, so that endless input is not read for ever.
#define MS_INPUT_MAX_LENGTH 1048576L

typedef struct ms_input {
    int next;    // One character of look-ahead. Start with '\n'.
    long length; // The characters read for this move. Past the limit, the input seems to end.
} ms_input;

typedef enum ms_input_result {
    MS_INPUT_MOVE,
    MS_INPUT_JUNK,
    MS_INPUT_TOO_LONG,
    MS_INPUT_END
} ms_input_result;

// Reads the rest of a character beyond ASCII. Returns the ASCII one that it stands for, or '?'.
static inline int ms_input_narrow(int lead)
{
    long code = lead;
    int length = lead < 0xE0 ? 2 : lead < 0xF0 ? 3 : 4;
    while (--length > 0) {
        int byte = getchar();
        if (byte < 0x80) {
            ungetc(byte, stdin);
            return '?';
        }
        code = (code & 0xFFFF) << 8 | byte;
    }
    // Full-width ASCII, in UTF-8 and in GBK. No UTF-8 character starts as the GBK ones do.
    if (code >= 0xEFBC81 && code <= 0xEFBCBF) return (int)(code - 0xEFBC81) + '!';
    if (code >= 0xA3A1 && code <= 0xA3DF) return (int)(code - 0xA3A1) + '!';
    // The ideographic space and comma in both, then the no-break space and the byte order mark.
    if (code == 0xE38080 || code == 0xE38081 || code == 0xA1A1 || code == 0xA1A2) return ' ';
    return code == 0xC2A0 || code == 0xEFBBBF ? ' ' : '?';
}

static inline void ms_input_advance(ms_input *input)
{
    int byte = ++input->length > MS_INPUT_MAX_LENGTH ? EOF : getchar();
    input->next = byte < 0x80 ? byte : ms_input_narrow(byte);
}

static inline bool ms_input_at_digit(const ms_input *input)
{
    return input->next >= '0' && input->next <= '9';
}

static inline bool ms_input_at_line_end(const ms_input *input)
{
    return input->next == '\n' || input->next == EOF;
}

// Skips separators, but not a line end: reading past that would wait for the player.
static inline void ms_input_skip_separators(ms_input *input)
{
    while (input->next > 0 && strchr(" \t\r,;()[]", input->next)) ms_input_advance(input);
}

static inline void ms_input_skip_line(ms_input *input)
{
    while (!ms_input_at_line_end(input)) ms_input_advance(input);
}

// Reads a number. One that is too large for an int stays too large for any board.
static inline ms_input_result ms_input_number(ms_input *input, int *number)
{
    int sign;
    for (ms_input_skip_separators(input); input->next == '\n'; ms_input_skip_separators(input))
        ms_input_advance(input);
    if (input->next == EOF) return MS_INPUT_END;
    sign = input->next == '-' ? -1 : 1;
    if (input->next == '-' || input->next == '+') ms_input_advance(input);
    if (!ms_input_at_digit(input)) return MS_INPUT_JUNK;
    for (*number = 0; ms_input_at_digit(input); ms_input_advance(input))
        *number = *number < INT_MAX / 10 ? *number * 10 + (input->next - '0') : INT_MAX;
    *number *= sign;
    return MS_INPUT_MOVE;
}

// Reads a move. Junk in it or straight after it, as in "3 4o", voids it and the rest of its line.
static inline ms_input_result ms_input_move(ms_input *input, int *row, int *column)
{
    input->length = 0;
    ms_input_result result = ms_input_number(input, row);
    if (result == MS_INPUT_MOVE) result = ms_input_number(input, column);
    ms_input_skip_separators(input);
    if (result == MS_INPUT_MOVE && !ms_input_at_digit(input) && !ms_input_at_line_end(input))
        result = MS_INPUT_JUNK;
    if (result == MS_INPUT_JUNK) ms_input_skip_line(input);
    return input->length > MS_INPUT_MAX_LENGTH ? MS_INPUT_TOO_LONG : result;
}

// Hands stdin back to the program after a move.
static inline void ms_input_finish(ms_input *input)
{
    if (ms_input_at_digit(input)) ungetc(input->next, stdin);
}

#endif
