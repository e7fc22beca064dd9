//! The address of a cell.

use core::cmp::Ordering;
use core::fmt;
use core::str::FromStr;

use super::{Error, names};

/// A cell's column `x` and row `y`, both counted from 0 at the top left.
///
/// Functions that take a cell also take an `(x, y)` tuple. Cells sort in reading order.
///
/// ```
/// use minesweeper::Pos;
///
/// assert_eq!(Pos::new(3, 4).to_string(), "(3, 4)");
/// assert_eq!("(3, 4)".parse(), Ok(Pos::new(3, 4)));
/// assert_eq!("3,4".parse(), Ok(Pos::new(3, 4)));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Pos {
    /// The column, from the left.
    pub x: u32,
    /// The row, from the top.
    pub y: u32,
}

impl Pos {
    /// The cell in column `x` of row `y`.
    #[inline]
    #[must_use]
    pub const fn new(x: u32, y: u32) -> Self {
        Self { x, y }
    }

    /// This cell's bit in the word that holds it.
    #[inline]
    pub(crate) const fn bit(self) -> u64 {
        1 << (self.x % 64)
    }

    /// The row in the high half of a number and the column in the low, to test both at once.
    #[inline]
    pub(crate) const fn packed(self) -> u64 {
        (self.y as u64) << 32 | self.x as u64
    }
}

impl From<(u32, u32)> for Pos {
    #[inline]
    fn from((x, y): (u32, u32)) -> Self {
        Self { x, y }
    }
}

impl From<Pos> for (u32, u32) {
    #[inline]
    fn from(pos: Pos) -> Self {
        (pos.x, pos.y)
    }
}

impl Ord for Pos {
    fn cmp(&self, other: &Self) -> Ordering {
        (self.y, self.x).cmp(&(other.y, other.x))
    }
}

impl PartialOrd for Pos {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl fmt::Display for Pos {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "({}, {})", self.x, self.y)
    }
}

impl FromStr for Pos {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let inside = text.trim().strip_prefix('(').and_then(|rest| rest.strip_suffix(')'));
        let pair = names::number_pair(inside.unwrap_or(text), &[',']);
        pair.map(Self::from).ok_or(Error::BadNotation { what: "cell", example: "3,4" })
    }
}
