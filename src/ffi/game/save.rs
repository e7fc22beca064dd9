//! IDs and saves
//!
//! An ID or a save opens in every later version and on every platform.

use alloc::boxed::Box;
use core::ffi::{CStr, c_char, c_void};
use core::ptr;

use super::game::ms_game;
use super::settings::ms_settings;
use crate::Pos;
use crate::ffi::board::grid::ms_pos;
use crate::ffi::board::limits::{ms_limits, read_limits};
use crate::ffi::error::{ms_error, ms_status};
use crate::ffi::glue::{Buffer, Failure, Out, call, make, need, put, slice, write_options};
use crate::game::{Error, Game, Summary};

/// What an ID or a save holds besides its settings. A value that it does not have is 0.
#[repr(C)]
pub struct ms_summary {
    /// What ms_limits.moves bounds: the entries of a save's record, or the moves in a save of
    /// version 1.
    pub moves: u64,
    pub seed: u64,
    /// The first click that the mines are placed for.
    pub start: ms_pos,
    pub has_seed: bool,
    pub has_start: bool,
    pub reserved: [u32; 9],
}

/// Writes a short text that names this board. It holds the settings, the seed and the first click
/// or, for a game made from a layout, that layout.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ms_game_id(
    game: Option<&ms_game>,
    buffer: *mut c_char,
    capacity: usize,
    needed: Out<usize>,
    error: Out<ms_error>,
) -> ms_status {
    call(error, || {
        need!(game);
        // SAFETY: the contract on buffers.
        unsafe { Buffer::new(buffer, capacity, needed) }.text(&game.id()?)
    })
}

/// Makes the game that an ID names, before its first click: reveal ms_game_start to make that
/// click. No other cell is protected. Case, white space and hyphens do not matter.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ms_game_from_id(
    id: *const c_char,
    game: Out<Box<ms_game>>,
    error: Out<ms_error>,
) -> ms_status {
    // SAFETY: the same contract.
    unsafe { ms_game_from_id_within(id, ptr::null(), game, error) }
}

/// Like ms_game_from_id, within `limits` (optional). The game keeps the limit on steps, for its
/// deal and for judging each guess.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ms_game_from_id_within(
    id: *const c_char,
    limits: *const ms_limits,
    game: Out<Box<ms_game>>,
    error: Out<ms_error>,
) -> ms_status {
    make(game, "game", error, || {
        // SAFETY: the contracts on text and structs.
        let (id, limits) = unsafe { (read_id(id)?, read_limits(limits)?) };
        Ok(Game::from_id_within(id, limits)?)
    })
}

/// Bytes that are not UTF-8 count as a character that no ID has.
///
/// # Safety
/// A pointer that is not null leads to text with a NUL, which nothing changes during `'a`.
unsafe fn read_id<'a>(id: *const c_char) -> Result<&'a str, Failure> {
    if id.is_null() {
        return Err(Failure::Null("id"));
    }
    // SAFETY: by the caller's promise.
    let id = unsafe { CStr::from_ptr(id) };
    id.to_str().map_err(|_| {
        let before = id.to_bytes().utf8_chunks().next().map_or("", |chunk| chunk.valid());
        let place = before.chars().count() + 1;
        Error::IdCharacter { character: char::REPLACEMENT_CHARACTER, place }.into()
    })
}

/// Writes the whole game as bytes. Their number can change with `now_ms`, so ask for the size and
/// for the bytes with the same one.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ms_game_save(
    game: Option<&ms_game>,
    now_ms: u64,
    buffer: *mut c_void,
    capacity: usize,
    needed: Out<usize>,
    error: Out<ms_error>,
) -> ms_status {
    call(error, || {
        need!(game);
        // SAFETY: the contract on buffers.
        unsafe { Buffer::new(buffer, capacity, needed) }.bytes(&game.save(now_ms)?)
    })
}

/// Makes the game that was saved as these bytes, without running the generator. Its clock goes on
/// from `now_ms` if it was running, so the time in between does not count.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ms_game_load(
    bytes: *const c_void,
    length: usize,
    now_ms: u64,
    game: Out<Box<ms_game>>,
    error: Out<ms_error>,
) -> ms_status {
    // SAFETY: the same contract.
    unsafe { ms_game_load_within(bytes, length, now_ms, ptr::null(), game, error) }
}

/// Like ms_game_load, within `limits` (optional). The cells and the moves are checked before a
/// board is made. The game keeps the limit on steps, for its deal and for judging each guess.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ms_game_load_within(
    bytes: *const c_void,
    length: usize,
    now_ms: u64,
    limits: *const ms_limits,
    game: Out<Box<ms_game>>,
    error: Out<ms_error>,
) -> ms_status {
    make(game, "game", error, || {
        // SAFETY: the contracts on arrays and structs.
        let (save, limits) =
            unsafe { (slice(bytes.cast(), length, "bytes")?, read_limits(limits)?) };
        Ok(Game::load_within(save, now_ms, limits)?)
    })
}

/// Reads an ID's `settings` and `summary` (optional) without making its board. Pass
/// `sizeof *settings`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ms_id_summary(
    id: *const c_char,
    settings: *mut ms_settings,
    struct_size: usize,
    summary: Out<ms_summary>,
    error: Out<ms_error>,
) -> ms_status {
    // SAFETY: the contracts on text and structs.
    call(error, || unsafe {
        write_summary(settings, struct_size, summary, || Ok(Summary::of_id(read_id(id)?)?))
    })
}

/// Like ms_id_summary, for a save. This checks its checksums, and not its moves.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ms_save_summary(
    bytes: *const c_void,
    length: usize,
    settings: *mut ms_settings,
    struct_size: usize,
    summary: Out<ms_summary>,
    error: Out<ms_error>,
) -> ms_status {
    // SAFETY: the contracts on arrays and structs.
    call(error, || unsafe {
        let save = slice(bytes.cast(), length, "bytes")?;
        write_summary(settings, struct_size, summary, || Ok(Summary::of_save(save)?))
    })
}

/// # Safety
/// As for [`write_options`].
unsafe fn write_summary(
    settings: *mut ms_settings,
    struct_size: usize,
    summary: Out<ms_summary>,
    read: impl FnOnce() -> Result<Summary, Failure>,
) -> Result<(), Failure> {
    // `write_options` cannot fail once it asks for the value, so no output is written on failure.
    let value = || {
        let Summary { settings, seed, start, moves } = read()?;
        let settings = ms_settings::fitted(settings, struct_size)?;
        let has_seed = seed.is_some();
        let has_start = start.is_some();
        let seed = seed.unwrap_or(0);
        let start = start.unwrap_or(Pos::new(0, 0)).into();
        put(summary, ms_summary { moves, seed, start, has_seed, has_start, reserved: [0; 9] });
        Ok(settings)
    };
    // SAFETY: by the caller's promise.
    unsafe { write_options(settings, struct_size, value) }
}
