// Replay files: reading, scoring, writing, playing back and reviewing.

#include "harness.h"

// Opens the left 1, flags and unflags the middle, and wins with a guess there.
static const char FILE_TEXT[] = "Player: A\033[2J\xC4\nWidth: 5\nHeight: 1\nMines: 2\n"
                                "Timestamp: 1700000000\nBoard:\n*000*\n"
                                "0.0 lc (24 8)\n0.1 lr (24 8)\n1.0 rc (40 8)\n1.0 rr (40 8)\n"
                                "1.2 rc (40 8)\n1.2 rr (40 8)\n2.0 lc (40 8)\n2.1 lr (40 8)\n";

static ms_recording *sample(void)
{
    ms_recording *recording = NULL;
    OK(ms_recording_read(FILE_TEXT, strlen(FILE_TEXT), &recording, NULL));
    return recording;
}

static void reading(void)
{
    ms_recording *recording = sample();
    ms_recording_format format;
    CHECK(ms_recording_source(recording, &format) && format == MS_RECORDING_RAWVF);
    SAME_TEXT(ms_recording_format_name(format), "rawvf");
    CHECK(ms_layout_mine_count(ms_recording_layout(recording)) == 2);
    CHECK(ms_recording_cell_size(recording) == 16 && !ms_recording_question_marks(recording));
    CHECK(ms_recording_duration_ms(recording) == 2100);
    uint64_t seconds;
    CHECK(ms_recording_played_at(recording, &seconds) && seconds == 1700000000);

    ms_pos start;
    uint64_t start_ms;
    CHECK(ms_recording_start(recording, &start, &start_ms));
    CHECK(is_at(start, 1, 0) && start_ms == 100);

    ms_recording_figures scores;
    OK(ms_recording_scores(recording, &scores, NULL));
    CHECK(scores.state == MS_STATE_WON && scores.time_ms == 2000 && scores.solved_bbbv == 1);
    CHECK(scores.clicks.left == 2 && scores.clicks.right == 2 && scores.effective == 2);
    CHECK(scores.bbbv_per_second == 0.5 && scores.correctness == 0.5 && scores.stnb == -1);

    char name[32];
    size_t length;
    OK(ms_recording_player(recording, name, sizeof name, &length, NULL));
    CHECK(length == 6 && !memcmp(name, "A\033[2J\xC4", 6));
    OK(ms_recording_player_text(recording, name, sizeof name, NULL, NULL));
    SAME_TEXT(name, "A\\u{1b}[2J\xC3\x84");
    ms_recording_free(recording);
}

static void refusing(void)
{
    ms_recording *recording = NULL;
    ms_error error;
    FAILS(MS_ERROR_NOT_A_REPLAY, ms_recording_read("hello", 5, &recording, NULL));
    FAILS(MS_ERROR_REPLAY_CUT, ms_recording_read("*rmv\0\1", 6, &recording, &error));
    CHECK(error.offset == 6);
    FAILS(MS_ERROR_REPLAY_UNSUPPORTED, ms_recording_read("*rmv\0\3", 6, &recording, NULL));
    FAILS(MS_ERROR_REPLAY_DAMAGED, ms_recording_read("\nWidth: x\n", 10, &recording, &error));
    CHECK(error.line == 2);

    ms_limits limits;
    OK(ms_limits_init(&limits, sizeof limits, NULL));
    limits.moves = 7;
    FAILS(MS_ERROR_OVER_LIMIT,
        ms_recording_read_within(FILE_TEXT, strlen(FILE_TEXT), &limits, &recording, NULL));
    CHECK(!recording);
}

static bool count_replay(const ms_recording *recording, void *count)
{
    CHECK(ms_recording_duration_ms(recording) == 1000);
    ++*(int *)count;
    return true;
}

static void reading_a_set(const char *evf, size_t length)
{
    unsigned char set[600] = {0};
    size_t end = 3;
    for (int copy = 0; copy < 2; copy++) {
        set[end] = 'a';
        set[end + 5] = (unsigned char)length;
        memcpy(set + end + 6, evf, length);
        end += 6 + length;
    }
    int count = 0;
    ms_recording *only = NULL;
    OK(ms_recording_read_all(set, end, NULL, count_replay, &count, NULL));
    CHECK(count == 2);
    FAILS(MS_ERROR_SEVERAL_BOARDS, ms_recording_read(set, end, &only, NULL));
}

