//! Why a position could not be solved.

use crate::grid::Pos;

/// Why the solver or the bot gave no answer. A spent budget is not among the causes: it gives a
/// result that is marked as incomplete.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// No layout fits the clues, or the clues and the trusted flags, whatever the mine count.
    #[error("no layout fits the position: the clues round {pos} cannot all be met")]
    ImpossibleClues {
        /// A cell in the part of the board that has no solution.
        pos: Pos,
    },
    /// The clues can be met, but not with the position's number of mines.
    #[error(
        "no layout fits the position: the clues cannot be met with a mine count of {mine_count}"
    )]
    ImpossibleMineCount {
        /// The position's mine count.
        mine_count: u32,
    },
    /// The caller's [`Cancel`](super::Cancel) stopped the call.
    #[error("the search was cancelled")]
    Cancelled,
    /// Memory ran out, or the board refused one of the bot's moves.
    #[error(transparent)]
    Core(#[from] crate::Error),
}
