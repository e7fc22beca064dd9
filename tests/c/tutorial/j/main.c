/* The welcome, the menu and the whole game were in game.c. Main runs shell commands. */
#include "game.h"

int main(void)
{
    int input = 0;
    srand((unsigned)time(NULL));
    system("color 0A");
    welcome();
    do {
        menu();
        printf("开始吗？\n");
        scanf("%d", &input);
        if (input == 1) game();
    } while (input != 0);
    return 0;
}
