#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#define ROW 9
#define COL 9
#define ROWS ROW+2
#define COLS COL+2
#define bomb_count 10

void Initboard(char b[ROWS][COLS], int r, int c, char ch);
void Displayboard(char b[ROWS][COLS], int r, int c);
void setboard(char m[ROWS][COLS], int r, int c);
void Findboard(char m[ROWS][COLS], char s[ROWS][COLS], int r, int c);
