//! A layout, and which of its cells logic has not reached yet.
//!
//! The board is cut into upright strips, each stored from top to bottom with margins. A word holds
//! 56 cells of its own between copies of the 4 on either side, so a rule reads only words of one
//! strip, and those are neighbours in memory:
//!
//! ```text
//! bit        0 ... 3    4 ... 59      60 ... 63
//! strip 0    off        x = 0 ... 55      56 ... 59
//! strip 1    52 ... 55  x = 56 ... 111    112 ... 115
//! ```
//!
//! A hole or a place off the board counts as a known mine: like one, it is never unknown and shows
//! no clue. A wrapped board has [copies of its far side](super::seams) there instead.
//!
//! This is not the geometry of `grid`, for the sake of the [rules](super::rules)' speed. A step of
//! the budget is also a visit to one of these words, so other words could make a budget fall short.

use alloc::vec::Vec;

use super::seams::Seams;
use super::window::{self, REACH};
use super::worklist::Worklist;
use crate::grid::bits::{ones, widen};
use crate::grid::budget::{Budget, Stop};
use crate::grid::{Error, Grid, Pos, Shape, Size, Storage, memory};
use crate::layout::{DynLayout, LayoutOf};

/// The cells that a word owns.
const STRIP: u32 = 56;
/// The copies on each side of them.
const HALO: u32 = 4;
/// The bits of the cells that a word owns.
pub(super) const OWN: u64 = ((1 << STRIP) - 1) << HALO;
/// The rows above and below a strip. The two-clue rule reaches that far from a clue.
const MARGIN: usize = REACH as usize;

