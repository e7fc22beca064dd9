//! Formats
//!
//! Reading takes the `length` bytes of a file. Text may be UTF-8 or UTF-16, with any line ends,
//! blank lines, spaces or commas between cells, either letter case and a title above. Other symbols
//! need an ms_legend. Whatever is damaged or ambiguous fails, with its place in the ms_error.
//! Writing gives the bytes of a file, with no NUL: every format but MS_FORMAT_MBF is text that
//! ends with a newline, UTF-8 for chat and otherwise ASCII. Only MS_FORMAT_TEXT,
//! MS_FORMAT_NUMBERED and MS_FORMAT_POSITION hold a shape that is not plain.

use alloc::boxed::Box;
use core::ffi::{c_char, c_void};
use core::ptr;

use super::board::grid::ms_pos;
use super::board::layout::ms_layout;
use super::board::limits::{ms_limits, read_limits};
use super::board::position::ms_position;
use super::board::shape::ms_shape;
use super::error::{ms_error, ms_status};
use super::glue::{
    Buffer, CBool, Code, Out, ViewPointer, call, enumeration, make, name_of, need, put_some, read,
    slice,
};
use super::legend::{ms_legend, read_legend};
use crate::Size;
use crate::format::{self, Document, Format, PuzzleFormat};

/// A way to write a board down. The numbers have no gaps.
#[derive(Clone, Copy)]
#[repr(i32)]
pub enum ms_format {
    /// Rows of '*' (mine) and '.' (safe).
    MS_FORMAT_TEXT = 0,
    /// The programming-contest form of text: a line "ROWS COLUMNS" first, and "0 0" last.
    MS_FORMAT_CONTEST = 1,
    /// Minesweeper X's board file, as bytes. Sides up to 255.
    MS_FORMAT_MBF = 2,
    /// The same bytes in hex.
    MS_FORMAT_MBF_HEX = 3,
    /// A PTTACG string, alone or in a URL. Sides up to 100.
    MS_FORMAT_PTTACG = 4,
    /// A game ID of Simon Tatham's Mines, masked so that a glance does not give the mines away.
    MS_FORMAT_TATHAM = 5,
    /// The same game ID, not masked.
    MS_FORMAT_TATHAM_PLAIN = 6,
    /// What a player sees: a line "WIDTHxHEIGHTxMINES", then rows of clues, 'H' and 'F'.
    MS_FORMAT_POSITION = 7,
    /// Text with the numbers filled in, as in "*100". They are checked when it is read.
    MS_FORMAT_NUMBERED = 8,
    /// Metasweeper's .board file. One that has a view is read as MS_FORMAT_POSITION.
    MS_FORMAT_BOARD = 9,
    /// A game to post on Discord: emoji behind spoiler marks, but for the cells that the start opens.
    /// Text without a spoiler is read as MS_FORMAT_NUMBERED.
    MS_FORMAT_DISCORD = 10,
    /// The same for Reddit.
    MS_FORMAT_REDDIT = 11,
}

enumeration!(ms_format = Format {
    MS_FORMAT_TEXT = Text,
    MS_FORMAT_CONTEST = Contest,
    MS_FORMAT_MBF = Mbf,
    MS_FORMAT_MBF_HEX = MbfHex,
    MS_FORMAT_PTTACG = Pttacg,
    MS_FORMAT_TATHAM = Tatham,
    MS_FORMAT_TATHAM_PLAIN = TathamPlain,
    MS_FORMAT_POSITION = Position,
    MS_FORMAT_NUMBERED = Numbered,
    MS_FORMAT_BOARD = Board,
    MS_FORMAT_DISCORD = Discord,
    MS_FORMAT_REDDIT = Reddit,
});

/// A way to write a position as a pencil puzzle. Both are read as MS_FORMAT_POSITION, with no total.
#[derive(Clone, Copy)]
#[repr(i32)]
pub enum ms_puzzle_format {
    /// A puzz.link URL.
    MS_PUZZLE_FORMAT_PUZZ_LINK = 0,
    /// A pzprv3 file, which also holds flags.
    MS_PUZZLE_FORMAT_PZPRV3 = 1,
}

