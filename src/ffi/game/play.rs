//! Playing a game
//!
//! A move's `outcome` is optional. A move that fails is not made. If it had already dealt the mines,
//! or moved them for the policy on guesses, they stay where it put them.

use core::ffi::c_void;

use super::game::ms_game;
use crate::ffi::board::cell::ms_mark;
use crate::ffi::board::grid::ms_pos;
use crate::ffi::board::moves::{ms_move, ms_outcome, play};
use crate::ffi::error::{ms_error, ms_status};
use crate::ffi::generate::{ms_report, reporter};
use crate::ffi::glue::{Code, Out, call, need, put, put_some, read, slice};

/// Places the mines as a first reveal of (x, y) would, without revealing it. A game that has a
/// start already keeps that one, and a dealt game is left alone. From then on no other cell is
/// protected. Call this to keep a long search off the clock.
#[unsafe(no_mangle)]
pub extern "C" fn ms_game_deal(
    game: Option<&mut ms_game>,
    x: u32,
    y: u32,
    error: Out<ms_error>,
) -> ms_status {
    call(error, || {
        need!(game);
        Ok(game.deal((x, y))?)
    })
}

/// Like ms_game_deal, with a budget of steps, and a `report` (optional) to follow and cancel.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ms_game_deal_with(
    game: Option<&mut ms_game>,
    x: u32,
    y: u32,
    budget: u64,
    report: ms_report,
    context: *mut c_void,
    error: Out<ms_error>,
) -> ms_status {
    call(error, || {
        need!(game);
        // SAFETY: the contract on callbacks.
        Ok(game.deal_with((x, y), budget, unsafe { reporter(report, context) })?)
    })
}

/// Makes a move by the board's rules and the policy on guesses. The first reveal deals, within the
/// default budget; if that fails, the game stays undealt. A move that changes the board drops those
/// that could be redone.
#[unsafe(no_mangle)]
pub extern "C" fn ms_game_play(
    game: Option<&mut ms_game>,
    action: Option<&ms_move>,
    now_ms: u64,
    outcome: Out<ms_outcome>,
    error: Out<ms_error>,
) -> ms_status {
    play(game, "game", outcome, error, |game| {
        need!(action);
        Ok(game.play(action.get()?, now_ms)?)
    })
}

/// Plays MS_MOVE_REVEAL.
#[unsafe(no_mangle)]
pub extern "C" fn ms_game_reveal(
    game: Option<&mut ms_game>,
    x: u32,
    y: u32,
    now_ms: u64,
    outcome: Out<ms_outcome>,
    error: Out<ms_error>,
) -> ms_status {
    play(game, "game", outcome, error, |game| Ok(game.reveal((x, y), now_ms)?))
}

/// Like ms_board_reveal_all, but each cell is a click of its own, which is recorded, judged and
/// undone like any other. If one is no cell, none is opened. If a reveal fails for another reason,
/// those before it stand, and ms_game_changes lists them.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ms_game_reveal_all(
    game: Option<&mut ms_game>,
    cells: *const ms_pos,
    count: usize,
    now_ms: u64,
    outcome: Out<ms_outcome>,
    error: Out<ms_error>,
) -> ms_status {
    play(game, "game", outcome, error, |game| {
        // SAFETY: the contract on arrays.
        Ok(game.reveal_all(unsafe { slice(cells, count, "cells") }?, now_ms)?)
    })
}

/// Plays MS_MOVE_CHORD.
#[unsafe(no_mangle)]
pub extern "C" fn ms_game_chord(
    game: Option<&mut ms_game>,
    x: u32,
    y: u32,
    now_ms: u64,
    outcome: Out<ms_outcome>,
    error: Out<ms_error>,
) -> ms_status {
    play(game, "game", outcome, error, |game| Ok(game.chord((x, y), now_ms)?))
}

/// Plays MS_MOVE_FLAG_ROUND.
#[unsafe(no_mangle)]
pub extern "C" fn ms_game_flag_round(
    game: Option<&mut ms_game>,
    x: u32,
    y: u32,
    now_ms: u64,
    outcome: Out<ms_outcome>,
    error: Out<ms_error>,
) -> ms_status {
    play(game, "game", outcome, error, |game| Ok(game.flag_round((x, y), now_ms)?))
}

/// Plays MS_MOVE_CYCLE_MARK.
#[unsafe(no_mangle)]
pub extern "C" fn ms_game_cycle_mark(
    game: Option<&mut ms_game>,
    x: u32,
    y: u32,
    now_ms: u64,
    outcome: Out<ms_outcome>,
    error: Out<ms_error>,
) -> ms_status {
    play(game, "game", outcome, error, |game| Ok(game.cycle_mark((x, y), now_ms)?))
}

/// Plays MS_MOVE_SET_MARK.
#[unsafe(no_mangle)]
pub extern "C" fn ms_game_set_mark(
    game: Option<&mut ms_game>,
    x: u32,
    y: u32,
    mark: Code<ms_mark>,
    now_ms: u64,
    outcome: Out<ms_outcome>,
    error: Out<ms_error>,
) -> ms_status {
    play(game, "game", outcome, error, |game| Ok(game.set_mark((x, y), mark.get()?, now_ms)?))
}

/// Reveals ms_game_start for the player, and leaves the clock waiting for their own first move.
/// `moved` (optional) tells whether it did, and if so `outcome` (optional) gets what that did. It
/// does not if there is no start or play has begun. A start on a mine stays hidden, and marks the
/// game as assisted.
#[unsafe(no_mangle)]
pub extern "C" fn ms_game_open_start(
    game: Option<&mut ms_game>,
    now_ms: u64,
    moved: Out<bool>,
    outcome: Out<ms_outcome>,
    error: Out<ms_error>,
) -> ms_status {
    call(error, || {
        need!(game);
        put(moved, put_some(outcome, game.open_start(now_ms)?));
        Ok(())
    })
}

/// Stops the clock. Does nothing before the first reveal or after the end.
#[unsafe(no_mangle)]
pub extern "C" fn ms_game_pause(game: Option<&mut ms_game>, now_ms: u64) {
    read(game, (), |game| game.pause(now_ms));
}

/// Ends a pause, if there is one.
#[unsafe(no_mangle)]
pub extern "C" fn ms_game_resume(game: Option<&mut ms_game>, now_ms: u64) {
    read(game, (), |game| game.resume(now_ms));
}

/// Goes over to another source of time, which shows `new_now_ms` when the old one shows
/// `old_now_ms`. The clock keeps its reading.
#[unsafe(no_mangle)]
pub extern "C" fn ms_game_shift_clock(
    game: Option<&mut ms_game>,
    old_now_ms: u64,
    new_now_ms: u64,
) {
    read(game, (), |game| game.shift_clock(old_now_ms, new_now_ms));
}
