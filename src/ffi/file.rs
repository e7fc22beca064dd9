//! Files
//!
//! One call opens whatever a user hands over: a board or a position in any ms_format, a game ID, a
//! save or a replay. A failure has the status of the kind of file that the input most resembles.
//! What a file lends lasts as long as the file.

use alloc::boxed::Box;
use core::ffi::{c_char, c_void};
use core::ptr;

use super::board::grid::ms_pos;
use super::board::layout::ms_layout;
use super::board::limits::{ms_limits, read_limits};
use super::board::position::ms_position;
use super::error::{ms_error, ms_status};
use super::format::ms_document;
use super::game::game::ms_game;
use super::glue::{Buffer, Failure, Out, call, make, need, put_some, read, slice};
use super::legend::{ms_legend, read_legend};
use super::replay::recording::ms_recording;
use crate::file::{self, Contents};

/// What a file holds.
pub type ms_file = Contents;

/// The kinds of file.
#[derive(Clone, Copy)]
#[repr(i32)]
pub enum ms_file_kind {
    /// A layout or a position: see ms_file_document.
    MS_FILE_BOARD = 0,
    /// A game ID. Its game is dealt, and waits for the first click.
    MS_FILE_ID = 1,
    /// A saved game, loaded at the time 0: see ms_game_shift_clock.
    MS_FILE_SAVE = 2,
    /// A replay: see ms_file_recording.
    MS_FILE_REPLAY = 3,
}

impl From<file::Error> for Failure {
    fn from(error: file::Error) -> Self {
        match error {
            file::Error::Board(error) => error.into(),
            file::Error::Game(error) => error.into(),
            file::Error::Replay(error) => error.into(),
        }
    }
}

/// Reads the one board, position, game ID, save or replay in `input`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ms_file_open(
    input: *const c_void,
    length: usize,
    file: Out<Box<ms_file>>,
    error: Out<ms_error>,
) -> ms_status {
    // SAFETY: the same contract.
    unsafe { ms_file_open_within(input, length, ptr::null(), ptr::null(), file, error) }
}

/// Like ms_file_open, with a `legend` (optional) and `limits` (optional).
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ms_file_open_within(
    input: *const c_void,
    length: usize,
    legend: *const ms_legend,
    limits: *const ms_limits,
    file: Out<Box<ms_file>>,
    error: Out<ms_error>,
) -> ms_status {
    make(file, "file", error, || {
        // SAFETY: the contract on arrays and on structs of options.
        let (input, legend, limits) = unsafe {
            (
                slice(input.cast::<u8>(), length, "input")?,
                read_legend(legend)?,
                read_limits(limits)?,
            )
        };
        Ok(file::open_within(input, &legend, limits)?)
    })
}

/// Frees a file.
#[unsafe(no_mangle)]
pub extern "C" fn ms_file_free(file: Option<Box<ms_file>>) {
    drop(file);
}

/// The kind of file that it is.
#[unsafe(no_mangle)]
pub extern "C" fn ms_file_kind_of(file: Option<&ms_file>) -> ms_file_kind {
    read(file, ms_file_kind::MS_FILE_BOARD, |file| match file {
        Contents::Board(_) => ms_file_kind::MS_FILE_BOARD,
        Contents::Id(_) => ms_file_kind::MS_FILE_ID,
        Contents::Save(_) => ms_file_kind::MS_FILE_SAVE,
        Contents::Replay(_) => ms_file_kind::MS_FILE_REPLAY,
    })
}

/// Writes the name of the board's or the replay's format, or else "id" or "save".
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ms_file_format_name(
    file: Option<&ms_file>,
    buffer: *mut c_char,
    capacity: usize,
    needed: Out<usize>,
    error: Out<ms_error>,
) -> ms_status {
    call(error, || {
        need!(file);
        // SAFETY: the contract on buffers.
        unsafe { Buffer::new(buffer, capacity, needed) }.text(&file.format_name())
    })
}

/// The mines, or NULL for a position and for a game that was saved before it was dealt.
#[unsafe(no_mangle)]
pub extern "C" fn ms_file_layout(file: Option<&ms_file>) -> Option<&ms_layout> {
    file?.layout()
}

/// The position, or NULL if the file holds anything else.
#[unsafe(no_mangle)]
pub extern "C" fn ms_file_position(file: Option<&ms_file>) -> Option<&ms_position> {
    file?.position()
}

/// Whether a cell is to be revealed first, or was. If so, writes `start` (optional).
#[unsafe(no_mangle)]
pub extern "C" fn ms_file_start(file: Option<&ms_file>, start: Out<ms_pos>) -> bool {
    put_some(start, file.and_then(Contents::start))
}

/// The document of MS_FILE_BOARD, or else NULL.
#[unsafe(no_mangle)]
pub extern "C" fn ms_file_document(file: Option<&ms_file>) -> Option<&ms_document> {
    if let Contents::Board(document) = file? { Some(document) } else { None }
}

/// The game of MS_FILE_ID or MS_FILE_SAVE, or else NULL. Play on a copy from ms_game_clone.
#[unsafe(no_mangle)]
pub extern "C" fn ms_file_game(file: Option<&ms_file>) -> Option<&ms_game> {
    if let Contents::Id(game) | Contents::Save(game) = file? { Some(game) } else { None }
}

/// The recording of MS_FILE_REPLAY, or else NULL.
#[unsafe(no_mangle)]
pub extern "C" fn ms_file_recording(file: Option<&ms_file>) -> Option<&ms_recording> {
    if let Contents::Replay(recording) = file? { Some(recording) } else { None }
}
