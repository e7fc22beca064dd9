#include <minesweeper/classic.h>
#include "game.h"
void Initboard(char b[ROWS][COLS], int r, int c, char ch) { ms_tutorial_fill(b, ROW, COL, ch); }
void Displayboard(char b[ROWS][COLS], int r, int c) { ms_tutorial_print(b, ROW, COL); }
void setboard(char m[ROWS][COLS], int r, int c) { ms_tutorial_lay(m, ROW, COL, bomb_count); }
void Findboard(char m[ROWS][COLS], char s[ROWS][COLS], int r, int c)
{ ms_tutorial_play(m, s, ROW, COL, 0); }
