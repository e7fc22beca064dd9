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
    /// A cell that `clue` and one other make safe, and the two: first the one that touches the
    /// cell.
    ///
    /// Even with mines on all the cells that only it touches, the second clue puts enough on the
    /// shared cells to meet the first. So the cells that only the first touches are safe.
    pub(super) fn safe_by_pair(&self, clue: Spot) -> Option<(Spot, [Spot; 2])> {
        let need = self.need(clue);
        let cells = self.block(clue, Word::doubtful);
        let partners = bits::ones(cells.0.into())
            .zip(self.grid.spots(clue, cells))
            .fold(0, |all, (bit, at)| all | u64::from(self.block(at, |word| word.open).0) << bit);
        bits::ones(partners & !(1 << CENTRE)).find_map(|bit| {
            let other = self.grid.step(clue, (bit as i32 % 8 - 2, bit as i32 / 8 - 2));
            let other_need = self.need(other);
            let other_cells = self.block(other, Word::doubtful);
            let mut own = Block(cells.0 & !(u64::from(other_cells.0) << bit >> CENTRE) as u32);
            let mut theirs = Block(other_cells.0 & !(u64::from(cells.0) << CENTRE >> bit) as u32);
            // Round a short side, the two may share cells the other way too.
            if self.grid.wraps {
                own = self.untouched(clue, own, other);
                theirs = self.untouched(other, theirs, clue);
            }
            let (pair, safe) = if other_need.checked_sub(theirs.len()) == Some(need) {
                ([clue, other], own)
            } else if need.checked_sub(own.len()) == Some(other_need) {
                ([other, clue], theirs)
            } else {
                return None;
            };
            Some((self.grid.spots(pair[0], safe).next()?, pair))
        })
    }

    /// Those of `cells`, which lie round `centre`, that do not touch `other`.
    fn untouched(&self, centre: Spot, cells: Block, other: Spot) -> Block {
        let places = bits::ones(cells.0.into()).zip(self.grid.spots(centre, cells));
        let kept = places.filter(|&(_, cell)| !self.grid.touches(cell, other));
        Block(kept.fold(0, |block, (bit, _)| block | 1 << bit))
    }
}
