// Leave out the first line for prompts in Chinese.
#define MS_CLASSIC_ENGLISH
#define MS_CLASSIC_ARRAY_ROWS ROWS
#include <minesweeper/classic.h>

#include "game.h"

enum {
    OPTIONS = MS_TUTORIAL_FLOOD + MS_TUTORIAL_BLANK_ZEROS + MS_TUTORIAL_SAFE_FIRST
        + MS_TUTORIAL_FLAGS + MS_TUTORIAL_HINTS + MS_TUTORIAL_TIMER + MS_TUTORIAL_SHOW_MINES
};

void init(char b[ROWS][COLS], char symbol) { ms_tutorial_fill(b, ROW, COL, symbol); }
void show(char b[ROWS][COLS]) { ms_tutorial_print(b, ROW, COL); }
void set_mine(char m[ROWS][COLS]) { ms_tutorial_lay(m, ROW, COL, MINE_COUNT); }
void sweep(char m[ROWS][COLS], char s[ROWS][COLS]) { ms_tutorial_play(m, s, ROW, COL, OPTIONS); }