enumeration!(ms_puzzle_format = PuzzleFormat {
    MS_PUZZLE_FORMAT_PUZZ_LINK = PuzzLink,
    MS_PUZZLE_FORMAT_PZPRV3 = Pzprv3,
});

/// One board that was read: a position if its format is MS_FORMAT_POSITION, or else a layout.
pub type ms_document = Document;

/// Gets each board of a series, borrowed until it returns. It returns whether to go on.
pub type ms_each_document =
    Option<unsafe extern "C" fn(document: *const ms_document, context: *mut c_void) -> CBool>;

/// A format's name, such as "mbf-hex", or NULL if there is no such format. The string is static.
#[unsafe(no_mangle)]
pub extern "C" fn ms_format_name(format: Code<ms_format>) -> *const c_char {
    name_of!(format: Format)
}

/// Whether a format has a place for a start cell.
#[unsafe(no_mangle)]
pub extern "C" fn ms_format_holds_start(format: Code<ms_format>) -> bool {
    format.get().is_ok_and(Format::holds_start)
}

/// Checks that a format can hold a board of this size, before there is a board.
#[unsafe(no_mangle)]
pub extern "C" fn ms_format_check_size(
    format: Code<ms_format>,
    width: u32,
    height: u32,
    error: Out<ms_error>,
) -> ms_status {
    call(error, || Ok(format.get()?.check_size(Size::new(width, height)?)?))
}

/// Like ms_format_check_size, for any shape.
#[unsafe(no_mangle)]
pub extern "C" fn ms_format_check_shape(
    format: Code<ms_format>,
    shape: Option<&ms_shape>,
    error: Out<ms_error>,
) -> ms_status {
    call(error, || {
        need!(shape);
        Ok(format.get()?.check_shape(shape)?)
    })
}

/// Reads the one board in `input`, in whichever format it is.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ms_format_read(
    input: *const c_void,
    length: usize,
    document: Out<Box<ms_document>>,
    error: Out<ms_error>,
) -> ms_status {
    // SAFETY: the same contract.
    unsafe { ms_format_read_within(input, length, ptr::null(), ptr::null(), document, error) }
}

/// Like ms_format_read, with a `legend` (optional) and `limits` (optional).
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ms_format_read_within(
    input: *const c_void,
    length: usize,
    legend: *const ms_legend,
    limits: *const ms_limits,
    document: Out<Box<ms_document>>,
    error: Out<ms_error>,
) -> ms_status {
    make(document, "document", error, || {
        // SAFETY: the contract on arrays and on structs of options.
        let (input, legend, limits) = unsafe {
            (
                slice(input.cast::<u8>(), length, "input")?,
                read_legend(legend)?,
                read_limits(limits)?,
            )
        };
        Ok(format::read_within(input, &legend, limits)?)
    })
}

/// Like ms_format_read, for input that must be in `format`. All forms of text, and both forms of
/// Tatham's IDs, count as one format.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ms_format_read_as(
    input: *const c_void,
    length: usize,
    format: Code<ms_format>,
    document: Out<Box<ms_document>>,
    error: Out<ms_error>,
) -> ms_status {
    make(document, "document", error, || {
        // SAFETY: the contract on arrays.
        Ok(format::read_as(unsafe { slice(input.cast::<u8>(), length, "input") }?, format.get()?)?)
    })
}

/// Reads the boards of a contest file, a list of IDs or any other series, and hands each to `each`.
/// If that stops the reading, the status is MS_OK. A fault is met only after the boards before it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ms_format_read_all(
    input: *const c_void,
    length: usize,
    each: ms_each_document,
    context: *mut c_void,
    error: Out<ms_error>,
) -> ms_status {
    // SAFETY: the same contract.
    unsafe {
        ms_format_read_all_within(input, length, ptr::null(), ptr::null(), each, context, error)
    }
}

