// Shapes, lives, givens and puzzles.

#include "harness.h"

static const char RING[] = "...\n.#.\n...";

static ms_shape *shape_of(const char *mask, ms_grid grid)
{
    ms_shape *shape = NULL;
    OK(ms_shape_from_mask(mask, grid, false, &shape, NULL));
    return shape;
}

static void a_shape_tells_its_cells(void)
{
    ms_shape *ring = shape_of(RING, MS_GRID_HEX), *other;
    ms_pos hole = {1, 1}, cells[9];
    size_t count;
    CHECK(ms_shape_grid(ring) == MS_GRID_HEX && !ms_shape_wraps(ring));
    CHECK(ms_shape_contains(ring, 2, 2) && !ms_shape_contains(ring, 1, 1));
    CHECK(is_at(ms_shape_centre(ring), 1, 0));
    OK(ms_shape_cells(ring, cells, COUNT(cells), &count, NULL));
    CHECK(count == 8 && is_at(cells[4], 2, 1));
    OK(ms_shape_neighbours(ring, 0, 0, cells, COUNT(cells), &count, NULL));
    CHECK(count == 2 && is_at(cells[0], 1, 0) && is_at(cells[1], 0, 1));
    OK(ms_shape_new(3, 3, MS_GRID_HEX, false, &hole, 1, &other, NULL));
    CHECK(ms_shape_equal(ring, other));
    ms_shape_free(other);

    OK(ms_shape_new(5, 4, MS_GRID_SQUARE, true, NULL, 0, &other, NULL));
    CHECK(ms_shape_width(other) == 5 && ms_shape_height(other) == 4 && ms_shape_wraps(other));
    OK(ms_shape_neighbours(other, 0, 0, cells, COUNT(cells), &count, NULL));
    CHECK(count == 8 && is_at(cells[7], 4, 3) && !ms_shape_equal(ring, other));
    ms_shape_free(other);

    OK(ms_format_check_shape(MS_FORMAT_TEXT, ring, NULL));
    FAILS(MS_ERROR_NOT_PLAIN, ms_format_check_shape(MS_FORMAT_MBF, ring, NULL));
    FAILS(MS_ERROR_BAD_MASK, ms_shape_from_mask("..\n.", MS_GRID_SQUARE, false, &other, NULL));
    FAILS(MS_ERROR_CANNOT_WRAP, ms_shape_from_mask(RING, MS_GRID_HEX, true, &other, NULL));
    FAILS(MS_ERROR_INVALID_ARGUMENT, ms_shape_from_mask(RING, 2, false, &other, NULL));
    ms_shape_free(ring);
}

static void a_board_has_holes_lives_and_givens(void)
{
    ms_shape *ring = shape_of(RING, MS_GRID_SQUARE);
    ms_pos mines[] = {{0, 0}, {2, 2}}, givens[] = {{1, 0}, {2, 0}, {0, 1}, {2, 1}};
    uint64_t on_the_hole[] = {0, 2, 0};
    ms_layout *layout;
    ms_board *board;
    ms_outcome outcome;
    ms_cell codes[9];
    OK(ms_layout_from_shape(ring, mines, COUNT(mines), &layout, NULL));
    CHECK(ms_shape_equal(ms_layout_shape(layout), ring) && ms_layout_clue(layout, 1, 1) == -1);
    FAILS(MS_ERROR_HOLE, ms_layout_set_bitmap(layout, on_the_hole, 3, NULL));
    FAILS(MS_ERROR_TOO_MANY_MINES, ms_board_from_shape(ring, 8, 0, &board, NULL));
    OK(ms_board_from_shape(ring, 2, 0, &board, NULL));
    ms_shape_free(ring);
    const ms_view *view = ms_board_view(board);

    FAILS(MS_ERROR_NOT_IN_PLAY, ms_board_open_givens(board, givens, COUNT(givens), NULL));
    OK(ms_board_set_layout(board, layout, NULL));
    FAILS(MS_ERROR_GIVEN_IS_MINE, ms_board_open_givens(board, mines, 1, NULL));
    OK(ms_board_open_givens(board, givens, COUNT(givens), NULL));
    FAILS(MS_ERROR_TOO_FEW_LIVES, ms_board_set_lives(board, 0, NULL));
    OK(ms_board_set_lives(board, 3, NULL));
    FAILS(MS_ERROR_HOLE, ms_board_reveal(board, 1, 1, NULL, NULL));
    OK(ms_board_flag_round(board, 1, 0, &outcome, NULL));
    CHECK(outcome.kind == MS_OUTCOME_FLAGGED && outcome.opened == 1);
    OK(ms_board_reveal(board, 2, 2, &outcome, NULL));
    CHECK(outcome.kind == MS_OUTCOME_HIT && ms_board_lives(board) == 3);
    CHECK(ms_view_lives_left(view) == 2 && ms_view_hits(view) == 1);
    SHOWS(view, "F10/1#1/HHX");
    OK(ms_view_copy_codes(view, codes, COUNT(codes), NULL, NULL));
    CHECK(codes[4] == MS_CELL_HOLE && codes[8] == MS_CELL_EXPLODED);
    CHECK(ms_view_cell(view, 1, 1) == MS_CELL_HOLE && ms_view_cell(view, 3, 1) == MS_CELL_NONE);
    CHECK(ms_cell_symbol(MS_CELL_HOLE) == '#');
    ms_board_free(board);
    ms_layout_free(layout);
}

