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
use super::shape::Lattice;
use super::{Grid, Pos, Size};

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

/// These read beyond a cell without a check, so the plane must be framed.
impl Geometry {
    /// The spots round `spot`. Where it has fewer than eight, the others lie in the frame.
    #[inline(always)]
    pub(crate) fn neighbours(self, spot: Spot) -> [Spot; 8] {
        if !self.is_plain() {
            return self.neighbours_on_lattice(spot);
        }
        let above = spot - self.row();
        let below = spot + self.row();
        [above - 1, above, above + 1, spot - 1, spot + 1, below - 1, below, below + 1]
    }

    /// Whether two cells are neighbours, or the same.
    #[inline(always)]
    pub(crate) fn touches(self, a: Spot, b: Spot) -> bool {
        if !self.is_plain() {
            return self.touches_on_lattice(a, b);
        }
        let distance = a.abs_diff(b);
        distance <= 1 || distance.abs_diff(self.row()) <= 1
    }

    /// The spot that lies up to two cells right of `spot` and up to two below.
    #[inline(always)]
    pub(crate) fn step(self, spot: Spot, (right, down): (i32, i32)) -> Spot {
        if self.wraps {
            return self.step_round(spot, (right, down));
        }
        spot.wrapping_add_signed(right + down * self.row() as i32)
    }

    /// For each cell of word `at`, the bit of `plane` that is one [`step`](Self::step) away. The
    /// grid must be plain.
    #[inline(always)]
    pub(crate) fn shifted(self, at: usize, by: (i32, i32), plane: impl Fn(usize) -> u64) -> u64 {
        word_from(self.as_plain().step(at as u32 * 64, by), plane)
    }

    /// The part of `plane` that is on `spot` or touches it.
    #[inline(always)]
    pub(crate) fn block(self, spot: Spot, plane: impl Fn(usize) -> u64) -> Block {
        if !self.is_plain() {
            return self.block_on_lattice(spot, plane);
        }
        let three = |centre: Spot| match self.stride {
            1 => (plane(centre as usize / 64) << 1 >> (centre % 64)) as u32 & 7,
            _ => word_from(centre - 1, &plane) as u32 & 7,
        };
        Block(three(spot - self.row()) | three(spot) << 8 | three(spot + self.row()) << 16)
    }

    /// The spots of `block`, which lies round `centre`, in the block's reading order.
    #[inline(always)]
    pub(crate) fn spots(self, centre: Spot, block: Block) -> impl Iterator<Item = Spot> {
        let row = self.row();
        bits::ones(block.0.into()).map(move |bit| match self.wraps {
            true => self.step_round(centre, (bit as i32 % 8 - 1, bit as i32 / 8 - 1)),
            false => centre - row - 1 + bit / 8 * row + bit % 8,
        })
    }

    /// The spots of `plane` that are on `centre` or touch it.
    #[inline(always)]
    pub(crate) fn near<P: Fn(usize) -> u64>(
        self,
        centre: Spot,
        plane: P,
    ) -> impl Iterator<Item = Spot> + use<P> {
        self.spots(centre, self.block(centre, plane))
    }

    /// The shortest way from one cell to another, as steps right and down.
    #[inline]
    pub(crate) fn way(self, from: Spot, to: Spot) -> (i32, i32) {
        let along = |from: u32, to: u32, side: u32| {
            let steps = to as i32 - from as i32;
            let is_long_way = self.wraps && 2 * steps.unsigned_abs() > side;
            if is_long_way { steps - steps.signum() * side as i32 } else { steps }
        };
        let [from, to] = [from, to].map(|spot| self.pos(spot));
        (along(from.x, to.x, self.size.width()), along(from.y, to.y, self.size.height()))
    }

    /// The neighbours of a cell that is far from any edge or hole.
    #[inline(always)]
    pub(crate) const fn most_neighbours(self) -> u8 {
        match self.kind {
            Grid::Square => 8,
            Grid::Hex => 6,
        }
    }
}

/// The same for hexagons and joined edges. Most of it is not inlined, to keep the plain grid's code
/// small.
impl Geometry {
    /// [`Lattice::around`] for word `at`.
    #[inline(always)]
    pub(crate) fn around(self, at: usize, plane: impl Fn(usize) -> u64) -> [[u64; 3]; 3] {
        let (y, column) = self.row_and_column(at);
        let plane = |y, column| plane(self.word_at(y, column));
        match self.stride {
            1 => self.lattice().around::<false>(y, column, plane),
            _ => self.lattice().around::<true>(y, column, plane),
        }
    }

