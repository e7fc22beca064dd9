//! A shape's holes as text.

use core::fmt;

use super::Shape;
#[cfg(feature = "alloc")]
use crate::grid::{Error, Pos, Size};

const CELL: char = '.';

impl Shape {
    /// What stands for a hole wherever a board is printed with one symbol a cell.
    pub const HOLE_SYMBOL: char = '#';

    /// Reads rows of `.` for a cell and `#` for a hole, as squares with plain edges. Blank lines,
    /// spaces and a byte order mark are skipped, so hexagons may be drawn as offset rows.
    ///
    /// # Errors
    /// If there is another symbol or no cell, the rows differ in length, the size is past the
    /// limits, or memory runs out.
    #[cfg(feature = "alloc")]
    pub fn from_mask(mask: &str) -> Result<Self, Error> {
        let lines = mask.trim_start_matches('\u{feff}').split(['\n', '\r']);
        let rows = lines.filter(|line| !line.trim().is_empty());
        let rows =
            (0..).zip(rows.map(|line| line.chars().filter(|symbol| !symbol.is_whitespace())));
        let cells = rows
            .clone()
            .flat_map(|(y, row)| (0..).zip(row).map(move |(x, symbol)| (Pos { x, y }, symbol)));
        let count = |items: usize| u32::try_from(items).unwrap_or(u32::MAX);
        let (_, first_row) = rows.clone().next().ok_or(Error::NoCells)?;
        let size = Size::new(count(first_row.count()), count(rows.clone().count()))?;
        let is_unknown = |&(_, symbol): &(Pos, char)| ![CELL, Self::HOLE_SYMBOL].contains(&symbol);
        if let Some((pos, symbol)) = cells.clone().find(is_unknown) {
            return Err(Error::BadMaskSymbol { pos, symbol });
        }
        for (y, row) in rows {
            let found = count(row.count());
            if found != size.width() {
                return Err(Error::RaggedMask { row: y + 1, expected: size.width(), found });
            }
        }
        Self::new(size).with_holes(cells.filter(|cell| cell.1 != CELL).map(|cell| cell.0))
    }

    /// Prints the rows that [`from_mask`](Self::from_mask) reads.
    pub fn mask(&self) -> impl fmt::Display {
        Mask(self)
    }
}

struct Mask<'a>(&'a Shape);

impl fmt::Display for Mask<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.write_rows(f, |_| CELL)
    }
}
