//! Where the generator keeps each cell.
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
//! This is not the geometry of `grid`, for the sake of the [rules](super::rules)' speed. A step of
//! the budget is also a visit to one of these words, so other words could make a budget fall short.

use alloc::vec::Vec;

use super::seams::Seams;
use super::window::REACH;
use crate::grid::bits::{ones, widen};
use crate::grid::budget::{Budget, Stop};
use crate::grid::{Error, Grid, Pos, Shape, Size, memory};

/// The cells that a word owns.
const STRIP: u32 = 56;
/// The copies on each side of them.
const HALO: u32 = 4;
/// The bits of the cells that a word owns.
pub(super) const OWN: u64 = ((1 << STRIP) - 1) << HALO;
/// The rows above and below a strip. The two-clue rule reaches that far from a clue.
const MARGIN: usize = REACH as usize;

/// The words and bits of a shape's cells, as drawn above.
#[derive(Debug)]
pub(super) struct Strips {
    size: Size,
    grid: Grid,
    /// The words from one strip to the next.
    pitch: usize,
    pub(super) seams: Option<Seams>,
    /// The cells that each word owns, if the board wraps.
    own: Vec<u64>,
    /// The cells that are on the board.
    pub(super) cells: Vec<u64>,
}

impl Strips {
    pub(super) fn new(shape: &Shape) -> Result<Self, Error> {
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
        Ok(Self { size, grid: shape.grid(), pitch, seams, own, cells })
    }

    /// Cuts a layout's `bitmap` into the plane `mines`, with a mine wherever there is no cell. Unless
    /// the board wraps, the margins stay as they are.
    #[inline]
    pub(super) fn cut_mines(&self, bitmap: &[u64], mines: &mut [u64]) {
        let per_row = self.size.words_per_row();
        for strip in 0..self.count() {
            let top = self.word_at(strip, 0);
            let words = mines[top..].iter_mut().zip(&self.cells[top..]);
            for ((mines, cells), row) in words.zip(bitmap.chunks_exact(per_row)) {
                *mines = cut(strip, |column| row[column], per_row) | !cells;
            }
        }
        if let Some(seams) = &self.seams {
            seams.repeat(mines, &self.own);
            mines.iter_mut().zip(&self.cells).for_each(|(mines, cells)| *mines |= !cells);
        }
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

    fn count(&self) -> u32 {
        self.size.width().div_ceil(STRIP)
    }

    #[inline]
    fn word_at(&self, strip: u32, y: u32) -> usize {
        strip as usize * self.pitch + MARGIN + y as usize
    }

    /// The word that owns `pos`, and its bit there.
    #[inline]
    pub(super) fn locate(&self, pos: Pos) -> (usize, u32) {
        (self.word_at(pos.x / STRIP, pos.y), pos.x % STRIP + HALO)
    }

    /// The cells of word `at` that are, or touch, one of `cells(word)`.
    #[inline(always)]
    pub(super) fn near(&self, at: usize, cells: impl Fn(usize) -> u64) -> u64 {
        let beside = cells(at - 1) | cells(at + 1);
        match self.grid {
            Grid::Square => widen(beside | cells(at)),
            Grid::Hex => slant(Self::parity(at + 1), beside) | widen(cells(at)),
        }
    }

    /// The word above `at`, that word and the one below, each with the places that are or touch
    /// `cells` of word `at`.
    #[inline(always)]
    pub(super) fn around(&self, at: usize, cells: u64) -> [(usize, u64); 3] {
        let beside = match self.grid {
            Grid::Square => widen(cells),
            Grid::Hex => slant(Self::parity(at), cells),
        };
        [(at - 1, beside), (at, widen(cells)), (at + 1, beside)]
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
        let next = if strip + 1 < self.count() { own(at + self.pitch) } else { 0 };
        own(at) >> skipped | next << (STRIP - skipped)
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
        let strips = self.count();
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

    /// Calls `visit` with the words of the strips on either side that hold some of `cells` of word
    /// `at`.
    #[inline]
    pub(super) fn for_each_beside(&self, at: usize, cells: u64, mut visit: impl FnMut(usize, u64)) {
        if cells << STRIP != 0 && at >= self.pitch {
            visit(at - self.pitch, cells << STRIP);
        }
        if cells >> STRIP != 0 && at + self.pitch < self.cells.len() {
            visit(at + self.pitch, cells >> STRIP);
        }
    }

    /// Calls `visit` with each word that holds some of `cells` of word `at`, that one included.
    #[inline]
    pub(super) fn for_each_copy(&self, at: usize, cells: u64, mut visit: impl FnMut(usize, u64)) {
        if let Some(seams) = &self.seams {
            return seams.for_each_copy(at, cells, visit);
        }
        self.for_each_beside(at, cells, &mut visit);
        visit(at, cells);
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

/// The word of `strip`, cut from a layout's row of `len` words.
#[inline(always)]
fn cut(strip: u32, row: impl Fn(usize) -> u64, len: usize) -> u64 {
    let Some(first) = (strip * STRIP).checked_sub(HALO) else { return row(0) << HALO };
    let column = first as usize / 64;
    let next = if column + 1 < len { row(column + 1) } else { 0 };
    ((u128::from(row(column)) | u128::from(next) << 64) >> (first % 64)) as u64
}
