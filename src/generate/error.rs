//! Why a search gave no layout, or a check no verdict.

use super::Difficulty;
use crate::grid::budget::Stop;
use crate::grid::{self, Pos, Size};

/// Why there is no layout or no verdict. An ordinary layout is never given in place of one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The 3BV range holds no number.
    #[error("the 3BV range {min}..{max} is empty")]
    EmptyBbbvRange {
        /// The range's first end.
        min: u32,
        /// The range's last end.
        max: u32,
    },
    /// The 3BV range lies above the number of safe cells.
    #[error("a 3BV of {min} or more is impossible: it cannot exceed the {safe_cells} safe cells")]
    BbbvTooHigh {
        /// The lowest 3BV asked for.
        min: u32,
        /// The cells without a mine.
        safe_cells: u32,
    },
    /// It is proved that every layout needs a guess, so no other seed or budget will help.
    #[error(
        "no-guess is impossible: every layout of this {size}/{mine_count} board needs a guess from \
         {start}"
    )]
    Impossible {
        /// The board's size.
        size: Size,
        /// The mines asked for.
        mine_count: u32,
        /// The first click.
        start: Pos,
    },
    /// The budget ran out first. A larger one may be enough.
    #[error("the budget of {budget} steps was spent without a result")]
    BudgetSpent {
        /// The steps that were allowed.
        budget: u64,
    },
    /// The caller's report broke off the search.
    #[error("the search was cancelled")]
    Cancelled,
    /// The start is no cell, the mines do not fit, or memory ran out.
    #[error(transparent)]
    Core(#[from] grid::Error),
    /// It is proved that no layout has the grade, so no other seed or budget will help.
    #[error(
        "{difficulty} is impossible: no layout of this {size}/{mine_count} board has that grade \
         from {start}"
    )]
    ImpossibleDifficulty {
        /// The board's size.
        size: Size,
        /// The mines asked for.
        mine_count: u32,
        /// The first click.
        start: Pos,
        /// The grade asked for.
        difficulty: Difficulty,
    },
    /// The 3BV range lies so far from the deals of a very large board that no seed will reach it.
    #[error("the 3BV range {min}..{max} is out of reach: deals of this board have about {dealt}")]
    BbbvOutOfReach {
        /// The range's first end.
        min: u32,
        /// The range's last end.
        max: u32,
        /// The 3BV of one deal.
        dealt: u32,
    },
    /// Holes cut some cells off from the start. Without a guess they must be all mines, or all safe
    /// by the mine count, and it is proved that no layout which meets the request has them so.
    #[error(
        "no-guess is impossible as asked: holes cut off {pos} from the start {start}, and the \
         cells cut off ({cell_count}) must be all mines, or all proved safe by the mine count \
         ({mine_count})"
    )]
    CutOff {
        /// The first of those cells.
        pos: Pos,
        /// How many there are.
        cell_count: u32,
        /// The mines asked for.
        mine_count: u32,
        /// The first click.
        start: Pos,
    },
    /// A puzzle was asked to have the grade `MineCount`.
    #[error("a puzzle shows no mine total, so its grade cannot be mine-count")]
    MineCountPuzzle,
    /// The safe cells are too few for every mine of a puzzle to touch a clue.
    #[error(
        "each mine of a puzzle must touch a clue, so {mine_count} are too many: at most {most}"
    )]
    TooManyMinesForPuzzle {
        /// The mines asked for.
        mine_count: u32,
        /// A bound on the mines of this board's puzzles.
        most: u32,
    },
}

impl From<Stop> for Error {
    fn from(stop: Stop) -> Self {
        match stop {
            Stop::Spent { budget } => Self::BudgetSpent { budget },
            Stop::Cancelled => Self::Cancelled,
        }
    }
}
