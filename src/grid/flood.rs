//! The flood fill, a word at a time and without recursion or allocation.
//!
//! First a stack of words spreads through the passable cells, and marks as reached each of them and
//! the cells on its left and right. Then one pass adds the cells above and below:
//!
//! ```text
//! passable       reached        result
//! . . . . .      . . . . .      # # # # .
//! # # # . .      # # # # .      # # # # .
//! . . . . .      . . . . .      # # # # .
//! . . . . #      . . . . .      . . . . .
//! ```
//!
//! A word is on a stack at most once, so a stack is a list threaded through the words. Each row
//! keeps a bit for each word that was reached, so the last pass costs the flood's own words and not
//! the rectangle round them.

use core::mem::{replace, take};

use super::bits::{fill_runs, fill_short_runs, widen};
use super::geometry::Geometry;

/// Set in the link of a word that is on the stack. The other bits are `row << 16 | column`.
const STACKED: u32 = 1 << 31;
/// The link at the bottom of the stack.
const BOTTOM: u32 = u32::MAX;
/// The columns of words that one summary speaks for.
const BAND: usize = u32::BITS as usize;

/// A flood's working state for one word. A flood leaves it ready for the next.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Trace {
    reached: u64,
    /// The next word down the stack, or along a [`Trail`].
    link: u32,
    /// In trace `band * height + y`, a bit for each reached word of that [`BAND`] of row `y`.
    summary: u32,
}

/// Whatever is kept for each word, if a [`Trace`] is part of it.
pub(crate) trait Traced {
    fn trace(&self) -> &Trace;
    fn trace_mut(&mut self) -> &mut Trace;
}

impl Traced for Trace {
    fn trace(&self) -> &Trace {
        self
    }

    fn trace_mut(&mut self) -> &mut Trace {
        self
    }
}

/// A list of words, threaded through their traces. It lasts until the next flood or list. It is
/// the first word's index, with `LINKED` if that word's link holds the rest of the list.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Trail(u32);

impl Trail {
    pub(crate) const EMPTY: Self = Self(Self::LINKED - 1);
    const LINKED: u32 = STACKED >> 1;

    /// Word `at` alone, which needs no link.
    #[inline(always)]
    pub(crate) const fn of_word(at: usize) -> Self {
        Self(at as u32)
    }

    /// Word `at`, and then the list in its link.
    #[inline(always)]
    const fn linked(at: usize) -> Self {
        Self(at as u32 | Self::LINKED)
    }

    /// Puts word `at` before the others.
    #[inline(always)]
    pub(crate) fn prepend(&mut self, at: usize, word: &mut impl Traced) {
        word.trace_mut().link = replace(self, Self::linked(at)).0;
    }

    /// Takes the first word off the list.
    #[inline]
    pub(crate) fn pop(&mut self, words: &[impl Traced]) -> Option<usize> {
        let at = (*self != Self::EMPTY).then_some((self.0 & !Self::LINKED) as usize)?;
        *self = if self.0 & Self::LINKED != 0 { Self(words[at].trace().link) } else { Self::EMPTY };
        Some(at)
    }

    /// Lists every word, of which there must be some, and tells `visit` whether each was listed
    /// before.
    #[inline]
    pub(crate) fn list_all<T: Traced>(
        &mut self,
        words: &mut [T],
        mut visit: impl FnMut(usize, &mut T, bool),
    ) {
        let mut listed = self.pop(words);
        for at in 0..words.len() {
            let was_listed = listed == Some(at);
            if was_listed {
                listed = self.pop(words);
            }
            let rest = if at + 1 < words.len() { Self::linked(at + 1) } else { Self::EMPTY };
            words[at].trace_mut().link = rest.0;
            visit(at, &mut words[at], was_listed);
        }
        *self = Self::linked(0);
    }

    /// The indices of the words.
    #[inline]
    pub(crate) fn iter(mut self, words: &[impl Traced]) -> impl Iterator<Item = usize> + Clone {
        core::iter::from_fn(move || self.pop(words))
    }
}

/// Floods from the passable cells among `seeds`, which are given with the indices of their words.
/// Calls `visit` once for each word near a seed or the flood, from the last to the first, with the
/// flooded cells and those that touch them. Returns those words in reading order.
#[inline(always)]
pub(crate) fn flood<T: Traced>(
    geometry: Geometry,
    words: &mut [T],
    seeds: impl IntoIterator<Item = (usize, u64)>,
    passable: impl Fn(usize, &T) -> u64,
    visit: impl FnMut(usize, &mut T, u64),
) -> Trail {
    let (top, later, rows) = (BOTTOM, BOTTOM, (usize::MAX, 0));
    if geometry.stride == 1 {
        Flood::<_, _, false> { geometry, words, passable, top, later, rows }.run(seeds, visit)
    } else {
        Flood::<_, _, true> { geometry, words, passable, top, later, rows }.run(seeds, visit)
    }
}

/// Which of a flood's two stacks a word goes on.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Turn {
    Now,
    Later,
}

/// Without `WIDE` a row is one word, and the compiler drops all that concerns columns.
struct Flood<'a, T, P, const WIDE: bool> {
    geometry: Geometry,
    words: &'a mut [T],
    passable: P,
    top: u32,
    /// A second stack, for the words above and below, which takes over when the first is empty. A
    /// row lies together in memory, and a word that waits collects more cells to spread at once.
    later: u32,
    /// The first and the last row that has been on the stack.
    rows: (usize, usize),
}

