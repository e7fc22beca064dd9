//! A cell to reveal, and why.

use alloc::string::{String, ToString};
use alloc::vec::Vec;

use serde::Serialize;

use super::explanation::{Step, cells};
use crate::grid::{Error, Pos};
use crate::solver::{self, Pattern, Reason};

/// The report of a [`solver::Hint`].
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Hint<P = (u32, u32)> {
    /// The cell to reveal.
    pub cell: P,
    /// The kind of argument.
    pub reason: Reason,
    /// The chance that revealing the cell hits a mine.
    pub risk: f64,
    /// False if the budget ran out, so that the risk is an estimate.
    pub exact: bool,
    /// The open cells that the argument rests on.
    pub clues: Vec<P>,
    /// The mines that the argument takes as known.
    pub mines: Vec<P>,
    /// The argument in English. Its wording may change.
    pub text: String,
    /// The steps that make the cell safe. A guess has none.
    pub steps: Vec<Step<P>>,
    /// The pattern of the hardest step.
    pub pattern: Option<Pattern>,
    /// Where to look, why, and the move, in English.
    pub stages: [String; 3],
    /// With a guess, the cells of a true 50/50, if one is found.
    pub fifty_fifty: Vec<P>,
    /// The flags on cells that are proved safe.
    pub wrong_flags: Vec<P>,
}

impl<P: From<Pos>> Hint<P> {
    /// Reports a hint.
    ///
    /// # Errors
    /// If memory runs out.
    pub fn new(hint: &solver::Hint) -> Result<Self, Error> {
        Ok(Self {
            cell: hint.pos().into(),
            reason: hint.reason(),
            risk: hint.risk(),
            exact: hint.is_exact(),
            clues: cells(hint.clues())?,
            mines: cells(hint.mines())?,
            text: hint.to_string(),
            steps: Step::list(hint.explanation())?,
            pattern: hint.explanation().and_then(solver::Explanation::pattern),
            stages: hint.stages(),
            fifty_fifty: cells(hint.fifty_fifty())?,
            wrong_flags: cells(hint.wrong_flags())?,
        })
    }
}
