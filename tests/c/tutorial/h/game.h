#include <Stdio.h>
#include <stdlib.h>
#include <time.h>

#define ROW 9
#define COL 9
#define ROWS ROW+2
#define COLS COL+2
#define COUNT 10

void Initboard(char b[ROWS][COLS], int r, int c, char ch);
void SetBomb(char m[ROWS][COLS], int r, int c);
int FindBomb(char m[ROWS][COLS], char s[ROWS][COLS], int r, int c);
void DisplayBoard(char b[ROWS][COLS], int r, int c);
