//! Games
//!
//! A game reads no clock. A call that needs the time takes `now_ms`, in milliseconds from any
//! origin, and a time that lies before the previous one counts as no time passed. The clock runs
//! from the first reveal, or with givens the first move, to the end. A paused game refuses moves,
//! undo, redo and hints. A move's `outcome` is optional.
//!
//! A move that fails is not made. If it had already dealt the mines, or moved them for the policy on
//! guesses, they stay where it put them.

use alloc::boxed::Box;
use core::ffi::c_void;

use super::settings::{ms_settings, read_settings};
use crate::State;
use crate::ffi::board::board::ms_board;
use crate::ffi::board::cell::{ms_mark, ms_state};
use crate::ffi::board::grid::{ms_pos, read_givens};
use crate::ffi::board::layout::ms_layout;
use crate::ffi::board::moves::{ms_move, ms_outcome, play};
use crate::ffi::bot::{ms_advice, ms_bot};
use crate::ffi::error::{ms_error, ms_status};
use crate::ffi::generate::{ms_report, reporter};
use crate::ffi::glue::{
    Buffer, CBool, Code, Out, ViewPointer, call, give, make, make_some, need, put, put_some, read,
    slice, write_options,
};
use crate::ffi::puzzle::ms_puzzle;
use crate::ffi::solver::explanation::{ms_explanation, ms_topic};
use crate::ffi::solver::hint::ms_hint;
use crate::ffi::solver::solver::{ms_probabilities, ms_solver};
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

/// Like ms_solver_hint, with the risk that the game's rules give. If there is a hint, the game is
/// marked as assisted.
#[unsafe(no_mangle)]
pub extern "C" fn ms_game_hint(
    game: Option<&mut ms_game>,
    solver: Option<&mut ms_solver>,
    hint: Out<Option<Box<ms_hint>>>,
    error: Out<ms_error>,
) -> ms_status {
    make_some(hint, "hint", error, || {
        need!(game, solver);
        Ok(game.hint(solver)?)
    })
}

/// Like ms_solver_explain, and it knows of a safe start. Even NULL tells the player something, so
/// any answer marks a game that is not over as assisted.
#[unsafe(no_mangle)]
pub extern "C" fn ms_game_explain(
    game: Option<&mut ms_game>,
    solver: Option<&mut ms_solver>,
    topic: Code<ms_topic>,
    x: u32,
    y: u32,
    explanation: Out<Option<Box<ms_explanation>>>,
    error: Out<ms_error>,
) -> ms_status {
    make_some(explanation, "explanation", error, || {
        need!(game, solver);
        Ok(game.explain(solver, topic.get(x, y)?)?)
    })
}

/// Finds the chance that revealing each hidden cell loses, by the game's first-click rule and its
/// policy on guesses. Flags are never trusted. A game that is not over is marked as assisted.
#[unsafe(no_mangle)]
pub extern "C" fn ms_game_risks(
    game: Option<&mut ms_game>,
    solver: Option<&ms_solver>,
    risks: Out<Box<ms_probabilities>>,
    error: Out<ms_error>,
) -> ms_status {
    make(risks, "risks", error, || {
        need!(game, solver);
        Ok(game.risks(solver)?)
    })
}

/// Like ms_bot_advise: the move that ms_game_bot_move would make, with the risk that the game's
/// rules give. If there is one, the game is marked as assisted.
#[unsafe(no_mangle)]
pub extern "C" fn ms_game_advise(
    game: Option<&mut ms_game>,
    bot: Option<&mut ms_bot>,
    found: Out<bool>,
    advice: Out<ms_advice>,
    error: Out<ms_error>,
) -> ms_status {
    give(found, "found", error, || {
        need!(game, bot, advice);
        Ok(put_some(Some(advice), game.advise(bot)?))
    })
}

/// Lets the bot make one move, and marks the game as assisted. `moved` (optional) tells whether it
/// did, as it does until the game is over, and if so `outcome` (optional) gets what the move did.
#[unsafe(no_mangle)]
pub extern "C" fn ms_game_bot_move(
    game: Option<&mut ms_game>,
    bot: Option<&mut ms_bot>,
    now_ms: u64,
    moved: Out<bool>,
    outcome: Out<ms_outcome>,
    error: Out<ms_error>,
) -> ms_status {
    call(error, || {
        need!(game, bot);
        put(moved, put_some(outcome, game.bot_move(bot, now_ms)?));
        Ok(())
    })
}

/// Marks the game as assisted for good, for help that it cannot see, such as probabilities.
#[unsafe(no_mangle)]
pub extern "C" fn ms_game_mark_assisted(game: Option<&mut ms_game>) {
    read(game, (), Game::mark_assisted);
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
