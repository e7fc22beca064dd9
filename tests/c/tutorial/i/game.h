#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#define ROW 9
#define COL 9
#define ROWS ROW+2
#define COLS COL+2
#define EASY_COUNT 10

void InitBoard(char b[ROWS][COLS], int r, int c, char ch);
void DisplayBoard(char b[ROWS][COLS], int r, int c);
void SetMine(char m[ROWS][COLS], int r, int c);
void CopyBoard(char m[ROWS][COLS], char t[ROWS][COLS], int r, int c);
void FindBoard(char m[ROWS][COLS], char s[ROWS][COLS], char t[ROWS][COLS], int r, int c);
