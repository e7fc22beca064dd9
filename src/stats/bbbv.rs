//! 3BV, openings and islands, 64 cells a step.

use super::euler;
use super::outline::{count_groups, count_unspoiled_groups};
use crate::board::BoardOf;
use crate::grid::bits::widen;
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
    count_openings(size, planes.zeros) + count_island_cells(size, planes, |_| u64::MAX)
}

/// The number of openings: groups of zeros that touch, at a corner or along a side.
#[must_use]
pub fn openings<S: Storage>(layout: &LayoutOf<S>) -> u32 {
    count_openings(layout.size(), layout.planes().zeros)
}

/// The number of islands: groups of numbers that touch each other and no zero.
#[must_use]
pub fn islands<S: Storage>(layout: &LayoutOf<S>) -> u32 {
    let (size, planes) = (layout.size(), layout.planes());
    count_groups(size, |y, column| island_cells(size, planes, y, column))
}

/// The part of the [3BV](bbbv) that the player has done: 0 before the deal, and all of it after a
/// win. An opening counts once it is open all through, its border of numbers included.
#[must_use]
pub fn solved_bbbv<S: Storage>(board: &BoardOf<S>) -> u32 {
    let Some(layout) = board.layout() else { return 0 };
    let (size, planes, view) = (layout.size(), layout.planes(), board.view());
    let stride = size.words_per_row();
    let hidden = |y, column| !view.open_word(y * stride + column) & size.cells_in_word(column);
    let solved_openings = count_unspoiled_groups(size, |y, column| {
        let zeros = planes.zeros[y * stride + column];
        (zeros, zeros & surroundings(size, hidden, y, column))
    });
    solved_openings + count_island_cells(size, planes, |index| view.open_word(index))
}

fn count_openings(size: Size, zeros: &[u64]) -> u32 {
    let stride = size.words_per_row();
    count_groups(size, |y, column| zeros[y * stride + column])
}

/// The cells of one word that are among `cells` or touch one of them.
#[inline(always)]
fn surroundings(size: Size, cells: impl Fn(usize, usize) -> u64, y: usize, column: usize) -> u64 {
    let (above, below) = (y.saturating_sub(1), (y + 1).min(size.height() as usize - 1));
    let stacked = |column| cells(above, column) | cells(y, column) | cells(below, column);
    let left = if column > 0 { stacked(column - 1) } else { 0 };
    let right = if column + 1 < size.words_per_row() { stacked(column + 1) } else { 0 };
    widen(stacked(column)) | left >> 63 | right << 63
}

/// The numbers of one word that touch no zero.
#[inline(always)]
pub(super) fn island_cells(size: Size, planes: Planes<'_>, y: usize, column: usize) -> u64 {
    let stride = size.words_per_row();
    let flooded = surroundings(size, |y, column| planes.zeros[y * stride + column], y, column);
    size.cells_in_word(column) & !(planes.mines[y * stride + column] | flooded)
}

/// Counts the island cells that are in `among(index)`.
#[inline]
fn count_island_cells(size: Size, planes: Planes<'_>, among: impl Fn(usize) -> u64) -> u32 {
    let stride = size.words_per_row();
    let mut count = 0;
    for y in 0..size.height() as usize {
        for column in 0..stride {
            let cells = island_cells(size, planes, y, column) & among(y * stride + column);
            count += cells.count_ones();
        }
    }
    count
}
