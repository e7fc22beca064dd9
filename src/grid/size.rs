//! A board's dimensions.

use core::fmt;
use core::str::FromStr;

use super::{Error, Pos, names};

/// A board's width and height, known to lie within the limits.
///
/// ```
/// use minesweeper::{Pos, Size};
///
/// let size = Size::new(30, 16)?;
/// assert_eq!("30x16".parse(), Ok(size));
/// assert_eq!(size.cell_count(), 480);
/// assert_eq!(size.index_of((2, 1)), Some(32));
/// assert_eq!(size.pos_at(32), Some(Pos::new(2, 1)));
/// assert!(size.neighbours((0, 0)).eq([Pos::new(1, 0), Pos::new(0, 1), Pos::new(1, 1)]));
/// assert!(Size::new(0, 16).is_err());
/// # Ok::<(), minesweeper::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Size {
    width: u32,
    height: u32,
}

impl Size {
    /// The most cells along one side.
    pub const MAX_SIDE: u32 = 16_384;
    /// The most cells on a board.
    pub const MAX_CELLS: u32 = 1 << 26;

    /// Checks a width and a height.
    ///
    /// # Errors
    /// If a side is 0 or above [`MAX_SIDE`](Self::MAX_SIDE), or there are more than
    /// [`MAX_CELLS`](Self::MAX_CELLS) cells.
    pub const fn new(width: u32, height: u32) -> Result<Self, Error> {
        if width == 0 || height == 0 {
            Err(Error::EmptySize { width, height })
        } else if width > Self::MAX_SIDE || height > Self::MAX_SIDE {
            Err(Error::SideTooLong { width, height })
        } else if width * height > Self::MAX_CELLS {
            Err(Error::TooManyCells { width, height })
        } else {
            Ok(Self { width, height })
        }
    }

    /// A size written in source code. Call it in a constant, where a bad one stops the build.
    pub(crate) const fn constant(width: usize, height: usize) -> Self {
        let fits = width <= Self::MAX_SIDE as usize && height <= Self::MAX_SIDE as usize;
        match Self::new(width as u32, height as u32) {
            Ok(size) if fits => size,
            _ => panic!("a board has sides from 1 to 16384 and at most 2^26 cells"),
        }
    }

    /// The number of columns.
    #[inline]
    #[must_use]
    pub const fn width(self) -> u32 {
        self.width
    }

    /// The number of rows.
    #[inline]
    #[must_use]
    pub const fn height(self) -> u32 {
        self.height
    }

    /// Width times height.
    #[inline]
    #[must_use]
    pub const fn cell_count(self) -> u32 {
        self.width * self.height
    }

    /// Whether `pos` is on the board.
    #[inline]
    #[must_use]
    pub fn contains(self, pos: impl Into<Pos>) -> bool {
        let pos = pos.into();
        pos.x < self.width && pos.y < self.height
    }

    /// Whether all of `positions` are on the board. There is no branch, so that the compiler tests
    /// several with each instruction.
    #[inline]
    pub(crate) fn contains_all(self, positions: impl Iterator<Item = Pos>) -> bool {
        // A column or a row is out of range if it, or what it lacks of the last, has its top bit set.
        const TOP_BITS: u64 = Pos::new(1 << 31, 1 << 31).packed();
        let last = Pos::new(self.width() - 1, self.height() - 1).packed();
        let all = positions.map(Pos::packed).fold(0, |all, pos| all | pos | last.wrapping_sub(pos));
        all & TOP_BITS == 0
    }

    /// The place of `pos` in reading order, `y * width + x`, or `None` if it is off the board.
    #[inline]
    #[must_use]
    pub fn index_of(self, pos: impl Into<Pos>) -> Option<usize> {
        let pos = pos.into();
        self.contains(pos).then(|| (pos.y * self.width + pos.x) as usize)
    }

    /// The cell that has this [index](Self::index_of), if one does.
    #[inline]
    #[must_use]
    pub fn pos_at(self, index: usize) -> Option<Pos> {
        let index = u32::try_from(index).ok().filter(|&index| index < self.cell_count())?;
        Some(Pos::new(index % self.width, index / self.width))
    }

    /// Every cell, in reading order.
    pub fn cells(self) -> impl Iterator<Item = Pos> + Clone {
        (0..self.height).flat_map(move |y| (0..self.width).map(move |x| Pos { x, y }))
    }

    /// The up to eight cells that touch `pos`, in reading order. A cell off the board has none.
    #[inline]
    pub fn neighbours<P: Into<Pos>>(self, pos: P) -> impl Iterator<Item = Pos> + Clone + use<P> {
        const STEPS: [(i32, i32); 8] =
            [(-1, -1), (0, -1), (1, -1), (-1, 0), (1, 0), (-1, 1), (0, 1), (1, 1)];
        let Pos { x, y } = pos.into();
        let steps: &[(i32, i32)] = if self.contains((x, y)) { &STEPS } else { &[] };
        steps
            .iter()
            .map(move |&(dx, dy)| Pos::new(x.wrapping_add_signed(dx), y.wrapping_add_signed(dy)))
            .filter(move |&next| self.contains(next))
    }

    /// Passes `pos` through if it is on the board.
    #[inline]
    pub(crate) fn check(self, pos: Pos) -> Result<Pos, Error> {
        if self.contains(pos) { Ok(pos) } else { Err(Error::OffBoard { pos, size: self }) }
    }

    /// Passes `mines` through if that many leave a safe cell.
    #[inline]
    pub(crate) fn check_mine_count(self, mines: u32) -> Result<u32, Error> {
        if mines < self.cell_count() {
            Ok(mines)
        } else {
            Err(Error::TooManyMines { mine_count: mines, size: self })
        }
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.width, self.height)
    }
}

impl FromStr for Size {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let (width, height) = names::number_pair(text, &['x', 'X', '×'])
            .ok_or(Error::BadNotation { what: "size", example: "30x16" })?;
        Self::new(width, height)
    }
}
