#include <minesweeper/classic.h>
#include "game.h"
void Init_Board(char b[ROW1][COL1], int r, int c, char ch) { ms_tutorial_fill(b, ROW, COL, ch); }
void Display(char b[ROW1][COL1], int r, int c) { ms_tutorial_print(b, ROW, COL); }
void Mine(char m[ROW1][COL1], int r, int c, int n)
{ ms_tutorial_seed(); ms_tutorial_lay(m, ROW, COL, n); }
void Player_Move(char s[ROW1][COL1], char m[ROW1][COL1], int r, int c)
{ ms_tutorial_play(m, s, ROW, COL, 0); }
