//! Scores, IDs and saves
//!
//! An ID or a save opens in every later version and on every platform.

use alloc::boxed::Box;
use core::ffi::{CStr, c_char, c_void};

use super::error::{ms_error, ms_status};
use super::game::ms_game;
use super::glue::{Buffer, Failure, Out, call, give, make, need, slice};
use crate::game::{Error, Game, Scores};

/// How well a game was played. The rates count solved 3BV, so they are fair to an unfinished game.
#[repr(C)]
pub struct ms_scores {
    /// The clock.
    pub time_ms: u64,
    /// Every reveal, chord and mark up to the end, those that did nothing or were undone included.
    pub clicks: u64,
    /// The layout's 3BV. 0 while the game is undealt.
    pub bbbv: u32,
    /// The part of it that is cleared.
    pub solved_bbbv: u32,
    /// Solved 3BV per second. -1 while the clock shows 0.
    pub bbbv_per_second: f64,
    /// Solved 3BV per click, which chords can take above 1. -1 before the first click.
    pub efficiency: f64,
    pub reserved: [u32; 22],
}

impl From<Scores> for ms_scores {
    fn from(scores: Scores) -> Self {
        let Scores { time_ms, clicks, bbbv, solved_bbbv } = scores;
        let [bbbv_per_second, efficiency] =
            [scores.bbbv_per_second(), scores.efficiency()].map(|rate| rate.unwrap_or(-1.0));
        Self { time_ms, clicks, bbbv, solved_bbbv, bbbv_per_second, efficiency, reserved: [0; 22] }
    }
}

/// The scores so far. This reads the whole board, and the total 3BV tells something of the hidden
/// mines; ms_game_time_ms does neither.
#[unsafe(no_mangle)]
pub extern "C" fn ms_game_scores(
    game: Option<&ms_game>,
    now_ms: u64,
    scores: Out<ms_scores>,
    error: Out<ms_error>,
) -> ms_status {
    give(scores, "scores", error, || {
        need!(game);
        Ok(game.scores(now_ms).into())
    })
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
    make(game, "game", error, || {
        if id.is_null() {
            return Err(Failure::Null("id"));
        }
        // SAFETY: the contract on text.
        Ok(Game::from_id(utf8(unsafe { CStr::from_ptr(id) })?)?)
    })
}

/// Bytes that are not UTF-8 count as a character that no ID has.
fn utf8(id: &CStr) -> Result<&str, Error> {
    id.to_str().map_err(|_| {
        let before = id.to_bytes().utf8_chunks().next().map_or("", |chunk| chunk.valid());
        let place = before.chars().count() + 1;
        Error::IdCharacter { character: char::REPLACEMENT_CHARACTER, place }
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
    make(game, "game", error, || {
        // SAFETY: the contract on arrays.
        Ok(Game::load(unsafe { slice(bytes.cast(), length, "bytes") }?, now_ms)?)
    })
}
