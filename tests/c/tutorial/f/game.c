#include <minesweeper/classic.h>
#include "game.h"
void Init(char b[ROLS][COLS], int r, int c, char ch) { ms_tutorial_fill(b, ROL, COL, ch); }
void Do(char m[ROLS][COLS], int r, int c) { ms_tutorial_lay(m, ROL, COL, ROL + 1); }
void Choose(char s[ROLS][COLS], char m[ROLS][COLS], int r, int c)
{ ms_tutorial_play(m, s, ROL, COL, MS_TUTORIAL_FLOOD + MS_TUTORIAL_PRINT_FIRST); }
