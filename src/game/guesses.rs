//! Fair guesses: when the mines move. The rules are frozen: see `docs/fairness.md`.

use super::{Error, Game};
use crate::board::Move;
use crate::grid::names::names;

/// What happens when a player opens a cell that is not certainly safe.
///
/// | Policy | A forced guess: no cell is safe | A guess while a cell is safe |
/// |---|---|---|
/// | classic | as dealt | as dealt |
/// | forgiving | safe, unless it is certainly a mine | as dealt |
/// | strict | safe, unless it is certainly a mine | a mine |
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Guesses {
    /// The mines never move.
    #[default]
    Classic,
    /// A forced guess is safe.
    Forgiving,
    /// A forced guess is safe, and any other is a mine.
    Strict,
}

names!(Guesses, "policy on guesses", {
    Classic => "classic",
    Forgiving => "forgiving",
    Strict => "strict",
});

impl Game {
    pub(super) fn judge(&mut self, _: Move) -> Result<u64, Error> {
        Ok(0)
    }
}
