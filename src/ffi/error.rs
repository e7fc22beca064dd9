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
    /// Width times height is above MS_MAX_CELLS, or too many cells are undecided for perfect play.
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
    /// The input asks for more cells, moves or steps than the limits allow: see ms_limits.
    MS_ERROR_OVER_LIMIT = 112,
    /// The text is not the name or the notation of any value.
    MS_ERROR_UNKNOWN_NAME = 113,
    /// The place is a hole in the board's shape.
    MS_ERROR_HOLE = 114,
    /// A mask is ragged, has an unknown symbol or leaves no cell.
    MS_ERROR_BAD_MASK = 115,
    /// A wrapped side is under 3, or wrapped hexagons have an odd height.
    MS_ERROR_CANNOT_WRAP = 116,
    /// A layout has the size of the board or layout that it is for, but not its shape.
    MS_ERROR_SHAPE_MISMATCH = 117,
    /// The format or the statistic is defined only for squares, with no wrapping and no holes.
    MS_ERROR_NOT_PLAIN = 118,
    /// The lives would be none, or no more than the mines that are hit already.
    MS_ERROR_TOO_FEW_LIVES = 119,
    /// A cell that was to be open from the start holds a mine.
    MS_ERROR_GIVEN_IS_MINE = 120,
    /// Cells were to be given on a board that is undealt, or whose game is over.
    MS_ERROR_NOT_IN_PLAY = 121,

    /// No layout fits the clues, or the clues and the trusted flags, whatever the mine count.
    MS_ERROR_IMPOSSIBLE_CLUES = 200,
    /// The clues can be met, but not with the position's number of mines.
    MS_ERROR_IMPOSSIBLE_MINE_COUNT = 201,

    /// There is nothing to read but white space.
    MS_ERROR_EMPTY_INPUT = 300,
    /// The input is in no known format.
    MS_ERROR_UNRECOGNISED = 301,
    /// The input is in another format than the one asked for.
    MS_ERROR_WRONG_FORMAT = 302,
    /// The input holds more than one board. ms_format_read_all reads them all.
    MS_ERROR_SEVERAL_BOARDS = 303,
    /// A board is followed by text that is neither another board nor its title.
    MS_ERROR_TEXT_AFTER_BOARD = 304,
    /// UTF-16 text stops in the middle of a character.
    MS_ERROR_CUT_CHARACTER = 305,
    /// A character does not belong where it stands.
    MS_ERROR_UNEXPECTED = 306,
    /// A part of the input is not there.
    MS_ERROR_MISSING = 307,
    /// There are too many or too few cells in a row, rows, digits or mines.
    MS_ERROR_WRONG_COUNT = 308,
    /// A number does not fit in 32 bits.
    MS_ERROR_NUMBER_TOO_LARGE = 309,
    /// The format cannot hold a board of this size.
    MS_ERROR_TOO_LARGE_FOR_FORMAT = 310,
    /// The input puts a mine beyond the last cell.
    MS_ERROR_MINE_PAST_END = 311,
    /// A game ID of Tatham's Mines holds a random seed in place of a layout.
    MS_ERROR_SEED_ID = 312,
    /// The format has no place for mines.
    MS_ERROR_NOT_FOR_LAYOUTS = 313,
    /// A number in a layout is not the count of the mines round it.
    MS_ERROR_WRONG_NUMBER = 314,
    /// A position has no mine count, from a header or the legend, and one is needed.
    MS_ERROR_NO_MINE_COUNT = 315,

    /// The 3BV range holds no number.
    MS_ERROR_EMPTY_BBBV_RANGE = 400,
    /// The 3BV range lies above the number of safe cells.
    MS_ERROR_BBBV_TOO_HIGH = 401,
    /// Every layout needs a guess, so no other seed or budget will help.
    MS_ERROR_NO_GUESS_IMPOSSIBLE = 402,
    /// The budget ran out before the search had a result. A larger one may be enough.
    MS_ERROR_BUDGET_SPENT = 403,
    /// The caller's callback broke off the search.
    MS_ERROR_CANCELLED = 404,
    /// No layout has the difficulty asked for, so no other seed or budget will help.
    MS_ERROR_DIFFICULTY_IMPOSSIBLE = 405,
    /// No seed will reach the 3BV range. `value` is its nearer end, and `limit` the 3BV of a deal.
    MS_ERROR_BBBV_OUT_OF_REACH = 406,

    /// A paused game takes no moves.
    MS_ERROR_PAUSED = 500,
    /// A game has no ID before the reveal that decides its board.
    MS_ERROR_NO_ID_YET = 501,
    /// The text holds a character that no game ID has.
    MS_ERROR_ID_CHARACTER = 502,
    /// The text does not begin as a game ID does.
    MS_ERROR_NOT_AN_ID = 503,
    /// The ID's checksum does not match.
    MS_ERROR_ID_MISTYPED = 504,
    /// The ID's checksum matches, but what it holds is no game.
    MS_ERROR_ID_INVALID = 505,
    /// The ID uses something that a later version added.
    MS_ERROR_ID_NEWER = 506,
    /// The bytes do not begin with a save's signature.
    MS_ERROR_NOT_A_SAVE = 507,
    /// The save ends early.
    MS_ERROR_SAVE_CUT = 508,
    /// A checksum of the save does not match, or what it holds is no game.
    MS_ERROR_SAVE_DAMAGED = 509,
    /// The save uses something that a later version added.
    MS_ERROR_SAVE_NEWER = 510,
    /// Several layouts fit a position, so it is no one game.
    MS_ERROR_SEVERAL_SOLUTIONS = 511,

    /// The bytes are in none of the formats of replays.
    MS_ERROR_NOT_A_REPLAY = 600,
    /// The replay ends before its events do.
    MS_ERROR_REPLAY_CUT = 601,
    /// The replay breaks its format.
    MS_ERROR_REPLAY_DAMAGED = 602,
    /// The replay is of a version, or of a game with rules, that the library does not know.
    MS_ERROR_REPLAY_UNSUPPORTED = 603,
    /// The format cannot hold the recording, or is only read.
    MS_ERROR_REPLAY_UNWRITABLE = 604,
    /// The game has no mines yet.
    MS_ERROR_UNDEALT = 605,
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
    /// The column of the cell at fault; otherwise UINT32_MAX.
    pub x: u32,
    /// The row of the cell at fault; otherwise UINT32_MAX.
    pub y: u32,
    pub reserved: [u32; 5],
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
    (ms_status::MS_ERROR_OVER_LIMIT, c"the input is past a limit"),
    (ms_status::MS_ERROR_UNKNOWN_NAME, c"the text names no value"),
    (ms_status::MS_ERROR_HOLE, c"the place is a hole"),
    (ms_status::MS_ERROR_BAD_MASK, c"the mask is no shape"),
    (ms_status::MS_ERROR_CANNOT_WRAP, c"the board cannot wrap"),
    (ms_status::MS_ERROR_SHAPE_MISMATCH, c"the shapes differ"),
    (ms_status::MS_ERROR_NOT_PLAIN, c"that needs the plain grid"),
    (ms_status::MS_ERROR_TOO_FEW_LIVES, c"no life would be left"),
    (ms_status::MS_ERROR_GIVEN_IS_MINE, c"a given cell is a mine"),
    (ms_status::MS_ERROR_NOT_IN_PLAY, c"the board is not in play"),
    (ms_status::MS_ERROR_IMPOSSIBLE_CLUES, c"no layout fits the clues"),
    (ms_status::MS_ERROR_IMPOSSIBLE_MINE_COUNT, c"no layout fits the mine count"),
    (ms_status::MS_ERROR_EMPTY_INPUT, c"the input is empty"),
    (ms_status::MS_ERROR_UNRECOGNISED, c"the input is in no known format"),
    (ms_status::MS_ERROR_WRONG_FORMAT, c"the input is in another format"),
    (ms_status::MS_ERROR_SEVERAL_BOARDS, c"the input holds several boards"),
    (ms_status::MS_ERROR_TEXT_AFTER_BOARD, c"stray text follows the board"),
    (ms_status::MS_ERROR_CUT_CHARACTER, c"the text stops inside a character"),
    (ms_status::MS_ERROR_UNEXPECTED, c"a character is out of place"),
    (ms_status::MS_ERROR_MISSING, c"a part of the input is missing"),
    (ms_status::MS_ERROR_WRONG_COUNT, c"the input has a wrong count"),
    (ms_status::MS_ERROR_NUMBER_TOO_LARGE, c"a number is too large"),
    (ms_status::MS_ERROR_TOO_LARGE_FOR_FORMAT, c"the board is too large for the format"),
    (ms_status::MS_ERROR_MINE_PAST_END, c"a mine lies beyond the last cell"),
    (ms_status::MS_ERROR_SEED_ID, c"the ID holds a seed, not a layout"),
    (ms_status::MS_ERROR_NOT_FOR_LAYOUTS, c"the format cannot hold a layout"),
    (ms_status::MS_ERROR_WRONG_NUMBER, c"a number does not match the mines"),
    (ms_status::MS_ERROR_NO_MINE_COUNT, c"the position has no mine count"),
    (ms_status::MS_ERROR_EMPTY_BBBV_RANGE, c"the 3BV range is empty"),
    (ms_status::MS_ERROR_BBBV_TOO_HIGH, c"the 3BV range is too high"),
    (ms_status::MS_ERROR_NO_GUESS_IMPOSSIBLE, c"every layout needs a guess"),
    (ms_status::MS_ERROR_BUDGET_SPENT, c"the budget was spent"),
    (ms_status::MS_ERROR_CANCELLED, c"the search was cancelled"),
    (ms_status::MS_ERROR_DIFFICULTY_IMPOSSIBLE, c"no layout has that difficulty"),
    (ms_status::MS_ERROR_BBBV_OUT_OF_REACH, c"the 3BV range is out of reach"),
    (ms_status::MS_ERROR_PAUSED, c"the game is paused"),
    (ms_status::MS_ERROR_NO_ID_YET, c"the game has no ID yet"),
    (ms_status::MS_ERROR_ID_CHARACTER, c"the game ID has a stray character"),
    (ms_status::MS_ERROR_NOT_AN_ID, c"the text is not a game ID"),
    (ms_status::MS_ERROR_ID_MISTYPED, c"the game ID is mistyped"),
    (ms_status::MS_ERROR_ID_INVALID, c"the game ID is invalid"),
    (ms_status::MS_ERROR_ID_NEWER, c"the game ID is from a newer version"),
    (ms_status::MS_ERROR_NOT_A_SAVE, c"the bytes are not a saved game"),
    (ms_status::MS_ERROR_SAVE_CUT, c"the saved game is cut short"),
    (ms_status::MS_ERROR_SAVE_DAMAGED, c"the saved game is damaged"),
    (ms_status::MS_ERROR_SAVE_NEWER, c"the saved game is from a newer version"),
    (ms_status::MS_ERROR_SEVERAL_SOLUTIONS, c"the position has several solutions"),
    (ms_status::MS_ERROR_NOT_A_REPLAY, c"the bytes are not a replay"),
    (ms_status::MS_ERROR_REPLAY_CUT, c"the replay is cut short"),
    (ms_status::MS_ERROR_REPLAY_DAMAGED, c"the replay is damaged"),
    (ms_status::MS_ERROR_REPLAY_UNSUPPORTED, c"the replay is of an unsupported kind"),
    (ms_status::MS_ERROR_REPLAY_UNWRITABLE, c"the replay cannot be written in that format"),
    (ms_status::MS_ERROR_UNDEALT, c"the game is not dealt yet"),
];

/// A few words for a status, or "unknown status". The string is static.
#[unsafe(no_mangle)]
pub extern "C" fn ms_status_text(status: Code<ms_status>) -> *const c_char {
    let known = TEXTS.iter().find(|(known, _)| *known as i32 == status.0);
    known.map_or(c"unknown status", |(_, text)| text).as_ptr()
}
