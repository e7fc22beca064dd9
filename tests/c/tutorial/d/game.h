#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#define ROW 10
#define COL 10
#define ROWS ROW+2
#define COLS COL+2
#define EASY_COUNT 1

void InitBoard(char b[ROWS][COLS], char ch);
void DisplayBoard(char b[ROWS][COLS]);
void SetMine(char m[ROWS][COLS]);
void FindMine(char m[ROWS][COLS], char s[ROWS][COLS]);
