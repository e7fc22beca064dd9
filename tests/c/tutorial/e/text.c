/* Print and play get the size with the border, and lay gets it without. */
#include "game.h"

static void game(void)
{
    char mine[ROWS][COLS], show[ROWS][COLS];
    Initboard(mine, ROWS, COLS, '0');
    Initboard(show, ROWS, COLS, '*');
    setboard(mine, ROW, COL);
    Displayboard(show, ROWS, COLS);
    Findboard(mine, show, ROWS, COLS);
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
