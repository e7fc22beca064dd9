//! The kinds of argument.

use crate::grid::names::names;

/// The kind of argument behind a [`Hint`](super::Hint) or a [`Step`](super::Step).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Reason {
    /// The cell is the first click, which the deal protects.
    FirstClick,
    /// One clue already touches all its mines, or has just enough cells for them.
    OneClue,
    /// One clue's mines must all lie among the cells that it shares with another.
    TwoClues,
    /// No way of meeting a set of clues has the cell otherwise.
    ClueSet,
    /// The clues decide the cell only together with the board's number of mines.
    MineCount,
    /// No cell is known to be safe, and this one gives the best chance of winning.
    Guess,
}

names!(Reason, "reason", {
    FirstClick => "first-click",
    OneClue => "one-clue",
    TwoClues => "two-clues",
    ClueSet => "clue-set",
    MineCount => "mine-count",
    Guess => "guess",
});
