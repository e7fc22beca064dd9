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
    /// spaces and a byte order mark are skipped, so hexagons may be drawn as offset rows. The
    /// symbols of a row must be evenly spaced, since a wider gap looks like a hole.
    ///
    /// # Errors
    /// If there is another symbol, a wider gap or no cell, the rows differ in length, the size is
    /// past the limits, or memory runs out.
    #[cfg(feature = "alloc")]
    pub fn from_mask(mask: &str) -> Result<Self, Error> {
        let lines = mask.trim_start_matches('\u{feff}').split(['\n', '\r']);
        let lines = lines.filter(|line| !line.trim().is_empty());
        let rows = lines.clone().map(|line| line.chars().filter(|symbol| !symbol.is_whitespace()));
        let rows = (0..).zip(rows);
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
        for ((y, row), line) in rows.zip(lines) {
            if let Some(x) = wider_gap(line) {
                return Err(Error::BadMaskSymbol { pos: Pos::new(count(x), y), symbol: ' ' });
            }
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

/// How many symbols come before the first gap of `line` that is wider than another.
#[cfg(feature = "alloc")]
fn wider_gap(line: &str) -> Option<usize> {
    let between = line.trim().strip_prefix(is_symbol)?.split_terminator(is_symbol);
    let mut widths = between.map(|gap| gap.chars().count());
    let narrowest = widths.clone().min()?;
    widths.position(|width| width > narrowest).map(|index| index + 1)
}

#[cfg(feature = "alloc")]
fn is_symbol(symbol: char) -> bool {
    !symbol.is_whitespace()
}

struct Mask<'a>(&'a Shape);

impl fmt::Display for Mask<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.write_rows(f, |_| CELL)
    }
}
