// The rules at the top of the header: failures, null pointers, bad enumerations and short buffers.

#include "harness.h"

static void a_failure_names_its_limit_and_writes_no_output(void)
{
    ms_board *before = board_of("*."), *board = before;
    ms_pos twice[] = {{1, 1}, {1, 1}};
    ms_error error;
    FAILS(MS_ERROR_TOO_MANY_MINES, ms_board_new(9, 9, 81, 7, &board, &error));
    CHECK(error.status == MS_ERROR_TOO_MANY_MINES && error.value == 81 && error.limit == 80);
    CHECK(error.line == 0 && error.column == 0 && error.offset == MS_NO_OFFSET);
    CHECK(error.x == UINT32_MAX && error.y == UINT32_MAX);
    SAME_TEXT(error.message, "81 mines do not fit: a 9x9 board holds at most 80");
    FAILS(MS_ERROR_EMPTY_SIZE, ms_board_new(0, 9, 0, 7, &board, NULL));
    FAILS(MS_ERROR_SIDE_TOO_LONG, ms_board_new(UINT32_MAX, UINT32_MAX, 0, 7, &board, &error));
    CHECK(error.value == UINT32_MAX && error.limit == MS_MAX_SIDE);
    FAILS(MS_ERROR_TOO_MANY_CELLS, ms_size_check(MS_MAX_SIDE, 4097, &error));
    CHECK(error.value == MS_MAX_CELLS + MS_MAX_SIDE && error.limit == MS_MAX_CELLS);
    OK(ms_size_check(MS_MAX_SIDE, 4096, NULL));
    FAILS(MS_ERROR_DUPLICATE_MINE, ms_board_from_mines(3, 3, twice, 2, &board, NULL));
    FAILS(MS_ERROR_INVALID_ARGUMENT, ms_board_from_mines(3, 3, twice, SIZE_MAX, &board, NULL));
    CHECK(board == before);
    ms_board_free(board);
}

static void a_failed_move_changes_nothing(void)
{
    ms_board *board = NULL, *before = NULL;
    ms_outcome outcome;
    ms_error error;
    OK(ms_board_new(4, 4, 8, 7, &board, NULL));
    OK(ms_board_set_first_click(board, MS_FIRST_CLICK_OPENING, NULL));
    OK(ms_board_clone(board, &before, NULL));
    outcome.opened = 1234;
    FAILS(MS_ERROR_NO_ROOM_FOR_OPENING, ms_board_reveal(board, 1, 1, &outcome, &error));
    CHECK(error.value == 8 && error.limit == 7);
    FAILS(MS_ERROR_OFF_BOARD, ms_board_reveal(board, 0, 4, &outcome, &error));
    CHECK(error.value == 4 && error.limit == 3 && error.x == 0 && error.y == 4);
    FAILS(MS_ERROR_OFF_BOARD, ms_board_chord(board, UINT32_MAX, 0, &outcome, NULL));
    CHECK(outcome.opened == 1234 && ms_board_equal(board, before));
    ms_board_free(before);
    ms_board_free(board);
}

static void a_null_pointer_is_named(void)
{
    ms_board *board = board_of("*."), *made = NULL;
    ms_error error;
    FAILS(MS_ERROR_NULL, ms_board_clone(board, NULL, &error));
    SAME_TEXT(error.message, "`copy` must not be NULL");
    FAILS(MS_ERROR_NULL, ms_board_clone(NULL, &made, &error));
    SAME_TEXT(error.message, "`board` must not be NULL");
    FAILS(MS_ERROR_NULL, ms_board_play(board, NULL, NULL, NULL));
    FAILS(MS_ERROR_NULL, ms_board_set_layout(board, NULL, NULL));
    FAILS(MS_ERROR_NULL, ms_view_copy_codes(ms_board_view(board), NULL, 2, NULL, NULL));
    FAILS(MS_ERROR_NULL, ms_board_from_mines(3, 3, NULL, 1, &made, NULL));
    OK(ms_board_from_mines(3, 3, NULL, 0, &made, NULL));
    CHECK(!ms_board_equal(board, NULL) && !ms_view_equal(ms_board_view(board), NULL));
    CHECK(ms_view_cell(NULL, 0, 0) == MS_CELL_NONE && ms_layout_clue(NULL, 0, 0) == -1);
    ms_board_free(made);
    ms_board_free(board);
}

static void an_unknown_value_is_refused(int32_t value)
{
    ms_board *board = board_of("*."), *made = NULL;
    ms_move kind = {value, {0, 0}, MS_MARK_NONE}, mark = {MS_MOVE_SET_MARK, {0, 0}, value};
    ms_error error;
    FAILS(MS_ERROR_INVALID_ARGUMENT, ms_board_from_level(value, 7, &made, &error));
    CHECK(strstr(error.message, "is not a value of ms_level") != NULL);
    FAILS(MS_ERROR_INVALID_ARGUMENT, ms_board_set_first_click(board, value, NULL));
    FAILS(MS_ERROR_INVALID_ARGUMENT, ms_board_set_mark(board, 0, 0, value, NULL, NULL));
    FAILS(MS_ERROR_INVALID_ARGUMENT, ms_board_play(board, &kind, NULL, NULL));
    FAILS(MS_ERROR_INVALID_ARGUMENT, ms_board_play(board, &mark, NULL, NULL));
    CHECK(!ms_level_name(value) && !ms_first_click_name(value) && !ms_ignored_text(value));
    CHECK(ms_level_width(value) == 0 && !ms_state_is_over(value));
    SAME_TEXT(ms_status_text(value), "unknown status");
    SHOWS(ms_board_view(board), "HH");
    ms_board_free(board);
}

