// Explanations, the lessons of a review, pace, and the bot's efficient style.

#include "harness.h"

static ms_solver *solver;
static char text[512];
static ms_pos cells[16];
static size_t count;

static bool stop(void *context)
{
    (void)context;
    return true;
}

static ms_conclusion conclusion_of(const ms_explanation *why)
{
    ms_conclusion conclusion;
    OK(ms_explanation_sum_up(why, &conclusion, NULL));
    return conclusion;
}

static ms_game *game_of(const char *rows)
{
    ms_layout *layout = layout_of(rows);
    ms_game *game = NULL;
    OK(ms_game_from_layout(layout, NULL, &game, NULL));
    ms_layout_free(layout);
    return game;
}

static void explaining(void)
{
    ms_position *position = position_of("HHH/121", 2);
    const ms_view *view = ms_position_view(position);
    ms_explanation *why = NULL;
    FAILS(MS_ERROR_CANCELLED,
        ms_solver_explain(solver, view, MS_TOPIC_CELL, 1, 0, stop, NULL, &why, NULL));
    FAILS(MS_ERROR_OFF_BOARD,
        ms_solver_explain(solver, view, MS_TOPIC_CELL, 3, 0, NULL, NULL, &why, NULL));
    FAILS(MS_ERROR_INVALID_ARGUMENT,
        ms_solver_explain(solver, view, 3, 1, 0, NULL, NULL, &why, NULL));
    OK(ms_solver_explain(solver, view, MS_TOPIC_WRONG_FLAG, 0, 0, NULL, NULL, &why, NULL));
    CHECK(why == NULL);

    OK(ms_solver_explain(solver, view, MS_TOPIC_CELL, 1, 0, NULL, NULL, &why, NULL));
    ms_conclusion found = conclusion_of(why);
    CHECK(!found.is_mine && found.action.kind == MS_MOVE_REVEAL && is_at(found.action.pos, 1, 0));
    CHECK(found.grade == MS_REASON_TWO_CLUES && found.pattern == MS_PATTERN_ONE_TWO_ONE);
    SAME_TEXT(ms_pattern_name(found.pattern), "1-2-1");
    CHECK(ms_pattern_name(MS_PATTERN_NONE) == NULL);

    ms_step steps[4];
    OK(ms_explanation_steps(why, steps, COUNT(steps), &count, NULL));
    CHECK(count == found.steps && steps[0].reason == MS_REASON_TWO_CLUES);
    CHECK(steps[0].pattern == MS_PATTERN_ONE_TWO_ONE);
    size_t last = count - 1;
    OK(ms_explanation_step_cells(why, 0, MS_ROLE_CLUE, cells, COUNT(cells), &count, NULL));
    CHECK(count == 2 && cells[0].y == 1 && is_at(cells[1], 1, 1));
    OK(ms_explanation_step_cells(why, 0, MS_ROLE_MINE, cells, COUNT(cells), &count, NULL));
    CHECK(count == 1 && (is_at(cells[0], 0, 0) || is_at(cells[0], 2, 0)));
    OK(ms_explanation_step_cells(why, last, MS_ROLE_SAFE, cells, COUNT(cells), &count, NULL));
    CHECK(count == 1 && is_at(cells[0], 1, 0));
    FAILS(MS_ERROR_INVALID_ARGUMENT,
        ms_explanation_step_cells(why, 0, 3, cells, COUNT(cells), NULL, NULL));
    OK(ms_explanation_step_text(why, last, text, sizeof text, NULL, NULL));
    CHECK(strstr(text, "(1, 0)") && strstr(text, "safe"));
    FAILS(MS_ERROR_INVALID_ARGUMENT,
        ms_explanation_step_text(why, last + 1, text, sizeof text, NULL, NULL));
    OK(ms_explanation_stage_text(why, MS_STAGE_MOVE, text, sizeof text, NULL, NULL));
    SAME_TEXT(text, "Open (1, 0).");
    FAILS(MS_ERROR_INVALID_ARGUMENT,
        ms_explanation_stage_text(why, 3, text, sizeof text, NULL, NULL));
    ms_explanation_free(why);

    OK(ms_solver_explain(solver, view, MS_TOPIC_MINE, 0, 0, NULL, NULL, &why, NULL));
    found = conclusion_of(why);
    CHECK(found.is_mine && found.action.mark == MS_MARK_FLAG && found.action.pos.x != 1);
    ms_explanation_free(why);
    ms_position_free(position);
}

