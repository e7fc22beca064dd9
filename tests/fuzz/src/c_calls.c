// Makes the calls that the fuzzer's bytes choose. build.rs writes the calls, and this file supplies
// their arguments: live handles or NULL, wild numbers, and blocks of exactly the stated size, so that
// AddressSanitizer sees any overrun.

#include <minesweeper.h>
#include <stdlib.h>
#include <string.h>

#include "types.inc"

// ---- The fuzzer's bytes

static const uint8_t *next_byte, *last_byte;

static uint8_t byte(void) { return next_byte < last_byte ? *next_byte++ : 0; }

// Mostly small, so that calls succeed, and now and then at or past a limit.
static uint64_t number(void) {
    static const uint64_t wild[] = {63, 64, 65, MS_MAX_SIDE + 1, INT32_MAX, 1u << 31, UINT32_MAX,
                                    UINT64_MAX};
    uint8_t chosen = byte();
    return chosen < 248 ? chosen % (chosen < 128 ? 4 : 16) : wild[chosen - 248];
}

// ---- Blocks that last for one call

static void *blocks[16];
static struct { void *start; size_t size; } written;
static size_t block_count, last_length;

static void *optional(size_t size) {
    return byte() == 255 ? NULL : (blocks[block_count++] = calloc(size, 1));
}

// What the last buffer got is kept, so that saves, IDs and files can be read back.
static char last_written[2048];
static size_t last_written_size;

static void *output(size_t item_size) {
    last_length = byte();
    last_length *= last_length % 8;
    written.size = last_length * item_size;
    return written.start = optional(written.size);
}

static void *filled(size_t item_size) {
    bool reuse = byte() % 2;
    last_length = reuse ? last_written_size / item_size : byte() % 64u;
    uint8_t *block = optional(last_length * item_size);
    for (size_t i = 0; block && i < last_length * item_size; i++)
        block[i] = reuse ? last_written[i] : item_size == 1 || i % 4 == 0 ? byte() : 0;
    return block;
}

static void *options(size_t size) {
    last_length = byte() < 200 ? size : byte();
    return optional(last_length);
}

static void end_call(const size_t *needed) {
    if (written.start && needed && *needed <= written.size && *needed < sizeof last_written) {
        memcpy(last_written, written.start, last_written_size = *needed);
        last_written[last_written_size] = 0;
    }
    written.start = NULL;
    while (block_count > 0) free(blocks[--block_count]);
}

// ---- Handles: two of each type

#define DEFINE_POOL(T)                                                                             \
    static T *pool_##T[2];                                                                         \
    static inline T *mutable_##T(void) { return pool_##T[byte() % 2]; }                            \
    static inline void keep_##T(T **made) {                                                               \
        if (!made || !*made) return;                                                               \
        T **slot = &pool_##T[byte() % 2];                                                          \
        T##_free(*slot);                                                                           \
        *slot = *made;                                                                             \
    }
HANDLES(DEFINE_POOL)

#define FREE_POOL(T) for (int i = 0; i < 2; i++) T##_free(pool_##T[i]), pool_##T[i] = NULL;
#define KEEP(T, made) keep_##T(made)

// ---- Arguments by type

#define VALUE(T) value_##T()
#define CONST(T) const_##T()
#define MUTABLE(T) mutable_##T()

#define NUMBER(T) static inline T value_##T(void) { return (T)number(); }
NUMBER(int) NUMBER(size_t) NUMBER(int32_t) NUMBER(uint32_t) NUMBER(uint64_t) NUMBER(ms_cell)
ENUMS(NUMBER)
static bool value_bool(void) { return byte() % 2; }

#define RESULT(T) static inline T *mutable_##T(void) { return optional(sizeof(T)); }
RESULT(uint32_t) RESULT(uint64_t) ENUMS(RESULT) STRUCTS(RESULT)
static bool *mutable_bool(void) { return optional(sizeof(bool)); }
static size_t *last_needed;
static size_t *mutable_size_t(void) { return last_needed = optional(sizeof(size_t)); }

#define OWNED(T) static inline const T *const_##T(void) { return mutable_##T(); }
OWNED(ms_board) OWNED(ms_hint) OWNED(ms_solver) OWNED(ms_deductions) OWNED(ms_probabilities)
OWNED(ms_bot) OWNED(ms_document) OWNED(ms_game) OWNED(ms_replay) OWNED(ms_snapshot)
OWNED(ms_solved) OWNED(ms_constraints) OWNED(ms_solved_constraints) OWNED(ms_recording)
OWNED(ms_playback) OWNED(ms_review) OWNED(ms_file) OWNED(ms_perfect_play) OWNED(ms_puzzle)
OWNED(ms_pace)

static const ms_explanation *const_ms_explanation(void) {
    switch (byte() % 3) {
    case 0: return ms_hint_explanation(const_ms_hint());
    case 1: return ms_review_proof(const_ms_review(), value_size_t());
    default: return mutable_ms_explanation();
    }
}

static const ms_position *const_ms_position(void) {
    return byte() % 2 ? ms_document_position(const_ms_document()) : mutable_ms_position();
}

static const ms_layout *const_ms_layout(void) {
    switch (byte() % 5) {
    case 4: return ms_pace_won_layout(const_ms_pace());
    case 0: return ms_board_layout(const_ms_board());
    case 1: return ms_game_layout(const_ms_game());
    case 2: return ms_document_layout(const_ms_document());
    default: return mutable_ms_layout();
    }
}

