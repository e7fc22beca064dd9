#include <minesweeper/classic.h>
#include "game.h"
void InitBoard(char b[ROWS][COLS], int r, int c, char ch) { ms_tutorial_fill(b, ROW, COL, ch); }
void DisplayBoard(char b[ROWS][COLS], int r, int c) { ms_tutorial_print(b, ROW, COL); }
void SetMine(char m[ROWS][COLS], int r, int c) { ms_tutorial_lay(m, ROW, COL, count); }
void FindMine(char m[ROWS][COLS], char s[ROWS][COLS], int r, int c)
{ ms_tutorial_play(m, s, ROW, COL, MS_TUTORIAL_SHOW_MINES); }
