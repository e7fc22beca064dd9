/* Minesweeper as C tutorials write it: bordered char arrays and a recursive flood.
 *
 * It gets every advantage that keeps it textbook: the size is a compile-time constant (the file is
 * compiled once per board, with WIDTH, HEIGHT and PREFIX), clues are counted once, and a fast
 * inline generator takes the place of rand(). */

#include <stdint.h>
#include <string.h>

#define JOIN_(prefix, name) prefix##_##name
#define JOIN(prefix, name) JOIN_(prefix, name)
#define EXPORT(name) JOIN(PREFIX, name)

typedef char Grid[HEIGHT + 2][WIDTH + 2];

/* `open` is 1 all round the border, which stops a flood without a bounds check. */
typedef struct {
    Grid mine, clue, open;
} Board;

static void count_rows(Grid *restrict mine, Grid *restrict clue) {
    for (int y = 1; y <= HEIGHT; y++)
        for (int x = 1; x <= WIDTH; x++)
            (*clue)[y][x] = (*mine)[y - 1][x - 1] + (*mine)[y - 1][x] + (*mine)[y - 1][x + 1] +
                            (*mine)[y][x - 1] + (*mine)[y][x + 1] + (*mine)[y + 1][x - 1] +
                            (*mine)[y + 1][x] + (*mine)[y + 1][x + 1];
}

void EXPORT(count)(Board *board) { count_rows(&board->mine, &board->clue); }

void EXPORT(deal)(Board *board, uint32_t mines, uint64_t seed) {
    uint64_t state = seed * 0x9E3779B97F4A7C15u | 1;
    memset(board->mine, 0, sizeof board->mine);
    while (mines > 0) {
        state ^= state << 13;
        state ^= state >> 7;
        state ^= state << 17;
        int x = 1 + (uint32_t)state % WIDTH, y = 1 + (uint32_t)(state >> 32) % HEIGHT;
        if (!board->mine[y][x]) {
            board->mine[y][x] = 1;
            mines--;
        }
    }
    EXPORT(count)(board);
}

/* Opens a safe cell that is not open yet, and returns how many cells that opened. */
static int flood(Board *board, int x, int y) {
    int opened = 1;
    board->open[y][x] = 1;
    if (board->clue[y][x] == 0)
        for (int dy = -1; dy <= 1; dy++)
            for (int dx = -1; dx <= 1; dx++)
                if (!board->open[y + dy][x + dx]) opened += flood(board, x + dx, y + dy);
    return opened;
}

/* Reveals `count` cells, given as x, y pairs from 0. Returns the cells opened, or -1 on a mine. */
int EXPORT(reveal)(Board *board, const uint32_t *cells, size_t count) {
    int opened = 0;
    for (size_t i = 0; i < count; i++) {
        int x = cells[2 * i] + 1, y = cells[2 * i + 1] + 1;
        if (board->mine[y][x]) return -1;
        if (!board->open[y][x]) opened += flood(board, x, y);
    }
    return opened;
}

/* Clicks every opening, then counts the safe cells that are left. */
int EXPORT(bbbv)(Board *board) {
    int clicks = 0;
    for (int y = 1; y <= HEIGHT; y++)
        for (int x = 1; x <= WIDTH; x++)
            if (!(board->mine[y][x] | board->clue[y][x] | board->open[y][x])) {
                flood(board, x, y);
                clicks++;
            }
    for (int y = 1; y <= HEIGHT; y++)
        for (int x = 1; x <= WIDTH; x++) clicks += !(board->mine[y][x] | board->open[y][x]);
    return clicks;
}
