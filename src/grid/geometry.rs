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

use super::bits::{self, widen, word_from};
use super::{Pos, Size};

/// A cell's bit number in a plane.
pub(crate) type Spot = u32;

/// The rows of a frame above and below: the two-clue rule reaches two cells from a clue.
const FRAME_ROWS: usize = 2;

/// The words of a bare plane.
impl Size {
    #[inline]
    pub(crate) const fn words_per_row(self) -> usize {
        self.width().div_ceil(64) as usize
    }

    /// The length of a plane.
    #[inline]
    pub(crate) const fn word_count(self) -> usize {
        self.words_per_row() * self.height() as usize
    }

    /// The index of the word that holds `pos`.
    #[inline]
    pub(crate) const fn word_of(self, pos: Pos) -> usize {
        pos.y as usize * self.words_per_row() + (pos.x / 64) as usize
    }

    /// The bits that are cells, not padding, in a row's word number `column`.
    #[inline]
    pub(crate) const fn cells_in_word(self, column: usize) -> u64 {
        if column + 1 < self.words_per_row() {
            u64::MAX
        } else {
            u64::MAX >> (self.width().wrapping_neg() % 64)
        }
    }

    /// Sets every cell of `plane`, and clears its padding.
    #[inline(always)]
    pub(crate) fn fill_with_cells(self, plane: &mut [u64]) {
        let stride = self.words_per_row();
        if stride == 1 {
            return plane.fill(self.cells_in_word(0));
        }
        plane.fill(u64::MAX);
        for row in plane.chunks_exact_mut(stride) {
            row[stride - 1] = self.cells_in_word(stride - 1);
        }
    }

    /// The cells that `word` holds when it is word `index` of a plane, from left to right.
    #[inline]
    pub(crate) fn cells_of(self, index: usize, word: u64) -> impl Iterator<Item = Pos> + Clone {
        let index = index as u32;
        let stride = self.words_per_row() as u32;
        let left = index % stride * 64;
        let y = index / stride;
        bits::ones(word).map(move |bit| Pos::new(left + bit, y))
    }
}

/// The shape of a plane.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Geometry {
    pub(crate) size: Size,
    /// The words from one row to the next. If it is 1, nothing passes sideways between words.
    pub(crate) stride: usize,
    /// The index of the top left word, and so the number of words before and after the rows.
    pub(crate) origin: usize,
}

impl Geometry {
    /// The planes of a layout or a board.
    #[inline(always)]
    pub(crate) const fn bare(size: Size) -> Self {
        Self { size, stride: size.words_per_row(), origin: 0 }
    }

    /// An empty word parts each row from the next, unless a row fits a word with a bit to spare.
    #[inline]
    pub(crate) const fn framed(size: Size) -> Self {
        let stride = if size.width() < 64 { 1 } else { size.words_per_row() + 1 };
        Self { size, stride, origin: FRAME_ROWS * stride + 1 }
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
        let (up, down) = self.up_and_down(at);
        let mut stacked = |at: usize, cells| [at - up, at + down, at].map(|at| visit(at, cells));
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

/// These read beyond a cell without a check, so the plane must be framed.
impl Geometry {
    /// The eight spots round `spot`, some of which may lie in the frame.
    #[inline(always)]
    pub(crate) const fn neighbours(self, spot: Spot) -> [Spot; 8] {
        let above = spot - self.row();
        let below = spot + self.row();
        [above - 1, above, above + 1, spot - 1, spot + 1, below - 1, below, below + 1]
    }

    /// Whether two cells are neighbours, or the same.
    #[inline(always)]
    pub(crate) const fn touches(self, a: Spot, b: Spot) -> bool {
        let distance = a.abs_diff(b);
        distance <= 1 || distance.abs_diff(self.row()) <= 1
    }

    /// The spot that lies some cells right of `spot` and some below.
    #[inline(always)]
    pub(crate) const fn step(self, spot: Spot, (right, down): (i32, i32)) -> Spot {
        spot.wrapping_add_signed(right + down * self.row() as i32)
    }

    /// For each cell of word `at`, the bit of `plane` that is one [`step`](Self::step) away.
    #[inline(always)]
    pub(crate) fn shifted(self, at: usize, by: (i32, i32), plane: impl Fn(usize) -> u64) -> u64 {
        word_from(self.step(at as u32 * 64, by), plane)
    }

    /// The part of `plane` in the 3x3 block round `spot`.
    #[inline(always)]
    pub(crate) fn block(self, spot: Spot, plane: impl Fn(usize) -> u64) -> Block {
        let three = |centre: Spot| match self.stride {
            1 => (plane(centre as usize / 64) << 1 >> (centre % 64)) as u32 & 7,
            _ => word_from(centre - 1, &plane) as u32 & 7,
        };
        Block(three(spot - self.row()) | three(spot) << 8 | three(spot + self.row()) << 16)
    }

    /// The spots of `block`, which lies round `centre`, in reading order.
    #[inline(always)]
    pub(crate) fn spots(self, centre: Spot, block: Block) -> impl Iterator<Item = Spot> {
        let row = self.row();
        bits::ones(block.0.into()).map(move |bit| centre - row - 1 + bit / 8 * row + bit % 8)
    }
}

/// The spots of `cells`, which is word `at` of a plane.
#[inline(always)]
pub(crate) fn spots_of(at: usize, cells: u64) -> impl Iterator<Item = Spot> + Clone {
    bits::ones(cells).map(move |bit| at as u32 * 64 + bit)
}

/// A 3x3 block of cells, one row to a byte.
///
/// ```text
/// bit   0  1  2
///       8  9 10
///      16 17 18
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Block(pub(crate) u32);

impl Block {
    /// The number of cells. Baseline x86-64 has no instruction for it, and this takes fewer steps
    /// than counting a whole word.
    #[inline(always)]
    pub(crate) const fn len(self) -> u8 {
        let rows = self.0 - (self.0 >> 1 & 0x03_0303) - (self.0 >> 2 & 0x01_0101);
        (rows.wrapping_mul(0x01_0101) >> 16) as u8
    }
}
