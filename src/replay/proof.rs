//! The explanation of one cell, as one of the many that a review or a pace asks for.

use super::Error;
use super::cost::pay_for_loading;
use crate::board::View;
use crate::grid::Pos;
use crate::grid::budget::Budget;
use crate::solver::{self, Explanation, Solver};

/// An explanation reads the board about this often without taking steps.
const PASSES: usize = 4;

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

/// Explains the hidden `cell` of a game in play. Flags prove nothing, so `solver` must not trust
/// them. It lends its memory, and not its budget.
pub(super) fn find(
    solver: &mut Solver,
    view: View<'_>,
    cell: Pos,
    budget: &mut Budget,
) -> Result<Proof, Error> {
    if !pay_for_loading(view.size().word_count() * PASSES, budget) {
        return Ok(Proof::OutOfSteps);
    }
    match solver.explain_within(view, cell.into(), budget) {
        Ok(explanation) => Ok(explanation.map_or(Proof::Impossible, Proof::Found)),
        Err(solver::Error::BudgetSpent { .. }) => Ok(Proof::OutOfSteps),
        Err(error) => Err(error.into()),
    }
}
