//! The solver's hints: the safe cell with the simplest argument on the board, or else a guess.

use super::clue_sets::Fact;
use super::explainer::Explainer;
use super::fifty_fifty::guess_hint;
use super::hint::Hint;
use crate::board::{State, View};
use crate::bot::choice::Strength;
use crate::bot::guess::Guesser;
use crate::grid::budget::{Budget, Cancel, NEVER};
use crate::solver::engine::Goal;
use crate::solver::session::Session;
use crate::solver::{Error, Solved, Solver};

impl Solver {
    /// The safe cell with the simplest argument, or else the guess that the default
    /// [`Bot`](crate::solver::Bot) would make. `None` if the game is over or only mines are hidden.
    ///
    /// # Errors
    /// If no layout fits the position, or memory runs out.
    pub fn hint(&mut self, view: View<'_>) -> Result<Option<Hint>, Error> {
        self.hint_with(view, NEVER)
    }

    /// [`hint`](Self::hint), unless `cancel` stops it.
    ///
    /// # Errors
    /// As for `hint`, or if it is cancelled.
    pub fn hint_with(&mut self, view: View<'_>, cancel: Cancel<'_>) -> Result<Option<Hint>, Error> {
        let budget = &mut Budget::with_cancel(self.budget(), cancel);
        hint_and_reset(self.load(view)?, budget)
    }
}

impl Solved<'_> {
    /// What [`Solver::hint`] would give, without solving again. A hint is for the position as it
    /// shows, and so ignores conditions.
    ///
    /// # Errors
    /// If memory runs out, or it is cancelled.
    pub fn hint(self) -> Result<Option<Hint>, Error> {
        let budget = &mut self.new_budget();
        if self.session.has_assumption() {
            self.session.forget_proofs();
        } else if !self.has_safe_cell() {
            // A guess depends on the steps that are left, and `Solver::hint` would have spent
            // these.
            budget.charge(self.steps());
        }
        hint_and_reset(self.session, budget)
    }
}

/// Finding a hint changes what the session has proved, so it is of no use afterwards.
fn hint_and_reset(session: &mut Session, budget: &mut Budget) -> Result<Option<Hint>, Error> {
    let hint = hint(session, budget);
    session.reset();
    hint
}

fn hint(session: &mut Session, budget: &mut Budget) -> Result<Option<Hint>, Error> {
    let is_playing = session.known().state == State::Playing;
    if is_playing {
        // Solving first refuses impossible positions, and tells which flags are right.
        let is_complete = session.is_exact()
            || !session.has_risks() && session.prove_with_reserve(Goal::Proofs, budget)?;
        // Recording drops the count, and one that ran out of steps cannot be paid for again.
        if is_complete || session.has_safe_cell() {
            session.record_proofs();
        }
    }
    match Guesser::default().choose(session, Strength::Default, budget)? {
        Some(safe) if is_playing && safe.risk() == 0.0 => {
            let known = session.known();
            let any = Fact { cell: known.grid.spot(safe.pos()), is_mine: false };
            let wrong_flags = known.positions(known.all(|word| word.flags & word.safe()))?;
            // A player who has flagged a certain mine needs no steps for it.
            let mut explainer = Explainer::new(known.without_proofs()?)?;
            let is_safe = |fact: Fact| !fact.is_mine;
            let explanation = match explainer.first_by_rules(is_safe, budget)? {
                Some(explanation) => explanation,
                None => explainer.by_counting(session, any, is_safe, budget)?,
            };
            Ok(Some(Hint { wrong_flags, ..explainer.hint(explanation)? }))
        }
        other => other.map(|choice| guess_hint(session, choice)).transpose(),
    }
}
