//! A bot's next move in its style.

use alloc::string::{String, ToString};

use serde::Serialize;

use crate::board::{Mark, Move};
use crate::grid::Pos;
use crate::solver;

/// The report of a [`solver::Advice`].
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Advice<P = (u32, u32)> {
    /// `reveal`, `flag`, `chord`, or `unflag` for a flagged cell that is to be revealed.
    pub kind: &'static str,
    /// The cell that the move is made on.
    pub cell: P,
    /// The chance of a mine under the cell that is to be revealed; 0 for a flag or a chord.
    pub risk: f64,
    /// False if the budget ran out, so that the risk is an estimate.
    pub exact: bool,
    /// The advice in English. Its wording may change.
    pub text: String,
}

impl<P: From<Pos>> Advice<P> {
    /// Reports a bot's advice.
    #[must_use]
    pub fn new(advice: &solver::Advice) -> Self {
        let action = advice.to_move();
        let kind = match action {
            Move::Reveal(_) => "reveal",
            Move::Chord(_) => "chord",
            Move::SetMark(_, Mark::None) => "unflag",
            Move::SetMark(..) | Move::CycleMark(_) | Move::FlagRound(_) => "flag",
        };
        Self {
            kind,
            cell: action.pos().into(),
            risk: advice.risk(),
            exact: advice.is_exact(),
            text: advice.to_string(),
        }
    }
}
