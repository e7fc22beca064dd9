//! A layout as one bit a cell, in reading order, with no gap between rows. Saves, game IDs, EVF
//! replays, PTTACG strings and Tatham's IDs all hold mines this way.
//!
//! ```text
//! cells       *... ....   ...*
//! LowFirst    0000_0001   0000_1000
//! HighFirst   1000_0000   0001_0000
//! ```

use alloc::vec::Vec;

use super::layout_of::{DynLayout, LayoutOf};
use crate::grid::{Error, Size, Storage, memory};

/// Which bit of a byte holds the first of its eight cells.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum BitOrder {
    LowFirst,
    HighFirst,
}

/// The bytes that a layout takes.
pub(crate) fn byte_count(size: Size) -> usize {
    size.cell_count().div_ceil(8) as usize
}

/// Appends the mines to `bytes`. The bits after the last cell are 0.
pub(crate) fn pack<S: Storage>(
    layout: &LayoutOf<S>,
    order: BitOrder,
    bytes: &mut Vec<u8>,
) -> Result<(), Error> {
    pack_plane(layout.size(), layout.planes().mines, order, bytes)
}

/// Like [`pack`], for any plane of a board of this size.
pub(crate) fn pack_plane(
    size: Size,
    plane: &[u64],
    order: BitOrder,
    bytes: &mut Vec<u8>,
) -> Result<(), Error> {
    let first = bytes.len();
    memory::reserve(bytes, byte_count(size))?;
    // Cells queue here, the oldest in the lowest bit, until there are enough for eight bytes.
    let mut queue = 0_u128;
    let mut queued = 0;
    for (&word, width) in plane.iter().zip(word_widths(size)) {
        queue |= u128::from(word) << queued;
        queued += width;
        if queued >= 64 {
            bytes.extend_from_slice(&(queue as u64).to_le_bytes());
            queue >>= 64;
            queued -= 64;
        }
    }
    bytes.extend_from_slice(&queue.to_le_bytes()[..queued.div_ceil(8) as usize]);
    if order == BitOrder::HighFirst {
        bytes[first..].iter_mut().for_each(|byte| *byte = byte.reverse_bits());
    }
    Ok(())
}

/// The inverse of [`pack`]. Missing bytes hold no mines, and bits past the last cell are ignored.
pub(crate) fn unpack(size: Size, order: BitOrder, bytes: &[u8]) -> Result<DynLayout, Error> {
    let bitmap = match order {
        BitOrder::LowFirst => bitmap(size, bytes.iter().copied()),
        BitOrder::HighFirst => bitmap(size, bytes.iter().map(|byte| byte.reverse_bits())),
    }?;
    let mut layout = DynLayout::new(size)?;
    layout.set_bitmap(&bitmap)?;
    Ok(layout)
}

/// The words of [`LayoutOf::bitmap`], from bytes whose lowest bit comes first.
pub(crate) fn bitmap(size: Size, mut bytes: impl Iterator<Item = u8>) -> Result<Vec<u64>, Error> {
    let mut words = memory::with_capacity(size.word_count())?;
    let mut queue = 0_u128;
    let mut queued = 0;
    for width in word_widths(size) {
        while queued < width {
            queue |= u128::from(bytes.next().unwrap_or(0)) << queued;
            queued += 8;
        }
        words.push((queue & ((1 << width) - 1)) as u64);
        queue >>= width;
        queued -= width;
    }
    Ok(words)
}

/// The number of cells in each word of a bitmap.
fn word_widths(size: Size) -> impl Iterator<Item = u32> {
    let row = (0..size.words_per_row()).map(move |column| size.cells_in_word(column).count_ones());
    row.cycle().take(size.word_count())
}
