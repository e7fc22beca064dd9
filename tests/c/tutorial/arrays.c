/* A program whose arrays are chosen with -D. It is both C89 and C++. Its board has three rows and
 * five columns, and its rand lays mines at row 1, column 1 and row 3, column 5.
 *
 * AddressSanitizer sees the library's own accesses only if the library is instrumented too, so each
 * array also lies between guards. */

#define MS_CLASSIC_ENGLISH
#include <minesweeper/classic.h>

#include <string.h>

#ifndef CELL
#define CELL char
#endif
#ifndef SHOWN_CELL
#define SHOWN_CELL CELL
#endif
#ifndef ROWS
#define ROWS 3 + 2
#define COLS 5 + 2
#endif
#ifndef SHOWN_COLS
#define SHOWN_COLS COLS
#endif
#ifndef ROW
#define ROW 3
#define COL 5
#endif
#ifndef SAFE
#define SAFE '0'
#endif
#ifndef HIDDEN
#define HIDDEN '*'
#endif
#ifndef OPTIONS
#define OPTIONS MS_TUTORIAL_FLOOD + MS_TUTORIAL_SHOW_MINES
#endif
#ifdef FLAT
#define PASS(array) (char *)(array)
#else
#define PASS(array) array
#endif

static struct {
    char before[256];
    CELL mines[ROWS][COLS];
    char between[256];
    SHOWN_CELL shown[ROWS][SHOWN_COLS];
    char after[256];
} game;

static void check_guards(void)
{
    static const char untouched[256] = {0};
    if (memcmp(game.before, untouched, 256) || memcmp(game.between, untouched, 256)
        || memcmp(game.after, untouched, 256)) abort();
}

#ifdef __cplusplus
extern "C"
#endif
int __wrap_rand(void)
{
    static const int places[] = {0, 0, 2, 4};
    static int draws;
    return places[draws++ % 4];
}

static void draw(void *board)
{
    SHOWN_CELL (*shown)[SHOWN_COLS] = (SHOWN_CELL (*)[SHOWN_COLS])board;
    printf("<%c%c>\n", shown[1][1], shown[1][2]);
}

static void own_loop(CELL mines[ROWS][COLS], SHOWN_CELL shown[ROWS][SHOWN_COLS])
{
    int row, col;
    while (scanf("%d%d", &row, &col) == 2) {
        printf("%d", ms_tutorial_move(mines, shown, ROW, COL, row, col, OPTIONS));
        printf("%d ", ms_tutorial_won(mines, shown, ROW, COL));
    }
}

static void play(CELL mines[ROWS][COLS], SHOWN_CELL shown[ROWS][SHOWN_COLS], const char *how)
{
    ms_tutorial_fill(PASS(mines), ROW, COL, SAFE);
    ms_tutorial_fill(shown, ROW, COL, HIDDEN);
    ms_tutorial_lay(mines, ROW, COL, 2);
    if (!strcmp(how, "own loop")) {
        own_loop(mines, shown);
    } else if (!strcmp(how, "own print")) {
        ms_tutorial_play_with(mines, shown, ROW, COL, OPTIONS, draw);
        draw(shown);
    } else {
        ms_tutorial_print(PASS(shown), ROW, COL);
        printf("result %d\n", ms_tutorial_play(PASS(mines), PASS(shown), ROW, COL, OPTIONS));
        printf("mine %d\n", (int)mines[COLS > COL][COLS > COL]);
    }
}

int main(int argc, char **argv)
{
    atexit(check_guards);
    play(game.mines, game.shown, argc > 1 ? argv[1] : "");
    return 0;
}