static void a_position_may_have_a_hit_and_no_total(void)
{
    static const char rows[] = "!1H\n_HH\n";
    ms_shape *shape = shape_of("...\n#..", MS_GRID_HEX);
    ms_position *position;
    ms_solver *solver;
    ms_probabilities *risks;
    ms_legend legend;
    ms_document *document;
    double cells[6];
    FAILS(MS_ERROR_INVALID_ARGUMENT, ms_position_from_shape(shape, -2, &position, NULL));
    OK(ms_position_from_shape(shape, -1, &position, NULL));
    OK(ms_position_set(position, 1, 0, 1, NULL));
    OK(ms_position_set_hit(position, 0, 0, NULL));
    const ms_view *view = ms_position_view(position);
    CHECK(!ms_view_has_mine_count(view));
    OK(ms_solver_new(&solver, NULL));
    OK(ms_solver_probabilities(solver, view, &risks, NULL));
    OK(ms_probabilities_cells(risks, cells, COUNT(cells), NULL, NULL));
    CHECK(cells[0] == 1 && cells[2] == 0 && cells[3] == -1 && cells[4] == 0 && cells[5] == 0.5);

    OK(ms_legend_init(&legend, sizeof legend, NULL));
    legend.hole = "_";
    legend.hit = "!";
    legend.grid = MS_GRID_HEX;
    legend.unknown_mine_count = true;
    OK(ms_format_read_within(rows, strlen(rows), &legend, NULL, &document, NULL));
    CHECK(ms_view_equal(ms_position_view(ms_document_position(document)), view));
    ms_document_free(document);
    legend.mine_count = 2;
    FAILS(MS_ERROR_INVALID_ARGUMENT,
        ms_format_read_within(rows, strlen(rows), &legend, NULL, &document, NULL));

    OK(ms_legend_init(&legend, sizeof legend, NULL));
    legend.wraps = true;
    OK(ms_format_read_within("*...\n....\n....\n", 15, &legend, NULL, &document, NULL));
    CHECK(ms_layout_clue(ms_document_layout(document), 3, 2) == 1);
    ms_document_free(document);

    OK(ms_position_set_mine_count(position, 2, NULL));
    CHECK(ms_view_has_mine_count(view) && ms_view_mines_remaining(view) == 1);
    ms_probabilities_free(risks);
    ms_solver_free(solver);
    ms_position_free(position);
    ms_shape_free(shape);
}

