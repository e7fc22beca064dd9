/* Ten by ten with one mine, and no size among the parameters. */
#include "game.h"

static void game(void)
{
    char mine[ROWS][COLS], show[ROWS][COLS];
    InitBoard(mine, '0');
    InitBoard(show, '*');
    SetMine(mine);
    DisplayBoard(mine);
    DisplayBoard(show);
    FindMine(mine, show);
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
