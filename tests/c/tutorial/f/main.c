/* ROL for ROW, no mine count, the shown array first, and play prints the first board. */
#include "game.h"

static void game(void)
{
    char mine[ROLS][COLS], show[ROLS][COLS];
    Init(mine, ROLS, COLS, '0');
    Init(show, ROLS, COLS, '*');
    Do(mine, ROLS, COLS);
    Choose(show, mine, ROLS, COLS);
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
