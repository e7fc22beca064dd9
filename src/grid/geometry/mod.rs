//! Where a cell's word and its neighbours lie in a bit plane.
//!
//! A plane holds one bit per cell. Each row is padded to whole words, and the leftmost cell of a
//! word is its lowest bit:
//!
//! ```text
//!          word 0            word 1
//! row 0    x = 0 ... 63      x = 64 ... width - 1, padding
//!          word 2            word 3
//! row 1    x = 0 ... 63      x = 64 ... width - 1, padding
//! ```
//!
//! A board's planes are *bare*, as drawn. A *framed* plane has empty words all round, so that no
//! neighbour needs a range check. A *spot* is a cell's bit number in the whole plane.

#![cfg_attr(not(feature = "alloc"), allow(dead_code, reason = "much of it is for the solver"))]

mod bare;
mod block;
mod framed;
mod shaped;

#[cfg(feature = "alloc")]
pub(crate) use self::block::{Block, ThreeRows};
use super::bits::{self, widen};
use super::lattice::Lattice;
use super::{Grid, Pos, Size};

/// A cell's bit number in a plane.
pub(crate) type Spot = u32;

/// The rows of a frame above and below: the two-clue rule reaches two cells from a clue.
const FRAME_ROWS: usize = 2;

/// The shape of a plane, and which of its places touch. It knows no holes: like padding, they are
/// clear in every plane.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Geometry {
    pub(crate) size: Size,
    /// The words from one row to the next. If it is 1, nothing passes sideways between words.
    pub(crate) stride: usize,
    /// The index of the top left word, and so the number of words before and after the rows.
    pub(crate) origin: usize,
    kind: Grid,
    pub(crate) wraps: bool,
    /// Kept, so that the plain grid tells with one test.
    is_plain: bool,
}

impl Geometry {
    /// The planes of a layout or a board.
    #[inline(always)]
    pub(crate) const fn bare(size: Size) -> Self {
        Self {
            size,
            stride: size.words_per_row(),
            origin: 0,
            kind: Grid::Square,
            wraps: false,
            is_plain: true,
        }
    }

    /// An empty word parts each row from the next, unless a row fits a word with a bit to spare.
    #[inline]
    pub(crate) const fn framed(size: Size) -> Self {
        let stride = if size.width() < 64 { 1 } else { size.words_per_row() + 1 };
        Self { stride, origin: FRAME_ROWS * stride + 1, ..Self::bare(size) }
    }

    /// A framed plane whose places touch as in `lattice`.
    #[inline]
    pub(crate) const fn framed_for(lattice: Lattice) -> Self {
        Self {
            kind: lattice.grid,
            wraps: lattice.wraps,
            is_plain: lattice.is_plain(),
            ..Self::framed(lattice.size)
        }
    }

    #[inline(always)]
    pub(crate) const fn lattice(self) -> Lattice {
        Lattice { size: self.size, grid: self.kind, wraps: self.wraps }
    }

    /// Whether it is squares, with edges that are not joined.
    #[inline(always)]
    pub(crate) const fn is_plain(self) -> bool {
        self.is_plain
    }

    /// This geometry, which must be plain, in a form that the compiler can see to be so.
    #[inline(always)]
    pub(crate) const fn as_plain(self) -> Self {
        debug_assert!(self.is_plain);
        Self { kind: Grid::Square, wraps: false, is_plain: true, ..self }
    }

    /// Calls `work` with this geometry. If `work` is inlined, the plain grid gets a copy of its own,
    /// whose loops test for no other lattice.
    #[inline(always)]
    pub(crate) fn specialised<R>(self, work: impl FnOnce(Self) -> R) -> R {
        if self.is_plain { work(self.as_plain()) } else { work(self) }
    }

    /// The length of a plane.
    #[inline(always)]
    pub(crate) const fn word_count(self) -> usize {
        self.size.height() as usize * self.stride + 2 * self.origin
    }

    /// For each word that holds cells: its index in a bare plane, its index here, and its cells.
    #[inline]
    pub(crate) fn words(self) -> impl Iterator<Item = (usize, usize, u64)> {
        let mut row_start = self.origin;
        let mut column = 0;
        (0..self.size.word_count()).map(move |index| {
            let item = (index, row_start + column, self.size.cells_in_word(column));
            column += 1;
            if column == self.size.words_per_row() {
                row_start += self.stride;
                column = 0;
            }
            item
        })
    }

    /// The bits of word `at` that are cells. It must hold some.
    #[inline(always)]
    pub(crate) const fn cells_in(self, at: usize) -> u64 {
        self.size.cells_in_word(self.column(at))
    }

    /// The place of word `at` in its row.
    #[inline(always)]
    pub(crate) const fn column(self, at: usize) -> usize {
        if self.stride == 1 { 0 } else { ((at - self.origin) as u32 % self.stride as u32) as usize }
    }

    /// The steps to the words above and below word `at`, or 0 where the plane has none.
    #[inline(always)]
    const fn up_and_down(self, at: usize) -> (usize, usize) {
        let up = if at >= self.stride { self.stride } else { 0 };
        (up, if at + self.stride < self.word_count() { self.stride } else { 0 })
    }

    /// Visits, word by word, `cells` of word `at` and all that touch them. A word may come twice,
    /// may have padding set, and may be the frame's.
    #[inline(always)]
    pub(crate) fn spill(self, at: usize, cells: u64, mut visit: impl FnMut(usize, u64)) {
        if !self.is_plain() {
            return self.spill_on_lattice(at, cells, visit);
        }
        let (up, down) = self.up_and_down(at);
        let mut stacked = |at: usize, cells| {
            visit(at - up, cells);
            visit(at + down, cells);
            visit(at, cells);
        };
        stacked(at, widen(cells));
        if cells << 63 != 0 && self.column(at) > 0 {
            stacked(at - 1, 1 << 63);
        }
        if cells >> 63 != 0 && self.column(at) + 1 < self.size.words_per_row() {
            stacked(at + 1, 1);
        }
    }

    /// The bits of word `at` that are in `plane` or touch one of its cells.
    #[inline(always)]
    pub(crate) fn surroundings(self, at: usize, plane: impl Fn(usize) -> u64) -> u64 {
        if !self.is_plain() {
            return self.around(at, plane).as_flattened().iter().fold(0, |all, cells| all | cells);
        }
        let column = self.column(at);
        let (up, down) = self.up_and_down(at);
        let stacked = |at: usize| plane(at - up) | plane(at) | plane(at + down);
        let left = if column > 0 { stacked(at - 1) } else { 0 };
        let right = if column + 1 < self.size.words_per_row() { stacked(at + 1) } else { 0 };
        widen(stacked(at)) | left >> 63 | right << 63
    }

    /// The spots from one row to the next.
    #[inline(always)]
    pub(crate) const fn row(self) -> u32 {
        self.stride as u32 * 64
    }

    #[inline]
    pub(crate) const fn spot(self, pos: Pos) -> Spot {
        self.origin as u32 * 64 + pos.y * self.row() + pos.x
    }

    #[inline]
    pub(crate) const fn pos(self, spot: Spot) -> Pos {
        let offset = spot - self.origin as u32 * 64;
        match self.stride {
            1 => Pos::new(offset % 64, offset / 64),
            _ => Pos::new(offset % self.row(), offset / self.row()),
        }
    }
}

/// The spots of `cells`, which is word `at` of a plane.
#[inline(always)]
pub(crate) fn spots_of(at: usize, cells: u64) -> impl Iterator<Item = Spot> + Clone {
    bits::ones(cells).map(move |bit| at as u32 * 64 + bit)
}
