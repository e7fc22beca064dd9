/* Play returns 1 or 0, and is called again on anything else. Main is void. */
#include "game.h"

static void game(void)
{
    char mine[ROWS][COLS], show[ROWS][COLS];
    int result;
    Initboard(mine, ROWS, COLS, '0');
    Initboard(show, ROWS, COLS, '*');
    SetBomb(mine, ROW, COL);
    do result = FindBomb(mine, show, ROW, COL);
    while (result != 0 && result != 1);
    printf("result %d\n", result);
}

void main(void)
{
    int input = 0;
    srand((unsigned)time(NULL));
    do {
        printf("1 开始 0 退出\n");
        scanf("%d", &input);
        if (input == 1) game();
    } while (input != 0);
    exit(0);
}