    #[inline(never)]
    fn spill_on_lattice(self, at: usize, cells: u64, mut visit: impl FnMut(usize, u64)) {
        let (y, column) = self.row_and_column(at);
        let visit = |y, column, cells| visit(self.word_at(y, column), cells);
        match self.stride {
            1 => self.lattice().spill::<false>(y, column, cells, visit),
            _ => self.lattice().spill::<true>(y, column, cells, visit),
        }
    }

    #[inline(never)]
    fn block_on_lattice(self, spot: Spot, plane: impl Fn(usize) -> u64) -> Block {
        ThreeRows::<true>::of(self, spot as usize / 64, plane).block(spot)
    }

    #[inline(never)]
    fn neighbours_on_lattice(self, spot: Spot) -> [Spot; 8] {
        let others = Block(self.reach(spot as usize / 64).0 & !Block::CENTRE.0);
        let mut others = self.spots(spot, others);
        core::array::from_fn(|_| others.next().unwrap_or(0))
    }

    #[inline(never)]
    fn touches_on_lattice(self, a: Spot, b: Spot) -> bool {
        let (right @ -1..=1, down @ -1..=1) = self.way(a, b) else { return false };
        self.reach(a as usize / 64).0 >> (8 * (down + 1) + right + 1) & 1 != 0
    }

    #[inline(never)]
    fn step_round(self, spot: Spot, (right, down): (i32, i32)) -> Spot {
        let along = |from: u32, steps: i32, side: u32| match from.checked_add_signed(steps) {
            Some(to) => to.checked_sub(side).unwrap_or(to),
            None => (from + side).wrapping_add_signed(steps),
        };
        let Pos { x, y } = self.pos(spot);
        self.spot(Pos::new(along(x, right, self.size.width()), along(y, down, self.size.height())))
    }

    /// The places of a block that its centre is on or touches, if that lies in word `at`.
    #[inline(always)]
    fn reach(self, at: usize) -> Block {
        let (left, right) = self.lattice().diagonals(self.row_and_column(at).0);
        Block(0x02_0702 | 0x01_0001 & left as u32 | 0x04_0004 & right as u32)
    }

    #[inline(always)]
    const fn row_and_column(self, at: usize) -> (usize, usize) {
        let offset = at - self.origin;
        if self.stride == 1 { (offset, 0) } else { (offset / self.stride, offset % self.stride) }
    }

    #[inline(always)]
    const fn word_at(self, y: usize, column: usize) -> usize {
        self.origin + y * self.stride + column
    }
}

/// A word of a framed plane with the words above and below, read once for the blocks round all its
/// cells. Without `ANY`, the grid must be plain and its stride 1.
pub(crate) struct ThreeRows<const ANY: bool> {
    /// Each begins one cell left of the word.
    rows: [u128; 3],
    reach: Block,
}

impl<const ANY: bool> ThreeRows<ANY> {
    #[inline(always)]
    pub(crate) fn of(grid: Geometry, at: usize, plane: impl Fn(usize) -> u64) -> Self {
        let rows = if ANY && grid.wraps {
            let squares = Geometry { kind: Grid::Square, ..grid };
            squares.around(at, plane).map(|[left, middle, right]| {
                u128::from(left) | u128::from(middle) << 1 | u128::from(right) << 2
            })
        } else {
            let word = |at: usize| u128::from(plane(at));
            let is_wide = ANY && grid.stride > 1;
            let beside = |at| if is_wide { word(at - 1) >> 63 | word(at + 1) << 65 } else { 0 };
            let row = |at: usize| word(at) << 1 | beside(at);
            [row(at - grid.stride), row(at), row(at + grid.stride)]
        };
        Self { rows, reach: if ANY && !grid.is_plain() { grid.reach(at) } else { Block::WHOLE } }
    }

    #[inline(always)]
    pub(crate) fn block(&self, spot: Spot) -> Block {
        let three = |row: u128| match ANY {
            true => (row >> (spot % 64)) as u32 & 7,
            false => (row as u64 >> (spot % 64)) as u32 & 7,
        };
        let [above, here, below] = self.rows;
        Block((three(above) | three(here) << 8 | three(below) << 16) & self.reach.0)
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
    const WHOLE: Self = Self(0x07_0707);
    const CENTRE: Self = Self(0x00_0200);

    /// The number of cells. Baseline x86-64 has no instruction for it, and this takes fewer steps
    /// than counting a whole word.
    #[inline(always)]
    pub(crate) const fn len(self) -> u8 {
        let rows = self.0 - (self.0 >> 1 & 0x03_0303) - (self.0 >> 2 & 0x01_0101);
        (rows.wrapping_mul(0x01_0101) >> 16) as u8
    }
}
