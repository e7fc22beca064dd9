//! The flood fill: a stack of words, with no recursion and no allocation.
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
//!
//! On any other [`Shape`], each word marks all its neighbours as it spreads, and the last pass
//! adds nothing.
//!
//! Where a row takes several words, it keeps a *summary*: a bit for each word that was reached. So
//! the last pass costs the flood's own words, and not the rectangle round them.

mod stack;
mod trail;

use core::mem::{swap, take};
use core::ops::{BitOrAssign, Range};

use self::stack::Stack;
pub(crate) use self::trail::{Trace, Traced, Trail};
use super::bits::{fill_runs, fill_short_runs, widen};
use super::{Shape, Size};

/// The columns of words that one summary speaks for.
const SUMMARY_COLUMNS: usize = u32::BITS as usize;

/// Floods from the passable cells among `seeds`, which are given with the indices of their words.
/// There must be a seed, and `sow` is called with each. Calls `visit` once for each word near a seed
/// or the flood, from the last to the first, with the flooded cells and those that touch them.
/// Returns those words in reading order.
#[inline(always)]
pub(crate) fn flood<T: Traced>(
    shape: &Shape,
    words: &mut [T],
    seeds: impl IntoIterator<Item = (usize, u64)>,
    sow: impl FnMut(usize, &mut T, u64),
    passable: impl Fn(usize, &T) -> u64,
    visit: impl FnMut(usize, &mut T, u64),
) -> Trail {
    match (shape.size().words_per_row() > 1, !shape.is_plain()) {
        (false, false) => {
            Flood::<_, _, false, false>::new(shape, words, passable).run(seeds, sow, visit)
        }
        (true, false) => Flood::<_, _, true, false>::new(shape, words, passable)
            .run_out_of_line(seeds, sow, visit),
        (false, true) => Flood::<_, _, false, true>::new(shape, words, passable)
            .run_out_of_line(seeds, sow, visit),
        (true, true) => Flood::<_, _, true, true>::new(shape, words, passable)
            .run_out_of_line(seeds, sow, visit),
    }
}

/// Without `WIDE` a row is one word, and the compiler drops all that concerns columns. Without
/// `SHAPED` the shape is plain.
struct Flood<'a, T, P, const WIDE: bool, const SHAPED: bool> {
    shape: &'a Shape,
    size: Size,
    words: &'a mut [T],
    passable: P,
    /// The words whose newly reached cells have yet to spread.
    stack: Stack,
    /// On a wide board the words above and below wait here until `stack` is empty. A row lies
    /// together in memory, and a word that waits collects more cells to spread at once.
    later: Stack,
    /// The first and the last row that has spread, or on a shaped board been reached.
    first_row: usize,
    last_row: usize,
}

