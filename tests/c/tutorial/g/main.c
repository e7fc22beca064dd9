/* ROW1 for ROWS, the shown array first, and srand was inside lay. */
#include "game.h"

static void game(void)
{
    char mine[ROW1][COL1], show[ROW1][COL1];
    Init_Board(mine, ROW1, COL1, '0');
    Init_Board(show, ROW1, COL1, '*');
    Mine(mine, ROW, COL, NUMBER);
    Display(show, ROW, COL);
    Player_Move(show, mine, ROW, COL);
}

int main(void)
{
    int input = 0;
    do {
        printf("1 开始 0 退出\n");
        scanf("%d", &input);
        if (input == 1) game();
    } while (input != 0);
    return 0;
}