impl<T: Traced, P: Fn(usize, &T) -> u64, const WIDE: bool> Flood<'_, T, P, WIDE> {
    #[inline(always)]
    fn run(
        mut self,
        seeds: impl IntoIterator<Item = (usize, u64)>,
        visit: impl FnMut(usize, &mut T, u64),
    ) -> Trail {
        for (at, cells) in seeds {
            let offset = at - self.geometry.origin;
            let (y, column) = (offset / self.stride(), offset % self.stride());
            self.trace(y, column).reached |= cells & self.passable(y, column);
            self.push(y, column, Turn::Now);
        }
        loop {
            if self.top == BOTTOM {
                self.top = replace(&mut self.later, BOTTOM);
                if self.top == BOTTOM {
                    break;
                }
            }
            let place = (self.top & !STACKED) as usize;
            let (y, column) = (place >> 16, if WIDE { place & 0xffff } else { 0 });
            self.top = take(&mut self.trace(y, column).link);
            self.spread(y, column);
        }
        self.finish(visit)
    }

    #[inline(always)]
    fn stride(&self) -> usize {
        if WIDE { self.geometry.stride } else { 1 }
    }

    #[inline(always)]
    fn index(&self, y: usize, column: usize) -> usize {
        self.geometry.origin + y * self.stride() + column
    }

    #[inline(always)]
    fn trace(&mut self, y: usize, column: usize) -> &mut Trace {
        self.words[self.index(y, column)].trace_mut()
    }

    #[inline(always)]
    fn summary(&mut self, y: usize, band: usize) -> &mut u32 {
        &mut self.words[band * self.geometry.size.height() as usize + y].trace_mut().summary
    }

    #[inline(always)]
    fn passable(&self, y: usize, column: usize) -> u64 {
        (self.passable)(self.index(y, column), &self.words[self.index(y, column)])
    }

    /// Marks `cells` as reached and, if one is new, puts their word on the stack.
    #[inline(always)]
    fn reach(&mut self, y: usize, column: usize, cells: u64, turn: Turn) {
        let trace = self.words[self.index(y, column)].trace_mut();
        if cells & !trace.reached != 0 {
            trace.reached |= cells;
            self.push(y, column, turn);
        }
    }

    #[inline(always)]
    fn push(&mut self, y: usize, column: usize, turn: Turn) {
        let trace = self.words[self.index(y, column)].trace_mut();
        if trace.link & STACKED == 0 {
            let top = if WIDE && turn == Turn::Later { &mut self.later } else { &mut self.top };
            trace.link = replace(top, STACKED | (y << 16 | column) as u32);
        }
    }

    /// Grows a word's reached cells to whole passable runs, and passes them on to the four words
    /// round it.
    #[inline(always)]
    fn spread(&mut self, y: usize, column: usize) {
        self.rows = (self.rows.0.min(y), self.rows.1.max(y));
        let passable = self.passable(y, column);
        let trace = self.trace(y, column);
        let seeds = trace.reached & passable;
        let runs = if WIDE { fill_runs(seeds, passable) } else { fill_short_runs(seeds, passable) };
        trace.reached |= widen(runs);
        let reached = trace.reached;
        if y > 0 {
            self.reach(y - 1, column, reached & self.passable(y - 1, column), Turn::Later);
        }
        if y + 1 < self.geometry.size.height() as usize {
            self.reach(y + 1, column, reached & self.passable(y + 1, column), Turn::Later);
        }
        if WIDE {
            *self.summary(y, column / BAND) |= 1 << (column % BAND);
            if column > 0 {
                self.reach(y, column - 1, runs << 63, Turn::Now);
            }
            if column + 1 < self.geometry.size.words_per_row() {
                self.reach(y, column + 1, runs >> 63, Turn::Now);
            }
        }
    }

    /// Visits the reached cells with those above and below them. It goes upwards, and clears each
    /// row's traces when it has used them for the row above.
    #[inline(always)]
    fn finish(mut self, mut visit: impl FnMut(usize, &mut T, u64)) -> Trail {
        let (size, mut trail) = (self.geometry.size, Trail::EMPTY);
        let (first, end) =
            (self.rows.0.saturating_sub(1), (size.height() as usize).min(self.rows.1 + 2));
        for y in (first..end).rev() {
            let mut finish_word = |flood: &mut Self, column: usize| {
                let reached =
                    flood.stacked(y, first..end, |flood, y| &mut flood.trace(y, column).reached);
                let at = flood.index(y, column);
                trail.prepend(at, &mut flood.words[at]);
                visit(at, &mut flood.words[at], reached & size.cells_in_word(column));
            };
            if !WIDE {
                finish_word(&mut self, 0);
                continue;
            }
            for band in (0..size.words_per_row().div_ceil(BAND)).rev() {
                let mut columns = self.stacked(y, first..end, |flood, y| flood.summary(y, band));
                while let Some(last) = columns.checked_ilog2() {
                    columns ^= 1 << last;
                    finish_word(&mut self, band * BAND + last as usize);
                }
            }
        }
        trail
    }

    /// Joins the bits that `of_row` has for row `y` and for its neighbours among `rows`, and clears
    /// those that no higher row will ask for.
    #[inline(always)]
    fn stacked<B: Copy + Default + core::ops::BitOrAssign>(
        &mut self,
        y: usize,
        rows: core::ops::Range<usize>,
        of_row: impl Fn(&mut Self, usize) -> &mut B,
    ) -> B {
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
}
