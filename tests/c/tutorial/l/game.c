#include <minesweeper/classic.h>
#include "game.h"
void menu(void) { ms_tutorial_menu(1, 0); }
void game(void)
{ ms_tutorial_game(ROW, COL, MineNumber, MS_TUTORIAL_FLOOD + MS_TUTORIAL_BLANK_ZEROS); }
