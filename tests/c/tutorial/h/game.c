#include <minesweeper/classic.h>
#include "game.h"
void Initboard(char b[ROWS][COLS], int r, int c, char ch) { ms_tutorial_fill(b, ROW, COL, ch); }
void SetBomb(char m[ROWS][COLS], int r, int c) { ms_tutorial_lay(m, ROW, COL, COUNT); }
int FindBomb(char m[ROWS][COLS], char s[ROWS][COLS], int r, int c)
{ return ms_tutorial_play(m, s, ROW, COL, MS_TUTORIAL_PRINT_FIRST); }
