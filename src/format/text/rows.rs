//! Rows of one symbol a cell, as text and position text have them.
//!
//! Checking them needs no memory, so a header cannot make the reader allocate more than the rows
//! under it hold.

use alloc::vec::Vec;
use core::fmt;

use super::alphabet::{Alphabet, Sign};
use super::buffer::buffer;
use super::columns::{BLANK, Columns, Entry};
use super::legend::Meaning;
use super::lines::{Line, Lines};
use crate::board::Position;
use crate::format::error::{Location, ReadError, ReadErrorKind};
use crate::grid::{Error, Pos, Shape, Size};
use crate::layout::DynLayout;

/// Blank lines among this many rows do not end a look ahead, since a file may be double spaced.
const SPACED_ROWS: usize = 8;

/// The rows that lie ahead, and how they are written.
#[derive(Clone)]
pub(crate) struct Rows<'a> {
    pub alphabet: Alphabet,
    pub columns: Columns,
    pub lines: Lines<'a>,
}

impl<'a> Rows<'a> {
    /// Takes the first of `alphabets` that has the most of the symbols in up to `height` rows.
    pub fn new<const N: usize>(lines: &Lines<'a>, alphabets: [Alphabet; N], height: usize) -> Self {
        let columns = lines.peek().map(Columns::of).unwrap_or_default();
        let legend = lines.legend;
        let rows = Self { alphabet: alphabets[0], columns, lines: lines.clone() };
        // A `.` settles the commonest case at once, unless a legend lets it stand among numbers.
        let has_dot = |line: Line<'_>| line.text.contains('.') && rows.width(line).is_some();
        if !legend.has_symbols() && lines.peek().is_some_and(has_dot) {
            return rows;
        }
        let mut misses = [0_usize; N];
        for entry in rows.block().take(height).flat_map(|line| columns.entries(line)) {
            for (misses, alphabet) in misses.iter_mut().zip(alphabets) {
                *misses += usize::from(alphabet.sign(legend, entry.symbol).is_none());
            }
        }
        let best = (0..N).min_by_key(|&at| (!alphabets[at].suits(legend), misses[at]));
        Self { alphabet: alphabets[best.unwrap_or(0)], ..rows }
    }

    /// The lines ahead that are as wide as the first, up to a blank line.
    fn block(&self) -> impl Iterator<Item = Line<'a>> + Clone + use<'a> {
        let columns = self.columns;
        let width = self.lines.peek().map(|first| columns.width(first));
        let belongs = move |&(index, line): &(usize, Line<'_>)| {
            (index < SPACED_ROWS || !line.after_gap) && Some(columns.width(line)) == width
        };
        self.lines.clone().enumerate().take_while(belongs).map(|(_, line)| line)
    }

    /// Whether the rows ahead have a cell of this `sign`.
    pub fn has(&self, sign: Sign) -> bool {
        let mut entries = self.block().flat_map(|line| self.columns.entries(line));
        entries.any(|entry| self.sign(entry.symbol) == Some(sign))
    }

    fn sign(&self, symbol: char) -> Option<Sign> {
        self.alphabet.sign(self.lines.legend, symbol)
    }

    /// The number of cells in `line`, if it is a row.
    pub fn width(&self, line: Line<'_>) -> Option<usize> {
        let is_cell = |entry: Entry| !entry.is_misplaced && self.sign(entry.symbol).is_some();
        self.columns.entries(line).try_fold(0, |count, entry| is_cell(entry).then_some(count + 1))
    }

    /// Succeeds if `line` is a row of `width` cells.
    pub fn check(&self, line: Line<'_>, width: usize) -> Result<(), ReadError> {
        if self.width(line) == Some(width) {
            return Ok(());
        }
        let mut entries = self.columns.entries(line);
        let found = self.columns.width(line);
        for Entry { location, symbol, is_misplaced } in entries.clone() {
            if self.sign(symbol).is_none() {
                let error = self.unexpected(location, symbol);
                // A line of another width is more likely words than cells.
                return Err(if found == width || symbol == BLANK {
                    error
                } else {
                    error.with_unknown([])
                });
            } else if is_misplaced {
                return Err(location.unexpected(Some(symbol), "the separator between two cells"));
            }
        }
        let space = line.chars().find(|&(_, symbol)| symbol == BLANK);
        if let Some((location, _)) = space.filter(|_| line.chars().count() == width) {
            return Err(self.unexpected(location, BLANK));
        }
        let location = entries.nth(width).map_or(line.end(), |surplus| surplus.location);
        location.check_count("cells in this row", found, width)
    }

