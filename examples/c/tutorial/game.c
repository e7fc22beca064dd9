// Leave out the first line for prompts in Chinese.
#define MS_CLASSIC_ENGLISH
#include "game.h"
#include <minesweeper/classic/scan_mine.h>
