// Reading and writing other tools' formats.

#include "harness.h"

static void a_layout_survives(ms_format format)
{
    ms_layout *layout = layout_of("*.../..../...*");
    ms_document *document = NULL;
    ms_pos start = {3, 0}, back = {9, 9};
    size_t length = 0;
    FAILS(MS_ERROR_BUFFER_TOO_SMALL,
        ms_format_write_layout(layout, &start, format, NULL, 0, &length, NULL));
    void *bytes = malloc(length);
    OK(ms_format_write_layout(layout, &start, format, bytes, length, NULL, NULL));
    OK(ms_format_read(bytes, length, &document, NULL));
    free(bytes);
    CHECK(ms_document_format(document) == format && !ms_document_position(document));
    CHECK(ms_layout_equal(ms_document_layout(document), layout));
    CHECK(ms_document_start(document, &back) == ms_format_holds_start(format));
    CHECK(ms_format_holds_start(format) ? is_at(back, 3, 0) : is_at(back, 9, 9));
    ms_document_free(document);
    ms_layout_free(layout);
}

static void a_position_survives(void)
{
    const char saved[] = "\xEF\xBB\xBF" "3x1x1\r\nf 1 h\r\n";
    ms_document *document = NULL;
    char text[32] = "";
    OK(ms_format_read_as(saved, strlen(saved), MS_FORMAT_POSITION, &document, NULL));
    CHECK(!ms_document_layout(document));
    const ms_view *view = ms_position_view(ms_document_position(document));
    OK(ms_format_write_position(view, text, sizeof text - 1, NULL, NULL));
    SAME_TEXT(text, "3x1x1\nF1H\n");
    char link[64] = "";
    OK(ms_format_write_puzzle(view, MS_PUZZLE_FORMAT_PUZZ_LINK, link, sizeof link - 1, NULL, NULL));
    SAME_TEXT(link, "https://puzz.link/p?mines/3/1/g1g\n");
    ms_document_free(document);
}

static ms_status read_text(const char *text, ms_error *error)
{
    ms_document *document = NULL;
    ms_status status = ms_format_read(text, strlen(text), &document, error);
    CHECK(!document);
    return status;
}

static void a_fault_is_given_with_its_place(void)
{
    const unsigned char mbf[] = {4, 3, 0, 1, 9, 0};
    ms_document *document = NULL;
    ms_error error;
    FAILS(MS_ERROR_UNEXPECTED, read_text("*...\n..q.", &error));
    CHECK(error.line == 2 && error.column == 3 && error.offset == MS_NO_OFFSET);
    FAILS(MS_ERROR_WRONG_COUNT, read_text("*...\n...", &error));
    CHECK(error.value == 3 && error.limit == 4);
    FAILS(MS_ERROR_UNRECOGNISED, read_text("hello", NULL));
    FAILS(MS_ERROR_SEVERAL_BOARDS, read_text("4x3:3,0,u801\n4x3:3,0,u801", NULL));
    FAILS(MS_ERROR_EMPTY_INPUT, ms_format_read(NULL, 0, &document, NULL));
    FAILS(MS_ERROR_NULL, ms_format_read(NULL, 1, &document, NULL));
    FAILS(MS_ERROR_WRONG_FORMAT, ms_format_read_as("*.", 2, MS_FORMAT_PTTACG, &document, NULL));
    FAILS(MS_ERROR_INVALID_ARGUMENT, ms_format_read_as("*.", 2, -1, &document, NULL));
    FAILS(MS_ERROR_OFF_BOARD, ms_format_read_as(mbf, sizeof mbf, MS_FORMAT_MBF, &document, &error));
    CHECK(error.offset == 4 && error.line == 0 && error.x == 9 && error.y == 0);
}

static void a_format_names_its_limit(void)
{
    ms_layout *layout = NULL;
    ms_error error;
    OK(ms_format_check_size(MS_FORMAT_MBF, 255, 255, NULL));
    FAILS(MS_ERROR_TOO_LARGE_FOR_FORMAT, ms_format_check_size(MS_FORMAT_MBF, 256, 1, NULL));
    OK(ms_layout_new(1, 101, &layout, NULL));
    FAILS(MS_ERROR_TOO_LARGE_FOR_FORMAT,
        ms_format_write_layout(layout, NULL, MS_FORMAT_PTTACG, NULL, 0, NULL, &error));
    CHECK(error.value == 101 && error.limit == 100);
    FAILS(MS_ERROR_NOT_FOR_LAYOUTS,
        ms_format_write_layout(layout, NULL, MS_FORMAT_POSITION, NULL, 0, NULL, NULL));
    ms_layout_free(layout);
}

// Notes each board's width as a decimal digit, and stops at a width of 4.
static bool note_width(const ms_document *document, void *context)
{
    uint32_t *widths = (uint32_t *)context, width = ms_layout_width(ms_document_layout(document));
    *widths = *widths * 10 + width;
    return width != 4;
}

static uint32_t widths_in(const char *text, ms_status expected)
{
    uint32_t widths = 0;
    FAILS(expected, ms_format_read_all(text, strlen(text), note_width, &widths, NULL));
    return widths;
}

int main(void)
{
    for (ms_format format = 0; ms_format_name(format); format++)
        if (format != MS_FORMAT_POSITION) a_layout_survives(format);
    SAME_TEXT(ms_format_name(MS_FORMAT_TATHAM_PLAIN), "tatham-plain");
    a_position_survives();
    a_fault_is_given_with_its_place();
    a_format_names_its_limit();
    CHECK(widths_in("1 2\n*.\n1 3\n.*.\n0 0\n", MS_OK) == 23);
    CHECK(widths_in("1 4\n*...\n1 3\n.*.\n0 0\n", MS_OK) == 4);
    CHECK(widths_in("1 2\n*.\n1 3\n.q.\n0 0\n", MS_ERROR_UNEXPECTED) == 2);
    return 0;
}