static const ms_view *const_ms_view(void) {
    switch (byte() % 6) {
    case 4: return ms_snapshot_view(const_ms_snapshot());
    case 5: return ms_playback_view(const_ms_playback());
    case 0: return ms_board_view(const_ms_board());
    case 1: return ms_game_view(const_ms_game());
    case 2: return ms_replay_view(const_ms_replay());
    default: return ms_position_view(const_ms_position());
    }
}

static const ms_shape *const_ms_shape(void) {
    return byte() % 2 ? ms_view_shape(const_ms_view()) : mutable_ms_shape();
}

static const char *const_char(void) { return byte() == 255 ? NULL : last_written; }

// A struct of nothing but small or wild 32-bit numbers.
static void *numbers(size_t size) {
    uint32_t *fields = optional(size);
    for (size_t i = 0; fields && i < size / sizeof *fields; i++) fields[i] = value_uint32_t();
    return fields;
}

static const ms_pos *const_ms_pos(void) { return numbers(sizeof(ms_pos)); }
static const ms_move *const_ms_move(void) { return numbers(sizeof(ms_move)); }

static const ms_request *const_ms_request(void) {
    ms_request *request = numbers(sizeof *request);
    if (request) {
        request->struct_size = byte() < 250 ? sizeof *request : byte() % sizeof *request;
        request->budget %= 10000;
        request->shape = byte() % 2 ? const_ms_shape() : NULL;
    }
    return request;
}

// A game's first reveal searches with the default budget, so only sparse boards get demands.
static const ms_settings *const_ms_settings(void) {
    ms_settings *settings = numbers(sizeof *settings);
    if (settings) {
        settings->struct_size = byte() < 250 ? sizeof *settings : byte() % sizeof *settings;
        settings->difficulty = MS_DIFFICULTY_NONE;
        settings->min_bbbv = 0;
        settings->max_bbbv = UINT32_MAX;
        settings->shape = byte() % 2 ? const_ms_shape() : NULL;
        settings->needs_shape = byte() == 255;
        settings->no_guess = value_bool() && !settings->shape && settings->width > 8 &&
                             settings->height > 8 && settings->mine_count < 16;
    }
    return settings;
}

static const ms_limits *const_ms_limits(void) {
    ms_limits *limits = mutable_ms_limits();
    if (limits) *limits = (ms_limits){sizeof *limits, number() * 20, number(), byte() * 100u};
    return limits;
}

static const ms_legend *const_ms_legend(void) {
    ms_legend *legend = mutable_ms_legend();
    if (ms_legend_init(legend, sizeof *legend, NULL) != MS_OK) return NULL;
    legend->hidden = byte() % 2 ? "x" : const_char();
    legend->mine_count = (int64_t)number();
    legend->hole = byte() % 2 ? "#" : NULL;
    legend->grid = value_ms_grid();
    legend->wraps = value_bool();
    return legend;
}

// ---- Callbacks

static bool cancel(void *context) {
    (void)context;
    return byte() % 8 == 1;
}

static uint64_t next_word(void *context) {
    (void)context;
    return byte() * 0x9E3779B97F4A7C15u;
}

static bool report(const ms_progress *progress, void *context) {
    return progress->fraction <= 1 && next_word(context) % 8 != 1;
}

static bool each_document(const ms_document *document, void *context) {
    return ms_stats_bbbv(ms_document_layout(document)) != next_word(context);
}

static bool each_recording(const ms_recording *recording, void *context) {
    return ms_stats_bbbv(ms_recording_layout(recording)) != next_word(context);
}

#define CALLBACK(T, function) static T value_##T(void) { return byte() == 255 ? NULL : function; }
CALLBACK(ms_next_word, next_word) CALLBACK(ms_report, report) CALLBACK(ms_cancel, cancel)
CALLBACK(ms_each_document, each_document) CALLBACK(ms_each_recording, each_recording)

// ---- Classic arrays

enum { CLASSIC_SIDE = 17 };
static char *classic_mines, *classic_shown;

// A shape may be impossible, but must not claim more than the arrays hold.
static ms_classic_shape value_ms_classic_shape(void) {
    ms_classic_shape shape;
    shape.rows = byte() % (CLASSIC_SIDE - 1);
    shape.columns = value_uint32_t();
    shape.stride = CLASSIC_SIDE - byte() % 3;
    return shape;
}

static void check(ms_status status) {
    if (status == MS_ERROR_INTERNAL || !strcmp(ms_status_text(status), ms_status_text(-1))) abort();
}

void make_calls(const uint8_t *bytes, size_t length) {
    next_byte = bytes;
    last_byte = bytes + length;
    last_written[last_written_size = 0] = 0;
    classic_mines = calloc(CLASSIC_SIDE, CLASSIC_SIDE);
    classic_shown = memset(malloc(CLASSIC_SIDE * CLASSIC_SIDE), '*', CLASSIC_SIDE * CLASSIC_SIDE);
    while (next_byte < last_byte) {
        last_needed = NULL;
#include "calls.inc"
        end_call(last_needed);
    }
    HANDLES(FREE_POOL)
    free(classic_mines);
    free(classic_shown);
}