static void writing(void)
{
    ms_recording *recording = sample(), *made = NULL, *copy = NULL, *again = NULL;
    ms_mouse_event events[8];
    OK(ms_recording_events(recording, events, COUNT(events), NULL, NULL));
    CHECK(events[2].input == MS_INPUT_RIGHT_DOWN && events[2].time_ms == 1000);
    const ms_layout *layout = ms_recording_layout(recording);
    OK(ms_recording_new(layout, 16, true, events, 4, &made, NULL));
    events[0].input = (ms_input)0;
    FAILS(MS_ERROR_INVALID_ARGUMENT, ms_recording_new(layout, 16, true, events, 4, &copy, NULL));
    CHECK(!ms_recording_source(made, NULL));
    OK(ms_recording_set_player(made, "B", 1, NULL));
    OK(ms_recording_clone(made, &copy, NULL));

    char file[256], name[8];
    size_t length;
    FAILS(MS_ERROR_REPLAY_UNWRITABLE,
        ms_recording_write(copy, MS_RECORDING_AVF, file, sizeof file, &length, NULL));
    OK(ms_recording_write(copy, MS_RECORDING_EVF, file, sizeof file, &length, NULL));
    reading_a_set(file, length);
    OK(ms_recording_read(file, length, &again, NULL));
    OK(ms_recording_player_text(again, name, sizeof name, NULL, NULL));
    SAME_TEXT(name, "B");
    CHECK(ms_recording_question_marks(again) && ms_recording_duration_ms(again) == 1000);
    ms_recording_free(again);
    ms_recording_free(copy);
    ms_recording_free(made);
    ms_recording_free(recording);
}

static void playing_back(void)
{
    ms_recording *recording = sample();
    ms_playback *playback = NULL;
    OK(ms_recording_playback(recording, &playback, NULL));
    ms_recording_free(recording);
    const ms_view *view = ms_playback_view(playback);
    CHECK(!ms_playback_pointer(playback, NULL));

    ms_mouse_event event;
    ms_pos pressed[9];
    size_t count;
    CHECK(ms_playback_forward(playback, &event) && event.input == MS_INPUT_LEFT_DOWN);
    OK(ms_playback_pressed_cells(playback, pressed, COUNT(pressed), &count, NULL));
    CHECK(count == 1 && is_at(pressed[0], 1, 0));

    ms_point point;
    ms_recording_figures scores;
    ms_playback_seek_time(playback, 1100);
    SHOWS(view, "H1FHH");
    CHECK(ms_playback_events_shown(playback) == 4 && ms_playback_time_ms(playback) == 1000);
    CHECK(ms_playback_pointer(playback, &point) && point.x == 40 && point.y == 8);
    OK(ms_playback_scores(playback, &scores, NULL));
    CHECK(scores.state == MS_STATE_PLAYING && scores.time_ms == 900 && scores.flags == 1);
    ms_playback_seek(playback, 2);
    SHOWS(view, "H1HHH");
    ms_playback_free(playback);
}

static bool stop(void *context)
{
    return ++*(int *)context > 0;
}

static void reviewing(void)
{
    ms_recording *recording = sample();
    ms_solver *solver = NULL;
    ms_review *review = NULL;
    int calls = 0;
    OK(ms_solver_new(&solver, NULL));
    FAILS(MS_ERROR_CANCELLED,
        ms_review_of_recording(recording, solver, stop, &calls, &review, NULL));
    CHECK(calls == 1);
    OK(ms_review_of_recording(recording, solver, NULL, NULL, &review, NULL));

    ms_guess guess;
    ms_review_totals totals;
    OK(ms_review_guesses(review, &guess, 1, NULL, NULL));
    CHECK(is_at(guess.cell, 2, 0) && guess.risk == 0.5 && guess.forced && guess.seek_step == 7);
    OK(ms_review_sum_up(review, &totals, NULL));
    CHECK(totals.guesses == 1 && totals.luck == 0.5 && totals.wasted_clicks == 2 && totals.exact);
    CHECK(totals.pluck > 0.301 && totals.pluck < 0.302 && totals.undecided_moves == 0);
    ms_review_free(review);

    ms_game *game = NULL;
    OK(ms_game_from_layout(ms_recording_layout(recording), NULL, &game, NULL));
    ms_recording_free(recording);
    OK(ms_game_reveal(game, 1, 0, 500, NULL, NULL));
    OK(ms_game_reveal(game, 0, 0, 800, NULL, NULL));
    OK(ms_review_of_game(game, solver, NULL, NULL, &review, NULL));
    OK(ms_review_guesses(review, &guess, 1, NULL, NULL));
    CHECK(guess.hit_mine && guess.seek_step == 1 && guess.time_ms == 300);
    OK(ms_recording_from_game(game, &recording, NULL));
    CHECK(ms_recording_duration_ms(recording) == 300);
    ms_recording_free(recording);
    ms_review_free(review);
    ms_game_free(game);
    ms_solver_free(solver);
}

int main(void)
{
    reading();
    refusing();
    writing();
    playing_back();
    reviewing();
    return 0;
}
