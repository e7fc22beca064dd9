//! A click, and the clicks of a shortest win.

use alloc::vec::Vec;

use serde::Serialize;

use crate::board::Move;
use crate::grid::{Error, memory};
use crate::stats;

/// `reveal`, `flag`, `chord` or `flag-round`, and the x and y of its cell.
pub type Click = (&'static str, u32, u32);

/// The report of [`stats::Clicks`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Clicks {
    /// The clicks of the win, in order.
    pub moves: Vec<Click>,
    /// Whether no win is shorter.
    pub exact: bool,
}

impl Clicks {
    /// Reports a win.
    ///
    /// # Errors
    /// If memory runs out.
    pub fn new(clicks: &stats::Clicks) -> Result<Self, Error> {
        let moves = memory::collect(clicks.moves().iter().copied().map(click))?;
        Ok(Self { moves, exact: clicks.is_exact() })
    }
}

/// A flag is the only mark that a report's moves put down.
pub(super) fn click(action: Move) -> Click {
    let kind = match action {
        Move::Reveal(_) => "reveal",
        Move::Chord(_) => "chord",
        Move::CycleMark(_) | Move::SetMark(..) => "flag",
        Move::FlagRound(_) => "flag-round",
    };
    (kind, action.pos().x, action.pos().y)
}
