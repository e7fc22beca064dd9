/* The menu and the game were in game.c, and game.h has two wrong prototypes. */
#include "game.h"

int main(void)
{
    int input = 0;
    srand((unsigned)time(NULL));
    do {
        menu();
        printf("开始吗？\n");
        scanf("%d", &input);
        if (input == 1) game();
    } while (input != 0);
    return 0;
}
