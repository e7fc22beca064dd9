// Refuses each of the library's allocations in turn. The call must fail with a status, and then
// work when it is made again on the same handles. Link with --wrap for the three functions below.

#include "harness.h"

void *__real_malloc(size_t size);
void *__real_calloc(size_t count, size_t size);
void *__real_realloc(void *block, size_t size);

static long allocations_to_grant = -1;

static bool refuses(void)
{
    return allocations_to_grant-- == 0;
}

void *__wrap_malloc(size_t size)
{
    return refuses() ? NULL : __real_malloc(size);
}

void *__wrap_calloc(size_t count, size_t size)
{
    return refuses() ? NULL : __real_calloc(count, size);
}

void *__wrap_realloc(void *block, size_t size)
{
    return refuses() ? NULL : __real_realloc(block, size);
}

static long refusals_reported;

static bool is_refusal(ms_status status)
{
    if (status != MS_ERROR_OUT_OF_MEMORY) OK(status);
    refusals_reported += status != MS_OK;
    return status != MS_OK;
}

#define TRY(call) do { if (is_refusal(call)) OK(call); } while (0)

static uint64_t digest;

static void absorb(const void *bytes, size_t length)
{
    for (size_t i = 0; i < length; i++) digest = digest * 31 + ((const unsigned char *)bytes)[i];
}

static void exchange(const ms_layout *layout, const ms_view *view)
{
    for (ms_format format = 0; ms_format_name(format); format++) {
        ms_document *document = NULL;
        char bytes[1024];
        size_t length = 0;
        if (format == MS_FORMAT_POSITION)
            TRY(ms_format_write_position(view, bytes, sizeof bytes, &length, NULL));
        else
            TRY(ms_format_write_layout(layout, NULL, format, bytes, sizeof bytes, &length, NULL));
        TRY(ms_format_read(bytes, length, &document, NULL));
        absorb(bytes, length);
        ms_document_free(document);
    }
}

static void solve(ms_solver *solver, const ms_view *view)
{
    ms_deductions *deductions = NULL;
    ms_probabilities *probabilities = NULL;
    double cells[81] = {0};
    TRY(ms_solver_deductions(solver, view, &deductions, NULL));
    TRY(ms_solver_probabilities(solver, view, &probabilities, NULL));
    OK(ms_probabilities_cells(probabilities, cells, COUNT(cells), NULL, NULL));
    absorb(cells, sizeof cells);
    ms_probabilities_free(probabilities);
    ms_deductions_free(deductions);
}

static void keep(const ms_game *game)
{
    ms_game *copies[3] = {NULL, NULL, NULL};
    ms_replay *replay = NULL;
    char id[64], bytes[1024];
    size_t length = 0;
    TRY(ms_game_id(game, id, sizeof id, NULL, NULL));
    TRY(ms_game_from_id(id, &copies[0], NULL));
    TRY(ms_game_save(game, 0, bytes, sizeof bytes, &length, NULL));
    TRY(ms_game_load(bytes, length, 0, &copies[1], NULL));
    TRY(ms_game_clone(game, &copies[2], NULL));
    TRY(ms_game_replay(game, &replay, NULL));
    absorb(bytes, length);
    ms_replay_free(replay);
    for (size_t i = 0; i < COUNT(copies); i++) ms_game_free(copies[i]);
}

static void follow_hints(void)
{
    ms_settings settings;
    ms_game *game = NULL;
    ms_solver *solver = NULL;
    uint32_t clicks = 0;
    OK(ms_settings_init(&settings, sizeof settings, 9, 9, 24, NULL));
    settings.no_guess = true;
    TRY(ms_game_new(&settings, 7, &game, NULL));
    TRY(ms_solver_new(&solver, NULL));
    for (int move = 0; move < 4; move++) {
        ms_hint *hint = NULL;
        TRY(ms_game_hint(game, solver, &hint, NULL));
        ms_pos pos = ms_hint_pos(hint);
        TRY(ms_game_reveal(game, pos.x, pos.y, 0, NULL, NULL));
        ms_hint_free(hint);
    }
    solve(solver, ms_game_view(game));
    exchange(ms_game_layout(game), ms_game_view(game));
    keep(game);
    TRY(ms_stats_zini(ms_game_layout(game), &clicks, NULL));
    digest += clicks;
    ms_solver_free(solver);
    ms_game_free(game);
}

static void let_the_bot_guess(void)
{
    ms_board *board = NULL;
    ms_bot *bot = NULL;
    ms_state state = MS_STATE_UNDEALT;
    TRY(ms_board_new(6, 6, 9, 7, &board, NULL));
    TRY(ms_bot_new(MS_STRENGTH_DEFAULT, &bot, NULL));
    TRY(ms_bot_play(bot, board, &state, NULL));
    digest += (uint64_t)state;
    ms_bot_free(bot);
    ms_board_free(board);
}

static void play_a_puzzle_with_holes(void)
{
    ms_shape *shape = NULL;
    ms_request request;
    ms_puzzle *puzzle = NULL;
    ms_position *position = NULL;
    ms_document *document = NULL;
    ms_solver *solver = NULL;
    ms_game *game = NULL, *loaded = NULL, *shared = NULL;
    char id[256], bytes[1024];
    size_t length = 0;
    TRY(ms_shape_from_mask("#....\n..#..\n.....\n....#", MS_GRID_HEX, true, &shape, NULL));
    OK(ms_request_init_shape(&request, sizeof request, shape, 4, 1, NULL));
    TRY(ms_request_puzzle(&request, NULL, NULL, &puzzle, NULL));
    TRY(ms_puzzle_position(puzzle, &position, NULL));
    TRY(ms_format_write_position(ms_position_view(position), bytes, sizeof bytes, &length, NULL));
    TRY(ms_format_read(bytes, length, &document, NULL));
    TRY(ms_solver_new(&solver, NULL));
    const ms_view *view = ms_position_view(ms_document_position(document));
    TRY(ms_game_from_position(view, solver, 2, &game, NULL));
    CHECK(ms_layout_equal(ms_game_layout(game), ms_puzzle_layout(puzzle)));
    solve(solver, ms_game_view(game));
    TRY(ms_game_id(game, id, sizeof id, NULL, NULL));
    TRY(ms_game_from_id(id, &shared, NULL));
    TRY(ms_game_save(shared, 0, bytes, sizeof bytes, &length, NULL));
    TRY(ms_game_load(bytes, length, 0, &loaded, NULL));
    CHECK(ms_view_equal(ms_game_view(loaded), ms_game_view(game)));
    absorb(bytes, length);
    ms_game_free(loaded);
    ms_game_free(shared);
    ms_game_free(game);
    ms_solver_free(solver);
    ms_document_free(document);
    ms_position_free(position);
    ms_puzzle_free(puzzle);
    ms_shape_free(shape);
}

static uint64_t run(void (*task)(void), long grant)
{
    digest = 0;
    allocations_to_grant = grant;
    task();
    return digest;
}

static void refuse_each_allocation_of(void (*task)(void))
{
    uint64_t expected = run(task, -1);
    long allocations = -1 - allocations_to_grant;
    refusals_reported = 0;
    for (long grant = 0; grant < allocations; grant++) CHECK(run(task, grant) == expected);
    CHECK(allocations > 10 && refusals_reported == allocations);
}

int main(void)
{
    refuse_each_allocation_of(follow_hints);
    refuse_each_allocation_of(let_the_bot_guess);
    refuse_each_allocation_of(play_a_puzzle_with_holes);
    return 0;
}
