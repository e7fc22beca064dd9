// Games: settings, the clock, undo, scores, replays, IDs and saves.

#include "harness.h"

static ms_game *game_of(const char *rows)
{
    ms_layout *layout = layout_of(rows);
    ms_game *game = NULL;
    OK(ms_game_from_layout(layout, NULL, &game, NULL));
    ms_layout_free(layout);
    return game;
}

static bool cancel(const ms_progress *progress, void *context)
{
    (void)progress;
    (void)context;
    return false;
}

static void settings_and_the_first_click_travel_in_the_id(void)
{
    ms_settings settings, back;
    ms_game *game = NULL, *shared = NULL;
    ms_level level = MS_LEVEL_EXPERT;
    ms_pos start = {0, 0};
    uint64_t seed = 0;
    char id[64];
    OK(ms_settings_init_level(&settings, sizeof settings, MS_LEVEL_BEGINNER, NULL));
    settings.no_guess = true;
    settings.min_bbbv = 12;
    settings.max_bbbv = 30;
    OK(ms_game_new(&settings, UINT64_MAX, &game, NULL));
    ms_game_set_question_marks(game, true);
    FAILS(MS_ERROR_CANCELLED, ms_game_deal_with(game, 2, 5, 1000000, cancel, NULL, NULL));
    FAILS(MS_ERROR_BUDGET_SPENT, ms_game_deal_with(game, 2, 5, 1, NULL, NULL, NULL));
    FAILS(MS_ERROR_NO_ID_YET, ms_game_id(game, id, sizeof id, NULL, NULL));
    CHECK(ms_game_state(game) == MS_STATE_UNDEALT && !ms_game_layout(game));
    CHECK(!ms_game_start(game, &start));
    OK(ms_game_deal(game, 2, 5, NULL));
    OK(ms_game_id(game, id, sizeof id, NULL, NULL));

    OK(ms_game_from_id(id, &shared, NULL));
    CHECK(ms_game_start(shared, &start) && is_at(start, 2, 5));
    CHECK(ms_game_seed(shared, &seed) && seed == UINT64_MAX);
    OK(ms_game_reveal(shared, start.x, start.y, 0, NULL, NULL));
    CHECK(ms_layout_equal(ms_game_layout(shared), ms_game_layout(game)));
    OK(ms_game_settings(shared, &back, sizeof back, NULL));
    CHECK(back.no_guess && back.question_marks && back.min_bbbv == 12 && back.max_bbbv == 30);
    CHECK(back.first_click == MS_FIRST_CLICK_OPENING && back.generator_version == MS_GENERATE_V1);
    CHECK(ms_settings_level(&back, &level) && level == MS_LEVEL_BEGINNER);
    ms_game_free(shared);
    ms_game_free(game);
}

static void bad_settings_and_ids_are_refused(void)
{
    ms_settings settings;
    ms_game *game = game_of("*.."), *made = NULL;
    ms_error error;
    char id[64];
    OK(ms_settings_init(&settings, sizeof settings, 4, 2, 8, NULL));
    CHECK(settings.width == 4 && settings.height == 2 && !ms_settings_level(&settings, NULL));
    FAILS(MS_ERROR_TOO_MANY_MINES, ms_game_new(&settings, 7, &made, NULL));
    FAILS(MS_ERROR_INVALID_ARGUMENT, ms_game_settings(game, &settings, 1, NULL));
    FAILS(MS_ERROR_NULL, ms_game_new(NULL, 7, &made, NULL));

    OK(ms_game_id(game, id, sizeof id, NULL, NULL));
    id[4] = id[4] == '7' ? '8' : '7';
    FAILS(MS_ERROR_ID_MISTYPED, ms_game_from_id(id, &made, NULL));
    FAILS(MS_ERROR_ID_CHARACTER, ms_game_from_id("MS04\xFF", &made, &error));
    CHECK(error.line == 1 && error.column == 5);
    FAILS(MS_ERROR_NOT_AN_ID, ms_game_from_id("", &made, NULL));
    FAILS(MS_ERROR_NULL, ms_game_from_id(NULL, &made, NULL));
    CHECK(!made);
    ms_game_free(game);
}

