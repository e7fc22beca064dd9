#include <minesweeper/classic.h>
#include "game.h"
void Menu(void) { ms_tutorial_menu(1, 2); }
void Game(void)
{ ms_tutorial_seed(); ms_tutorial_game(ROW - 2, COL - 2, NUMS, MS_TUTORIAL_SHOW_MINES); }
