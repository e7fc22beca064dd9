// Opening any kind of file, with legends and limits.

#include "harness.h"

static const char ID[] = "MS041GJ28A0M3JG3N8";

static void has_format(const ms_file *file, const char *expected)
{
    char name[16];
    OK(ms_file_format_name(file, name, sizeof name, NULL, NULL));
    SAME_TEXT(name, expected);
}

static void a_layout_with_numbers_is_checked(void)
{
    const char right[] = "1*10\n1110\n0000\n", wrong[] = "*100\n1200\n0000\n";
    ms_layout *expected = layout_of(".*../..../....");
    ms_file *file = NULL;
    ms_error error;
    OK(ms_file_open(right, strlen(right), &file, NULL));
    CHECK(ms_file_kind_of(file) == MS_FILE_BOARD && ms_layout_equal(ms_file_layout(file), expected));
    CHECK(ms_document_format(ms_file_document(file)) == MS_FORMAT_NUMBERED);
    CHECK(!ms_file_position(file) && !ms_file_game(file) && !ms_file_start(file, NULL));
    CHECK(!ms_file_recording(file));
    ms_file_free(file);
    ms_layout_free(expected);
    FAILS(MS_ERROR_WRONG_NUMBER, ms_file_open(wrong, strlen(wrong), &file, &error));
    CHECK(error.line == 2 && error.column == 2 && error.x == 1 && error.y == 1);
    CHECK(error.value == 2 && error.limit == 1);
}

static void an_id_and_its_save_give_one_board(void)
{
    ms_file *id = NULL, *save = NULL;
    unsigned char bytes[256];
    size_t length = 0;
    ms_pos start;
    OK(ms_file_open(ID, strlen(ID), &id, NULL));
    CHECK(ms_file_kind_of(id) == MS_FILE_ID && ms_file_start(id, &start) && is_at(start, 4, 4));
    CHECK(ms_layout_mine_count(ms_file_layout(id)) == 10 && !ms_file_document(id));
    has_format(id, "id");
    OK(ms_game_save(ms_file_game(id), 0, bytes, sizeof bytes, &length, NULL));
    OK(ms_file_open(bytes, length, &save, NULL));
    CHECK(ms_file_kind_of(save) == MS_FILE_SAVE);
    CHECK(ms_layout_equal(ms_file_layout(save), ms_file_layout(id)));
    ms_file_free(id);
    ms_file_free(save);
    FAILS(MS_ERROR_SAVE_CUT, ms_file_open(bytes, length - 1, &save, NULL));
    FAILS(MS_ERROR_ID_MISTYPED, ms_file_open(ID, strlen(ID) - 1, &id, NULL));
}

static void a_replay_lends_its_recording(void)
{
    const char text[] = "RawVF_Version: Rev5\nWidth: 2\nHeight: 1\nMines: 1\nBoard:\n*0\nEvents:\n"
                        "0.00 lc 2 1 (24 8)\n0.10 lr 2 1 (24 8)\n";
    ms_file *file = NULL;
    OK(ms_file_open(text, strlen(text), &file, NULL));
    CHECK(ms_file_kind_of(file) == MS_FILE_REPLAY && ms_file_recording(file));
    has_format(file, "rawvf");
    ms_file_free(file);
}

static bool count_board(const ms_document *document, void *count)
{
    SHOWS(ms_position_view(ms_document_position(document)), "H10/H1F");
    ++*(int *)count;
    return true;
}

static void a_legend_names_other_symbols(void)
{
    // The flag is U+1F6A9.
    const char text[] = "#1.\n#1\xF0\x9F\x9A\xA9\n";
    const size_t length = strlen(text);
    ms_document *document = NULL;
    ms_file *file = NULL;
    ms_legend legend;
    ms_error error;
    int count = 0;
    FAILS(MS_ERROR_UNEXPECTED, ms_file_open(text, length, &file, &error));
    CHECK(strstr(error.message, "legend") && strstr(error.message, "'#'"));
    OK(ms_legend_init(&legend, sizeof legend, NULL));
    legend.hidden = "#";
    legend.zero = ".";
    legend.flag = "\xF0\x9F\x9A\xA9";
    FAILS(MS_ERROR_NO_MINE_COUNT, ms_file_open_within(text, length, &legend, NULL, &file, NULL));
    legend.mine_count = 2;
    OK(ms_file_open_within(text, length, &legend, NULL, &file, NULL));
    SHOWS(ms_position_view(ms_file_position(file)), "H10/H1F");
    ms_file_free(file);
    OK(ms_format_read_within(text, length, &legend, NULL, &document, NULL));
    count_board(document, &count);
    ms_document_free(document);
    OK(ms_format_read_all_within(text, length, &legend, NULL, count_board, &count, NULL));
    CHECK(count == 2);

    const char *bad[] = {"#", "\xFF"};
    for (size_t i = 0; i < COUNT(bad); i++) {
        legend.skip = bad[i];
        FAILS(MS_ERROR_INVALID_ARGUMENT,
            ms_file_open_within(text, length, &legend, NULL, &file, NULL));
    }
    legend.skip = NULL;
    legend.mine_count = -2;
    FAILS(MS_ERROR_INVALID_ARGUMENT, ms_file_open_within(text, length, &legend, NULL, &file, NULL));
}

static void limits_apply_to_every_reader(void)
{
    ms_document *document = NULL;
    ms_file *file = NULL;
    ms_limits limits;
    ms_error error;
    OK(ms_limits_init(&limits, sizeof limits, NULL));
    limits.cells = 80;
    FAILS(MS_ERROR_OVER_LIMIT, ms_file_open_within(ID, strlen(ID), NULL, &limits, &file, &error));
    CHECK(error.value == 81 && error.limit == 80);
    FAILS(MS_ERROR_OVER_LIMIT, ms_format_read_within("?b=1", 4, NULL, &limits, &document, NULL));
    CHECK(!file && !document);
}

int main(void)
{
    a_layout_with_numbers_is_checked();
    an_id_and_its_save_give_one_board();
    a_replay_lends_its_recording();
    a_legend_names_other_symbols();
    limits_apply_to_every_reader();
    return 0;
}