/// A layout and its unknown cells, stored in strips as drawn above.
#[derive(Debug)]
pub(super) struct StripBoard {
    pub(super) shape: Shape,
    pub(super) size: Size,
    start: Pos,
    /// The words from one strip to the next.
    pitch: usize,
    seams: Option<Seams>,
    /// The cells that each word owns, if the board wraps.
    own: Vec<u64>,
    /// The only cells that show a clue, if it is a puzzle.
    pub(super) givens: Vec<u64>,
    /// The shape's [`window::private_places`], unless the board [is ordinary](Self::is_ordinary).
    pub(super) private_places: Vec<[u64; 64]>,
    /// The cells that are on the board.
    pub(super) cells: Vec<u64>,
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
        let size = shape.size();
        let height = size.height() as usize;
        let pitch = match shape.grid() {
            Grid::Square => height + 2 * MARGIN,
            // A word's index must tell whether its row is odd.
            Grid::Hex => height.next_multiple_of(2) + 2 * MARGIN,
        };
        let len = size.width().div_ceil(STRIP) as usize * pitch;
        let mut cells = memory::filled(0, len)?;
        for (strip, words) in (0..).zip(cells.chunks_exact_mut(pitch)) {
            let row = cut(strip, |column| size.cells_in_word(column), size.words_per_row());
            words[MARGIN..][..height].fill(row);
            let holes = shape.hole_plane().chunks_exact(size.words_per_row());
            for (word, holes) in words[MARGIN..].iter_mut().zip(holes) {
                *word &= !cut(strip, |column| holes[column], holes.len());
            }
        }
        let seams = shape.wraps().then(|| Seams::new(size, STRIP, pitch)).transpose()?;
        let mut own = Vec::new();
        if let Some(seams) = &seams {
            own = memory::collect(cells.iter().map(|cells| cells & OWN))?;
            seams.repeat(&mut cells, &own);
        }
        let is_ordinary = shape.lattice().is_plain();
        Ok(Self {
            shape: shape.clone(),
            seams,
            own,
            givens: Vec::new(),
            private_places: if is_ordinary { Vec::new() } else { window::private_places(shape)? },
            size,
            start,
            pitch,
            cells,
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
        let bitmap = layout.planes().mines;
        let per_row = self.size.words_per_row();
        for strip in 0..self.strips() {
            let top = self.word_at(strip, 0);
            let words = self.mines[top..].iter_mut().zip(&self.cells[top..]);
            for ((mines, cells), row) in words.zip(bitmap.chunks_exact(per_row)) {
                *mines = cut(strip, |column| row[column], per_row) | !cells;
            }
        }
        if let Some(seams) = &self.seams {
            seams.repeat(&mut self.mines, &self.own);
            self.mines.iter_mut().zip(&self.cells).for_each(|(mines, cells)| *mines |= !cells);
        }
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
        let (at, bit) = self.locate(pos);
        let mut givens = core::mem::take(&mut self.givens);
        let mut toggle = |at: usize, cell: u64| givens[at] ^= cell;
        match &self.seams {
            Some(seams) => seams.for_each_copy(at, 1 << bit, toggle),
            None => {
                let copies = self.copies(at, 1 << bit).chain([(at, 1 << bit)]);
                copies.for_each(|(at, cell)| toggle(at, cell));
            }
        }
        self.givens = givens;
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
        let word = |index| self.plane_word(index, |at| self.mines[at] & self.cells[at]);
        layout.set_bitmap(&memory::collect((0..self.size.word_count()).map(word))?)
    }

    /// Forgets all but the start.
    pub(super) fn restart(&mut self) {
        self.forget();
        self.prove_cell(self.start);
    }

    fn forget(&mut self) {
        while self.singles.take().or_else(|| self.pairs.take()).is_some() {}
        self.unknown.copy_from_slice(&self.cells);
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

    /// The bits of word `at` that are no copies.
    #[inline(always)]
    pub(super) fn own(&self, at: usize) -> u64 {
        self.own.get(at).copied().unwrap_or(OWN)
    }

    /// Whether word `at` holds an even row (0) or an odd one (1), on a board of hexagons.
    #[inline(always)]
    pub(super) fn parity(at: usize) -> usize {
        (at + MARGIN) % 2
    }

    /// Whether there is more than one strip.
    #[inline]
    pub(super) fn is_wide(&self) -> bool {
        self.size.width() > STRIP
    }

    fn strips(&self) -> u32 {
        self.size.width().div_ceil(STRIP)
    }

    #[inline]
    pub(super) fn word_at(&self, strip: u32, y: u32) -> usize {
        strip as usize * self.pitch + MARGIN + y as usize
    }

    /// The word that owns `pos`, and its bit there.
    #[inline]
    pub(super) fn locate(&self, pos: Pos) -> (usize, u32) {
        (self.word_at(pos.x / STRIP, pos.y), pos.x % STRIP + HALO)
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
        self.open(at) & self.own(at) & self.givens.get(at).copied().unwrap_or(u64::MAX)
    }

    /// The cells of word `at` that are, or touch, one of `cells(word)`.
    #[inline(always)]
    pub(super) fn near(&self, at: usize, cells: impl Fn(usize) -> u64) -> u64 {
        let beside = cells(at - 1) | cells(at + 1);
        match self.shape.grid() {
            Grid::Square => widen(beside | cells(at)),
            Grid::Hex => slant(Self::parity(at + 1), beside) | widen(cells(at)),
        }
    }

    /// The word above `at`, that word and the one below, each with the places that are or touch
    /// `cells` of word `at`.
    #[inline(always)]
    pub(super) fn around(&self, at: usize, cells: u64) -> [(usize, u64); 3] {
        let beside = match self.shape.grid() {
            Grid::Square => widen(cells),
            Grid::Hex => slant(Self::parity(at), cells),
        };
        [(at - 1, beside), (at, widen(cells)), (at + 1, beside)]
    }

    /// The cells of word `at` that are, or touch, an unknown cell among `kind(mines)`.
    #[inline(always)]
    pub(super) fn near_unknown(&self, at: usize, kind: impl Fn(u64) -> u64) -> u64 {
        self.near(at, |at| self.unknown[at] & kind(self.mines[at]))
    }

    /// Word `index` of a plane laid out as a layout's, whose cells `cells(word)` gives.
    #[inline]
    pub(super) fn plane_word(&self, index: usize, cells: impl Fn(usize) -> u64) -> u64 {
        let own = |at: usize| (cells(at) & self.own(at)) >> HALO;
        if !self.is_wide() {
            return own(MARGIN + index);
        }
        let per_row = self.size.words_per_row();
        let left = (index % per_row * 64) as u32;
        let y = (index / per_row) as u32;
        let strip = left / STRIP;
        let skipped = left % STRIP;
        let at = self.word_at(strip, y);
        // At most 48 cells are skipped, so two strips hold all 64.
        let next = if strip + 1 < self.strips() { own(at + self.pitch) } else { 0 };
        own(at) >> skipped | next << (STRIP - skipped)
    }

    /// The proved mines of word `at` that touch an unknown cell.
    pub(super) fn walls(&self, at: usize) -> u64 {
        self.mines[at] & !self.unknown[at] & self.near_unknown(at, |_| u64::MAX)
    }

    /// Fills `found` with cells that `cells(word)` holds, in reading order from `from` and round
    /// the board once, and returns the part that was filled.
    pub(super) fn search<'a>(
        &self,
        from: Pos,
        cells: impl Fn(usize) -> u64,
        found: &'a mut [Pos],
        budget: &mut Budget,
    ) -> Result<&'a [Pos], Stop> {
        let strips = self.strips();
        let height = self.size.height();
        let mut strip = from.x / STRIP;
        let mut y = from.y;
        let from_here = u64::MAX << (from.x % STRIP);
        let mut len = 0;
        let mut visits = 0;
        let lap = strips * height;
        // The first word is visited twice: for the cells from `from` on, and for those before it.
        while visits <= lap && len < found.len() {
            let at = self.word_at(strip, y);
            let mut word = (cells(at) & self.cells[at] & self.own(at)) >> HALO;
            word &= if visits == 0 { from_here } else { u64::MAX };
            word &= if visits == lap { !from_here } else { u64::MAX };
            for bit in ones(word).take(found.len() - len) {
                found[len] = Pos::new(strip * STRIP + bit, y);
                len += 1;
            }
            visits += 1;
            strip += 1;
            if strip == strips {
                strip = 0;
                y = if y + 1 == height { 0 } else { y + 1 };
            }
        }
        budget.pay(u64::from(1 + visits / 2))?;
        Ok(&found[..len])
    }