impl<'a, T: Traced, P: Fn(usize, &T) -> u64, const WIDE: bool, const SHAPED: bool>
    Flood<'a, T, P, WIDE, SHAPED>
{
    #[inline(always)]
    fn new(shape: &'a Shape, words: &'a mut [T], passable: P) -> Self {
        Self {
            shape,
            size: shape.size(),
            words,
            passable,
            stack: Stack::EMPTY,
            later: Stack::EMPTY,
            first_row: usize::MAX,
            last_row: 0,
        }
    }

    /// Inlined beside the code for narrow boards, a large flood takes a fifth longer.
    #[inline(never)]
    fn run_out_of_line(
        self,
        seeds: impl IntoIterator<Item = (usize, u64)>,
        sow: impl FnMut(usize, &mut T, u64),
        visit: impl FnMut(usize, &mut T, u64),
    ) -> Trail {
        self.run(seeds, sow, visit)
    }

    #[inline(always)]
    fn run(
        mut self,
        seeds: impl IntoIterator<Item = (usize, u64)>,
        mut sow: impl FnMut(usize, &mut T, u64),
        visit: impl FnMut(usize, &mut T, u64),
    ) -> Trail {
        for (at, cells) in seeds {
            let y = at / self.stride();
            let column = at % self.stride();
            sow(at, &mut self.words[at], cells);
            self.trace(y, column).reached |= cells & self.passable(y, column);
            self.stack.push(y, column, self.words[at].trace_mut());
        }
        while let Some((y, column)) = self.pop() {
            self.spread(y, column);
        }
        self.finish(visit)
    }

    #[inline(always)]
    fn pop(&mut self) -> Option<(usize, usize)> {
        if WIDE && self.stack == Stack::EMPTY {
            swap(&mut self.stack, &mut self.later);
        }
        let (y, column) = self.stack.top()?;
        let column = if WIDE { column } else { 0 };
        self.stack.pop(self.words[self.index(y, column)].trace_mut());
        Some((y, column))
    }

    /// Grows a word's reached cells to whole passable runs, and passes them on to the four words
    /// round it.
    #[inline(always)]
    fn spread(&mut self, y: usize, column: usize) {
        self.include_row(y);
        let passable = self.passable(y, column);
        let trace = self.trace(y, column);
        let seeds = trace.reached & passable;
        let runs = if WIDE { fill_runs(seeds, passable) } else { fill_short_runs(seeds, passable) };
        if SHAPED {
            trace.reached |= runs;
            return self.reach_neighbours(y, column, runs);
        }
        trace.reached |= widen(runs);
        let reached = trace.reached;
        if y > 0 {
            self.reach_row(y - 1, column, reached);
        }
        if y + 1 < self.size.height() as usize {
            self.reach_row(y + 1, column, reached);
        }
        if WIDE {
            self.include_column(y, column);
            if column > 0 {
                self.reach_sideways(y, column - 1, runs << 63);
            }
            if column + 1 < self.stride() {
                self.reach_sideways(y, column + 1, runs >> 63);
            }
        }
    }

    /// Marks all that touch `runs` as reached, and stacks the words that can spread further.
    #[inline(always)]
    fn reach_neighbours(&mut self, y: usize, column: usize, runs: u64) {
        self.include_column(y, column);
        self.shape.lattice().spill::<WIDE>(y, column, runs, |y, column, cells| {
            self.include_row(y);
            self.include_column(y, column);
            let passable = cells & self.passable(y, column);
            let trace = self.words[self.index(y, column)].trace_mut();
            if trace.reach(passable) {
                self.stack.push(y, column, trace);
            }
            trace.reached |= cells;
        });
    }

    /// Notes a row for the last pass.
    #[inline(always)]
    fn include_row(&mut self, y: usize) {
        self.first_row = self.first_row.min(y);
        self.last_row = self.last_row.max(y);
    }

    /// Notes a word of that row for the last pass.
    #[inline(always)]
    fn include_column(&mut self, y: usize, column: usize) {
        if WIDE {
            *self.summary(y, column / SUMMARY_COLUMNS) |= 1 << (column % SUMMARY_COLUMNS);
        }
    }

    /// Passes `cells` to the word above or below, where only the passable ones count.
    #[inline(always)]
    fn reach_row(&mut self, y: usize, column: usize, cells: u64) {
        let cells = cells & self.passable(y, column);
        let trace = self.words[self.index(y, column)].trace_mut();
        if trace.reach(cells) {
            let stack = if WIDE { &mut self.later } else { &mut self.stack };
            stack.push(y, column, trace);
        }
    }

    /// Passes `cells` to the word on the left or the right.
    #[inline(always)]
    fn reach_sideways(&mut self, y: usize, column: usize, cells: u64) {
        let trace = self.words[self.index(y, column)].trace_mut();
        if trace.reach(cells) {
            self.stack.push(y, column, trace);
        }
    }

    /// Visits the reached cells with those above and below them. It goes upwards, and clears each
    /// row's traces when it has used them for the row above.
    #[inline(always)]
    fn finish(mut self, mut visit: impl FnMut(usize, &mut T, u64)) -> Trail {
        let size = self.size;
        let mut trail = Trail::EMPTY;
        let margin = usize::from(!SHAPED);
        let end = (self.last_row + 1 + margin).min(size.height() as usize);
        let rows = self.first_row.saturating_sub(margin)..end;
        for y in rows.clone().rev() {
            let mut finish_word = |flood: &mut Self, column: usize| {
                let cells =
                    flood.three_rows(y, &rows, |flood, y| &mut flood.trace(y, column).reached);
                let at = flood.index(y, column);
                trail.prepend(at, &mut flood.words[at]);
                let holes = if SHAPED { flood.shape.hole_word(at) } else { 0 };
                visit(at, &mut flood.words[at], cells & size.cells_in_word(column) & !holes);
            };
            if !WIDE {
                finish_word(&mut self, 0);
                continue;
            }
            for part in (0..self.stride().div_ceil(SUMMARY_COLUMNS)).rev() {
                let mut columns = self.three_rows(y, &rows, |flood, y| flood.summary(y, part));
                while let Some(last) = columns.checked_ilog2() {
                    columns ^= 1 << last;
                    finish_word(&mut self, part * SUMMARY_COLUMNS + last as usize);
                }
            }
        }
        trail
    }

    /// Joins the bits that `of_row` has for row `y` and for its neighbours among `rows`, and clears
    /// those that no higher row will ask for. On a shaped board a row has all its bits already.
    #[inline(always)]
    fn three_rows<B: Copy + Default + BitOrAssign>(
        &mut self,
        y: usize,
        rows: &Range<usize>,
        of_row: impl Fn(&mut Self, usize) -> &mut B,
    ) -> B {
        if SHAPED {
            return take(of_row(self, y));
        }
        let mut bits = *of_row(self, y);
        if y + 1 < rows.end {
            bits |= take(of_row(self, y + 1));
        }
        if y > rows.start {
            bits |= *of_row(self, y - 1);
        } else {
            *of_row(self, y) = B::default();
        }
        bits
    }

    /// The words in a row.
    #[inline(always)]
    fn stride(&self) -> usize {
        if WIDE { self.size.words_per_row() } else { 1 }
    }

    #[inline(always)]
    fn index(&self, y: usize, column: usize) -> usize {
        y * self.stride() + column
    }

    #[inline(always)]
    fn trace(&mut self, y: usize, column: usize) -> &mut Trace {
        self.words[self.index(y, column)].trace_mut()
    }

    /// One `part` of row `y`'s summary.
    #[inline(always)]
    fn summary(&mut self, y: usize, part: usize) -> &mut u32 {
        &mut self.words[part * self.size.height() as usize + y].trace_mut().summary
    }

    #[inline(always)]
    fn passable(&self, y: usize, column: usize) -> u64 {
        let at = self.index(y, column);
        (self.passable)(at, &self.words[at])
    }
}
