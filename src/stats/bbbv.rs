//! 3BV, openings and islands, 64 cells a step.

use super::{euler, outline, runs};
use crate::board::BoardOf;
#[cfg(feature = "alloc")]
use crate::board::View;
use crate::grid::bits::widen;
use crate::grid::{Shape, Size, Storage};
use crate::layout::{LayoutOf, Planes};

/// The 3BV: the fewest reveals that clear the layout without a chord. That is one for each opening,
/// and one for each number that touches no zero. It does not allocate.
#[inline]
#[must_use]
pub fn bbbv<S: Storage>(layout: &LayoutOf<S>) -> u32 {
    if !layout.shape().is_plain() {
        return bbbv_of_shape(layout.shape(), layout.words());
    }
    let size = layout.size();
    let planes = layout.planes();
    if size.words_per_row() == 1
        && let Some(bbbv) = euler::bbbv(planes.mines, planes.zeros, size.cells_in_word(0))
    {
        return bbbv;
    }
    bbbv_by_outlines(size, layout.words())
}

fn bbbv_by_outlines(size: Size, words: &[u64]) -> u32 {
    let planes = Planes::split(words, size);
    let openings = outline::count_groups(size, |index| planes.zeros[index]);
    openings + count_plain_island_cells(size, planes, |_| u64::MAX)
}

#[inline(never)]
fn bbbv_of_shape(shape: &Shape, words: &[u64]) -> u32 {
    let planes = Planes::split(words, shape.size());
    let openings = count_groups(shape, |index| planes.zeros[index]);
    openings + count_island_cells(shape, planes, |_| u64::MAX)
}

/// The number of openings: groups of zeros that touch, at a corner or along a side.
#[must_use]
pub fn openings<S: Storage>(layout: &LayoutOf<S>) -> u32 {
    count_groups(layout.shape(), |index| layout.planes().zeros[index])
}

/// The number of islands: groups of numbers that touch each other and no zero.
#[must_use]
pub fn islands<S: Storage>(layout: &LayoutOf<S>) -> u32 {
    let planes = layout.planes();
    count_groups(layout.shape(), |index| island_cells(layout.shape(), planes, index))
}

/// The part of the [3BV](bbbv) that the player has done: 0 before the deal, and all of it after a
/// win. An opening counts once it is open all through, its border of numbers included.
#[must_use]
pub fn solved_bbbv<S: Storage>(board: &BoardOf<S>) -> u32 {
    let Some(layout) = board.layout() else { return 0 };
    let planes = layout.planes();
    let view = board.view();
    let hidden = |index| !view.open_word(index) & layout.shape().cell_word(index);
    let solved_openings = count_unspoiled_groups(layout.shape(), |index| {
        (planes.zeros[index], planes.zeros[index] & layout.shape().surroundings(index, hidden))
    });
    solved_openings + count_island_cells(layout.shape(), planes, |index| view.open_word(index))
}

/// [`solved_bbbv`] as far as `view` tells it. An open number counts until a zero opens next to it.
#[cfg(feature = "alloc")]
pub(crate) fn seen_bbbv(view: View<'_>) -> u32 {
    let shape = view.shape();
    let hidden = |index| !view.open_word(index) & shape.cell_word(index);
    let zeros = |index| match view.open_word(index) {
        0 => 0,
        open => view.clue_words(index).iter().fold(open, |zeros, digit| zeros & !digit),
    };
    let solved_openings = count_unspoiled_groups(shape, |index| {
        let zeros = zeros(index);
        (zeros, zeros & shape.surroundings(index, hidden))
    });
    let lone_numbers = |index| view.open_word(index) & !shape.surroundings(index, zeros);
    let counts = (0..shape.size().word_count()).map(|index| lone_numbers(index).count_ones());
    solved_openings + counts.sum::<u32>()
}

/// The groups of the cells that `cells(index)` gives, with the padding and the holes clear.
#[inline]
fn count_groups(shape: &Shape, cells: impl Fn(usize) -> u64) -> u32 {
    if shape.lattice().is_plain() {
        outline::count_groups(shape.size(), cells)
    } else {
        runs::count_unspoiled_groups(shape.lattice(), &|index| (cells(index), 0))
    }
}

/// The groups without a spoiled cell. `words` gives the cells, and those of them that are spoiled.
#[inline]
fn count_unspoiled_groups(shape: &Shape, words: impl Fn(usize) -> (u64, u64)) -> u32 {
    if shape.lattice().is_plain() {
        outline::count_unspoiled_groups(shape.size(), words)
    } else {
        runs::count_unspoiled_groups(shape.lattice(), &words)
    }
}

/// The numbers of word `index` that touch no zero.
#[inline(always)]
pub(super) fn island_cells(shape: &Shape, planes: Planes<'_>, index: usize) -> u64 {
    let flooded = shape.surroundings(index, |index| planes.zeros[index]);
    shape.cell_word(index) & !(planes.mines[index] | flooded)
}

/// Counts the island cells that are in `among(index)`.
#[inline]
fn count_island_cells(shape: &Shape, planes: Planes<'_>, among: impl Fn(usize) -> u64) -> u32 {
    if shape.is_plain() {
        return count_plain_island_cells(shape.size(), planes, among);
    }
    let count = |index| (island_cells(shape, planes, index) & among(index)).count_ones();
    (0..shape.size().word_count()).map(count).sum()
}

/// The same, but quicker, since each word passes what it has read on to the next.
#[inline]
fn count_plain_island_cells(size: Size, planes: Planes<'_>, among: impl Fn(usize) -> u64) -> u32 {
    let stride = size.words_per_row();
    let mut count = 0;
    let last_row = size.word_count() - stride;
    for start in (0..=last_row).step_by(stride) {
        let rows = [start.saturating_sub(stride), start, last_row.min(start + stride)];
        let [above, here, below] = rows.map(|start| &planes.zeros[start..][..stride]);
        let stacked = |column: usize| above[column] | here[column] | below[column];
        let mut left = 0;
        let mut middle = stacked(0);
        for (column, mines) in planes.mines[start..][..stride].iter().enumerate() {
            let right = if column + 1 < stride { stacked(column + 1) } else { 0 };
            let flooded = left >> 63 | widen(middle) | right << 63;
            let cells = size.cells_in_word(column) & !(mines | flooded);
            count += (cells & among(start + column)).count_ones();
            left = middle;
            middle = right;
        }
    }
    count
}
