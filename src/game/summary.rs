//! What an ID or a save asks for.

use super::Settings;
use super::encoding::Recipe;
use crate::grid::Pos;

/// The outline of an ID or a save, read without making its board.
///
/// ```
/// use minesweeper::game::Summary;
///
/// let summary = Summary::of_id("MS041R0G40800GA0802YBG")?;
/// assert_eq!(summary.settings.size.to_string(), "8192x8192");
/// # Ok::<(), minesweeper::game::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Summary {
    /// The shape, the mine count and the other settings.
    pub settings: Settings,
    /// The seed, or `None` for an imported layout.
    pub seed: Option<u64>,
    /// The first click that the mines are placed for, if that is known.
    pub start: Option<Pos>,
    /// What [`Limits::moves`](crate::Limits::moves) bounds: the entries of a save's
    /// [record](super::Game::record), or the moves in a save of version 1. An ID has none.
    pub moves: u64,
}

impl Summary {
    pub(super) fn new(Recipe { settings, seed, start, .. }: Recipe, moves: u64) -> Self {
        Self { settings, seed, start, moves }
    }
}