static void settings_never_lose_a_shape_or_lives(void)
{
    ms_shape *shape = shape_of("#.....\n......\n...#..\n......\n.....#", MS_GRID_HEX);
    ms_settings settings;
    ms_request request;
    ms_layout *layout;
    ms_game *game, *again;
    bool moved;
    char id[128];
    OK(ms_request_init_shape(&request, sizeof request, shape, 5, 7, NULL));
    CHECK(is_at(request.start, 3, 1));
    request.no_guess = true;
    OK(ms_request_generate(&request, &layout, NULL));
    request.width++;
    FAILS(MS_ERROR_SIZE_MISMATCH, ms_request_check(&request, NULL));

    OK(ms_settings_init_shape(&settings, sizeof settings, shape, 5, NULL));
    settings.no_guess = true;
    settings.lives = 0;
    FAILS(MS_ERROR_TOO_FEW_LIVES, ms_game_new(&settings, 7, &game, NULL));
    settings.lives = 3;
    OK(ms_game_new(&settings, 7, &game, NULL));
    ms_shape_free(shape);
    OK(ms_game_deal(game, 3, 1, NULL));
    CHECK(ms_layout_equal(ms_game_layout(game), layout));
    OK(ms_game_open_start(game, 100, &moved, NULL, NULL));
    CHECK(moved && ms_view_cell(ms_game_view(game), 3, 1) == 0 && ms_game_time_ms(game, 900) == 0);

    OK(ms_game_id(game, id, sizeof id, NULL, NULL));
    OK(ms_id_summary(id, &settings, sizeof settings, NULL, NULL));
    CHECK(settings.needs_shape && settings.lives == 3);
    size_t older = offsetof(ms_settings, shape);
    FAILS(MS_ERROR_INVALID_ARGUMENT, ms_id_summary(id, &settings, older, NULL, NULL));
    FAILS(MS_ERROR_INVALID_ARGUMENT, ms_game_settings(game, &settings, older, NULL));

    OK(ms_game_settings(game, &settings, sizeof settings, NULL));
    OK(ms_shape_clone(ms_view_shape(ms_game_view(game)), &shape, NULL));
    ms_game_free(game);
    FAILS(MS_ERROR_INVALID_ARGUMENT, ms_game_new(&settings, 7, &again, NULL));
    settings.shape = shape;
    OK(ms_game_new(&settings, 7, &again, NULL));
    OK(ms_game_deal(again, 3, 1, NULL));
    CHECK(ms_layout_equal(ms_game_layout(again), layout));
    CHECK(ms_view_lives_left(ms_game_view(again)) == 3);
    ms_game_free(again);
    ms_layout_free(layout);
    ms_shape_free(shape);
}

// Whatever lies past the end of such a struct must not be read.
static void the_structs_of_version_1_1_are_plain(void)
{
    ms_settings settings;
    ms_request request;
    ms_legend legend;
    ms_game *game;
    ms_document *document;
    memset(&settings, 0x55, sizeof settings);
    memset(&request, 0x55, sizeof request);
    memset(&legend, 0x55, sizeof legend);
    OK(ms_settings_init(&settings, offsetof(ms_settings, shape), 9, 9, 10, NULL));
    OK(ms_game_new(&settings, 7, &game, NULL));
    CHECK(ms_view_lives_left(ms_game_view(game)) == 1);
    OK(ms_request_init(&request, offsetof(ms_request, budget) + 16, 9, 9, 10, 7, NULL));
    OK(ms_request_check(&request, NULL));
    OK(ms_legend_init(&legend, offsetof(ms_legend, hole), NULL));
    OK(ms_format_read_within("*.\n..\n", 6, &legend, NULL, &document, NULL));
    CHECK(ms_layout_clue(ms_document_layout(document), 1, 1) == 1);
    ms_document_free(document);
    ms_game_free(game);
}

