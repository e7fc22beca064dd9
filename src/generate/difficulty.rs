//! The grades of argument that clear a layout.

use crate::grid::names::names;

/// A grade of argument, from the easiest. A layout has the lowest grade whose arguments, with those
/// below it, clear it. `docs/generation.md` defines them.
///
/// ```
/// use minesweeper::generate::Difficulty;
///
/// assert_eq!("clue-set".parse(), Ok(Difficulty::ClueSet));
/// assert!(Difficulty::TwoClues < Difficulty::ClueSet);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Difficulty {
    /// A clue's unknown neighbours are all safe, or all mines.
    OneClue,
    /// Two clues that share a cell decide the cells that only one of them touches.
    TwoClues,
    /// Any number of clues together decide a cell.
    ClueSet,
    /// The clues decide a cell only together with the number of mines.
    MineCount,
}

names!(Difficulty, "difficulty", {
    OneClue => "one-clue",
    TwoClues => "two-clues",
    ClueSet => "clue-set",
    MineCount => "mine-count",
});
