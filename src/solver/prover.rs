//! The exact engine's verdict on a position given as words, for no-guess dealing.

use super::Error;
use super::budget::Budget;
use super::exact::{Engine, Goal};
use super::knowledge::{Knowledge, Word};
use crate::grid::Size;

/// How far logic came.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Proof {
    /// More cells are known, and logic may go further.
    Progress,
    /// No hidden cell is certainly safe, even with the mine count.
    Stuck,
    /// Nothing was proved, but the budget was too small to rule out a safe cell.
    BudgetSpent,
}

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

/// A workspace for finding a position's certain cells. Word indices are those of a board's planes.
#[derive(Clone, Debug, Default)]
pub(crate) struct Prover {
    known: Knowledge,
    engine: Engine,
}

impl Prover {
    /// Proves what the steps in `budget` allow, which is every certain cell if they are enough.
    pub(crate) fn prove(
        &mut self,
        size: Size,
        mine_count: u32,
        seen: impl Fn(usize) -> Seen,
        budget: &mut u64,
    ) -> Result<Proof, crate::Error> {
        self.known.fill(size, mine_count, |index, cells| {
            let Seen { unknown, mines, stalled, clues } = seen(index);
            let (mut word, maybe) = (Word::default(), unknown | mines);
            (word.mines, word.maybe, word.open) = (mines, maybe, cells & !maybe);
            (word.active, word.clues) = (stalled, clues);
            word
        })?;
        let mut left = Budget(*budget);
        let complete = match self.engine.solve(&self.known, Goal::Proofs, &mut left) {
            Ok(complete) => complete,
            Err(Error::Core(error)) => return Err(error),
            Err(error) => {
                debug_assert!(false, "a real layout fits its own clues, yet {error}");
                return Ok(Proof::BudgetSpent);
            }
        };
        *budget = left.0;
        let proved = self.engine.record_proofs(&mut self.known);
        Ok(match (self.known.has_safe(), complete) {
            (true, _) => Proof::Progress,
            (false, true) => Proof::Stuck,
            (false, false) if proved => Proof::Progress,
            (false, false) => Proof::BudgetSpent,
        })
    }

    /// The index of each word, and its cells that are still unknown.
    pub(crate) fn unknown_words(&self) -> impl Iterator<Item = (usize, u64)> {
        self.known.board_words().map(|(index, at, _)| (index, self.known.words[at].unknown()))
    }
}
