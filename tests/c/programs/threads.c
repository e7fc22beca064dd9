// Several threads read one board while each plays on handles of its own.

#include <pthread.h>

#include "harness.h"

enum { THREADS = 4, GAMES = 10, WIDTH = 16, HEIGHT = 16 };

typedef struct job {
    const ms_board *shared;
    ms_board *own;
    uint64_t digest;
} job;

static void absorb(job *work, const ms_view *view)
{
    ms_cell cells[WIDTH * HEIGHT];
    OK(ms_view_copy_codes(view, cells, COUNT(cells), NULL, NULL));
    for (size_t i = 0; i < COUNT(cells); i++) work->digest = work->digest * 31 + cells[i];
}

static void *run(void *argument)
{
    job *work = (job *)argument;
    ms_bot *bot = NULL;
    ms_choice choice;
    ms_error error;
    bool found = false;
    OK(ms_bot_new(MS_STRENGTH_DEFAULT, &bot, NULL));
    OK(ms_board_clone(work->shared, &work->own, NULL));
    for (uint64_t seed = 0; seed < GAMES; seed++) {
        ms_board_reset(work->own, seed);
        OK(ms_bot_play(bot, work->own, NULL, NULL));
        FAILS(MS_ERROR_OFF_BOARD, ms_board_reveal(work->own, WIDTH, 0, NULL, &error));
        absorb(work, ms_board_view(work->own));
        absorb(work, ms_board_view(work->shared));
        work->digest += ms_stats_bbbv(ms_board_layout(work->shared));
        OK(ms_bot_choose(bot, ms_board_view(work->shared), &found, &choice, NULL));
        CHECK(found);
        work->digest += choice.action.pos.x;
    }
    ms_bot_free(bot);
    return NULL;
}

int main(void)
{
    ms_board *shared = NULL;
    OK(ms_board_new(WIDTH, HEIGHT, 40, 7, &shared, NULL));
    OK(ms_board_reveal(shared, 3, 3, NULL, NULL));
    job alone = {shared, NULL, 0}, jobs[THREADS];
    pthread_t threads[THREADS];
    for (int i = 0; i < THREADS; i++) {
        jobs[i] = alone;
        CHECK(pthread_create(&threads[i], NULL, run, &jobs[i]) == 0);
    }
    run(&alone);
    for (int i = 0; i < THREADS; i++) {
        CHECK(pthread_join(threads[i], NULL) == 0);
        CHECK(jobs[i].digest == alone.digest && ms_board_equal(jobs[i].own, alone.own));
        ms_board_free(jobs[i].own);
    }
    ms_board_free(alone.own);
    ms_board_free(shared);
    return 0;
}
