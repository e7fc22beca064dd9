//! The flood fill, a word at a time and without recursion or allocation.
//!
//! First it spreads through the passable cells, and marks as reached each of them and the cells on
//! its left and right. Then one pass adds the cells above and below:
//!
//! ```text
//! passable       reached        result
//! . . . . .      . . . . .      # # # # .
//! # # # . .      # # # # .      # # # # .
//! . . . . .      . . . . .      # # # # .
//! . . . . #      . . . . .      . . . . .
//! ```

mod narrow;
mod trail;
mod wide;

pub(crate) use self::trail::{Trace, Traced, Trail};
use super::Size;

/// Floods from the passable cells among `seeds`, which are given with the indices of their words.
/// There must be a seed. Calls `visit` once for each word near a seed or the flood, from the last to
/// the first, with the flooded cells and those that touch them. Returns those words in reading order.
#[inline(always)]
pub(crate) fn flood<T: Traced>(
    size: Size,
    words: &mut [T],
    seeds: impl IntoIterator<Item = (usize, u64)>,
    passable: impl Fn(usize, &T) -> u64,
    visit: impl FnMut(usize, &mut T, u64),
) -> Trail {
    if size.words_per_row() == 1 {
        narrow::flood(size, words, seeds, passable, visit)
    } else {
        wide::flood(size, words, seeds, passable, visit)
    }
}
