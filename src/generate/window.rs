//! The 7x7 cells round a clue in one word, a row to a byte. That is all that two clues with a
//! common neighbour can see.
//!
//! ```text
//! bit   0  1  2  3  4  5  6
//!       8  9 10 11 12 13 14
//!      16 17 18 19 20 21 22
//!      24 25 26 27 28 29 30      27 is the clue
//!      ...
//! ```

use alloc::vec::Vec;

use crate::grid::{Error, Grid, Pos, Shape, memory};

/// The cells from the clue to each side of its window.
pub(super) const REACH: u32 = 3;
/// The clue's bit.
pub(super) const CENTRE: u32 = 8 * REACH + REACH;

/// The window round bit `bit` of word `at`, in a plane of a [strip board](super::strip_board).
#[inline(always)]
pub(super) fn read(plane: &[u64], at: usize, bit: u32) -> u64 {
    let rows = &plane[at - REACH as usize..][..2 * REACH as usize + 1];
    rows.iter().rev().fold(0, |window, row| window << 8 | row >> (bit - REACH) & 0x7f)
}

/// The words of the strip board that the window round bit `bit` of word `at` covers, each with its
/// part of `cells`. It is the reverse of [`read`].
#[inline(always)]
pub(super) fn rows(cells: u64, at: usize, bit: u32) -> impl Iterator<Item = (usize, u64)> {
    let rows = cells.to_le_bytes().map(|row| u64::from(row) << (bit - REACH));
    (at - REACH as usize..=at + REACH as usize).zip(rows)
}

/// The 3x3 block round `cell`, which is not on the window's edge.
#[inline(always)]
pub(super) const fn block(cell: u32) -> u64 {
    0x07_0707 << (cell - 9)
}

/// That cell and the places that touch it, in the window round a clue of row `y`.
#[inline(always)]
pub(super) const fn touching(grid: Grid, y: u32, cell: u32) -> u64 {
    match grid {
        Grid::Square => block(cell),
        Grid::Hex if (y + cell / 8 + REACH).is_multiple_of(2) => 0x03_0703 << (cell - 9),
        Grid::Hex => 0x06_0706 << (cell - 9),
    }
}

/// Where `cell` of the window round `clue` lies on the board.
pub(super) fn pos(shape: &Shape, clue: Pos, cell: u32) -> Pos {
    let along = |at: u32, step: u32, len: u32| match shape.wraps() {
        true => (at + len + step - REACH) % len,
        false => at + step - REACH,
    };
    let size = shape.size();
    Pos::new(along(clue.x, cell % 8, size.width()), along(clue.y, cell / 8, size.height()))
}

/// For a clue in an even row and one in an odd row, and for each cell as its partner: the places
/// that only one of the two touches.
pub(super) fn private_places(shape: &Shape) -> Result<Vec<[u64; 64]>, Error> {
    let for_row = |y: u32| {
        let own = touching(shape.grid(), y, CENTRE);
        let mut table = [0; 64];
        for partner in (1..2 * REACH).flat_map(|row| 8 * row + 1..8 * row + 2 * REACH) {
            let other = touching(shape.grid(), y, partner);
            table[partner as usize] = own & !repeated(shape, other) | other & !repeated(shape, own);
        }
        table
    };
    memory::collect([0, 1].map(for_row))
}

/// Adds the copies of `cells` that a window shows when a wrapped side is shorter than it.
fn repeated(shape: &Shape, cells: u64) -> u64 {
    if !shape.wraps() {
        return cells;
    }
    let size = shape.size();
    let across = |row: u8| row | row.unbounded_shl(size.width()) | row.unbounded_shr(size.width());
    let cells = u64::from_le_bytes(cells.to_le_bytes().map(across));
    cells | cells.unbounded_shl(8 * size.height()) | cells.unbounded_shr(8 * size.height())
}
