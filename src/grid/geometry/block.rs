//! The 3x3 cells round a cell, as bits.

use super::{Geometry, Spot};
use crate::grid::Grid;

/// A 3x3 block of cells, one row to a byte.
///
/// ```text
/// bit   0  1  2
///       8  9 10
///      16 17 18
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Block(pub(crate) u32);

impl Block {
    const WHOLE: Self = Self(0x07_0707);
    pub(super) const CENTRE: Self = Self(0x00_0200);

    /// The number of cells. Baseline x86-64 has no instruction for it, and this takes fewer steps
    /// than counting a whole word.
    #[inline(always)]
    pub(crate) const fn len(self) -> u8 {
        let rows = self.0 - (self.0 >> 1 & 0x03_0303) - (self.0 >> 2 & 0x01_0101);
        (rows.wrapping_mul(0x01_0101) >> 16) as u8
    }
}

/// A word of a framed plane with the words above and below, read once for the blocks round all its
/// cells. Without `ANY`, the grid must be plain and its stride 1.
pub(crate) struct ThreeRows<const ANY: bool> {
    /// Each begins one cell left of the word.
    rows: [u128; 3],
    reach: Block,
}

impl<const ANY: bool> ThreeRows<ANY> {
    #[inline(always)]
    pub(crate) fn of(grid: Geometry, at: usize, plane: impl Fn(usize) -> u64) -> Self {
        let rows = if ANY && grid.wraps {
            let squares = Geometry { kind: Grid::Square, ..grid };
            squares.around(at, plane).map(|[left, middle, right]| {
                u128::from(left) | u128::from(middle) << 1 | u128::from(right) << 2
            })
        } else {
            let word = |at: usize| u128::from(plane(at));
            let is_wide = ANY && grid.stride > 1;
            let beside = |at| if is_wide { word(at - 1) >> 63 | word(at + 1) << 65 } else { 0 };
            let row = |at: usize| word(at) << 1 | beside(at);
            [row(at - grid.stride), row(at), row(at + grid.stride)]
        };
        Self { rows, reach: if ANY && !grid.is_plain() { grid.reach(at) } else { Block::WHOLE } }
    }

    #[inline(always)]
    pub(crate) fn block(&self, spot: Spot) -> Block {
        let three = |row: u128| match ANY {
            true => (row >> (spot % 64)) as u32 & 7,
            false => (row as u64 >> (spot % 64)) as u32 & 7,
        };
        let [above, here, below] = self.rows;
        Block((three(above) | three(here) << 8 | three(below) << 16) & self.reach.0)
    }
}
