//! Plays a known layout by logic alone, for no-guess dealing.

use super::SolveError;
use super::budget::Budget;
use super::exact::{Engine, Goal};
use super::knowledge::Knowledge;
use crate::grid::{Pos, Size};

/// How far logic came.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Proof {
    /// Every safe cell is open.
    Cleared,
    /// More cells are open, and logic may go further.
    Progress,
    /// No hidden cell is certainly safe, even with the mine count.
    Stuck,
    /// No safe cell was found, but the budget was too small to rule one out.
    BudgetSpent,
}

/// A workspace that opens each cell of a layout once it is proved safe. It reads a clue only when
/// the cell is open, and its verdicts depend on logic alone, not on the order of its work.
///
/// Word indices are those of the board's planes. The only error, for clues that come from a
/// layout, is that memory ran out.
#[derive(Clone, Debug, Default)]
pub(crate) struct Prover {
    known: Knowledge,
    engine: Engine,
}

impl Prover {
    /// Starts on a layout with only `start` open, which must be safe. `clues` gives the binary
    /// digits of each word's clues; those of mines are never read.
    pub(crate) fn start(
        &mut self,
        size: Size,
        mine_count: u32,
        clues: impl Fn(usize) -> [u64; 4],
        start: Pos,
    ) -> Result<(), SolveError> {
        self.known.load_hidden(size, mine_count, clues)?;
        self.known.prove_spot(self.known.spot(start), false);
        Ok(())
    }

    /// Opens and marks exactly what follows from repeating the one-clue rule and the two-clue rule
    /// on all pairs. No-guess layouts depend on that set, so it must never change.
    pub(crate) fn apply_rules(&mut self) -> Result<(), SolveError> {
        self.known.apply_all_pairs()
    }

    /// Whether every safe cell is open.
    pub(crate) fn is_cleared(&self) -> bool {
        self.known.count(|word| word.maybe) == self.known.mine_count
    }

    /// After [`apply_rules`](Self::apply_rules): records every certain cell, taking the steps
    /// from `budget`. Never returns [`Proof::Cleared`].
    pub(crate) fn apply_engine(&mut self, budget: &mut u64) -> Result<Proof, SolveError> {
        let (mut left, hidden) = (Budget(*budget), self.known.count(|word| word.maybe));
        let complete = self.engine.solve(&self.known, Goal::Proofs, &mut left)?;
        *budget = left.0;
        let proved = self.engine.record_proofs(&mut self.known);
        Ok(match (self.known.count(|word| word.maybe) < hidden, complete) {
            (true, _) => Proof::Progress,
            (false, true) => Proof::Stuck,
            (false, false) if proved => Proof::Progress,
            (false, false) => Proof::BudgetSpent,
        })
    }

    /// Goes on as far as logic does. Never returns [`Proof::Progress`].
    pub(crate) fn run(&mut self, budget: &mut u64) -> Result<Proof, SolveError> {
        loop {
            self.apply_rules()?;
            if self.is_cleared() {
                return Ok(Proof::Cleared);
            }
            match self.apply_engine(budget)? {
                Proof::Progress => {}
                verdict => return Ok(verdict),
            }
        }
    }

    /// The open cells of word `index`.
    pub(crate) fn open_word(&self, index: usize) -> u64 {
        self.known.words[self.at(index)].open
    }

    /// The proved mines of word `index`.
    pub(crate) fn mine_word(&self, index: usize) -> u64 {
        self.known.words[self.at(index)].mines
    }

    /// Overwrites word `index` after mines have moved: its open cells, proved mines and clues.
    /// What was proved elsewhere is kept, so only a new start shows that it still follows.
    pub(crate) fn set_word(&mut self, index: usize, open: u64, mines: u64, clues: [u64; 4]) {
        let (at, size) = (self.at(index), self.known.size);
        let word = &mut self.known.words[at];
        let maybe = size.cells_in_word(index % size.words_per_row()) & !open;
        (word.open, word.maybe, word.mines, word.clues) = (open, maybe, mines, clues);
        // Cells may have become unknown again, beside clues that had nothing more to tell.
        let reach = usize::from(self.known.stride > 1);
        for row in [at - self.known.stride, at, at + self.known.stride] {
            for word in &mut self.known.words[row - reach..=row + reach] {
                word.active = word.open;
            }
        }
        self.known.wake_round(at);
    }

    fn at(&self, index: usize) -> usize {
        let per_row = self.known.size.words_per_row();
        let pos = Pos::new((index % per_row * 64) as u32, (index / per_row) as u32);
        self.known.spot(pos) as usize / 64
    }
}
