#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#define ROW 9
#define COL 9
#define ROW1 ROW+2
#define COL1 COL+2
#define NUMBER 10

void Init_Board(char b[ROW1][COL1], int r, int c, char ch);
void Display(char b[ROW1][COL1], int r, int c);
void Mine(char m[ROW1][COL1], int r, int c, int n);
void Player_Move(char s[ROW1][COL1], char m[ROW1][COL1], int r, int c);
