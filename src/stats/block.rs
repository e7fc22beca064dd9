//! What a chord touches on any shape, for the players that number their cells inside a frame.

use crate::grid::{Pos, Shape};

/// The indices of `pos` and its neighbours. Index 0, a corner of the frame, fills up the nine.
#[inline(never)]
pub(super) fn shaped_block(shape: &Shape, pos: Pos, index: impl Fn(Pos) -> usize) -> [usize; 9] {
    let mut cells = shape.neighbours(pos).chain([pos]).map(index);
    core::array::from_fn(|_| cells.next().unwrap_or(0))
}
