#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#define ROL 9
#define COL 9
#define ROLS ROL+2
#define COLS COL+2

void Init(char b[ROLS][COLS], int r, int c, char ch);
void Do(char m[ROLS][COLS], int r, int c);
void Choose(char s[ROLS][COLS], char m[ROLS][COLS], int r, int c);
void Display(char b[ROLS][COLS], int r, int c);
