#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#define ROW 9
#define COL 9
#define ROWS 11
#define COLS 11
#define count 10

void InitBoard(char b[ROWS][COLS], int r, int c, char ch);
void DisplayBoard(char b[ROWS][COLS], int r, int c);
void SetMine(char m[ROWS][COLS], int r, int c);
void FindMine(char m[ROWS][COLS], char s[ROWS][COLS], int r, int c);
