//! Rows of one symbol a cell, as text and position text have them.

use alloc::vec::Vec;
use core::fmt;

use super::buffer::buffer;
use super::lines::{Line, Lines};
use super::{Location, ReadError};
use crate::grid::{Error, Pos, Size};

/// The symbols that a format's rows are made of.
pub(super) struct Alphabet {
    pub holds: fn(char) -> bool,
    /// The symbols in words, for an error.
    pub expected: &'static str,
}

/// The symbols of a layout.
pub(super) const MINES: Alphabet =
    Alphabet { holds: |symbol| matches!(symbol, '*' | '.'), expected: "'*' or '.'" };

impl Alphabet {
    pub fn is_row(&self, line: Line<'_>) -> bool {
        line.symbols().all(self.holds)
    }

    /// The number of cells in a row.
    pub fn measure(&self, line: Line<'_>) -> Result<usize, ReadError> {
        line.located_symbols().try_fold(0, |count, (location, symbol)| {
            if (self.holds)(symbol) {
                Ok(count + 1)
            } else {
                Err(location.unexpected(Some(symbol), self.expected))
            }
        })
    }

    pub fn check_row(&self, line: Line<'_>, width: usize) -> Result<(), ReadError> {
        let found = self.measure(line)?;
        if found == width {
            return Ok(());
        }
        let surplus = line.located_symbols().nth(width);
        let location = surplus.map_or(line.end(), |(location, _)| location);
        location.check_count("cells in this row", found, width)
    }

    /// Moves past the rows that the header at `header` announces, if exactly those follow. This
    /// needs no memory, so a header cannot make the reader allocate more than the input bears out.
    pub fn check_rows(
        &self,
        lines: &mut Lines<'_>,
        size: Size,
        header: Location,
        is_header: fn(Line<'_>) -> bool,
    ) -> Result<(), ReadError> {
        let (width, height) = (size.width() as usize, size.height() as usize);
        let mut found = 0;
        while let Some(line) = lines.peek().filter(|&line| found < height && !is_header(line)) {
            self.check_row(line, width)?;
            lines.next();
            found += 1;
        }
        if found == height {
            found += lines.clone().take_while(|&line| self.is_row(line)).count();
        }
        header.check_count("rows under this header", found, height)
    }
}

/// The cells of rows that have been checked.
pub(super) fn cells<'a>(
    rows: impl Iterator<Item = Line<'a>>,
    size: Size,
) -> impl Iterator<Item = (Pos, char)> {
    (0..size.height()).zip(rows).flat_map(|(y, line)| {
        (0..).zip(line.symbols()).map(move |(x, symbol)| (Pos::new(x, y), symbol))
    })
}

/// `header`, a line of symbols for each row, and `footer`.
pub(super) fn write(
    header: fmt::Arguments<'_>,
    size: Size,
    symbol: impl Fn(Pos) -> u8,
    footer: &str,
) -> Result<Vec<u8>, Error> {
    let mut bytes = buffer(header, (size.cell_count() + size.height()) as usize + footer.len())?;
    for y in 0..size.height() {
        bytes.extend((0..size.width()).map(|x| symbol(Pos::new(x, y))));
        bytes.push(b'\n');
    }
    bytes.extend(footer.bytes());
    Ok(bytes)
}
