//! Why a cell is certain, step by step.

use alloc::string::{String, ToString};
use alloc::vec::Vec;

use serde::Serialize;

use crate::grid::{Error, Pos, memory};
use crate::solver::{self, Pattern, Reason};

/// The report of a [`solver::Explanation`].
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Explanation<P = (u32, u32)> {
    /// The cell that is settled.
    pub cell: P,
    /// Whether it is a mine. If not, it is safe.
    pub mine: bool,
    /// The reason of the hardest step.
    pub grade: Reason,
    /// The pattern of that step.
    pub pattern: Option<Pattern>,
    /// The steps in order.
    pub steps: Vec<Step<P>>,
    /// Where to look, why, and the move, in English.
    pub stages: [String; 3],
}

impl<P: From<Pos>> Explanation<P> {
    /// Reports an explanation.
    ///
    /// # Errors
    /// If memory runs out.
    pub fn new(explanation: &solver::Explanation) -> Result<Self, Error> {
        Ok(Self {
            cell: explanation.pos().into(),
            mine: explanation.is_mine(),
            grade: explanation.grade(),
            pattern: explanation.pattern(),
            steps: Step::list(Some(explanation))?,
            stages: explanation.stages(),
        })
    }
}

/// The report of a [`solver::Step`].
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Step<P = (u32, u32)> {
    /// The kind of argument.
    pub reason: Reason,
    /// The open cells that it argues from.
    pub clues: Vec<P>,
    /// The cells that it proves safe.
    pub safe: Vec<P>,
    /// The cells that it proves to be mines.
    pub mines: Vec<P>,
    /// The pattern that its clues are part of.
    pub pattern: Option<Pattern>,
    /// The argument in English. Its wording may change.
    pub text: String,
}

impl<P: From<Pos>> Step<P> {
    /// The steps of an explanation, if there is one.
    pub(super) fn list(explanation: Option<&solver::Explanation>) -> Result<Vec<Self>, Error> {
        let steps = explanation.map_or(&[][..], solver::Explanation::steps);
        let mut reports = memory::with_capacity(steps.len())?;
        for step in steps {
            reports.push(Self {
                reason: step.reason(),
                clues: cells(step.clues())?,
                safe: cells(step.safe())?,
                mines: cells(step.mines())?,
                pattern: step.pattern(),
                text: step.to_string(),
            });
        }
        Ok(reports)
    }
}

pub(super) fn cells<P: From<Pos>>(cells: &[Pos]) -> Result<Vec<P>, Error> {
    memory::collect(cells.iter().copied().map(P::from))
}
