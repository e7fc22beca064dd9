#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#define ROW 9
#define COL 9
#define ROWS ROW+2
#define COLS COL+2
#define EASY_COUNT 10
#define HARD_COUNT 30

void welcome(void);
void menu(void);
void game(void);
void SetMine(char m[ROWS][COLS], int r, int c, int n);
void ClearMine(char m[ROWS][COLS], char s[ROWS][COLS], int r, int c);
