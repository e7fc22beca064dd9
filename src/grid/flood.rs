//! The flood fill, a word at a time and without recursion or allocation.
//!
//! A stack of words spreads through the passable cells, and reaches them and all that they touch:
//!
//! ```text
//! passable       reached
//! . . . . .      # # # # .
//! # # # . .      # # # # .
//! . . . . .      # # # # .
//! . . . . #      . . . . .
//! ```
//!
//! A word is on the stack at most once, so the stack is a list threaded through the words. A bit for
//! each reached word then finds them in reading order, so a flood costs its own cells and not the
//! rectangle round them.

use core::mem::{replace, take};

use super::bits::{fill_runs, fill_short_runs, ones, widen};
use super::geometry::Geometry;

/// The words that one [`Trace::summary`] speaks for.
const GROUP: usize = u32::BITS as usize;
/// Set in the link of a word that is on the stack.
const STACKED: u32 = 1 << 31;
/// The link at the bottom of the stack.
const BOTTOM: u32 = u32::MAX;

/// A flood's working state for one word. A flood leaves it ready for the next.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Trace {
    reached: u64,
    /// The next word down the stack, or along a [`Trail`].
    link: u32,
    /// In trace `n`, the reached words among those from `n * GROUP` on.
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

/// A list of words, threaded through their traces. It lasts until the next flood or list.
#[derive(Clone, Copy, Default)]
pub(crate) struct Trail {
    first: u32,
    len: u32,
}

impl Trail {
    /// Word `at` alone, which needs no link.
    #[inline(always)]
    pub(crate) const fn of_word(at: usize) -> Self {
        Self { first: at as u32, len: 1 }
    }

    /// Puts word `at` before the others.
    #[inline(always)]
    pub(crate) fn prepend(&mut self, at: usize, word: &mut impl Traced) {
        word.trace_mut().link = self.first;
        *self = Self { first: at as u32, len: self.len + 1 };
    }

    /// Lists every word, and tells `visit` whether each was listed before.
    #[inline]
    pub(crate) fn list_all<T: Traced>(
        &mut self,
        words: &mut [T],
        mut visit: impl FnMut(usize, &mut T, bool),
    ) {
        for (at, word) in words.iter_mut().enumerate() {
            let link = replace(&mut word.trace_mut().link, at as u32 + 1);
            let was_listed = self.len > 0 && self.first as usize == at;
            if was_listed {
                *self = Self { first: link, len: self.len - 1 };
            }
            visit(at, word, was_listed);
        }
        *self = Self { first: 0, len: words.len() as u32 };
    }

    /// Takes the first word off the list.
    #[inline]
    pub(crate) fn pop(&mut self, words: &[impl Traced]) -> Option<usize> {
        self.len = self.len.checked_sub(1)?;
        let at = self.first as usize;
        self.first = words[at].trace().link;
        Some(at)
    }

    /// The indices of the words.
    #[inline]
    pub(crate) fn iter(mut self, words: &[impl Traced]) -> impl Iterator<Item = usize> + Clone {
        core::iter::from_fn(move || self.pop(words))
    }
}

/// Reaches the `seeds`, given as words' indices and cells, and floods from those that are passable.
/// Then calls `visit` once for each reached word, from the last to the first, with its reached
/// cells and perhaps some padding. Returns those words in reading order.
#[inline(always)]
pub(crate) fn flood<T: Traced>(
    geometry: Geometry,
    words: &mut [T],
    seeds: impl IntoIterator<Item = (usize, u64)>,
    passable: impl Fn(usize, &T) -> u64,
    visit: impl FnMut(usize, &mut T, u64),
) -> Trail {
    let (top, first, last) = (BOTTOM, usize::MAX, 0);
    if geometry.stride == 1 {
        Flood::<_, _, false> { geometry, words, passable, top, first, last }.run(seeds, visit)
    } else {
        Flood::<_, _, true> { geometry, words, passable, top, first, last }.run(seeds, visit)
    }
}

/// Without `WIDE` a row is one word, so the reached words lie together and need no summary.
struct Flood<'a, T, P, const WIDE: bool> {
    geometry: Geometry,
    words: &'a mut [T],
    passable: P,
    top: u32,
    /// The lowest and the highest reached word.
    first: usize,
    last: usize,
}

impl<T: Traced, P: Fn(usize, &T) -> u64, const WIDE: bool> Flood<'_, T, P, WIDE> {
    #[inline(always)]
    fn run(
        mut self,
        seeds: impl IntoIterator<Item = (usize, u64)>,
        mut visit: impl FnMut(usize, &mut T, u64),
    ) -> Trail {
        seeds.into_iter().for_each(|(at, cells)| self.reach(at, cells));
        while self.top != BOTTOM {
            let at = (self.top & !STACKED) as usize;
            self.top = take(&mut self.words[at].trace_mut().link);
            self.spread(at);
        }
        let mut trail = Trail::default();
        let mut finish = |at: usize, word: &mut T| {
            let reached = take(&mut word.trace_mut().reached);
            trail.prepend(at, word);
            visit(at, word, reached);
        };
        if WIDE {
            for group in (self.first / GROUP..self.last / GROUP + 1).rev() {
                let summary = take(&mut self.words[group].trace_mut().summary);
                for from_end in ones(summary.into()) {
                    let at = (group + 1) * GROUP - 1 - from_end as usize;
                    finish(at, &mut self.words[at]);
                }
            }
        } else {
            (self.first..self.last + 1).rev().for_each(|at| finish(at, &mut self.words[at]));
        }
        trail
    }

    /// Marks `cells` as reached and, if a passable one is new, puts their word on the stack.
    #[inline(always)]
    fn reach(&mut self, at: usize, cells: u64) {
        (self.first, self.last) = (self.first.min(at), self.last.max(at));
        if WIDE {
            self.words[at / GROUP].trace_mut().summary |= 1 << (GROUP - 1 - at % GROUP);
        }
        let passable = (self.passable)(at, &self.words[at]);
        let trace = self.words[at].trace_mut();
        if cells & passable & !trace.reached != 0 && trace.link & STACKED == 0 {
            (trace.link, self.top) = (self.top, at as u32 | STACKED);
        }
        trace.reached |= cells;
    }

    /// Grows a word's reached cells to whole passable runs, and reaches all that those touch.
    #[inline(always)]
    fn spread(&mut self, at: usize) {
        let passable = (self.passable)(at, &self.words[at]);
        let trace = self.words[at].trace_mut();
        let seeds = trace.reached & passable;
        let runs = if WIDE { fill_runs(seeds, passable) } else { fill_short_runs(seeds, passable) };
        trace.reached |= widen(runs);
        let geometry = if WIDE { self.geometry } else { Geometry { stride: 1, ..self.geometry } };
        geometry.spill(at, runs, |next, cells| {
            if next != at {
                self.reach(next, cells);
            }
        });
    }
}
