//! Which places touch which, holes aside: cell by cell, and 64 cells at once.
//!
//! A hexagon's six neighbours are a square's eight less two, since odd rows lie half a cell to the
//! right. With `o` the cell:
//!
//! ```text
//! even row   # # .      odd row   . # #
//!            # o #                # o #
//!            # # .                . # #
//! ```
//!
//! Wrapping turns each shift of a row into a rotation. Without `WIDE` a row is one word, and the
//! compiler drops all that concerns columns.

use crate::grid::names::names;
use crate::grid::{Pos, Size};

/// The kind of cell that a board is made of.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Grid {
    /// Squares, with eight neighbours each.
    #[default]
    Square,
    /// Hexagons, with six neighbours each. Odd rows lie half a cell to the right.
    Hex,
}

names!(Grid, "grid", { Square => "square", Hex => "hex" });

impl Grid {
    /// The neighbours of a cell that is far from any edge or hole.
    #[inline(always)]
    pub(crate) const fn most_neighbours(self) -> u8 {
        match self {
            Self::Square => 8,
            Self::Hex => 6,
        }
    }
}

/// A [`Shape`](super::Shape) without its holes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Lattice {
    pub(crate) size: Size,
    pub(crate) grid: Grid,
    pub(crate) wraps: bool,
}

impl Lattice {
    /// Squares, with edges that are not joined.
    #[inline(always)]
    pub(crate) const fn plain(size: Size) -> Self {
        Self { size, grid: Grid::Square, wraps: false }
    }

    #[inline(always)]
    pub(crate) const fn is_plain(self) -> bool {
        matches!(self.grid, Grid::Square) && !self.wraps
    }

    /// The places that touch `pos`, which is on the board, in reading order.
    #[inline]
    pub(crate) fn neighbours(self, pos: Pos) -> impl Iterator<Item = Pos> + Clone {
        let columns = self.line(pos.x, self.size.width());
        let rows = self.line(pos.y, self.size.height());
        let (left, right) = self.diagonals(pos.y as usize);
        (0..9).filter_map(move |place: usize| {
            let (across, x) = columns[place % 3];
            let (down, y) = rows[place / 3];
            let touches = match (across, down) {
                (0, 0) => false,
                (0, _) | (_, 0) => true,
                (..0, _) => left != 0,
                (1.., _) => right != 0,
            };
            (touches && self.size.contains((x, y))).then_some(Pos { x, y })
        })
    }

    /// The steps -1, 0 and 1 from `at` along a side of `len`, each with where it ends, in the order
    /// of those ends. A step over an edge that is not joined ends off the board.
    #[inline(always)]
    fn line(self, at: u32, len: u32) -> [(i32, u32); 3] {
        if self.wraps && at == 0 {
            [(0, 0), (1, 1), (-1, len - 1)]
        } else if self.wraps && at == len - 1 {
            [(1, 0), (-1, at - 1), (0, at)]
        } else {
            [(-1, at.wrapping_sub(1)), (0, at), (1, at + 1)]
        }
    }

    /// The fewest steps from neighbour to neighbour that lead from `a` to `b`.
    #[cfg(feature = "alloc")]
    pub(crate) fn distance(self, a: Pos, b: Pos) -> u32 {
        let gap = |a: u32, b: u32, side: u32| {
            let direct = a.abs_diff(b);
            if self.wraps { direct.min(side - direct) } else { direct }
        };
        let rows = gap(a.y, b.y, self.size.height());
        match self.grid {
            Grid::Square => rows.max(gap(a.x, b.x, self.size.width())),
            Grid::Hex => {
                // A step to another row also goes half a cell across.
                let half_cells = |pos: Pos| 2 * pos.x + pos.y % 2;
                let across = gap(half_cells(a), half_cells(b), 2 * self.size.width());
                rows + across.saturating_sub(rows) / 2
            }
        }
    }

    /// Whether the cells of row `y` touch their diagonal neighbours on the left, and on the right,
    /// each as a word of all ones or all zeros.
    #[inline(always)]
    pub(crate) const fn diagonals(self, y: usize) -> (u64, u64) {
        match self.grid {
            Grid::Square => (u64::MAX, u64::MAX),
            Grid::Hex if y.is_multiple_of(2) => (u64::MAX, 0),
            Grid::Hex => (0, u64::MAX),
        }
    }

    /// The rows above and below row `y`, where there are any.
    #[inline(always)]
    pub(crate) fn rows_beside(self, y: usize) -> [Option<usize>; 2] {
        let last = self.size.height() as usize - 1;
        let above = y.checked_sub(1).or(self.wraps.then_some(last));
        let below = if y < last { Some(y + 1) } else { self.wraps.then_some(0) };
        [above, below]
    }