static void the_clock_pauses_and_stops(void)
{
    ms_game *game = game_of("..*..");
    ms_outcome outcome;
    ms_scores scores;
    OK(ms_game_scores(game, 4000, &scores, NULL));
    CHECK(scores.bbbv_per_second == -1 && scores.efficiency == -1);
    OK(ms_game_reveal(game, 0, 0, 5000, NULL, NULL));
    ms_game_pause(game, 6000);
    CHECK(ms_game_is_paused(game) && ms_game_time_ms(game, 8000) == 1000);
    FAILS(MS_ERROR_PAUSED, ms_game_reveal(game, 2, 0, 8000, NULL, NULL));
    ms_game_resume(game, 9000);
    ms_game_shift_clock(game, 9500, 100);
    OK(ms_game_reveal(game, 2, 0, 600, &outcome, NULL));
    CHECK(outcome.kind == MS_OUTCOME_LOST && !ms_game_is_assisted(game));
    OK(ms_game_scores(game, 20000, &scores, NULL));
    CHECK(scores.time_ms == 2000 && scores.clicks == 2);
    CHECK(scores.bbbv == 2 && scores.solved_bbbv == 1);
    CHECK(scores.bbbv_per_second == 0.5 && scores.efficiency == 0.5);
    ms_game_free(game);
}

static void help_marks_the_game(void)
{
    ms_game *game = game_of("..*.."), *copy = NULL;
    ms_solver *solver = NULL;
    ms_hint *hint = NULL;
    OK(ms_solver_new(&solver, NULL));
    OK(ms_game_reveal(game, 0, 0, 0, NULL, NULL));
    OK(ms_game_clone(game, &copy, NULL));
    OK(ms_game_hint(game, solver, &hint, NULL));
    CHECK(ms_hint_reason(hint) == MS_REASON_MINE_COUNT && ms_hint_pos(hint).x >= 3);
    CHECK(ms_game_is_assisted(game) && !ms_game_is_assisted(copy));
    ms_game_mark_assisted(copy);
    CHECK(ms_game_is_assisted(copy) && ms_view_equal(ms_game_view(copy), ms_game_view(game)));
    ms_hint_free(hint);

    ms_game *shared = NULL;
    ms_probabilities *risks = NULL;
    const ms_pos start = {4, 0};
    OK(ms_game_from_layout(ms_game_layout(game), &start, &shared, NULL));
    OK(ms_game_risks(shared, solver, &risks, NULL));
    CHECK(ms_probabilities_get(risks, 4, 0) == 0 && ms_probabilities_get(risks, 0, 0) == 0.25);
    CHECK(ms_game_is_assisted(shared));
    ms_probabilities_free(risks);
    ms_game_free(shared);
    ms_solver_free(solver);
    ms_game_free(copy);
    ms_game_free(game);
}

// Four moves: a reveal, a flag set and taken off, and a reveal that loses.
static ms_game *lost_game(void)
{
    ms_game *game = game_of("*..");
    ms_move slip = {MS_MOVE_REVEAL, {0, 0}, MS_MARK_NONE};
    ms_outcome outcome;
    OK(ms_game_reveal(game, 1, 0, 1000, NULL, NULL));
    OK(ms_game_chord(game, 1, 0, 1100, &outcome, NULL));
    CHECK(outcome.ignored == MS_IGNORED_WRONG_FLAG_COUNT);
    OK(ms_game_cycle_mark(game, 2, 0, 1200, NULL, NULL));
    OK(ms_game_set_mark(game, 2, 0, MS_MARK_NONE, 1300, NULL, NULL));
    OK(ms_game_play(game, &slip, 1400, NULL, NULL));
    return game;
}

