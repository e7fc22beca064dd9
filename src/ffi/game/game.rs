//! Games
//!
//! A game reads no clock. A call that needs the time takes `now_ms`, in milliseconds from any
//! origin, and a time that lies before the previous one counts as no time passed. The clock runs
//! from the first reveal, or with givens the first move, to the end. A paused game refuses moves,
//! undo, redo and hints.

use alloc::boxed::Box;

use super::settings::{ms_settings, read_settings};
use crate::State;
use crate::ffi::board::board::ms_board;
use crate::ffi::board::cell::ms_state;
use crate::ffi::board::grid::{ms_pos, read_givens};
use crate::ffi::board::layout::ms_layout;
use crate::ffi::error::{ms_error, ms_status};
use crate::ffi::glue::{
    Buffer, CBool, Out, ViewPointer, call, make, need, put_some, read, write_options,
};
use crate::ffi::puzzle::ms_puzzle;
use crate::ffi::solver::solver::ms_solver;
use crate::game::{Game, Setup};

/// One sitting at a board: dealing, a clock, undo, scores, a replay, an ID to share, and saves.
pub type ms_game = Game;

/// Makes an undealt game. The settings, the seed and the first reveal decide its mines.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ms_game_new(
    settings: *const ms_settings,
    seed: u64,
    game: Out<Box<ms_game>>,
    error: Out<ms_error>,
) -> ms_status {
    // SAFETY: the contract on structs.
    make(game, "game", error, || Ok(Game::new(unsafe { read_settings(settings) }?, seed)?))
}

/// Makes a game on a copy of these mines. `start` (optional) is the first click that they came
/// with: it is kept, and is not revealed.
#[unsafe(no_mangle)]
pub extern "C" fn ms_game_from_layout(
    layout: Option<&ms_layout>,
    start: Option<&ms_pos>,
    game: Out<Box<ms_game>>,
    error: Out<ms_error>,
) -> ms_status {
    make(game, "game", error, || {
        need!(layout);
        Ok(Game::from_layout(layout.try_clone()?, start.map(|&start| start.into()))?)
    })
}

/// Like ms_game_from_layout, with `lives`, and with exactly the safe cells of `givens` open from
/// the beginning. No undo closes them, and the 3BV that they solve is left out of the scores.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ms_game_from_setup(
    layout: Option<&ms_layout>,
    start: Option<&ms_pos>,
    givens: *const ms_pos,
    given_count: usize,
    lives: u32,
    game: Out<Box<ms_game>>,
    error: Out<ms_error>,
) -> ms_status {
    make(game, "game", error, || {
        need!(layout);
        // SAFETY: the contract on arrays.
        let givens = unsafe { read_givens(givens, given_count) }?;
        let start = start.map(|&start| start.into());
        Ok(Game::from_setup(Setup { layout: layout.try_clone()?, start, givens, lives })?)
    })
}

/// Makes a game with a puzzle's solution and givens. Unlike the puzzle, it tells its mine count.
#[unsafe(no_mangle)]
pub extern "C" fn ms_game_from_puzzle(
    puzzle: Option<&ms_puzzle>,
    lives: u32,
    game: Out<Box<ms_game>>,
    error: Out<ms_error>,
) -> ms_status {
    make(game, "game", error, || {
        need!(puzzle);
        Ok(Game::from_setup(Setup { lives, ..Setup::from_puzzle(puzzle)? })?)
    })
}

/// Like ms_game_from_puzzle, for a position with exactly one solution, such as a puzzle that was
/// read. Its marks are left out, and mines that were hit are hidden again.
#[unsafe(no_mangle)]
pub extern "C" fn ms_game_from_position(
    view: ViewPointer,
    solver: Option<&mut ms_solver>,
    lives: u32,
    game: Out<Box<ms_game>>,
    error: Out<ms_error>,
) -> ms_status {
    make(game, "game", error, || {
        need!(solver);
        Ok(Game::from_setup(Setup { lives, ..Setup::from_position(view.need()?, solver)? })?)
    })
}

/// Makes a copy of a game, with its clock and its history.
#[unsafe(no_mangle)]
pub extern "C" fn ms_game_clone(
    game: Option<&ms_game>,
    copy: Out<Box<ms_game>>,
    error: Out<ms_error>,
) -> ms_status {
    make(copy, "copy", error, || {
        need!(game);
        Ok(game.try_clone()?)
    })
}

