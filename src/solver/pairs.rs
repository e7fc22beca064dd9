//! The two-clue rule for any two clues that share a cell, a pair at a time.
//!
//! The word-wide rule covers only clues side by side. Hints need all pairs.

use super::knowledge::{Block, Knowledge, Spot, Word};
use crate::grid::bits;

/// Two clues that force their private cells: those of `met` are safe, and those of `full` mines.
#[derive(Clone, Copy, Debug)]
pub(super) struct Forcing {
    pub(super) met: Spot,
    pub(super) full: Spot,
    /// The unknown cells that only `met` sees.
    pub(super) safe: Block,
}

impl Knowledge {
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
                Some(Forcing { met: clue, full: other, safe: own })
            } else if need.checked_sub(own.len()) == Some(other_need) {
                Some(Forcing { met: other, full: clue, safe: theirs })
            } else {
                None
            }
        })
    }
}
