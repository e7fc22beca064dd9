//! A layout, and which of its cells logic has not reached yet.
//!
//! A hole or a place off the board counts as a known mine: like one, it is never unknown and shows
//! no clue. A wrapped board has [copies of its far side](super::seams) there instead.

use alloc::vec::Vec;

use super::strips::{OWN, Strips};
use super::window;
use super::worklist::Worklist;
use crate::grid::{Error, Pos, Shape, Storage, memory};
use crate::layout::{DynLayout, LayoutOf};

/// A layout and its unknown cells, as planes of [`Strips`].
#[derive(Debug)]
pub(super) struct StripBoard {
    pub(super) shape: Shape,
    pub(super) strips: Strips,
    start: Pos,
    /// The only cells that show a clue, if it is a puzzle.
    pub(super) givens: Vec<u64>,
    /// The shape's [`window::private_places`], unless the board [is ordinary](Self::is_ordinary).
    pub(super) private_places: Vec<[u64; 64]>,
    pub(super) mines: Vec<u64>,
    pub(super) mine_count: u32,
    /// The cells that are neither open nor proved to be mines.
    pub(super) unknown: Vec<u64>,
    /// The words whose clues wait for the one-clue rule, and for the two-clue rule.
    pub(super) singles: Worklist,
    pub(super) pairs: Worklist,
    /// The open cells that have been counted, by word and in all.
    counted: Vec<u8>,
    opened: u32,
}

impl StripBoard {
    pub(super) fn new(shape: &Shape, start: Pos) -> Result<Self, Error> {
        let strips = Strips::new(shape)?;
        let len = strips.cells.len();
        let is_ordinary = shape.lattice().is_plain();
        Ok(Self {
            shape: shape.clone(),
            strips,
            givens: Vec::new(),
            private_places: if is_ordinary { Vec::new() } else { window::private_places(shape)? },
            start,
            mines: memory::filled(u64::MAX, len)?,
            mine_count: 0,
            unknown: memory::filled(0, len)?,
            singles: Worklist::new(len)?,
            pairs: Worklist::new(len)?,
            counted: memory::filled(0, len)?,
            opened: 0,
        })
    }

    /// Takes the mines of `layout`, with only the start open.
    pub(super) fn load<S: Storage>(&mut self, layout: &LayoutOf<S>) {
        self.strips.cut_mines(layout.planes().mines, &mut self.mines);
        self.mine_count = layout.mine_count();
        self.restart();
    }

    /// Takes the mines of `layout` as a puzzle in which every safe cell is given.
    pub(super) fn load_puzzle(&mut self, layout: &DynLayout) -> Result<(), Error> {
        self.load(layout);
        self.givens = memory::collect(self.mines.iter().map(|mines| !mines))?;
        self.private_places = window::private_places(&self.shape)?;
        Ok(())
    }

    /// Takes the clue at `pos` out of the puzzle, or puts it back.
    pub(super) fn toggle_given(&mut self, pos: Pos) {
        let (at, bit) = self.strips.locate(pos);
        self.strips.for_each_copy(at, 1 << bit, |at, cell| self.givens[at] ^= cell);
    }

    /// Forgets all but the puzzle's givens.
    pub(super) fn restart_puzzle(&mut self) {
        self.forget();
        for (at, &givens) in self.givens.iter().enumerate() {
            self.unknown[at] &= !givens;
            self.singles.add(at, u8::from(givens != 0));
        }
    }

    /// Gives the mines to `layout`.
    pub(super) fn store(&self, layout: &mut DynLayout) -> Result<(), Error> {
        let word =
            |index| self.strips.plane_word(index, |at| self.mines[at] & self.strips.cells[at]);
        layout.set_bitmap(&memory::collect((0..layout.size().word_count()).map(word))?)
    }

    /// Forgets all but the start.
    pub(super) fn restart(&mut self) {
        self.forget();
        self.prove_cell(self.start);
    }

    fn forget(&mut self) {
        while self.singles.take().or_else(|| self.pairs.take()).is_some() {}
        self.unknown.copy_from_slice(&self.strips.cells);
        self.counted.fill(0);
        self.opened = 0;
    }