static void a_short_buffer_is_untouched_and_told_the_size(void)
{
    ms_board *board = board_of("*../...");
    const ms_view *view = ms_board_view(board);
    char text[] = "untouched";
    ms_cell cells[7] = {99, 99, 99, 99, 99, 99, 99};
    size_t needed = 0;
    ms_error error;
    FAILS(MS_ERROR_BUFFER_TOO_SMALL, ms_view_text(view, false, NULL, 0, &needed, NULL));
    CHECK(needed == 8);
    FAILS(MS_ERROR_BUFFER_TOO_SMALL, ms_view_text(view, false, text, 7, NULL, &error));
    CHECK(error.value == 8 && error.limit == 7);
    SAME_TEXT(text, "untouched");
    OK(ms_view_text(view, false, text, 8, &needed, NULL));
    CHECK(needed == 8 && memcmp(text, "HHH\nHHH\0d", sizeof text) == 0);

    FAILS(MS_ERROR_BUFFER_TOO_SMALL, ms_view_copy_codes(view, cells, 5, &needed, NULL));
    CHECK(needed == 6 && cells[0] == 99);
    OK(ms_view_copy_codes(view, cells, 7, &needed, NULL));
    CHECK(needed == 6 && cells[5] == MS_CELL_HIDDEN && cells[6] == 99);
    OK(ms_board_changes(board, NULL, 0, &needed, NULL));
    CHECK(needed == 0);
    ms_board_free(board);
}

// The view is taken once, before any move, and must follow the owner from then on.
static void a_view_follows_its_owner(void)
{
    ms_layout *layout = layout_of("*..");
    ms_position *position = position_of("HH", 1);
    ms_game *game = NULL;
    ms_replay *replay = NULL;
    ms_recording *recording = NULL;
    ms_playback *playback = NULL;

    const ms_view *of_position = ms_position_view(position);
    OK(ms_position_set(position, 1, 0, 1, NULL));
    SHOWS(of_position, "H1");

    OK(ms_game_from_layout(layout, NULL, &game, NULL));
    const ms_view *of_game = ms_game_view(game);
    OK(ms_game_reveal(game, 1, 0, 0, NULL, NULL));
    SHOWS(of_game, "H1H");

    OK(ms_game_replay(game, &replay, NULL));
    const ms_view *of_replay = ms_replay_view(replay);
    SHOWS(of_replay, "HHH");
    ms_replay_seek(replay, 1);
    SHOWS(of_replay, "H1H");

    OK(ms_recording_from_game(game, &recording, NULL));
    OK(ms_recording_playback(recording, &playback, NULL));
    const ms_view *of_playback = ms_playback_view(playback);
    ms_playback_seek(playback, SIZE_MAX);
    SHOWS(of_playback, "H1H");
    ms_playback_seek(playback, 0);
    SHOWS(of_playback, "HHH");

    ms_playback_free(playback);
    ms_recording_free(recording);
    ms_replay_free(replay);
    ms_game_free(game);
    ms_position_free(position);
    ms_layout_free(layout);
}

// Compiled programs hold these sizes, so no later version may change them.
static void structs_keep_their_sizes(void)
{
    CHECK(sizeof(ms_error) == 320 && offsetof(ms_error, message) == 64);
    CHECK(sizeof(ms_pos) == 8 && sizeof(ms_move) == 16 && sizeof(ms_outcome) == 32);
    CHECK(sizeof(ms_cell) == 1 && sizeof(ms_status) == 4);
    CHECK(sizeof(ms_choice) == 64 && sizeof(ms_progress) == 64);
    CHECK(sizeof(ms_timed_move) == 48 && sizeof(ms_scores) == 128);
    CHECK(sizeof(ms_layout_count) == 40 && sizeof(ms_outcomes) == 96 && sizeof(ms_grade) == 48);
    CHECK(sizeof(ms_summary) == 64 && sizeof(ms_entry) == 64 && sizeof(ms_clicks) == 48);
    CHECK(sizeof(ms_point) == 8 && sizeof(ms_mouse_event) == 32 && sizeof(ms_guess) == 112);
    CHECK(sizeof(ms_recording_figures) == 256 && sizeof(ms_review_totals) == 96);
    CHECK(sizeof(ms_step) == 32 && sizeof(ms_conclusion) == 64 && sizeof(ms_advice) == 320);
    CHECK(sizeof(ms_pause) == 80 && sizeof(ms_wasted_click) == 48);
    // These two may grow, but their fields stay where they are.
    CHECK(offsetof(ms_settings, shape) == sizeof(size_t) + 40);
    CHECK(offsetof(ms_request, budget) == sizeof(size_t) + 48);
    CHECK(offsetof(ms_settings, generator_version) == sizeof(size_t) + 28);
}

int main(void)
{
    a_failure_names_its_limit_and_writes_no_output();
    a_failed_move_changes_nothing();
    a_null_pointer_is_named();
    an_unknown_value_is_refused(-1);
    an_unknown_value_is_refused(99);
    an_unknown_value_is_refused(INT32_MAX);
    a_short_buffer_is_untouched_and_told_the_size();
    a_view_follows_its_owner();
    structs_keep_their_sizes();
    return 0;
}
