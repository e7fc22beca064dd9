/* Plays one game with the options in the first argument, and prints its result and the number that
 * a menu would read next. A second argument names a mistake to make first.
 *
 * It is C89, and it defines everyday words as macros after the header, as a game.h may. The clock
 * goes on by a second whenever it is read.
 *
 *     * 1 0 0 0
 *     1 1 0 1 1
 *     0 0 0 1 *
 */

#include <string.h>

#include <minesweeper/classic.h>

#define count 2
#define rows 3
#define cols 5
#define IS(name) (argc > 2 && !strcmp(argv[2], name))

time_t time(time_t *unused)
{
    static time_t now = 1000;
    (void)unused;
    return now++;
}

int main(int argc, char **argv)
{
    static char mines[rows + 2][cols + 2], shown[rows + 2][cols + 2];
    char (*nothing)[cols + 2] = NULL;
    int options = atoi(argv[1]), result, choice;

    ms_tutorial_fill(mines, rows, cols, '0');
    if (!IS("unfilled")) ms_tutorial_fill(shown, rows, cols, IS("digit") ? '0' : '*');
    mines[1][1] = mines[3][5] = '1';
    if (IS("laid in shown")) ms_tutorial_lay(shown, rows, cols, 14);
    if (IS("negative size")) ms_tutorial_print(shown, -1, cols);
    if (IS("vast")) ms_tutorial_game(100000, cols, count, options);
    if (IS("negative count")) ms_tutorial_lay(mines, rows, cols, -1);
    if (IS("null")) ms_tutorial_print(nothing, rows, cols);
    if (IS("swapped")) ms_tutorial_play(shown, mines, rows, cols, options);
    if (IS("twice")) ms_tutorial_play(shown, shown, rows, cols, options);
    if (IS("own loop")) {
        printf("%d ", ms_tutorial_count(mines, rows, cols, 2, 2));
        printf("%d ", ms_tutorial_open(mines, shown, rows, cols, 1, 1, options));
        printf("%d\n", ms_tutorial_open(mines, shown, rows, cols, 1, 3, options));
        return 0;
    }

    if (IS("menu")) {
        result = ms_tutorial_choose(1, 2);
    } else if (IS("large")) {
        srand((unsigned)atoi(argv[3]));
        result = ms_tutorial_game(9, 9, atoi(argv[4]), options);
    } else {
        result = ms_tutorial_play(mines, shown, rows, cols, options);
    }
    printf("result %d\n", result);
    if (scanf("%d", &choice) == 1) printf("menu %d\n", choice);
    return 0;
}