static void undo_and_the_clock_survive_a_save(void)
{
    ms_game *game = lost_game(), *loaded = NULL;
    ms_timed_move moved, moves[4];
    ms_pos changes[3];
    unsigned char bytes[256];
    size_t length = 0, count = 0;
    bool found = false;
    OK(ms_game_undo(game, 5000, &found, &moved, NULL));
    CHECK(found && moved.time_ms == 400 && is_at(moved.action.pos, 0, 0));
    OK(ms_game_changes(game, changes, COUNT(changes), &count, NULL));
    CHECK(count == 1 && is_at(changes[0], 0, 0));
    OK(ms_game_save(game, 5100, bytes, sizeof bytes, &length, NULL));
    ms_game_free(game);

    FAILS(MS_ERROR_SAVE_CUT, ms_game_load(bytes, length - 1, 0, &loaded, NULL));
    FAILS(MS_ERROR_NOT_A_SAVE, ms_game_load(bytes + 1, length - 1, 0, &loaded, NULL));
    bytes[length - 1] ^= 1;
    FAILS(MS_ERROR_SAVE_DAMAGED, ms_game_load(bytes, length, 0, &loaded, NULL));
    bytes[length - 1] ^= 1;
    OK(ms_game_load(bytes, length, 0, &loaded, NULL));
    SHOWS(ms_game_view(loaded), "H1H");
    CHECK(ms_game_time_ms(loaded, 0) == 500 && ms_game_is_assisted(loaded));
    OK(ms_game_moves(loaded, moves, COUNT(moves), &count, NULL));
    CHECK(count == 3 && moves[1].action.kind == MS_MOVE_SET_MARK);
    CHECK(moves[1].action.mark == MS_MARK_FLAG && moves[1].time_ms == 200);
    OK(ms_game_undone_moves(loaded, moves, COUNT(moves), &count, NULL));
    CHECK(count == 1 && moves[0].action.kind == MS_MOVE_REVEAL);
    OK(ms_game_redo(loaded, 0, NULL, NULL, NULL));
    OK(ms_game_redo(loaded, 0, &found, NULL, NULL));
    CHECK(!found && ms_game_state(loaded) == MS_STATE_LOST);
    ms_game_free(loaded);
}

static void a_replay_outlives_its_game(void)
{
    const char *frames[] = {"HHH", "H1H", "H1F", "H1H", "X1H"};
    ms_game *game = lost_game();
    ms_replay *replay = NULL, *copy = NULL;
    ms_timed_move moved, moves[4];
    ms_pos changes[3];
    size_t count = 0;
    OK(ms_game_replay(game, &replay, NULL));
    ms_game_free(game);
    const ms_view *view = ms_replay_view(replay);
    do {
        SHOWS(view, frames[ms_replay_moves_shown(replay)]);
    } while (ms_replay_forward(replay, NULL));
    OK(ms_replay_moves(replay, moves, COUNT(moves), &count, NULL));
    CHECK(count == 4 && ms_replay_moves_shown(replay) == 4);
    ms_replay_seek(replay, 2);
    OK(ms_replay_clone(replay, &copy, NULL));
    CHECK(ms_replay_back(replay, &moved) && moved.time_ms == moves[1].time_ms);
    OK(ms_replay_changes(replay, changes, COUNT(changes), &count, NULL));
    CHECK(count == 1 && is_at(changes[0], 2, 0));
    SHOWS(ms_replay_view(copy), frames[2]);
    ms_replay_free(copy);
    ms_replay_free(replay);
}

static void many_reveals_change_together_and_are_undone_singly(void)
{
    ms_game *game = game_of(".*.*.");
    ms_pos cells[] = {{2, 0}, {0, 0}, {5, 0}};
    ms_outcome outcome;
    size_t count = 0;
    FAILS(MS_ERROR_OFF_BOARD, ms_game_reveal_all(game, cells, 3, 0, &outcome, NULL));
    SHOWS(ms_game_view(game), "HHHHH");
    OK(ms_game_reveal_all(game, cells, 2, 0, &outcome, NULL));
    CHECK(outcome.kind == MS_OUTCOME_OPENED && outcome.opened == 2);
    OK(ms_game_changes(game, cells, COUNT(cells), &count, NULL));
    CHECK(count == 2 && is_at(cells[0], 0, 0) && is_at(cells[1], 2, 0));
    OK(ms_game_undo(game, 0, NULL, NULL, NULL));
    SHOWS(ms_game_view(game), "HH2HH");
    ms_game_free(game);
}

int main(void)
{
    settings_and_the_first_click_travel_in_the_id();
    bad_settings_and_ids_are_refused();
    the_clock_pauses_and_stops();
    help_marks_the_game();
    undo_and_the_clock_survive_a_save();
    many_reveals_change_together_and_are_undone_singly();
    a_replay_outlives_its_game();
    return 0;
}