/// Frees a game.
#[unsafe(no_mangle)]
pub extern "C" fn ms_game_free(game: Option<Box<ms_game>>) {
    drop(game);
}

/// Changes the setting `question_marks`. Question marks that are on the board stay.
#[unsafe(no_mangle)]
pub extern "C" fn ms_game_set_question_marks(game: Option<&mut ms_game>, enabled: CBool) {
    read(game, (), |game| game.set_question_marks(enabled.into()));
}

/// The game's board, to read. It lasts until the game is next changed or freed.
#[unsafe(no_mangle)]
pub extern "C" fn ms_game_board(game: Option<&ms_game>) -> Option<&ms_board> {
    game.map(Game::board)
}

/// What the player sees.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ms_game_view(game: *const ms_game) -> ViewPointer {
    // SAFETY: the contract on views, and the board is a field of the game.
    unsafe { ViewPointer::of(game, Game::board) }
}

/// How far the game has come.
#[unsafe(no_mangle)]
pub extern "C" fn ms_game_state(game: Option<&ms_game>) -> ms_state {
    read(game, State::Undealt, Game::state).into()
}

/// Lists the cells that the last move, undo or redo changed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ms_game_changes(
    game: Option<&ms_game>,
    buffer: *mut ms_pos,
    capacity: usize,
    needed: Out<usize>,
    error: Out<ms_error>,
) -> ms_status {
    call(error, || {
        need!(game);
        // SAFETY: the contract on buffers.
        unsafe { Buffer::new(buffer, capacity, needed) }.list(game.changes())
    })
}

/// The mines, hidden ones included, or NULL while the game is undealt. The layout lasts until the
/// game is next changed or freed.
#[unsafe(no_mangle)]
pub extern "C" fn ms_game_layout(game: Option<&ms_game>) -> Option<&ms_layout> {
    game?.layout()
}

/// Fills in the game's settings. One made from a layout has MS_FIRST_CLICK_ANY. Settings hold
/// no mines and no givens: ms_game_from_setup makes such a game again.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ms_game_settings(
    game: Option<&ms_game>,
    settings: *mut ms_settings,
    struct_size: usize,
    error: Out<ms_error>,
) -> ms_status {
    call(error, || {
        need!(game);
        let value = || ms_settings::fitted(game.settings().clone(), struct_size);
        // SAFETY: the contract on structs.
        unsafe { write_options(settings, struct_size, value) }
    })
}

/// Whether the mines come from a seed and not from a layout. If so, writes `seed` (optional).
#[unsafe(no_mangle)]
pub extern "C" fn ms_game_seed(game: Option<&ms_game>, seed: Out<u64>) -> bool {
    put_some(seed, game.and_then(Game::seed))
}

/// Whether the first click that the mines are placed for is known. If so, writes `start`
/// (optional).
#[unsafe(no_mangle)]
pub extern "C" fn ms_game_start(game: Option<&ms_game>, start: Out<ms_pos>) -> bool {
    put_some(start, game.and_then(Game::start))
}

/// Lists the cells that were open from the beginning.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ms_game_givens(
    game: Option<&ms_game>,
    buffer: *mut ms_pos,
    capacity: usize,
    needed: Out<usize>,
    error: Out<ms_error>,
) -> ms_status {
    call(error, || {
        need!(game);
        // SAFETY: the contract on buffers.
        unsafe { Buffer::new(buffer, capacity, needed) }.list(game.givens())
    })
}

/// The clock: milliseconds from the first reveal to the end or to `now_ms`, without pauses.
#[unsafe(no_mangle)]
pub extern "C" fn ms_game_time_ms(game: Option<&ms_game>, now_ms: u64) -> u64 {
    read(game, 0, |game| game.time_ms(now_ms))
}

/// Whether the game is paused.
#[unsafe(no_mangle)]
pub extern "C" fn ms_game_is_paused(game: Option<&ms_game>) -> bool {
    read(game, false, Game::is_paused)
}

/// Whether the player has had an undo, a hint or other help.
#[unsafe(no_mangle)]
pub extern "C" fn ms_game_is_assisted(game: Option<&ms_game>) -> bool {
    read(game, false, Game::is_assisted)
}
