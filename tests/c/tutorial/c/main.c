/* The mine count is an enum constant. Main uses scanf_s, and prints the mines too. */
#include "game.h"

static void game(void)
{
    char mine[ROWS][COLS], show[ROWS][COLS];
    InitBoard(mine, ROWS, COLS, '0');
    InitBoard(show, ROWS, COLS, '*');
    SetMine(mine, ROW, COL);
    printBoard(mine, ROW, COL);
    printBoard(show, ROW, COL);
    FindMine(mine, show, ROW, COL);
}

int main(void)
{
    int input = 0;
    srand((unsigned)time(NULL));
    do {
        printf("1 开始 0 退出\n");
        scanf_s("%d", &input);
        if (input == START) game();
    } while (input != EXIT);
    return 0;
}