static ms_hint *hint_for(const char *rows, uint32_t mine_count)
{
    ms_position *position = position_of(rows, mine_count);
    ms_hint *hint = NULL;
    OK(ms_solver_hint(solver, ms_position_view(position), &hint, NULL));
    ms_position_free(position);
    return hint;
}

static void hinting(void)
{
    ms_hint *hint = hint_for("HFH/121", 2);
    OK(ms_hint_wrong_flags(hint, cells, COUNT(cells), &count, NULL));
    CHECK(count == 1 && is_at(cells[0], 1, 0));
    CHECK(conclusion_of(ms_hint_explanation(hint)).pattern == MS_PATTERN_ONE_TWO_ONE);
    ms_hint_free(hint);

    hint = hint_for("HH/11", 1);
    CHECK(ms_hint_explanation(hint) == NULL);
    OK(ms_hint_fifty_fifty(hint, cells, COUNT(cells), &count, NULL));
    CHECK(count == 2 && is_at(cells[0], 0, 0) && is_at(cells[1], 1, 0));
    OK(ms_hint_stage_text(hint, MS_STAGE_LOOK, text, sizeof text, NULL, NULL));
    CHECK(strstr(text, "Look for the best guess") == text);
    ms_hint_free(hint);
}

// The opening shows 1-2-1 under the top row, and the player then opens a mine.
static void reviewing(void)
{
    ms_game *game = game_of("*.*/.../...");
    OK(ms_game_reveal(game, 1, 2, 0, NULL, NULL));
    OK(ms_game_reveal(game, 0, 0, 700, NULL, NULL));
    ms_review *review = NULL;
    ms_guess guesses[4];
    OK(ms_review_of_game(game, solver, NULL, NULL, &review, NULL));
    OK(ms_review_guesses(review, guesses, COUNT(guesses), &count, NULL));
    size_t last = count - 1;
    CHECK(guesses[last].avoidable && guesses[last].kind == MS_GUESS_KIND_KNOWN_MINE);
    SAME_TEXT(ms_guess_kind_name(guesses[last].kind), "known-mine");
    OK(ms_review_comment(review, last, text, sizeof text, NULL, NULL));
    CHECK(strstr(text, "mine") != NULL);
    CHECK(conclusion_of(ms_review_proof(review, last)).is_mine);
    CHECK(ms_review_proof(review, last + 1) == NULL);
    FAILS(MS_ERROR_INVALID_ARGUMENT,
        ms_review_comment(review, last + 1, text, sizeof text, NULL, NULL));
    ms_review_free(review);

    ms_recording *recording = NULL;
    ms_playback *playback = NULL;
    ms_explanation *why = NULL;
    OK(ms_recording_from_game(game, &recording, NULL));
    CHECK(!ms_recording_played_at(recording, NULL));
    OK(ms_recording_playback(recording, &playback, NULL));
    ms_playback_seek_time(playback, 100);
    OK(ms_playback_explain(playback, solver, MS_TOPIC_CELL, 0, 0, &why, NULL));
    CHECK(conclusion_of(why).is_mine);
    ms_explanation_free(why);
    ms_playback_free(playback);

    ms_pace *pace = NULL;
    ms_wasted_click wasted;
    OK(ms_pace_of_recording(recording, solver, NULL, NULL, &pace, NULL));
    OK(ms_pace_wasted_clicks(pace, &wasted, 1, &count, NULL));
    CHECK(count == 1 && wasted.kind == MS_WASTE_MINE && wasted.time_ms == 700);
    CHECK(wasted.has_cell && is_at(wasted.cell, 0, 0) && ms_pace_won_layout(pace) == NULL);
    SAME_TEXT(ms_waste_name(wasted.kind), "mine");
    ms_pace_free(pace);
    ms_recording_free(recording);
    ms_game_free(game);
}

// The only mine is beside the 1, so (1, 0) is safe, and its clue would have shown the mine.
static void learning(void)
{
    ms_game *game = game_of("..*..");
    OK(ms_game_reveal(game, 3, 0, 0, NULL, NULL));
    OK(ms_game_reveal(game, 2, 0, 500, NULL, NULL));
    ms_review *review = NULL;
    ms_guess guesses[4];
    OK(ms_review_of_game(game, solver, NULL, NULL, &review, NULL));
    OK(ms_review_guesses(review, guesses, COUNT(guesses), &count, NULL));
    size_t last = count - 1;
    CHECK(guesses[last].avoidable && guesses[last].kind == MS_GUESS_KIND_AVOIDABLE);
    OK(ms_review_open_first(review, last, cells, COUNT(cells), &count, NULL));
    CHECK(count == 1 && is_at(cells[0], 1, 0));
    CHECK(is_at(conclusion_of(ms_review_proof(review, last)).action.pos, 2, 0));
    ms_review_free(review);
    ms_game_free(game);
}