    /// For each cell of a row's word number `column`, the bits on its left, on it and on its right.
    /// `row` gives the row's words, with their padding clear. The result's padding is rubbish.
    ///
    /// ```text
    /// row       a b c d
    /// left      d a b c      `d` and `a` come round only if the edges are joined
    /// right     b c d a
    /// ```
    #[inline(always)]
    pub(crate) fn across<const WIDE: bool>(
        self,
        column: usize,
        row: impl Fn(usize) -> u64,
    ) -> [u64; 3] {
        let (last_column, last_bit) = self.last_cell::<WIDE>();
        let joined = u64::from(self.wraps);
        let from_left = match column.checked_sub(1) {
            Some(before) if WIDE => row(before) >> 63,
            _ => row(last_column) >> last_bit & joined,
        };
        let from_right = if column < last_column {
            row(column + 1) << 63
        } else {
            (row(0) & joined) << last_bit
        };
        let here = row(column);
        [here << 1 | from_left, here, here >> 1 | from_right]
    }

    /// For each cell of word `column` of row `y`, the bits of `plane(y, column)` on it and on its
    /// neighbours: the row above, its own and the row below, each as [`across`](Self::across) gives.
    #[inline(always)]
    pub(crate) fn around<const WIDE: bool>(
        self,
        y: usize,
        column: usize,
        plane: impl Fn(usize, usize) -> u64,
    ) -> [[u64; 3]; 3] {
        let (touches_left, touches_right) = self.diagonals(y);
        let slanted = |row: Option<usize>| {
            let Some(y) = row else { return [0; 3] };
            let [left, middle, right] = self.across::<WIDE>(column, |column| plane(y, column));
            [left & touches_left, middle, right & touches_right]
        };
        let [above, below] = self.rows_beside(y);
        [slanted(above), self.across::<WIDE>(column, |column| plane(y, column)), slanted(below)]
    }

    /// Calls `visit(y, column, cells)` with `cells` of word `column` of row `y`, and with all that
    /// touch them. A word may come twice, and may have padding set.
    #[inline(always)]
    pub(crate) fn spill<const WIDE: bool>(
        self,
        y: usize,
        column: usize,
        cells: u64,
        mut visit: impl FnMut(usize, usize, u64),
    ) {
        let (touches_left, touches_right) = self.diagonals(y);
        let [above, below] = self.rows_beside(y);
        let mut stacked = |column: usize, [left, middle, right]: [u64; 3]| {
            visit(y, column, left | middle | right);
            let slanted = left & touches_left | middle | right & touches_right;
            if let Some(y) = above {
                visit(y, column, slanted);
            }
            if let Some(y) = below {
                visit(y, column, slanted);
            }
        };
        // The cells on the left of `cells` are those that have one of them on their right.
        let mut spill_into = |target: usize| {
            let only_cells = |source: usize| if source == column { cells } else { 0 };
            let [right, middle, left] = self.across::<WIDE>(target, only_cells);
            if left | middle | right != 0 {
                stacked(target, [left, middle, right]);
            }
        };
        spill_into(column);
        if WIDE {
            let columns = self.size.words_per_row();
            spill_into((column + 1) % columns);
            spill_into((column + columns - 1) % columns);
        }
    }

    /// The word and the bit of a row's last cell.
    #[inline(always)]
    const fn last_cell<const WIDE: bool>(self) -> (usize, u32) {
        let x = self.size.width() - 1;
        (if WIDE { x as usize / 64 } else { 0 }, x % 64)
    }
}

#[cfg(all(test, feature = "alloc"))]
mod tests {
    use super::*;

    /// Only the true distance is 0 at the goal, and elsewhere 1 more than the nearest neighbour's.
    #[test]
    fn distance_counts_the_steps_between_neighbours() {
        for size in [Size::constant(3, 4), Size::constant(8, 4), Size::constant(5, 10)] {
            for (&grid, wraps) in Grid::ALL.iter().flat_map(|grid| [(grid, false), (grid, true)]) {
                let lattice = Lattice { size, grid, wraps };
                for (pos, goal) in size.cells().flat_map(|a| size.cells().map(move |b| (a, b))) {
                    let onward = lattice.neighbours(pos).map(|next| lattice.distance(next, goal));
                    let steps = if pos == goal { 0 } else { 1 + onward.min().unwrap() };
                    assert_eq!(lattice.distance(pos, goal), steps, "{lattice:?}, {pos} to {goal}");
                }
            }
        }
    }
}
