#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include <Windows.h>

#define ROW 9
#define COL 9
#define ROWS 11
#define COLS 11
#define MineNumber 10

void menu(void);
void game(void);
void SetMine(char m[ROW][COL], int r, int c);
void FindMine(char m[ROWS][COLS], char s[ROW][COL], int r, int c);
