#include <stdio.h>
#include <windows.h>

#define ROW 12
#define COL 12
#define NUMS 99

void Menu(void);
void Game(void);
