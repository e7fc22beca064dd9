//! The exact engine's verdict on a position given as words, for no-guess dealing.

use super::session::Session;
use crate::grid::Shape;
use crate::grid::budget::Budget;
use crate::solver::engine::Goal;
use crate::solver::error::Error;
use crate::solver::knowledge::Word;

/// What a player knows of 64 cells of a real layout.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Seen {
    /// The cells proved neither way.
    pub(crate) unknown: u64,
    /// The proved mines. All other cells are open.
    pub(crate) mines: u64,
    /// The open cells with an unknown neighbour. The one-clue rule must not apply to any.
    pub(crate) stalled: u64,
    /// The binary digits of the clues. Only those of stalled cells are read.
    pub(crate) clues: [u64; 4],
}

/// Word indices are those of a board's planes.
impl Session {
    /// Proves what the steps in `budget` allow, by the clues alone unless `use_count` is set, and
    /// tells whether that is every such cell. The caller checks for a cancelled budget.
    pub(crate) fn prove_all(
        &mut self,
        shape: &Shape,
        mine_count: u32,
        use_count: bool,
        seen: impl Fn(usize) -> Seen,
        budget: &mut Budget,
    ) -> Result<bool, crate::Error> {
        self.reset();
        self.known_mut().fill(shape, Some(mine_count), |index, cells| {
            let Seen { unknown, mines, stalled, clues } = seen(index);
            let mut word = Word::default();
            let hidden = (unknown | mines) & cells;
            word.mines = mines & cells;
            word.maybe = hidden;
            word.hidden = hidden;
            word.open = cells & !hidden;
            word.active = stalled & cells;
            word.clues = clues;
            word
        })?;
        let goal = if use_count { Goal::Proofs } else { Goal::LocalProofs };
        match self.prove(goal, budget) {
            Ok(is_complete) => {
                self.record_proofs();
                Ok(is_complete)
            }
            Err(Error::Cancelled) => Ok(false),
            Err(Error::Core(error)) => Err(error),
            Err(error) => {
                debug_assert!(false, "a real layout fits its own clues, yet {error}");
                Ok(false)
            }
        }
    }

    /// The index of each word, and its cells that are still unknown.
    pub(crate) fn unknown_words(&self) -> impl Iterator<Item = (usize, u64)> {
        let known = self.known();
        known.grid.words().map(|(index, at, _)| (index, known.words[at].unknown()))
    }
}
