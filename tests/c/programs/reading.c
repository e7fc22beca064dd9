// Reading things: versions, views, positions, layouts and their statistics.

#include "harness.h"

static void the_library_has_the_headers_version(void)
{
    char text[32];
    snprintf(text, sizeof text, "%d.%d.%d", MS_VERSION_MAJOR, MS_VERSION_MINOR, MS_VERSION_PATCH);
    CHECK(strncmp(text, MS_VERSION, strlen(text)) == 0);
    SAME_TEXT(ms_version(), MS_VERSION);
    CHECK(ms_version_number() == MS_VERSION_NUMBER);
}

static void one_call_copies_every_kind_of_cell(void)
{
    const ms_cell expected[] = {MS_CELL_EXPLODED, 2, MS_CELL_FLAG, MS_CELL_WRONG_FLAG,
        MS_CELL_HIDDEN, MS_CELL_QUESTION, MS_CELL_HIDDEN, MS_CELL_MINE};
    ms_board *board = board_of("*.*./...*");
    const ms_view *view = ms_board_view(board);
    ms_cell cells[8];
    char text[64];
    OK(ms_board_reveal(board, 1, 0, NULL, NULL));
    OK(ms_board_set_mark(board, 2, 0, MS_MARK_FLAG, NULL, NULL));
    OK(ms_board_set_mark(board, 3, 0, MS_MARK_FLAG, NULL, NULL));
    OK(ms_board_set_mark(board, 1, 1, MS_MARK_QUESTION, NULL, NULL));
    OK(ms_board_reveal(board, 0, 0, NULL, NULL));
    OK(ms_view_copy_codes(view, cells, COUNT(cells), NULL, NULL));
    for (uint32_t i = 0; i < COUNT(cells); i++) {
        CHECK(cells[i] == expected[i] && cells[i] == ms_view_cell(view, i % 4, i / 4));
        CHECK(ms_cell_symbol(cells[i]) == "X2F!H?H*"[i]);
    }
    CHECK(ms_view_cell(view, 4, 0) == MS_CELL_NONE && ms_cell_symbol(MS_CELL_NONE) == 0);
    OK(ms_view_text(view, true, text, sizeof text, NULL, NULL));
    SAME_TEXT(text, "    0 1 2 3\n0 | X 2 F !\n1 | # ? # *");
    ms_board_free(board);
}

static void a_position_shows_what_it_is_told(void)
{
    ms_board *board = board_of("*..");
    ms_position *told = position_of("H1H", 1), *copied = NULL;
    OK(ms_board_reveal(board, 1, 0, NULL, NULL));
    OK(ms_position_from_view(ms_board_view(board), &copied, NULL));
    CHECK(ms_view_equal(ms_position_view(told), ms_board_view(board)));
    ms_board_free(board);

    const ms_view *view = ms_position_view(copied);
    OK(ms_position_set(copied, 0, 0, MS_CELL_FLAG, NULL));
    FAILS(MS_ERROR_INVALID_CELL, ms_position_set(copied, 0, 0, MS_CELL_MINE, NULL));
    FAILS(MS_ERROR_INVALID_ARGUMENT, ms_position_set(copied, 0, 0, 15, NULL));
    SHOWS(view, "F1H");
    CHECK(!ms_view_equal(view, ms_position_view(told)));
    ms_position_free(copied);
    ms_position_free(told);
}

static void a_layout_keeps_rows_and_columns_apart(void)
{
    ms_layout *layout = layout_of("*./../../../.*");
    ms_pos cells[8];
    size_t count = 0;
    char text[32];
    CHECK(ms_layout_width(layout) == 2 && ms_layout_height(layout) == 5);
    CHECK(ms_layout_mine_count(layout) == 2);
    CHECK(ms_layout_is_mine(layout, 1, 4) && !ms_layout_is_mine(layout, 4, 1));
    CHECK(ms_layout_clue(layout, 0, 4) == 1 && ms_layout_clue(layout, 1, 4) == -1);
    OK(ms_layout_mines(layout, cells, COUNT(cells), &count, NULL));
    CHECK(count == 2 && is_at(cells[0], 0, 0) && is_at(cells[1], 1, 4));
    OK(ms_layout_text(layout, true, text, sizeof text, NULL, NULL));
    SAME_TEXT(text, "*1\n11\n00\n11\n1*");
    OK(ms_layout_text(layout, false, text, sizeof text, NULL, NULL));
    SAME_TEXT(text, "*.\n..\n..\n..\n.*");
    OK(ms_size_neighbours(2, 5, 1, 4, cells, COUNT(cells), &count, NULL));
    CHECK(count == 3 && is_at(cells[0], 0, 3) && is_at(cells[2], 0, 4));
    ms_layout_free(layout);
}

static void layouts_travel_as_bitmaps_and_copies(void)
{
    const uint64_t bitmap[] = {2, 1, 0, 0}, past_the_width[] = {0, 2, 0, 0};
    uint64_t back[4];
    ms_layout *layout = NULL, *copy = NULL, *small = layout_of("*.");
    OK(ms_layout_new(65, 2, &layout, NULL));
    OK(ms_layout_clone(layout, &copy, NULL));
    OK(ms_layout_set_bitmap(layout, bitmap, 4, NULL));
    FAILS(MS_ERROR_BUFFER_TOO_SMALL, ms_layout_set_bitmap(layout, bitmap, 3, NULL));
    FAILS(MS_ERROR_OFF_BOARD, ms_layout_set_bitmap(layout, past_the_width, 4, NULL));
    CHECK(ms_layout_is_mine(layout, 64, 0) && !ms_layout_equal(layout, copy));
    OK(ms_layout_copy_from(copy, layout, NULL));
    OK(ms_layout_copy_from(copy, copy, NULL));
    FAILS(MS_ERROR_SIZE_MISMATCH, ms_layout_copy_from(copy, small, NULL));
    OK(ms_layout_bitmap(copy, back, COUNT(back), NULL, NULL));
    CHECK(memcmp(back, bitmap, sizeof back) == 0);
    ms_layout_free(small);
    ms_layout_free(copy);
    ms_layout_free(layout);
}

static void statistics_measure_a_layout(void)
{
    ms_board *board = board_of("*...*./......");
    const ms_layout *layout = ms_board_layout(board);
    uint32_t clicks = 0;
    CHECK(ms_stats_bbbv(layout) == 5);
    CHECK(ms_stats_openings(layout) == 1 && ms_stats_islands(layout) == 2);
    OK(ms_stats_zini(layout, &clicks, NULL));
    CHECK(clicks == 5);
    clicks = 0;
    OK(ms_stats_human_zini(layout, &clicks, NULL));
    CHECK(clicks == 5);
    OK(ms_board_reveal(board, 2, 0, NULL, NULL));
    CHECK(ms_stats_solved_bbbv(board) == 1);
    ms_board_free(board);
}

int main(void)
{
    the_library_has_the_headers_version();
    one_call_copies_every_kind_of_cell();
    a_position_shows_what_it_is_told();
    a_layout_keeps_rows_and_columns_apart();
    layouts_travel_as_bitmaps_and_copies();
    statistics_measure_a_layout();
    return 0;
}
