//! A board's shape: which cells it has, and which of them touch.

mod mask;

use core::fmt;

use super::geometry::Geometry;
use super::lattice::{Grid, Lattice};
use super::{Error, Pos, Size};

/// With fewer cells along a wrapped side, a cell would touch the same neighbour twice.
pub(super) const SHORTEST_WRAPPED_SIDE: u32 = 3;

/// A bit for each hole, laid out as a board's planes are.
#[cfg(feature = "alloc")]
type Holes = super::memory::SharedWords;
#[cfg(not(feature = "alloc"))]
type Holes = &'static [u64];

/// Which cells a board has, and which of them touch: squares or hexagons, with plain or wrapped
/// edges, and any places as holes. The *plain* shape is squares with none of these.
///
/// A hole is no cell. It takes no mine and no move, and it is nobody's neighbour. Holes may cut a
/// board into islands. Cloning a shape is cheap.
///
/// ```
/// use minesweeper::{Grid, Pos, Shape};
///
/// let ring = Shape::from_mask(". . .\n\
///                               . # .\n\
///                              . . .")?.with_grid(Grid::Hex)?;
/// assert_eq!(ring.cell_count(), 8);
/// assert!(ring.neighbours((0, 0)).eq([Pos::new(1, 0), Pos::new(0, 1)]));
/// assert_eq!(ring.to_string(), "3x3 hex with 1 hole");
/// # Ok::<(), minesweeper::Error>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Shape {
    lattice: Lattice,
    /// `None` if there is no hole.
    holes: Option<Holes>,
    cell_count: u32,
    /// Kept, so that a plain board tells with one test.
    is_plain: bool,
}

impl Shape {
    /// The plain shape of this size.
    #[inline]
    #[must_use]
    pub const fn new(size: Size) -> Self {
        let cell_count = size.cell_count();
        Self { lattice: Lattice::plain(size), holes: None, cell_count, is_plain: true }
    }

    /// Sets the kind of cell.
    ///
    /// # Errors
    /// If that makes wrapped hexagons of an odd height.
    pub fn with_grid(mut self, grid: Grid) -> Result<Self, Error> {
        self.lattice.grid = grid;
        self.checked()
    }

    /// Sets whether opposite edges are joined, so that the board has no edge.
    ///
    /// # Errors
    /// If a wrapped side would be under 3, or wrapped hexagons would have an odd height.
    pub fn with_wrap(mut self, wraps: bool) -> Result<Self, Error> {
        self.lattice.wraps = wraps;
        self.checked()
    }

    /// Adds holes at these places. One that is a hole already may be listed again.
    ///
    /// # Errors
    /// If one is off the board, no cell is left, or memory runs out.
    #[cfg(feature = "alloc")]
    pub fn with_holes(mut self, holes: impl IntoIterator<Item: Into<Pos>>) -> Result<Self, Error> {
        let size = self.size();
        let words = (0..size.word_count()).map(|index| self.hole_word(index));
        let mut plane = super::memory::collect(words)?;
        for pos in holes {
            let pos = size.check(pos.into())?;
            plane[size.word_of(pos)] |= pos.bit();
        }
        self.cell_count = size.cell_count() - super::bits::count(&plane);
        self.holes = (self.cell_count < size.cell_count())
            .then(|| super::memory::shared(plane))
            .transpose()?;
        self.checked()
    }

    fn checked(mut self) -> Result<Self, Error> {
        let Lattice { size, grid, wraps } = self.lattice;
        if self.cell_count == 0 {
            return Err(Error::NoCells);
        } else if wraps && size.width().min(size.height()) < SHORTEST_WRAPPED_SIDE {
            return Err(Error::TooSmallToWrap { size });
        } else if wraps && grid == Grid::Hex && !size.height().is_multiple_of(2) {
            return Err(Error::OddWrappedHex { size });
        }
        self.is_plain = self.lattice.is_plain() && self.holes.is_none();
        Ok(self)
    }

    /// The width and height, holes included.
    #[inline(always)]
    #[must_use]
    pub const fn size(&self) -> Size {
        self.lattice.size
    }

    /// The kind of cell.
    #[inline]
    #[must_use]
    pub const fn grid(&self) -> Grid {
        self.lattice.grid
    }

    /// Whether opposite edges are joined.
    #[inline]
    #[must_use]
    pub const fn wraps(&self) -> bool {
        self.lattice.wraps
    }

    /// Whether it is squares, with plain edges and no hole.
    #[inline(always)]
    #[must_use]
    pub const fn is_plain(&self) -> bool {
        self.is_plain
    }

    /// The number of cells, which leaves out the holes.
    #[inline(always)]
    #[must_use]
    pub const fn cell_count(&self) -> u32 {
        self.cell_count
    }

    /// The number of holes.
    #[inline]
    #[must_use]
    pub const fn hole_count(&self) -> u32 {
        self.size().cell_count() - self.cell_count
    }

    /// Whether `pos` is a cell: on the board, and no hole.
    #[inline]
    #[must_use]
    pub fn contains(&self, pos: impl Into<Pos>) -> bool {
        self.check(pos.into()).is_ok()
    }

    /// Every cell, in reading order.
    pub fn cells(&self) -> impl Iterator<Item = Pos> + Clone {
        let size = self.size();
        (0..size.word_count()).flat_map(move |index| size.cells_of(index, self.cell_word(index)))
    }

