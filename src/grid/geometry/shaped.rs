//! The neighbours on hexagons and across joined edges. Most of it is not inlined, to keep the plain
//! grid's code small.

use super::block::{Block, ThreeRows};
use super::{Geometry, Spot};
use crate::grid::{Pos, bits};

impl Geometry {
    /// [`Lattice::around`] for word `at`.
    #[inline(always)]
    pub(crate) fn around(self, at: usize, plane: impl Fn(usize) -> u64) -> [[u64; 3]; 3] {
        let (y, column) = self.row_and_column(at);
        let plane = |y, column| plane(self.word_at(y, column));
        match self.stride {
            1 => self.lattice().around::<false>(y, column, plane),
            _ => self.lattice().around::<true>(y, column, plane),
        }
    }

    /// For each cell of word `at`, how many of it and its neighbours are in `plane`, as binary digits.
    #[inline(always)]
    pub(crate) fn block_counts(self, at: usize, plane: impl Fn(usize) -> u64) -> [u64; 4] {
        bits::add9(self.around(at, plane))
    }

    #[inline(never)]
    pub(super) fn spill_on_lattice(self, at: usize, cells: u64, mut visit: impl FnMut(usize, u64)) {
        let (y, column) = self.row_and_column(at);
        let visit = |y, column, cells| visit(self.word_at(y, column), cells);
        match self.stride {
            1 => self.lattice().spill::<false>(y, column, cells, visit),
            _ => self.lattice().spill::<true>(y, column, cells, visit),
        }
    }

    #[inline(never)]
    pub(super) fn block_on_lattice(self, spot: Spot, plane: impl Fn(usize) -> u64) -> Block {
        ThreeRows::<true>::of(self, spot as usize / 64, plane).block(spot)
    }

    #[inline(never)]
    pub(super) fn neighbours_on_lattice(self, spot: Spot) -> [Spot; 8] {
        let others = Block(self.reach(spot as usize / 64).0 & !Block::CENTRE.0);
        let mut others = self.spots(spot, others);
        core::array::from_fn(|_| others.next().unwrap_or(0))
    }

    #[inline(never)]
    pub(super) fn touches_on_lattice(self, a: Spot, b: Spot) -> bool {
        let (right @ -1..=1, down @ -1..=1) = self.way(a, b) else { return false };
        self.reach(a as usize / 64).0 >> (8 * (down + 1) + right + 1) & 1 != 0
    }

    #[inline(never)]
    pub(super) fn step_round(self, spot: Spot, (right, down): (i32, i32)) -> Spot {
        let along = |from: u32, steps: i32, side: u32| match from.checked_add_signed(steps) {
            Some(to) => to.checked_sub(side).unwrap_or(to),
            None => (from + side).wrapping_add_signed(steps),
        };
        let Pos { x, y } = self.pos(spot);
        self.spot(Pos::new(along(x, right, self.size.width()), along(y, down, self.size.height())))
    }

    /// The places of a block that its centre is on or touches, if that lies in word `at`.
    #[inline(always)]
    pub(super) fn reach(self, at: usize) -> Block {
        let (left, right) = self.lattice().diagonals(self.row_and_column(at).0);
        Block(0x02_0702 | 0x01_0001 & left as u32 | 0x04_0004 & right as u32)
    }

    #[inline(always)]
    const fn row_and_column(self, at: usize) -> (usize, usize) {
        let offset = at - self.origin;
        if self.stride == 1 { (offset, 0) } else { (offset / self.stride, offset % self.stride) }
    }

    #[inline(always)]
    const fn word_at(self, y: usize, column: usize) -> usize {
        self.origin + y * self.stride + column
    }
}
