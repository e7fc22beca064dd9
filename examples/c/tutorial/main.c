// A game in the style of a first C course: two char arrays, and a few functions on them.
//
//     tutorial [SEED]

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include "game.h"

static void play_round(void)
{
    char mines[ROWS][COLS], shown[ROWS][COLS];
    init(mines, '0');
    set_mine(mines);
    init(shown, '*');
    printf("%d mines lie under the stars. Open every other cell.\n", MINE_COUNT);
    show(shown);
    sweep(mines, shown);
}

static int wants_more(void)
{
    char answer[64];
    fputs("Another round? (y/n) ", stdout);
    fflush(stdout);
    return fgets(answer, sizeof answer, stdin) && (answer[0] == 'y' || answer[0] == 'Y');
}

int main(int argc, char **argv)
{
    char *end = NULL;
    unsigned long seed = argc > 1 ? strtoul(argv[1], &end, 10) : (unsigned long)time(NULL);
    if (argc > 2 || (end && (end == argv[1] || *end))) {
        fputs("usage: tutorial [SEED]\n", stderr);
        return 2;
    }
    srand((unsigned)seed);
    do {
        play_round();
    } while (wants_more());
    return 0;
}