    /// The safe cells that are not open. It is up to date when no word waits in `singles`.
    pub(super) fn hidden_safe(&self) -> u32 {
        self.shape.cell_count() - self.mine_count - self.opened
    }

    /// Whether it is unwrapped squares, on which every open cell shows its clue. The rules have a
    /// quicker form for that.
    #[inline(always)]
    pub(super) fn is_ordinary(&self) -> bool {
        self.private_places.is_empty()
    }

    /// The open cells of word `at`, copies included.
    #[inline(always)]
    pub(super) fn open(&self, at: usize) -> u64 {
        !(self.unknown[at] | self.mines[at])
    }

    /// The cells that word `at` owns and that show a clue.
    #[inline(always)]
    pub(super) fn clues(&self, at: usize) -> u64 {
        if self.is_ordinary() {
            return self.open(at) & OWN;
        }
        self.open(at) & self.strips.own(at) & self.givens.get(at).copied().unwrap_or(u64::MAX)
    }

    /// The cells of word `at` that are, or touch, an unknown cell among `kind(mines)`.
    #[inline(always)]
    pub(super) fn near_unknown(&self, at: usize, kind: impl Fn(u64) -> u64) -> u64 {
        self.strips.near(at, |at| self.unknown[at] & kind(self.mines[at]))
    }

    /// The proved mines of word `at` that touch an unknown cell.
    pub(super) fn walls(&self, at: usize) -> u64 {
        self.mines[at] & !self.unknown[at] & self.near_unknown(at, |_| u64::MAX)
    }

    /// Opens `pos`, or marks it as a proved mine.
    pub(super) fn prove_cell(&mut self, pos: Pos) {
        let (at, bit) = self.strips.locate(pos);
        self.prove(at, 1 << bit);
    }

    /// Makes `cells` of word `at` known, and wakes the clues that see them.
    #[inline]
    pub(super) fn prove(&mut self, at: usize, cells: u64) {
        let cells = cells & self.unknown[at];
        if cells == 0 {
            return;
        }
        if self.strips.seams.is_some() {
            return self.prove_wrapped(at, cells);
        }
        self.unknown[at] &= !cells;
        self.singles.add(at - 1, 0b111);
        if self.strips.is_wide() {
            self.share(at, cells);
        }
    }

    #[inline(never)]
    fn prove_wrapped(&mut self, at: usize, cells: u64) {
        let Some(seams) = &self.strips.seams else { return };
        seams.for_each_copy(at, cells, |at, cells| {
            self.unknown[at] &= !cells;
            self.singles.add(at.clamp(1, self.unknown.len() - 2) - 1, 0b111);
        });
    }

    /// Passes the news that `cells` of word `at` are known to the strips on either side.
    #[inline]
    pub(super) fn share(&mut self, at: usize, cells: u64) {
        self.strips.for_each_beside(at, cells, |at, cells| {
            self.unknown[at] &= !cells;
            self.singles.add(at - 1, 0b111);
        });
    }

    pub(super) fn is_unknown(&self, pos: Pos) -> bool {
        let (at, bit) = self.strips.locate(pos);
        self.unknown[at] >> bit & 1 != 0
    }

    pub(super) fn is_mine(&self, pos: Pos) -> bool {
        let (at, bit) = self.strips.locate(pos);
        self.mines[at] >> bit & 1 != 0
    }

    /// Adds a mine at `pos` or takes it away. A proved mine opens, but filling an open cell calls
    /// for a [restart](Self::restart).
    pub(super) fn flip(&mut self, pos: Pos) {
        self.mine_count = if self.is_mine(pos) { self.mine_count - 1 } else { self.mine_count + 1 };
        let (at, bit) = self.strips.locate(pos);
        self.strips.for_each_copy(at, 1 << bit, |at, cell| {
            self.mines[at] ^= cell;
            self.singles.add(at.clamp(1, self.mines.len() - 2) - 1, 0b111);
        });
    }

    /// Counts the `open` cells that word `at` owns.
    #[inline(always)]
    pub(super) fn recount(&mut self, at: usize, open: u64) {
        let count = open.count_ones() as u8;
        self.opened += u32::from(count - self.counted[at]);
        self.counted[at] = count;
    }
}
