//! A cell to reveal, and why.

use alloc::string::{String, ToString};
use alloc::vec::Vec;

use serde::Serialize;

use crate::grid::{Error, Pos, memory};
use crate::solver::{self, Reason};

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
}

impl<P: From<Pos>> Hint<P> {
    /// Reports a hint.
    ///
    /// # Errors
    /// If memory runs out.
    pub fn new(hint: &solver::Hint) -> Result<Self, Error> {
        let list = |cells: &[Pos]| memory::collect(cells.iter().copied().map(P::from));
        Ok(Self {
            cell: hint.pos().into(),
            reason: hint.reason(),
            risk: hint.risk(),
            exact: hint.is_exact(),
            clues: list(hint.clues())?,
            mines: list(hint.mines())?,
            text: hint.to_string(),
        })
    }
}