    /// Every hole, in reading order.
    pub fn holes(&self) -> impl Iterator<Item = Pos> + Clone {
        self.size().cells_of_words(self.hole_plane().iter().copied().enumerate())
    }

    /// The cells that touch `pos`, in reading order. A hole or a place off the board has none.
    #[inline]
    pub fn neighbours<P: Into<Pos>>(
        &self,
        pos: P,
    ) -> impl Iterator<Item = Pos> + Clone + use<'_, P> {
        let pos = pos.into();
        let is_cell = self.contains(pos);
        let places = self.lattice.neighbours(if is_cell { pos } else { Pos::default() });
        places.filter(move |&next| is_cell && !self.is_hole(next))
    }

    /// The cell at (width / 2, height / 2). If that is a hole, it is the nearest cell, and of
    /// those the first in reading order.
    #[must_use]
    pub fn centre(&self) -> Pos {
        let middle = Pos::new(self.size().width() / 2, self.size().height() / 2);
        let distance =
            |pos: &Pos| pos.x.abs_diff(middle.x).pow(2) + pos.y.abs_diff(middle.y).pow(2);
        if self.is_hole(middle) {
            self.cells().min_by_key(distance).unwrap_or(middle)
        } else {
            middle
        }
    }

    /// The first of the cells with the fewest neighbours.
    #[cfg(feature = "alloc")]
    pub(crate) fn corner(&self) -> Pos {
        let top_left = Pos::new(0, 0);
        if self.holes.is_none() {
            return top_left;
        }
        self.cells().min_by_key(|&pos| self.neighbours(pos).count()).unwrap_or(top_left)
    }

    #[inline(always)]
    pub(crate) const fn lattice(&self) -> Lattice {
        self.lattice
    }

    /// A bit for each hole, or no words if there is none.
    #[inline(always)]
    pub(crate) fn hole_plane(&self) -> &[u64] {
        self.holes.as_ref().map_or(&[], |holes| holes)
    }

    /// The holes in word `index` of a plane.
    #[inline(always)]
    pub(crate) fn hole_word(&self, index: usize) -> u64 {
        self.holes.as_ref().map_or(0, |holes| holes[index])
    }

    /// The bits of word `index` that are cells, and neither holes nor padding.
    #[inline(always)]
    pub(crate) fn cell_word(&self, index: usize) -> u64 {
        Geometry::bare(self.size()).cells_in(index) & !self.hole_word(index)
    }

    /// The bits of word `index` that are in `plane` or touch one of its cells. The padding and the
    /// holes must be clear in `plane`, and are rubbish in the result.
    #[cfg(feature = "alloc")]
    #[inline(always)]
    pub(crate) fn surroundings(&self, index: usize, plane: impl Fn(usize) -> u64) -> u64 {
        if self.is_plain {
            return Geometry::bare(self.size()).surroundings(index, plane);
        }
        let stride = self.size().words_per_row();
        let word = |y: usize, column: usize| plane(y * stride + column);
        let around = self.lattice.around::<true>(index / stride, index % stride, word);
        around.as_flattened().iter().fold(0, |any, cells| any | cells)
    }

    /// `pos` must be on the board.
    #[inline(always)]
    fn is_hole(&self, pos: Pos) -> bool {
        self.hole_word(self.size().word_of(pos)) & pos.bit() != 0
    }

    /// Passes `pos` through if it is a cell.
    #[inline(always)]
    pub(crate) fn check(&self, pos: Pos) -> Result<Pos, Error> {
        if self.is_hole(self.size().check(pos)?) { Err(Error::Hole { pos }) } else { Ok(pos) }
    }

    /// Refuses the first of `positions` that is no cell.
    #[inline]
    pub(crate) fn check_all(
        &self,
        mut positions: impl Iterator<Item = Pos> + Clone,
    ) -> Result<(), Error> {
        if self.holes.is_none() && self.size().contains_all(positions.clone()) {
            return Ok(());
        }
        positions.try_for_each(|pos| self.check(pos).map(drop))
    }

    /// Passes `mine_count` through if that many leave a safe cell.
    #[inline]
    pub(crate) fn check_mine_count(&self, mine_count: u32) -> Result<u32, Error> {
        if self.holes.is_some() && mine_count >= self.cell_count {
            return Err(Error::TooManyMinesForMask { mine_count, cell_count: self.cell_count });
        }
        self.size().check_mine_count(mine_count)
    }

    /// Refuses `what`, which is defined only for the plain shape, on any other.
    #[cfg(feature = "alloc")]
    pub(crate) fn check_plain(&self, what: &'static str) -> Result<(), Error> {
        if self.is_plain { Ok(()) } else { Err(Error::NotPlain { what }) }
    }
}

impl From<Size> for Shape {
    #[inline]
    fn from(size: Size) -> Self {
        Self::new(size)
    }
}

/// Describes the shape, like `30x16` or `16x16 hex wrapped with 48 holes`.
impl fmt::Display for Shape {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.size())?;
        if self.grid() != Grid::Square {
            write!(f, " {}", self.grid())?;
        }
        if self.wraps() {
            f.write_str(" wrapped")?;
        }
        match self.hole_count() {
            0 => Ok(()),
            1 => f.write_str(" with 1 hole"),
            holes => write!(f, " with {holes} holes"),
        }
    }
}

impl fmt::Debug for Shape {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Shape({self})")
    }
}
