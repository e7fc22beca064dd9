//! The flood fill, a word at a time and without recursion or allocation.
//!
//! First a stack of words spreads through the connected zeros, and marks as reached each zero and
//! the cells on its left and right. Then one pass opens what is reached and the cells above and
//! below:
//!
//! ```text
//! layout         reached        opened
//! 1 1 1 1 *      . . . . .      # # # # .
//! 0 0 0 1 1      # # # # .      # # # # .
//! 1 1 1 1 1      . . . . .      # # # # .
//! * 1 1 * 1      . . . . .      . . . . .
//! ```
//!
//! A word is on the stack at most once, so the stack is a list threaded through the slots.

use super::slot::{Area, Slot};
use crate::grid::bits::{fill_runs, fill_short_runs, widen};
use crate::grid::{Pos, Size};

/// The link of a word that is not on the stack.
const OFF_STACK: u32 = 0;
/// The link of the word at the bottom of the stack.
const BOTTOM: u32 = u32::MAX;

/// Floods from `seeds`, which are zeros that are neither open nor flagged. Returns the number of
/// cells opened, and an area in which `changed` is up to date. That area takes in `area` and the
/// rows above and below it.
#[inline(always)]
pub(super) fn flood(
    size: Size,
    zeros: &[u64],
    slots: &mut [Slot],
    area: Area,
    seeds: impl Iterator<Item = Pos>,
) -> (u32, Area) {
    if size.words_per_row() == 1 {
        Flood::<false> { size, zeros, slots, area, top: BOTTOM }.run(seeds)
    } else {
        Flood::<true> { size, zeros, slots, area, top: BOTTOM }.run(seeds)
    }
}

/// Without `WIDE`, a row is one word and the compiler drops all that concerns columns.
struct Flood<'a, const WIDE: bool> {
    size: Size,
    zeros: &'a [u64],
    slots: &'a mut [Slot],
    /// Holds every word that has been on the stack.
    area: Area,
    top: u32,
}

impl<const WIDE: bool> Flood<'_, WIDE> {
    #[inline(always)]
    fn run(mut self, seeds: impl Iterator<Item = Pos>) -> (u32, Area) {
        for seed in seeds {
            self.reach(seed.y as usize, seed.x as usize / 64, seed.bit());
        }
        while let Some((y, column)) = self.pop() {
            self.spread(y, column);
        }
        self.open_reached()
    }

    #[inline(always)]
    fn stride(&self) -> usize {
        if WIDE { self.size.words_per_row() } else { 1 }
    }

    /// The cells of a word that carry the flood onwards.
    #[inline(always)]
    fn passable(&self, index: usize) -> u64 {
        self.zeros[index] & self.slots[index].openable()
    }

    /// Marks `cells` as reached and, if one is new, puts their word on the stack.
    #[inline(always)]
    fn reach(&mut self, y: usize, column: usize, cells: u64) {
        let slot = &mut self.slots[y * self.stride() + column];
        if cells & !slot.reached != 0 {
            slot.reached |= cells;
            if slot.link == OFF_STACK {
                slot.link = self.top;
                self.top = (y as u32 + 1) << 16 | column as u32;
            }
        }
    }

    #[inline(always)]
    fn pop(&mut self) -> Option<(usize, usize)> {
        if self.top == BOTTOM {
            return None;
        }
        let (y, column) = ((self.top >> 16) as u16 - 1, if WIDE { self.top as u16 } else { 0 });
        (self.area.top, self.area.bottom) = (self.area.top.min(y), self.area.bottom.max(y));
        if WIDE {
            self.area.left = self.area.left.min(column);
            self.area.right = self.area.right.max(column);
        }
        let (y, column) = (usize::from(y), usize::from(column));
        self.top = core::mem::replace(&mut self.slots[y * self.stride() + column].link, OFF_STACK);
        Some((y, column))
    }

    /// Grows a word's reached zeros to whole runs, and passes them on to the four words round it.
    #[inline(always)]
    fn spread(&mut self, y: usize, column: usize) {
        let stride = self.stride();
        let index = y * stride + column;
        let passable = self.passable(index);
        let seeds = self.slots[index].reached & passable;
        let runs = if WIDE { fill_runs(seeds, passable) } else { fill_short_runs(seeds, passable) };
        let reached = self.slots[index].reached | widen(runs);
        self.slots[index].reached = reached;
        if y > 0 {
            self.reach(y - 1, column, reached & self.passable(index - stride));
        }
        if y + 1 < self.size.height() as usize {
            self.reach(y + 1, column, reached & self.passable(index + stride));
        }
        // Sideways come last, so the flood finishes a row, which lies together in memory, first.
        if WIDE && column > 0 {
            self.reach(y, column - 1, runs << 63);
        }
        if WIDE && column + 1 < stride {
            self.reach(y, column + 1, runs >> 63);
        }
    }

    /// Opens the reached cells and those above and below them, and empties `reached`.
    #[inline(always)]
    fn open_reached(mut self) -> (u32, Area) {
        let stride = self.stride();
        self.area.top = self.area.top.saturating_sub(1);
        self.area.bottom = (self.area.bottom + 1).min(self.size.height() as u16 - 1);
        let rows = self.area.rows();
        let mut opened = 0;
        for y in rows.clone() {
            for column in if WIDE { self.area.columns() } else { 0..1 } {
                let index = y * stride + column;
                let mut cells = self.slots[index].reached;
                if y > rows.start {
                    cells |= core::mem::take(&mut self.slots[index - stride].reached);
                }
                if y + 1 < rows.end {
                    cells |= self.slots[index + stride].reached;
                } else {
                    self.slots[index].reached = 0;
                }
                let slot = &mut self.slots[index];
                slot.changed = cells & slot.openable() & self.size.cells_in_word(column);
                slot.open |= slot.changed;
                opened += slot.changed.count_ones();
            }
        }
        (opened, self.area)
    }
}
