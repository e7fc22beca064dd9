/* A third array, which was scratch for the flood. */
#include "game.h"

static void game(void)
{
    char mine[ROWS][COLS], show[ROWS][COLS], spare[ROWS][COLS];
    InitBoard(mine, ROWS, COLS, '0');
    InitBoard(show, ROWS, COLS, '*');
    SetMine(mine, ROW, COL);
    CopyBoard(mine, spare, ROWS, COLS);
    DisplayBoard(show, ROW, COL);
    FindBoard(mine, show, spare, ROW, COL);
}

int main(void)
{
    int input = 0;
    srand((unsigned)time(NULL));
    do {
        printf("1 开始 0 退出\n");
        scanf_s("%d", &input);
        if (input == 1) game();
    } while (input != 0);
    return 0;
}
