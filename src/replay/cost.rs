//! How a review or a pace spends its budget.
//!
//! A position's passes over the board are free of steps in a single call of the solver. A review
//! repeats them for move after move, so here each is paid for before it is made.

use crate::grid::budget::Budget;
use crate::solver::session::Session;
use crate::solver::{Cancel, Solver};

/// A game's budget is this many times that for one position.
const HARD_POSITIONS: u64 = 5;

/// The steps for reading a word of the board, and for posing and planning an unmet clue.
const STEPS_PER_WORD: u64 = 2;
const STEPS_PER_CLUE: u64 = 24;

/// The steps for loading a word afresh and applying the simple rules to it.
const STEPS_PER_RELOADED_WORD: u64 = 64;

pub(super) fn whole_budget<'a>(solver: &Solver, cancel: Cancel<'a>) -> Budget<'a> {
    Budget::with_cancel(solver.budget().saturating_mul(HARD_POSITIONS), cancel)
}

/// Lets the `work` on one position take at most `steps`, and half of those that are left: one hard
/// position must not leave the later ones without any.
pub(super) fn share<'a, T>(
    budget: &mut Budget<'a>,
    steps: u64,
    work: impl FnOnce(&mut Budget<'a>) -> T,
) -> T {
    budget.share(steps.min(budget.left() / 2), work)
}

/// Takes the steps for loading this many words afresh, and tells whether there were enough.
pub(super) fn pay_for_loading(words: usize, budget: &mut Budget) -> bool {
    budget.spend(words as u64 * STEPS_PER_RELOADED_WORD)
}

/// Takes the steps for handing a position to the engine, and tells whether there were enough.
pub(super) fn pay_for_posing(session: &Session, budget: &mut Budget) -> bool {
    let known = session.known();
    let unmet_clues = || u64::from(known.count(|word| word.active));
    budget.spend(known.words.len() as u64 * STEPS_PER_WORD)
        && budget.spend(unmet_clues() * STEPS_PER_CLUE)
}