    /// The refusal of `found`, with all the symbols that a legend would have to name.
    pub fn unexpected(&self, location: Location, found: char) -> ReadError {
        let entries = self.block().flat_map(|line| self.columns.entries(line));
        let symbols = [found].into_iter().chain(entries.map(|entry| entry.symbol));
        let unknown = symbols.filter(|&symbol| self.sign(symbol).is_none());
        // Numbers need no legend, but the dots beside them do.
        let unknown = unknown.map(|symbol| if matches!(symbol, '0'..='8') { '.' } else { symbol });
        let expected = self.alphabet.expected(self.lines.legend);
        location.unexpected(Some(found), expected).with_unknown(unknown)
    }

    /// Moves past the rows that the header at `header` announces, if exactly those follow.
    pub fn check_all(
        &self,
        lines: &mut Lines<'a>,
        size: Size,
        header: Location,
        ends_board: impl Fn(Line<'_>) -> bool,
    ) -> Result<(), ReadError> {
        let width = size.width() as usize;
        let height = size.height() as usize;
        let is_due = |&line: &Line<'_>| !ends_board(line) || self.width(line) == Some(width);
        let mut found = 0;
        while let Some(line) = lines.peek().filter(|line| found < height && is_due(line)) {
            self.check(line, width)?;
            lines.next();
            found += 1;
        }
        if found == height {
            // A number of another width, such as a seed, is a remark.
            let is_number = |line: Line<'_>| line.symbols().all(|symbol| symbol.is_ascii_digit());
            let is_row = |&line: &Line<'_>| {
                !ends_board(line)
                    && self.width(line).is_some_and(|cells| cells == width || !is_number(line))
            };
            found += lines.clone().take_while(is_row).count();
        }
        header.check_count("rows under this header", found, height)
    }

    /// The cells of rows that have been checked.
    fn cells(&self, size: Size) -> impl Iterator<Item = (Pos, Entry, Sign)> + Clone {
        (0..size.height()).zip(self.lines.clone()).flat_map(move |(y, line)| {
            let cell = move |(x, entry): (u32, Entry)| {
                Some((Pos::new(x, y), entry, self.sign(entry.symbol)?))
            };
            (0..).zip(self.columns.entries(line)).filter_map(cell)
        })
    }

    /// The shape of rows that have been checked.
    fn shape(&self, size: Size) -> Result<Shape, Error> {
        let legend = self.lines.legend;
        let shape = Shape::new(size).with_grid(legend.grid().unwrap_or_default())?;
        let shape = shape.with_wrap(legend.wraps().unwrap_or_default())?;
        if !legend.has(Meaning::Hole) {
            return Ok(shape);
        }
        let holes = self.cells(size).filter(|&(_, _, sign)| sign == Sign::Hole);
        shape.with_holes(holes.map(|(pos, ..)| pos))
    }

    /// The position in rows that have been checked.
    pub fn position(&self, size: Size, mine_total: Option<u32>) -> Result<Position, Error> {
        let mut position = Position::from_shape(self.shape(size)?, mine_total)?;
        for (pos, _, sign) in self.cells(size) {
            sign.put(&mut position, pos)?;
        }
        Ok(position)
    }

    /// The mines of rows that have been checked, if the numbers among them are right.
    pub fn layout(&self, size: Size, beginning: Location) -> Result<DynLayout, ReadError> {
        let cells = self.cells(size);
        let mines = cells.clone().filter(|&(_, _, sign)| sign == Sign::Mine).map(|(pos, ..)| pos);
        let layout = self
            .shape(size)
            .and_then(|shape| DynLayout::from_shape_and_mines(shape, mines))
            .map_err(|error| beginning.error(error))?;
        if self.alphabet == Alphabet::Plain {
            return Ok(layout);
        }
        let symbols = cells.clone().map(|(_, entry, _)| entry.symbol);
        for (pos, entry, sign) in cells {
            let (Sign::Number(found), Some(expected)) = (sign, layout.clue(pos)) else { continue };
            if found == expected {
                continue;
            }
            let error = entry.location.error(ReadErrorKind::WrongNumber { pos, found, expected });
            return Err(match layout.mine_count() {
                // Some digit must stand for a mine, as `1` does among zeros.
                0 => entry.location.error(ReadErrorKind::NumbersAlone).with_unknown(symbols),
                _ if self.lines.legend.has_symbols() => error,
                // Other programs write `*` for a hidden cell or a flag.
                _ => error.with_unknown(['*']),
            });
        }
        Ok(layout)
    }
}

/// `header`, a line of symbols for each row, and `footer`.
pub(crate) fn write(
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

/// Like [`write`], with the holes of `shape` filled in.
pub(crate) fn write_shaped(
    header: impl fmt::Display,
    shape: &Shape,
    symbol: impl Fn(Pos) -> u8,
) -> Result<Vec<u8>, Error> {
    let symbol = |pos| if shape.contains(pos) { symbol(pos) } else { Shape::HOLE_SYMBOL as u8 };
    write(format_args!("{header}\n"), shape.size(), symbol, "")
}
