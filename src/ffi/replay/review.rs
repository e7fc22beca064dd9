//! Reviewing a game
//!
//! A review lists where a player guessed, and whether they had to. An argument `guess` is a place in
//! that list, from 0.

use alloc::boxed::Box;
use core::ffi::{c_char, c_void};

use super::recording::ms_recording;
use crate::ffi::board::grid::ms_pos;
use crate::ffi::board::moves::ms_move;
use crate::ffi::error::{ms_error, ms_status};
use crate::ffi::game::game::ms_game;
use crate::ffi::glue::{
    Buffer, Code, Failure, Out, call, enumeration, give, make, name_of, need, read,
};
use crate::ffi::solver::explanation::ms_explanation;
use crate::ffi::solver::solver::{canceller, ms_cancel, ms_solver};
use crate::replay::{Guess, GuessKind, Review};

/// What a player could have done better in one game.
pub type ms_review = Review;

/// What is to be said of a guess.
#[derive(Clone, Copy)]
#[repr(i32)]
pub enum ms_guess_kind {
    /// The budget ran out before any safe cell was found.
    MS_GUESS_KIND_ESTIMATED = 0,
    /// The cell was provably a mine.
    MS_GUESS_KIND_KNOWN_MINE = 1,
    /// Opening the safe cells first would have settled this one.
    MS_GUESS_KIND_AVOIDABLE = 2,
    /// Another cell was safe, but no safe moves would have settled this one.
    MS_GUESS_KIND_EARLY = 3,
    /// Another cell was safe, and where that leads rests on cells that a game in play still hides.
    MS_GUESS_KIND_PENDING = 4,
    /// Another cell was safe, and the budget ran out before it was known where that leads.
    MS_GUESS_KIND_UNDECIDED = 5,
    /// No cell was safe, and none was safer.
    MS_GUESS_KIND_FORCED = 6,
    /// No cell was safe, but another was safer.
    MS_GUESS_KIND_RISKIER = 7,
    /// No cell was safe, and so the game's rules made this one safe.
    MS_GUESS_KIND_SPARED = 8,
}

enumeration!(ms_guess_kind = GuessKind {
    MS_GUESS_KIND_ESTIMATED = Estimated,
    MS_GUESS_KIND_KNOWN_MINE = KnownMine,
    MS_GUESS_KIND_AVOIDABLE = Avoidable,
    MS_GUESS_KIND_EARLY = Early,
    MS_GUESS_KIND_PENDING = Pending,
    MS_GUESS_KIND_UNDECIDED = Undecided,
    MS_GUESS_KIND_FORCED = Forced,
    MS_GUESS_KIND_RISKIER = Riskier,
    MS_GUESS_KIND_SPARED = Spared,
});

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
    /// What is to be said of it.
    pub kind: ms_guess_kind,
    /// Whether playing only proved cells would have opened `cell` or proved it a mine.
    pub avoidable: bool,
    pub reserved: [u32; 6],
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
            kind: guess.kind.into(),
            avoidable: guess.avoidable,
            reserved: [0; 6],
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
    /// How many of them were avoidable.
    pub avoidable_guesses: usize,
    /// Whether every move is decided and every guess exact and decided.
    pub exact: bool,
    /// How many moves may have been guesses, and are left out because the budget ran out.
    pub undecided_moves: u32,
    /// -log10 of `survival_chance`. It is infinite if a guess was certain to lose.
    pub pluck: f64,
    /// The mines that were hit.
    pub hits: u32,
    pub reserved: [u32; 9],
}

fn guess_of(review: &Review, guess: usize) -> Result<&Guess, Failure> {
    review.guesses().get(guess).ok_or(Failure::Invalid("`guess` is past the last guess"))
}

/// A kind's name, such as "forced", or NULL if there is no such kind. The string is static.
#[unsafe(no_mangle)]
pub extern "C" fn ms_guess_kind_name(kind: Code<ms_guess_kind>) -> *const c_char {
    name_of!(kind: GuessKind)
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

/// Writes a guess's kind in English for a player. The wording may change.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ms_review_comment(
    review: Option<&ms_review>,
    guess: usize,
    buffer: *mut c_char,
    capacity: usize,
    needed: Out<usize>,
    error: Out<ms_error>,
) -> ms_status {
    call(error, || {
        need!(review);
        let comment = guess_of(review, guess)?.comment();
        // SAFETY: the contract on buffers.
        unsafe { Buffer::new(buffer, capacity, needed) }.text(&comment)
    })
}

/// Lists the cells to open in place of an avoidable guess, in an order in which each is provably
/// safe. There are none for a known mine, or for a guess that was not avoidable.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ms_review_open_first(
    review: Option<&ms_review>,
    guess: usize,
    buffer: *mut ms_pos,
    capacity: usize,
    needed: Out<usize>,
    error: Out<ms_error>,
) -> ms_status {
    call(error, || {
        need!(review);
        let lesson = review.lesson(guess_of(review, guess)?);
        let cells = lesson.map_or(&[][..], |lesson| &lesson.open_first);
        // SAFETY: the contract on buffers.
        unsafe { Buffer::new(buffer, capacity, needed) }.copy(cells)
    })
}

/// The proof that settles an avoidable guess's cell once those cells are open. It lasts as long as
/// the review. NULL for any other guess, if the budget ran out, if the proof rests on the
/// first-click rule, or if those cells win the game.
#[unsafe(no_mangle)]
pub extern "C" fn ms_review_proof(
    review: Option<&ms_review>,
    guess: usize,
) -> Option<&ms_explanation> {
    read(review, None, |review| review.lesson(review.guesses().get(guess)?)?.proof.as_ref())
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
