//! The two-clue rule for any two clues that share a cell, a pair at a time.
//!
//! The word-wide rule covers only clues side by side. Hints and no-guess repair need all pairs.

use super::SolveError;
use super::knowledge::{Block, Knowledge, List, Spot, Word, spots_of};
use crate::grid::bits;

/// Two clues that force their private cells: those of `met` are safe, and those of `full` mines.
#[derive(Clone, Copy, Debug)]
pub(super) struct Forcing {
    pub(super) met: Spot,
    pub(super) full: Spot,
    /// The unknown cells that only `met` sees.
    pub(super) safe: Block,
    /// The unknown cells that only `full` sees.
    mines: Block,
}

impl Knowledge {
    /// Proves exactly what follows from repeating the one-clue and the two-clue rule.
    pub(super) fn apply_all_pairs(&mut self) -> Result<(), SolveError> {
        loop {
            self.apply_rules()?;
            let Some(at) = self.take(List::AnyPair) else { return Ok(()) };
            for clue in spots_of(at, self.words[at].active) {
                let Some(pair) = self.forcings(clue).next() else { continue };
                self.spots(pair.met, pair.safe).for_each(|spot| self.prove_spot(spot, false));
                self.spots(pair.full, pair.mines).for_each(|spot| self.prove_spot(spot, true));
                self.put(List::AnyPair, at);
            }
        }
    }

    /// The pairs of `clue` and another active clue that prove something.
    #[inline]
    pub(super) fn forcings(&self, clue: Spot) -> impl Iterator<Item = Forcing> {
        let (need, cells, row) = (self.need(clue), self.block(clue, Word::unknown), self.row());
        // The clues that touch those cells, in a 5x5 block with a byte to a row.
        let others = bits::ones(cells.0.into())
            .zip(self.spots(clue, cells))
            .fold(0, |all, (bit, at)| all | u64::from(self.block(at, |word| word.active).0) << bit);
        bits::ones(others & !(1 << 18)).filter_map(move |bit| {
            let other = clue + bit / 8 * row + bit % 8 - 2 * row - 2;
            let (other_need, other_cells) = (self.need(other), self.block(other, Word::unknown));
            let own = Block(cells.0 & !(u64::from(other_cells.0) << bit >> 18) as u32);
            let theirs = Block(other_cells.0 & !(u64::from(cells.0) << 18 >> bit) as u32);
            if own.0 | theirs.0 == 0 {
                None
            } else if other_need.checked_sub(theirs.len()) == Some(need) {
                Some(Forcing { met: clue, full: other, safe: own, mines: theirs })
            } else if need.checked_sub(own.len()) == Some(other_need) {
                Some(Forcing { met: other, full: clue, safe: theirs, mines: own })
            } else {
                None
            }
        })
    }
}
