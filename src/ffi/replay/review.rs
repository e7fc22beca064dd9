//! Reviewing a game
//!
//! A review lists where a player guessed, and whether they had to.

use alloc::boxed::Box;
use core::ffi::c_void;

use super::recording::ms_recording;
use crate::ffi::board::grid::ms_pos;
use crate::ffi::board::moves::ms_move;
use crate::ffi::error::{ms_error, ms_status};
use crate::ffi::game::game::ms_game;
use crate::ffi::glue::{Buffer, Out, call, give, make, need};
use crate::ffi::solver::solver::{canceller, ms_cancel, ms_solver};
use crate::replay::{Guess, Review};

/// What a player could have done better in one game.
pub type ms_review = Review;

/// A move that opened a cell which could not be proved safe. The player's flags prove nothing, so a
/// chord can be a guess too. Its risks follow the game's rules.
#[repr(C)]
pub struct ms_guess {
    /// The chance that `cell` was a mine.
    pub risk: f64,
    /// The chance that the move would hit a mine. It is above `risk` only for a chord.
    pub move_risk: f64,
    /// The least risk of any hidden cell then.
    pub least_risk: f64,
    /// What the game's clock showed.
    pub time_ms: u64,
    /// Its place among the recording's events or the game's moves. ms_playback_seek or
    /// ms_replay_seek to this shows the board just before it.
    pub seek_step: usize,
    /// The reveal or the chord.
    pub action: ms_move,
    /// The cell at risk. Of a chord's cells it is the riskiest.
    pub cell: ms_pos,
    /// A cell with the least risk: the nearest to the guess.
    pub safest: ms_pos,
    /// Whether no cell was known to be safe.
    pub forced: bool,
    /// Whether the risks are exact. If the budget ran out they are estimates, and a safe cell may
    /// have been missed.
    pub exact: bool,
    /// Whether the move hit a mine.
    pub hit_mine: bool,
    pub reserved: [u32; 8],
}

impl From<Guess> for ms_guess {
    fn from(guess: Guess) -> Self {
        Self {
            risk: guess.risk,
            move_risk: guess.move_risk,
            least_risk: guess.least_risk,
            time_ms: guess.time_ms,
            seek_step: guess.step,
            action: guess.action.into(),
            cell: guess.cell.into(),
            safest: guess.safest.into(),
            forced: guess.forced,
            exact: guess.exact,
            hit_mine: guess.hit_mine,
            reserved: [0; 8],
        }
    }
}

/// A review, summed up.
#[repr(C)]
pub struct ms_review_totals {
    /// The chance of coming through all the guesses: 1 if there were none.
    pub survival_chance: f64,
    /// The mines that the guesses would hit on average, less those that they did hit.
    pub luck: f64,
    /// The clicks that were not effective, or were undone.
    pub wasted_clicks: u64,
    /// How many guesses there were.
    pub guesses: usize,
    /// How many of them were made while some cell was certainly safe.
    pub avoidable_guesses: usize,
    /// Whether every move is decided and every guess exact.
    pub exact: bool,
    /// How many moves may have been guesses, and are left out because the budget ran out.
    pub undecided_moves: u32,
    /// -log10 of `survival_chance`. It is infinite if a guess was certain to lose.
    pub pluck: f64,
    /// The mines that were hit.
    pub hits: u32,
    pub reserved: [u32; 9],
}

/// Reviews a recording. One position may take `solver`'s budget, and all of them five times that.
/// Flags are never trusted. `cancel` is optional.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ms_review_of_recording(
    recording: Option<&ms_recording>,
    solver: Option<&ms_solver>,
    cancel: ms_cancel,
    context: *mut c_void,
    review: Out<Box<ms_review>>,
    error: Out<ms_error>,
) -> ms_status {
    make(review, "review", error, || {
        need!(recording, solver);
        // SAFETY: the contract on callbacks.
        Ok(Review::of_recording_with(recording, solver, &unsafe { canceller(cancel, context) })?)
    })
}

/// Like ms_review_of_recording, for the moves that stand in a game. Until the game is over it
/// tells only what the view does, so the game is not marked as assisted.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ms_review_of_game(
    game: Option<&ms_game>,
    solver: Option<&ms_solver>,
    cancel: ms_cancel,
    context: *mut c_void,
    review: Out<Box<ms_review>>,
    error: Out<ms_error>,
) -> ms_status {
    make(review, "review", error, || {
        need!(game, solver);
        // SAFETY: the contract on callbacks.
        Ok(Review::of_game_with(game, solver, &unsafe { canceller(cancel, context) })?)
    })
}

/// Frees a review.
#[unsafe(no_mangle)]
pub extern "C" fn ms_review_free(review: Option<Box<ms_review>>) {
    drop(review);
}

/// Lists the guesses, in order.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ms_review_guesses(
    review: Option<&ms_review>,
    buffer: *mut ms_guess,
    capacity: usize,
    needed: Out<usize>,
    error: Out<ms_error>,
) -> ms_status {
    call(error, || {
        need!(review);
        // SAFETY: the contract on buffers.
        unsafe { Buffer::new(buffer, capacity, needed) }.copy(review.guesses())
    })
}

/// Sums the review up.
#[unsafe(no_mangle)]
pub extern "C" fn ms_review_sum_up(
    review: Option<&ms_review>,
    totals: Out<ms_review_totals>,
    error: Out<ms_error>,
) -> ms_status {
    give(totals, "totals", error, || {
        need!(review);
        Ok(ms_review_totals {
            survival_chance: review.survival_chance(),
            luck: review.luck(),
            wasted_clicks: review.wasted_clicks(),
            guesses: review.guesses().len(),
            avoidable_guesses: review.avoidable_guesses(),
            exact: review.is_exact(),
            undecided_moves: review.undecided_moves().try_into().unwrap_or(u32::MAX),
            pluck: review.pluck(),
            hits: review.hits(),
            reserved: [0; 9],
        })
    })
}
