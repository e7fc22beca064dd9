//! A shape's cells by their number in reading order, so that a draw never lands on a hole.

use alloc::vec::Vec;

use crate::grid::random::Stream;
use crate::grid::{Error, Pos, Shape, memory};

pub(super) struct Numbering<'a> {
    shape: &'a Shape,
    /// By word: the cells before it. Empty if there is no hole.
    before: Vec<u32>,
}

impl<'a> Numbering<'a> {
    pub(super) fn new(shape: &'a Shape) -> Result<Self, Error> {
        let counts = (0..shape.hole_plane().len()).map(|index| shape.cell_word(index).count_ones());
        let before = counts.scan(0, |sum, count| Some(core::mem::replace(sum, *sum + count)));
        Ok(Self { shape, before: memory::collect(before)? })
    }

    /// The cell whose number is the next word modulo the number of cells.
    pub(super) fn draw(&self, stream: &mut Stream) -> Pos {
        let size = self.shape.size();
        let number = (stream.next_word() % u64::from(self.shape.cell_count())) as u32;
        if self.before.is_empty() {
            return size.pos_at(number as usize).unwrap_or_default();
        }
        let index = self.before.partition_point(|&before| before <= number) - 1;
        let mut cells = size.cells_of(index, self.shape.cell_word(index));
        cells.nth((number - self.before[index]) as usize).unwrap_or_default()
    }
}
