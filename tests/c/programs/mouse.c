// A game that is played with the mouse.

#include "harness.h"

// Sends an input on a cell of the top row, and tells whether it made a move.
static bool send(ms_game *game, ms_input input, int32_t column)
{
    bool moved = false;
    OK(ms_game_mouse(game, input, column * MS_CELL_SIZE, 0, 0, &moved, NULL, NULL));
    return moved;
}

int main(void)
{
    ms_layout *layout = layout_of("*../...");
    ms_game *game = NULL;
    ms_outcome outcome;
    ms_clicks clicks;
    ms_entry entries[16];
    ms_pos pressed[9];
    size_t count = 0;
    OK(ms_game_from_layout(layout, NULL, &game, NULL));
    FAILS(MS_ERROR_INVALID_ARGUMENT, ms_game_mouse(game, 0, 0, 0, 0, NULL, NULL, NULL));

    CHECK(!send(game, MS_INPUT_LEFT_DOWN, 0));
    ms_game_cancel_mouse(game, 0);
    CHECK(!send(game, MS_INPUT_LEFT_UP, 0));
    CHECK(!send(game, MS_INPUT_LEFT_DOWN, 1) && send(game, MS_INPUT_LEFT_UP, 1));
    CHECK(send(game, MS_INPUT_RIGHT_DOWN, 0) && !send(game, MS_INPUT_LEFT_DOWN, 1));
    SHOWS(ms_game_view(game), "F1H/HHH");
    OK(ms_game_pressed_cells(game, pressed, COUNT(pressed), &count, NULL));
    CHECK(count == 4 && is_at(pressed[0], 2, 0));
    OK(ms_game_mouse(game, MS_INPUT_RIGHT_UP, 31, 15, 0, NULL, &outcome, NULL));
    CHECK(outcome.kind == MS_OUTCOME_WON);

    OK(ms_game_mouse_clicks(game, &clicks, NULL));
    CHECK(clicks.left == 1 && clicks.right == 1 && clicks.double_clicks == 1);
    OK(ms_game_record(game, entries, COUNT(entries), &count, NULL));
    CHECK(count == 12 && entries[2].kind == MS_ENTRY_MOUSE_CANCELLED);
    CHECK(entries[10].input == MS_INPUT_RIGHT_UP && entries[10].point.x == 31);
    ms_game_free(game);
    ms_layout_free(layout);
    return 0;
}
