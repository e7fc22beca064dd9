/* ROW and COL include the border, 2 quits, and srand was in game.c. */
#include "game.h"

int main(void)
{
    int input = 0;
    do {
        Menu();
        printf("开始吗？\n");
        scanf_s("%d", &input);
        if (input == 1) Game();
    } while (input != 2);
    return 0;
}
