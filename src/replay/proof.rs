//! The explanation of one cell, as one of the many that a review or a pace asks for.

use super::Error;
use super::judge::STEPS_PER_RELOADED_WORD;
use crate::board::View;
use crate::grid::Pos;
use crate::grid::budget::Budget;
use crate::solver::{self, Explanation, Solver};

/// An explanation reads the board about this often without taking steps.
const PASSES: u64 = 4;

/// What came of looking for a cell's proof.
pub(super) enum Proof {
    Found(Explanation),
    /// The cell is not certain.
    Impossible,
    OutOfSteps,
}

impl Proof {
    pub(super) fn known(self) -> Option<Explanation> {
        match self {
            Self::Found(explanation) => Some(explanation),
            Self::Impossible | Self::OutOfSteps => None,
        }
    }
}

/// Explains the hidden `cell` of a game in play. Flags prove nothing.
pub(super) fn find(view: View<'_>, cell: Pos, budget: &mut Budget) -> Result<Proof, Error> {
    if !budget.spend(view.size().word_count() as u64 * PASSES * STEPS_PER_RELOADED_WORD) {
        return Ok(Proof::OutOfSteps);
    }
    match Solver::new().explain_within(view, cell.into(), budget) {
        Ok(explanation) => Ok(explanation.map_or(Proof::Impossible, Proof::Found)),
        Err(solver::Error::BudgetSpent { .. }) => Ok(Proof::OutOfSteps),
        Err(error) => Err(error.into()),
    }
}
