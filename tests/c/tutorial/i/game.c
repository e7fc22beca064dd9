#include <minesweeper/classic.h>
#include "game.h"
void InitBoard(char b[ROWS][COLS], int r, int c, char ch) { ms_tutorial_fill(b, ROW, COL, ch); }
void DisplayBoard(char b[ROWS][COLS], int r, int c) { ms_tutorial_print(b, ROW, COL); }
void SetMine(char m[ROWS][COLS], int r, int c) { ms_tutorial_lay(m, ROW, COL, EASY_COUNT); }
void CopyBoard(char m[ROWS][COLS], char t[ROWS][COLS], int r, int c) {}
void FindBoard(char m[ROWS][COLS], char s[ROWS][COLS], char t[ROWS][COLS], int r, int c)
{ ms_tutorial_play(m, s, ROW, COL, MS_TUTORIAL_FLOOD + MS_TUTORIAL_BLANK_ZEROS + MS_TUTORIAL_SHOW_MINES); }