static void pacing(void)
{
    ms_game *game = game_of("*.*/.../...");
    ms_explanation *why = NULL;
    OK(ms_game_reveal(game, 1, 2, 0, NULL, NULL));
    OK(ms_game_explain(game, solver, MS_TOPIC_CELL, 1, 0, &why, NULL));
    CHECK(!conclusion_of(why).is_mine && ms_game_is_assisted(game));
    ms_explanation_free(why);
    OK(ms_game_reveal(game, 1, 0, 900, NULL, NULL));

    ms_pace *pace = NULL;
    ms_pause longest;
    ms_move moves[4];
    FAILS(MS_ERROR_CANCELLED, ms_pace_of_game(game, solver, stop, NULL, &pace, NULL));
    OK(ms_pace_of_game(game, solver, NULL, NULL, &pace, NULL));
    ms_game_free(game);
    OK(ms_pace_pauses(pace, &longest, 1, &count, NULL));
    CHECK(count == 1 && longest.length_ms == 900 && longest.seek_step == 1 && longest.exact);
    CHECK(longest.reason == MS_REASON_TWO_CLUES && longest.pattern == MS_PATTERN_ONE_TWO_ONE);
    OK(ms_stats_fewest_clicks(ms_pace_won_layout(pace), MS_STATS_DEFAULT_BUDGET, moves,
        COUNT(moves), &count, NULL, NULL));
    CHECK(count == 2);
    ms_pace_free(pace);
}

static int chords_in_a_game(ms_bot *bot, uint64_t seed)
{
    ms_board *board = NULL;
    ms_advice advice;
    bool found;
    int chords = 0;
    OK(ms_board_from_level(MS_LEVEL_BEGINNER, seed, &board, NULL));
    for (;;) {
        OK(ms_bot_advise(bot, ms_board_view(board), NULL, NULL, &found, &advice, NULL));
        if (!found) break;
        chords += advice.action.kind == MS_MOVE_CHORD;
        OK(ms_board_play(board, &advice.action, NULL, NULL));
    }
    CHECK(ms_state_is_over(ms_view_state(ms_board_view(board))));
    ms_board_free(board);
    return chords;
}

static void advising(void)
{
    ms_bot *bot = NULL;
    ms_play_style style;
    OK(ms_bot_new(MS_STRENGTH_FAST, &bot, NULL));
    SAME_TEXT(ms_play_style_name(ms_bot_style(bot)), "no-flags");
    OK(ms_play_style_parse("Efficient", &style, NULL));
    OK(ms_bot_set_style(bot, style, NULL));
    FAILS(MS_ERROR_INVALID_ARGUMENT, ms_bot_set_style(bot, 2, NULL));
    CHECK(ms_bot_style(bot) == MS_PLAY_STYLE_EFFICIENT);
    CHECK(ms_bot_strength(bot) == MS_STRENGTH_FAST);

    ms_advice advice;
    bool found;
    ms_game *game = game_of("*.*/.../...");
    OK(ms_game_reveal(game, 1, 2, 0, NULL, NULL));
    OK(ms_game_advise(game, bot, &found, &advice, NULL));
    CHECK(found && advice.risk == 0 && advice.is_exact && ms_game_is_assisted(game));
    CHECK(is_at(advice.action.pos, 1, 0) && strstr(advice.text, "(1, 0)"));
    ms_game_free(game);

    int chords = 0;
    for (uint64_t seed = 0; seed < 4; seed++) chords += chords_in_a_game(bot, seed);
    CHECK(chords > 0);
    OK(ms_bot_set_style(bot, MS_PLAY_STYLE_NO_FLAGS, NULL));
    for (uint64_t seed = 0; seed < 4; seed++) CHECK(chords_in_a_game(bot, seed) == 0);
    ms_bot_free(bot);
}

int main(void)
{
    OK(ms_solver_new(&solver, NULL));
    explaining();
    hinting();
    reviewing();
    learning();
    pacing();
    advising();
    ms_solver_free(solver);
    return 0;
}
