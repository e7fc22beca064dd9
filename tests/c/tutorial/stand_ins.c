/* What the tests put in place of the C library's chance and of the Windows shell. `rand` lays the
 * mines in reading order from the top left of a board that has COLUMNS columns. */

#include <stdlib.h>

static int seeded, calls;

void srand(unsigned seed)
{
    (void)seed;
    seeded = 1;
}

int rand(void)
{
    int cell = calls / 2;
    /* Without srand, a program would deal the same board at every start. */
    if (!seeded) abort();
    return calls++ % 2 ? cell % COLUMNS : cell / COLUMNS;
}

int system(const char *command)
{
    (void)command;
    return 0;
}