static void a_game_counts_its_hits(void)
{
    ms_layout *layout = layout_of(".*..*.");
    ms_pos givens[] = {{0, 0}}, found[2];
    size_t count;
    ms_game *game;
    ms_outcome outcome;
    ms_scores scores;
    ms_solver *solver;
    ms_review *review;
    ms_review_totals totals;
    OK(ms_game_from_setup(layout, NULL, givens, COUNT(givens), 2, &game, NULL));
    OK(ms_game_givens(game, found, COUNT(found), &count, NULL));
    CHECK(count == 1 && is_at(found[0], 0, 0));
    OK(ms_game_flag_round(game, 0, 0, 100, &outcome, NULL));
    CHECK(outcome.kind == MS_OUTCOME_FLAGGED);
    OK(ms_game_reveal(game, 4, 0, 300, NULL, NULL));
    SHOWS(ms_game_view(game), "1FHHXH");
    OK(ms_game_scores(game, 400, &scores, NULL));
    CHECK(scores.hits == 1 && scores.clicks == 2 && scores.time_ms == 300);
    OK(ms_solver_new(&solver, NULL));
    OK(ms_review_of_game(game, solver, NULL, NULL, &review, NULL));
    OK(ms_review_sum_up(review, &totals, NULL));
    CHECK(totals.hits == 1 && totals.guesses == 1 && totals.survival_chance == 0.75);
    ms_review_free(review);
    ms_solver_free(solver);
    ms_game_free(game);
    ms_layout_free(layout);
}

static void a_puzzle_is_made_and_played(void)
{
    ms_request request;
    ms_puzzle *puzzle;
    ms_position *position;
    ms_game *game;
    OK(ms_request_init(&request, sizeof request, 6, 4, 6, 1, NULL));
    OK(ms_request_puzzle(&request, NULL, NULL, &puzzle, NULL));
    OK(ms_puzzle_position(puzzle, &position, NULL));
    SHOWS(ms_position_view(position), "2H4HHH/HHHH1H/HHH2H0/1H11HH");
    CHECK(!ms_view_has_mine_count(ms_position_view(position)));
    ms_layout *solution = layout_of(".*.*../.**.../*.*.../......");
    CHECK(ms_layout_equal(ms_puzzle_layout(puzzle), solution));
    OK(ms_game_from_puzzle(puzzle, 2, &game, NULL));
    ms_puzzle_free(puzzle);
    SHOWS(ms_game_view(game), "2H4HHH/HHHH1H/HHH2H0/1H11HH");
    CHECK(ms_view_lives_left(ms_game_view(game)) == 2);

    request.difficulty = MS_DIFFICULTY_TWO_CLUES;
    OK(ms_request_puzzle(&request, NULL, NULL, &puzzle, NULL));
    CHECK(ms_puzzle_difficulty(puzzle) == MS_DIFFICULTY_TWO_CLUES);
    ms_puzzle_free(puzzle);
    ms_game_free(game);
    ms_layout_free(solution);
    ms_position_free(position);
}

static ms_status play_position(const char *text, ms_solver *solver, ms_game **game)
{
    ms_document *document;
    OK(ms_format_read(text, strlen(text), &document, NULL));
    const ms_view *view = ms_position_view(ms_document_position(document));
    ms_status status = ms_game_from_position(view, solver, 2, game, NULL);
    ms_document_free(document);
    return status;
}

static void a_position_with_one_solution_is_played(void)
{
    ms_solver *solver;
    ms_game *game;
    OK(ms_solver_new(&solver, NULL));
    OK(play_position("[minesweeper-position 5x1x?]\n1H1FX", solver, &game));
    SHOWS(ms_game_view(game), "1H1HH");
    ms_layout *solution = layout_of(".*..*");
    CHECK(ms_layout_equal(ms_game_layout(game), solution));
    CHECK(ms_view_lives_left(ms_game_view(game)) == 2);
    ms_game_free(game);
    FAILS(MS_ERROR_SEVERAL_SOLUTIONS,
        play_position("[minesweeper-position 3x1x?]\nH1H", solver, &game));
    FAILS(MS_ERROR_IMPOSSIBLE_CLUES,
        play_position("[minesweeper-position 3x1x?]\n1H0", solver, &game));
    ms_layout_free(solution);
    ms_solver_free(solver);
}

int main(void)
{
    a_shape_tells_its_cells();
    a_board_has_holes_lives_and_givens();
    a_position_may_have_a_hit_and_no_total();
    settings_never_lose_a_shape_or_lives();
    the_structs_of_version_1_1_are_plain();
    a_game_counts_its_hits();
    a_puzzle_is_made_and_played();
    a_position_with_one_solution_is_played();
    return 0;
}
