//! The neighbours of one cell. These read beyond it without a check, so the plane must be framed.

use super::block::Block;
use super::{Geometry, Spot};
use crate::grid::bits::{self, word_from};

impl Geometry {
    /// The spots round `spot`. Where it has fewer than eight, the others lie in the frame.
    #[inline(always)]
    pub(crate) fn neighbours(self, spot: Spot) -> [Spot; 8] {
        if !self.is_plain() {
            return self.neighbours_on_lattice(spot);
        }
        let above = spot - self.row();
        let below = spot + self.row();
        [above - 1, above, above + 1, spot - 1, spot + 1, below - 1, below, below + 1]
    }

    /// Whether two cells are neighbours, or the same.
    #[inline(always)]
    pub(crate) fn touches(self, a: Spot, b: Spot) -> bool {
        if !self.is_plain() {
            return self.touches_on_lattice(a, b);
        }
        let distance = a.abs_diff(b);
        distance <= 1 || distance.abs_diff(self.row()) <= 1
    }

    /// The spot that lies up to two cells right of `spot` and up to two below.
    #[inline(always)]
    pub(crate) fn step(self, spot: Spot, (right, down): (i32, i32)) -> Spot {
        if self.wraps {
            return self.step_round(spot, (right, down));
        }
        spot.wrapping_add_signed(right + down * self.row() as i32)
    }

    /// For each cell of word `at`, the bit of `plane` that is one [`step`](Self::step) away, and at
    /// most one cell to the left. The grid must be plain.
    #[inline(always)]
    pub(crate) fn shifted(self, at: usize, by: (i32, i32), plane: impl Fn(usize) -> u64) -> u64 {
        let (right, down) = by;
        match self.stride {
            1 => plane(at.wrapping_add_signed(down as isize)) << 1 >> (1 + right),
            _ => word_from(self.as_plain().step(at as u32 * 64, by), plane),
        }
    }

    /// The part of `plane` that is on `spot` or touches it.
    #[inline(always)]
    pub(crate) fn block(self, spot: Spot, plane: impl Fn(usize) -> u64) -> Block {
        if !self.is_plain() {
            return self.block_on_lattice(spot, plane);
        }
        let three = |centre: Spot| match self.stride {
            1 => (plane(centre as usize / 64) << 1 >> (centre % 64)) as u32 & 7,
            _ => word_from(centre - 1, &plane) as u32 & 7,
        };
        Block(three(spot - self.row()) | three(spot) << 8 | three(spot + self.row()) << 16)
    }

    /// The spots of `block`, which lies round `centre`, in the block's reading order.
    #[inline(always)]
    pub(crate) fn spots(self, centre: Spot, block: Block) -> impl Iterator<Item = Spot> {
        let row = self.row();
        bits::ones(block.0.into()).map(move |bit| match self.wraps {
            true => self.step_round(centre, (bit as i32 % 8 - 1, bit as i32 / 8 - 1)),
            false => centre - row - 1 + bit / 8 * row + bit % 8,
        })
    }

    /// The spots of `plane` that are on `centre` or touch it.
    #[inline(always)]
    pub(crate) fn near<P: Fn(usize) -> u64>(
        self,
        centre: Spot,
        plane: P,
    ) -> impl Iterator<Item = Spot> + use<P> {
        self.spots(centre, self.block(centre, plane))
    }

    /// The shortest way from one cell to another, as steps right and down.
    #[inline]
    pub(crate) fn way(self, from: Spot, to: Spot) -> (i32, i32) {
        let along = |from: u32, to: u32, side: u32| {
            let steps = to as i32 - from as i32;
            let is_long_way = self.wraps && 2 * steps.unsigned_abs() > side;
            if is_long_way { steps - steps.signum() * side as i32 } else { steps }
        };
        let [from, to] = [from, to].map(|spot| self.pos(spot));
        (along(from.x, to.x, self.size.width()), along(from.y, to.y, self.size.height()))
    }

    /// The neighbours of a cell that is far from any edge or hole.
    #[inline(always)]
    pub(crate) const fn most_neighbours(self) -> u8 {
        self.kind.most_neighbours()
    }
}
