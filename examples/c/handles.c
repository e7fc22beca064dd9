// A console game on the handle API.
//
//     handles [LEVEL [SEED]]

#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <minesweeper.h>

static const char HELP[] = "X Y reveals a cell, f X Y flags it, c X Y chords it; h hints, q quits.";

// No player meets these limits, but endless input does.
enum { MAX_LINE_LENGTH = 1048576, MAX_IDLE_LINES = 10000 };

// Reads a number up to `most` at *text, and moves *text past it.
static bool read_number(const char **text, uint64_t most, uint64_t *number)
{
    char *end;
    *text += strspn(*text, " \t,");
    if (**text < '0' || **text > '9') return false;
    errno = 0;
    *number = strtoull(*text, &end, 10);
    *text = end;
    return errno == 0 && *number <= most;
}

static bool is_blank(const char *text)
{
    return text[strspn(text, " \t\r\n")] == '\0';
}

static bool read_move(const char *line, ms_move *move)
{
    uint64_t x, y;
    move->kind = *line == 'f' ? MS_MOVE_CYCLE_MARK : *line == 'c' ? MS_MOVE_CHORD : MS_MOVE_REVEAL;
    if (move->kind != MS_MOVE_REVEAL) line++;
    if (!read_number(&line, UINT32_MAX, &x) || !read_number(&line, UINT32_MAX, &y)) return false;
    move->pos.x = (uint32_t)x;
    move->pos.y = (uint32_t)y;
    return is_blank(line);
}

// Reads a line, and returns its length with the newline: 0 at the end of input. It stops once past
// MAX_LINE_LENGTH, and a line that does not fit becomes empty.
static size_t read_line(char *line, size_t capacity)
{
    size_t length = 0;
    int byte = 0;
    while (byte != '\n' && length <= MAX_LINE_LENGTH && (byte = getchar()) != EOF)
        if (length++ < capacity) line[length - 1] = (char)byte;
    line[length < capacity ? length : 0] = '\0';
    return length;
}

static void draw(const ms_view *view)
{
    char text[4096]; // Enough for every level. `needed` would give the size for any board.
    if (ms_view_text(view, true, text, sizeof text, NULL, NULL) == MS_OK)
        printf("%s\nMines remaining: %" PRId32 "\n", text, ms_view_mines_remaining(view));
}

// The solver gets the view, not the board, so it knows no more than the player.
static void give_hint(const ms_view *view)
{
    ms_solver *solver = NULL;
    ms_hint *hint = NULL;
    ms_error error;
    char text[1024];
    if (ms_solver_new(&solver, &error) == MS_OK
        && ms_solver_hint(solver, view, &hint, &error) == MS_OK
        && ms_hint_text(hint, text, sizeof text, NULL, &error) == MS_OK)
        puts(text);
    else
        printf("No hint: %s.\n", error.message);
    ms_hint_free(hint);
    ms_solver_free(solver);
}

// Returns whether the line changed the board.
static bool obey(ms_board *board, const char *line)
{
    ms_move move = {MS_MOVE_REVEAL, {0, 0}, MS_MARK_NONE};
    ms_outcome outcome;
    ms_error error;
    if (*line == 'h')
        give_hint(ms_board_view(board));
    else if (!read_move(line, &move))
        puts(HELP);
    else if (ms_board_play(board, &move, &outcome, &error) != MS_OK)
        printf("No move: %s.\n", error.message);
    else if (outcome.kind == MS_OUTCOME_IGNORED)
        printf("No move: %s.\n", ms_ignored_text(outcome.ignored));
    else
        return true;
    return false;
}

static int past_limit(int limit, const char *unit)
{
    fprintf(stderr, "handles: the input is past the limit of %d %s\n", limit, unit);
    return EXIT_FAILURE;
}

// Returns the program's exit status.
static int play(ms_board *board)
{
    char line[128];
    int idle_lines = 0;
    puts(HELP);
    while (!ms_state_is_over(ms_board_state(board))) {
        if (idle_lines == 0) draw(ms_board_view(board));
        fputs("> ", stdout);
        if (fflush(stdout) != 0) return EXIT_FAILURE;
        size_t length = read_line(line, sizeof line);
        if (length == 0 || *line == 'q') return EXIT_SUCCESS;
        if (length > MAX_LINE_LENGTH) return past_limit(MAX_LINE_LENGTH, "bytes a line");
        idle_lines = obey(board, line) ? 0 : idle_lines + 1;
        if (idle_lines > MAX_IDLE_LINES) return past_limit(MAX_IDLE_LINES, "lines without a move");
    }
    draw(ms_board_view(board));
    puts(ms_board_state(board) == MS_STATE_WON ? "You win!" : "That was a mine.");
    return EXIT_SUCCESS;
}

static int usage(void)
{
    fputs("usage: handles [LEVEL [SEED]]\nlevels:", stderr);
    for (ms_level level = 0; ms_level_name(level); level++)
        fprintf(stderr, " %s", ms_level_name(level));
    fputs("\n", stderr);
    return 2;
}

int main(int argc, char **argv)
{
    const char *seed_text = argc > 2 ? argv[2] : NULL;
    ms_level level = MS_LEVEL_BEGINNER;
    uint64_t seed = 0;
    ms_board *board;
    ms_error error;

    while (argc > 1 && ms_level_name(level) && strcmp(ms_level_name(level), argv[1]) != 0) level++;
    if (argc > 3 || !ms_level_name(level)) return usage();
    if (seed_text && !(read_number(&seed_text, UINT64_MAX, &seed) && is_blank(seed_text)))
        return usage();
    if ((!seed_text && ms_os_seed(&seed, &error) != MS_OK)
        || ms_board_from_level(level, seed, &board, &error) != MS_OK) {
        fprintf(stderr, "handles: %s\n", error.message);
        return EXIT_FAILURE;
    }

    printf("minesweeper %s, %s, seed %" PRIu64 "\n", ms_version(), ms_level_name(level), seed);
    int status = play(board);
    ms_board_free(board);
    if (fflush(stdout) == 0 && !ferror(stdout)) return status;
    fputs("handles: the output cannot be written\n", stderr);
    return EXIT_FAILURE;
}