/// Like ms_format_read_all, with a `legend` (optional) and `limits` (optional) for each board.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ms_format_read_all_within(
    input: *const c_void,
    length: usize,
    legend: *const ms_legend,
    limits: *const ms_limits,
    each: ms_each_document,
    context: *mut c_void,
    error: Out<ms_error>,
) -> ms_status {
    call(error, || {
        need!(each);
        // SAFETY: the contract on arrays and on structs of options.
        let (input, legend, limits) = unsafe {
            (
                slice(input.cast::<u8>(), length, "input")?,
                read_legend(legend)?,
                read_limits(limits)?,
            )
        };
        for document in format::read_all_within(input, &legend, limits) {
            // SAFETY: the contract on callbacks.
            if !bool::from(unsafe { each(&document?, context) }) {
                break;
            }
        }
        Ok(())
    })
}

/// Writes a layout. `start` (optional) is left out unless the format holds one, or is for chat.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ms_format_write_layout(
    layout: Option<&ms_layout>,
    start: Option<&ms_pos>,
    format: Code<ms_format>,
    buffer: *mut c_void,
    capacity: usize,
    needed: Out<usize>,
    error: Out<ms_error>,
) -> ms_status {
    call(error, || {
        need!(layout);
        let bytes = format::write_layout(layout, start.map(|&start| start.into()), format.get()?)?;
        // SAFETY: the contract on buffers.
        unsafe { Buffer::new(buffer, capacity, needed) }.bytes(&bytes)
    })
}

/// Writes what a view shows as MS_FORMAT_POSITION, in which question marks and mines are hidden.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ms_format_write_position(
    view: ViewPointer,
    buffer: *mut c_void,
    capacity: usize,
    needed: Out<usize>,
    error: Out<ms_error>,
) -> ms_status {
    call(error, || {
        let bytes = format::write_position(view.need()?)?;
        // SAFETY: the contract on buffers.
        unsafe { Buffer::new(buffer, capacity, needed) }.bytes(&bytes)
    })
}

/// Writes the clues of a view as a pencil puzzle. The total is left out, and a hole becomes a '?'
/// clue. It fails for hexagons, wrapped edges and mines that were hit.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ms_format_write_puzzle(
    view: ViewPointer,
    format: Code<ms_puzzle_format>,
    buffer: *mut c_void,
    capacity: usize,
    needed: Out<usize>,
    error: Out<ms_error>,
) -> ms_status {
    call(error, || {
        let bytes = format::write_puzzle(view.need()?, format.get()?)?;
        // SAFETY: the contract on buffers.
        unsafe { Buffer::new(buffer, capacity, needed) }.bytes(&bytes)
    })
}

/// Frees a document.
#[unsafe(no_mangle)]
pub extern "C" fn ms_document_free(document: Option<Box<ms_document>>) {
    drop(document);
}

/// The format that it was written in.
#[unsafe(no_mangle)]
pub extern "C" fn ms_document_format(document: Option<&ms_document>) -> ms_format {
    read(document, Format::Text, Document::format).into()
}

/// The mines, or NULL if this is a position. The layout lasts as long as the document.
#[unsafe(no_mangle)]
pub extern "C" fn ms_document_layout(document: Option<&ms_document>) -> Option<&ms_layout> {
    document?.layout()
}

/// The position, or NULL if this is a layout. It lasts as long as the document.
#[unsafe(no_mangle)]
pub extern "C" fn ms_document_position(document: Option<&ms_document>) -> Option<&ms_position> {
    document?.position()
}

/// Whether the input names a cell to reveal first, which may be a mine. If so, writes `start`
/// (optional).
#[unsafe(no_mangle)]
pub extern "C" fn ms_document_start(document: Option<&ms_document>, start: Out<ms_pos>) -> bool {
    put_some(start, document.and_then(Document::start))
}