    /// Opens `pos`, or marks it as a proved mine.
    pub(super) fn prove_cell(&mut self, pos: Pos) {
        let (at, bit) = self.locate(pos);
        self.prove(at, 1 << bit);
    }

    /// Makes `cells` of word `at` known, and wakes the clues that see them.
    #[inline]
    pub(super) fn prove(&mut self, at: usize, cells: u64) {
        let cells = cells & self.unknown[at];
        if cells == 0 {
            return;
        }
        if self.seams.is_some() {
            return self.prove_wrapped(at, cells);
        }
        self.unknown[at] &= !cells;
        self.singles.add(at - 1, 0b111);
        if self.is_wide() {
            self.share(at, cells);
        }
    }

    #[inline(never)]
    fn prove_wrapped(&mut self, at: usize, cells: u64) {
        if let Some(seams) = &self.seams {
            seams.for_each_copy(at, cells, |at, cells| {
                self.unknown[at] &= !cells;
                self.singles.add(at.clamp(1, self.unknown.len() - 2) - 1, 0b111);
            });
        }
    }

    /// Passes the news that `cells` of word `at` are known to the strips on either side.
    #[inline]
    pub(super) fn share(&mut self, at: usize, cells: u64) {
        for (at, cells) in self.copies(at, cells) {
            self.unknown[at] &= !cells;
            self.singles.add(at - 1, 0b111);
        }
    }

    /// The words of the strips on either side that also hold some of `cells` of word `at`.
    #[inline]
    fn copies(&self, at: usize, cells: u64) -> impl Iterator<Item = (usize, u64)> + use<> {
        let len = self.mines.len();
        [(at.wrapping_sub(self.pitch), cells << STRIP), (at + self.pitch, cells >> STRIP)]
            .into_iter()
            .filter(move |&(at, cells)| cells != 0 && at < len)
    }

    pub(super) fn is_unknown(&self, pos: Pos) -> bool {
        let (at, bit) = self.locate(pos);
        self.unknown[at] >> bit & 1 != 0
    }

    pub(super) fn is_mine(&self, pos: Pos) -> bool {
        let (at, bit) = self.locate(pos);
        self.mines[at] >> bit & 1 != 0
    }

    /// Adds a mine at `pos` or takes it away. A proved mine opens, but filling an open cell calls
    /// for a [restart](Self::restart).
    pub(super) fn flip(&mut self, pos: Pos) {
        self.mine_count = if self.is_mine(pos) { self.mine_count - 1 } else { self.mine_count + 1 };
        let (at, bit) = self.locate(pos);
        if let Some(seams) = &self.seams {
            return seams.for_each_copy(at, 1 << bit, |at, cell| {
                self.mines[at] ^= cell;
                self.singles.add(at.clamp(1, self.mines.len() - 2) - 1, 0b111);
            });
        }
        for (at, cell) in self.copies(at, 1 << bit).chain([(at, 1 << bit)]) {
            self.mines[at] ^= cell;
            self.singles.add(at - 1, 0b111);
        }
    }

    /// Counts the `open` cells that word `at` owns.
    #[inline(always)]
    pub(super) fn recount(&mut self, at: usize, open: u64) {
        let count = open.count_ones() as u8;
        self.opened += u32::from(count - self.counted[at]);
        self.counted[at] = count;
    }
}

/// The hexagons of the next row, up or down, that touch `cells` of a row with this `parity`.
///
/// ```text
/// even row   . . # . .        odd row     . . # . .
/// odd row     . # # . .       even row   . . # # .
/// ```
#[inline(always)]
fn slant(parity: usize, cells: u64) -> u64 {
    cells | if parity == 0 { cells >> 1 } else { cells << 1 }
}

/// A strip board's word for `strip`, cut from a layout's row of `len` words.
#[inline(always)]
fn cut(strip: u32, row: impl Fn(usize) -> u64, len: usize) -> u64 {
    let Some(first) = (strip * STRIP).checked_sub(HALO) else { return row(0) << HALO };
    let column = first as usize / 64;
    let next = if column + 1 < len { row(column + 1) } else { 0 };
    ((u128::from(row(column)) | u128::from(next) << 64) >> (first % 64)) as u64
}
