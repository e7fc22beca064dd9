#include <minesweeper/classic.h>
#include "game.h"
void welcome(void) { puts("Press Enter."); getchar(); }
void menu(void) { ms_tutorial_menu(1, 0); }
void game(void)
{ ms_tutorial_game(ROW, COL, EASY_COUNT, MS_TUTORIAL_FLOOD + MS_TUTORIAL_SAFE_FIRST); }
