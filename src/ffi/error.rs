//! Errors
//!
//! ```c
//! ms_error error;
//! if (ms_board_new(9, 9, 81, 7, &board, &error) != MS_OK)
//!     puts(error.message); // 81 mines do not fit: a 9x9 board holds at most 80
//! ```

use core::ffi::{CStr, c_char};

use super::glue::Code;

/// The length of `ms_error.message`, with its NUL.
pub const MS_MESSAGE_CAPACITY: usize = 256;

/// `ms_error.offset` when the fault is at no particular byte.
pub const MS_NO_OFFSET: u64 = u64::MAX;

/// How a call went. The numbers never change, and later versions may add more.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(i32)]
pub enum ms_status {
    /// Success.
    MS_OK = 0,
    /// A pointer that must not be NULL is.
    MS_ERROR_NULL = 1,
    /// An enumeration, a length or a struct_size has a value that it cannot have.
    MS_ERROR_INVALID_ARGUMENT = 2,
    /// An array is too short.
    MS_ERROR_BUFFER_TOO_SMALL = 3,
    /// The allocator refused a request.
    MS_ERROR_OUT_OF_MEMORY = 4,
    /// A bug in the library. Free the handles that the call was to change.
    MS_ERROR_INTERNAL = 5,

    /// A cell lies outside the board.
    MS_ERROR_OFF_BOARD = 100,
    /// A width or a height is 0.
    MS_ERROR_EMPTY_SIZE = 101,
    /// A width or a height is above MS_MAX_SIDE.
    MS_ERROR_SIDE_TOO_LONG = 102,
    /// Width times height is above MS_MAX_CELLS.
    MS_ERROR_TOO_MANY_CELLS = 103,
    /// The mines would leave no safe cell.
    MS_ERROR_TOO_MANY_MINES = 104,
    /// The mines do not fit outside the opening round the first click.
    MS_ERROR_NO_ROOM_FOR_OPENING = 105,
    /// A list of mines names a cell twice.
    MS_ERROR_DUPLICATE_MINE = 106,
    /// The caller's random generator keeps naming cells that cannot take a mine.
    MS_ERROR_STUCK_GENERATOR = 107,
    /// A layout has another size than the board or layout that it is for.
    MS_ERROR_SIZE_MISMATCH = 108,
    /// The board already has its mines.
    MS_ERROR_ALREADY_DEALT = 109,
    /// A position was given a cell that no game in progress shows.
    MS_ERROR_INVALID_CELL = 110,
    /// The operating system gave no random bytes.
    MS_ERROR_NO_OS_SEED = 111,
}

/// The details of a failure.
#[repr(C)]
pub struct ms_error {
    /// What the call returned.
    pub status: ms_status,
    /// The line of a fault in text, from 1; otherwise 0.
    pub line: u32,
    /// The column of a fault in text, in characters from 1; otherwise 0.
    pub column: u32,
    pub reserved: [u32; 7],
    /// The offset of a fault in binary data, from 0; otherwise MS_NO_OFFSET.
    pub offset: u64,
    /// A number that was past a limit; otherwise 0.
    pub value: u64,
    /// That limit; otherwise 0.
    pub limit: u64,
    /// The cause in English, with the numbers above. The wording may change.
    pub message: [c_char; MS_MESSAGE_CAPACITY],
}

const TEXTS: &[(ms_status, &CStr)] = &[
    (ms_status::MS_OK, c"success"),
    (ms_status::MS_ERROR_NULL, c"a required pointer is NULL"),
    (ms_status::MS_ERROR_INVALID_ARGUMENT, c"an argument has an impossible value"),
    (ms_status::MS_ERROR_BUFFER_TOO_SMALL, c"the buffer is too small"),
    (ms_status::MS_ERROR_OUT_OF_MEMORY, c"out of memory"),
    (ms_status::MS_ERROR_INTERNAL, c"a bug in the library"),
    (ms_status::MS_ERROR_OFF_BOARD, c"the cell is off the board"),
    (ms_status::MS_ERROR_EMPTY_SIZE, c"the board has no cells"),
    (ms_status::MS_ERROR_SIDE_TOO_LONG, c"a side of the board is too long"),
    (ms_status::MS_ERROR_TOO_MANY_CELLS, c"the board has too many cells"),
    (ms_status::MS_ERROR_TOO_MANY_MINES, c"the mines leave no safe cell"),
    (ms_status::MS_ERROR_NO_ROOM_FOR_OPENING, c"the mines do not fit round an opening"),
    (ms_status::MS_ERROR_DUPLICATE_MINE, c"a mine is listed twice"),
    (ms_status::MS_ERROR_STUCK_GENERATOR, c"the random generator is stuck"),
    (ms_status::MS_ERROR_SIZE_MISMATCH, c"the sizes differ"),
    (ms_status::MS_ERROR_ALREADY_DEALT, c"the board is already dealt"),
    (ms_status::MS_ERROR_INVALID_CELL, c"a position cannot show that cell"),
    (ms_status::MS_ERROR_NO_OS_SEED, c"the operating system gave no seed"),
];

/// A few words for a status, or "unknown status". The string is static.
#[unsafe(no_mangle)]
pub extern "C" fn ms_status_text(status: Code<ms_status>) -> *const c_char {
    let known = TEXTS.iter().find(|(known, _)| *known as i32 == status.0);
    known.map_or(c"unknown status", |(_, text)| text).as_ptr()
}
