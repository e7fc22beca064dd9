//! The two-clue rule for any two clues that share a cell, a pair at a time.
//!
//! The word-wide rule covers only clues side by side, and does not tell which clues it used. A hint
//! needs all pairs, and which clues they are.

use crate::grid::bits;
use crate::grid::geometry::{Block, Spot};
use crate::solver::knowledge::{Knowledge, Word};

/// The middle of a 5x5 block that has a byte to a row.
const CENTRE: u32 = 18;

impl Knowledge {
    /// The pairs of `clue` and one other that settle a cell: first the clue that is met, and then
    /// the one that is full.
    ///
    /// Even with mines on all the cells that only it touches, the second clue puts enough on the
    /// shared cells to meet the first. So those cells are mines, and the cells that only the first
    /// touches are safe.
    pub(super) fn deciding_pairs(&self, clue: Spot) -> impl Iterator<Item = [Spot; 2]> {
        let need = self.need(clue);
        let cells = self.block(clue, Word::unknown);
        let partners = bits::ones(cells.0.into())
            .zip(self.grid.spots(clue, cells))
            .fold(0, |all, (bit, at)| all | u64::from(self.block(at, |word| word.open).0) << bit);
        bits::ones(partners & !(1 << CENTRE)).filter_map(move |bit| {
            let other = self.grid.step(clue, (bit as i32 % 8 - 2, bit as i32 / 8 - 2));
            let other_need = self.need(other);
            let other_cells = self.block(other, Word::unknown);
            let mut own = Block(cells.0 & !(u64::from(other_cells.0) << bit >> CENTRE) as u32);
            let mut theirs = Block(other_cells.0 & !(u64::from(cells.0) << CENTRE >> bit) as u32);
            // Round a short side, the two may share cells the other way too.
            if self.grid.wraps {
                own = self.untouched(clue, own, other);
                theirs = self.untouched(other, theirs, clue);
            }
            if own.len() + theirs.len() == 0 {
                None
            } else if other_need.checked_sub(theirs.len()) == Some(need) {
                Some([clue, other])
            } else {
                (need.checked_sub(own.len()) == Some(other_need)).then_some([other, clue])
            }
        })
    }

    /// Those of `cells`, which lie round `centre`, that do not touch `other`.
    fn untouched(&self, centre: Spot, cells: Block, other: Spot) -> Block {
        let places = bits::ones(cells.0.into()).zip(self.grid.spots(centre, cells));
        let kept = places.filter(|&(_, cell)| !self.grid.touches(cell, other));
        Block(kept.fold(0, |block, (bit, _)| block | 1 << bit))
    }
}
