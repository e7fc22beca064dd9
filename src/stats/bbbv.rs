//! 3BV, openings and islands, 64 cells a step.

use super::euler;
use super::outline::{count_groups, count_unspoiled_groups};
use crate::board::BoardOf;
use crate::grid::geometry::Geometry;
use crate::grid::{Size, Storage};
use crate::layout::{LayoutOf, Planes};

/// The 3BV: the fewest reveals that clear the layout without a chord. That is one for each opening,
/// and one for each number that touches no zero. It does not allocate.
#[inline]
#[must_use]
pub fn bbbv<S: Storage>(layout: &LayoutOf<S>) -> u32 {
    let (size, planes) = (layout.size(), layout.planes());
    if size.words_per_row() == 1
        && let Some(bbbv) = euler::bbbv(planes.mines, planes.zeros, size.cells_in_word(0))
    {
        return bbbv;
    }
    bbbv_by_outlines(size, layout.words())
}

fn bbbv_by_outlines(size: Size, words: &[u64]) -> u32 {
    let planes = Planes::split(words, size);
    count_groups(size, |index| planes.zeros[index]) + count_island_cells(size, planes, |_| u64::MAX)
}

/// The number of openings: groups of zeros that touch, at a corner or along a side.
#[must_use]
pub fn openings<S: Storage>(layout: &LayoutOf<S>) -> u32 {
    count_groups(layout.size(), |index| layout.planes().zeros[index])
}

/// The number of islands: groups of numbers that touch each other and no zero.
#[must_use]
pub fn islands<S: Storage>(layout: &LayoutOf<S>) -> u32 {
    let (size, planes) = (layout.size(), layout.planes());
    count_groups(size, |index| island_cells(size, planes, index))
}

/// The part of the [3BV](bbbv) that the player has done: 0 before the deal, and all of it after a
/// win. An opening counts once it is open all through, its border of numbers included.
#[must_use]
pub fn solved_bbbv<S: Storage>(board: &BoardOf<S>) -> u32 {
    let Some(layout) = board.layout() else { return 0 };
    let (size, planes, view) = (layout.size(), layout.planes(), board.view());
    let geometry = Geometry::bare(size);
    let hidden = |index| !view.open_word(index) & geometry.cells_in(index);
    let solved_openings = count_unspoiled_groups(size, |index| {
        (planes.zeros[index], planes.zeros[index] & geometry.surroundings(index, hidden))
    });
    solved_openings + count_island_cells(size, planes, |index| view.open_word(index))
}

/// The numbers of word `index` that touch no zero.
#[inline(always)]
pub(super) fn island_cells(size: Size, planes: Planes<'_>, index: usize) -> u64 {
    island_cells_in(size, planes, Geometry::bare(size).column(index), index)
}

#[inline(always)]
fn island_cells_in(size: Size, planes: Planes<'_>, column: usize, index: usize) -> u64 {
    let flooded = Geometry::bare(size).surroundings_in(column, index, |index| planes.zeros[index]);
    size.cells_in_word(column) & !(planes.mines[index] | flooded)
}

/// Counts the island cells that are in `among(index)`.
#[inline]
fn count_island_cells(size: Size, planes: Planes<'_>, among: impl Fn(usize) -> u64) -> u32 {
    let mut count = 0;
    for row_start in (0..size.word_count()).step_by(size.words_per_row()) {
        for (column, index) in (row_start..row_start + size.words_per_row()).enumerate() {
            count += (island_cells_in(size, planes, column, index) & among(index)).count_ones();
        }
    }
    count
}
