// Calls every function of one classic header, chosen with -DCHECK_H, -DFIND_MINE_H or
// -DSCAN_MINE_H. Then it plays stdin on a known board, and prints the number that follows the game,
// read as a menu would read it. An argument makes it ask for too many mines.

// Macros as the tutorials write them: without parentheses, and one with an everyday name.
#define ROW 3
#define COL 5
#define ROWS ROW + 2
#define COLS COL + 2
#define step (ROW * COL - how_many)
#define EASY how_many
#define EASY_COUNT how_many
#define easy_mode_cnt how_many
static int how_many = 6;

// With -DOTHER_SIZES, each function gets the size that the others expect.
#ifdef OTHER_SIZES
#define IN_PLAY ROWS, COLS
#define WHOLE ROW, COL
#else
#define IN_PLAY ROW, COL
#define WHOLE ROWS, COLS
#endif

#if defined(CHECK_H)
#include <minesweeper/classic/check.h>
#define FILL init_board
#define PRINT display_board
#define LAY setmine
#define CLUE get_mine
#define FLOOD open
#define PLAY(mines, shown) check(mines, shown, IN_PLAY)
#elif defined(FIND_MINE_H)
#include <minesweeper/classic/find_mine.h>
#define FILL init_board
#define PRINT display_board
#define LAY set_mine
#define CLUE get_mine_count
#define PLAY(mines, shown) find_mine(mines, shown, IN_PLAY)
#elif defined(SCAN_MINE_H)
#include <minesweeper/classic/scan_mine.h>
#define FILL init
#define PRINT show
#define LAY set_mine
#define CLUE count_mine
#define FLOOD spread_
#define PLAY scan_mine
#endif

#include "harness.h"

static char mine_array[ROWS][COLS], shown_array[ROWS][COLS];

static void clear(void)
{
    FILL(mine_array, WHOLE, '0');
    FILL(shown_array, WHOLE, '*');
    CHECK(mine_array[0][0] == '0' && shown_array[ROW + 1][COL + 1] == '*');
}

static void the_same_srand_lays_the_same_mines(unsigned seed)
{
    char expected[ROWS][COLS];
    clear();
    srand(seed);
    LAY(mine_array, IN_PLAY);
    int following = rand();

    memset(expected, '0', sizeof expected);
    srand(seed);
    for (int laid = 0; laid < how_many;) {
        char *row = expected[1 + rand() % ROW];
        char *cell = &row[1 + rand() % COL];
        laid += *cell == '0';
        *cell = '1';
    }
    CHECK(memcmp(mine_array, expected, sizeof expected) == 0 && rand() == following);
}

// * 1 0 0 0
// 1 1 0 1 1
// 0 0 0 1 *
static void set_up_the_known_board(void)
{
    clear();
    mine_array[1][1] = mine_array[3][5] = '1';
}

static void counting_and_flooding_stay_on_the_board(void)
{
    set_up_the_known_board();
    CHECK(CLUE(mine_array, 2, 2) == 1 && CLUE(mine_array, 2, 5) == 1);
    CHECK(CLUE(mine_array, 1, 5) == 0 && CLUE(mine_array, -7, 1000) == 0);
#ifdef CHECK_H
    CHECK(CLUE(mine_array, 1, 1) == 1);
#else
    CHECK(CLUE(mine_array, 1, 1) == 0);
#endif
#ifdef FLOOD
    FLOOD(mine_array, shown_array, 0, 0);
    FLOOD(mine_array, shown_array, 1, 1);
    FLOOD(mine_array, shown_array, 2, 4);
    CHECK(!memcmp(shown_array[1], "***********1**", 2 * (COLS)));
    FLOOD(mine_array, shown_array, 1, 5);
    CHECK(!memcmp(shown_array, "*********1   **11 11**   1*********", sizeof shown_array));
#endif
#ifdef SCAN_MINE_H
    set_up_the_known_board();
    CHECK(spread_(mine_array, shown_array, 2, 4) == 1);
    CHECK(spread_(mine_array, shown_array, 2, 4) == 0);
    CHECK(spread_(mine_array, shown_array, 3, 1) == 12);
#endif
}

int main(int argc, char **argv)
{
    (void)argv;
    if (argc > 1) how_many = ROW * COL;
    for (unsigned seed = 1; seed <= 20; seed++) the_same_srand_lays_the_same_mines(seed);
    counting_and_flooding_stay_on_the_board();

    set_up_the_known_board();
    PRINT(shown_array, IN_PLAY);
    PLAY(mine_array, shown_array);
    int choice = -1;
    if (scanf("%d", &choice) == 1) printf("menu %d\n", choice);
    return 0;
}
