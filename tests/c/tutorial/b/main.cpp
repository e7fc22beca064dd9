/* C++, so the four functions have C++ linkage. */
#include "game.h"

static void game(void)
{
    char mine[ROWS][COLS], show[ROWS][COLS];
    InitBoard(mine, ROWS, COLS, '0');
    InitBoard(show, ROWS, COLS, '*');
    SetMine(mine, ROW, COL);
    DisplayBoard(show, ROW, COL);
    FindMine(mine, show, ROW, COL);
}

int main(void)
{
    int input = 0;
    srand((unsigned)time(NULL));
    do {
        printf("1 开始 0 退出\n");
        scanf("%d", &input);
        if (input == 1) game();
    } while (input != 0);
    return 0;
}
