//! A grid without a header, whose size and kind only its rows can tell.

use alloc::vec::Vec;

use super::headed::Header;
use super::position;
use crate::format::document::{Document, Format};
use crate::format::error::{ReadError, ReadErrorKind};
use crate::format::text::alphabet::Alphabet;
use crate::format::text::columns::{BLANK, Columns};
use crate::format::text::legend::{Meaning, Total};
use crate::format::text::lines::{Line, Lines};
use crate::format::text::prose::{self, is_end_mark};
use crate::format::text::rows::{self, Rows};
use crate::grid::{Error, Pos, Size, Storage};
use crate::layout::LayoutOf;

/// What a grid may be written in.
pub(crate) const ALPHABETS: [Alphabet; 3] =
    [Alphabet::Plain, Alphabet::Numbered, Alphabet::Position];

/// Reads a grid from its `first` row on, and moves `lines` past it.
pub(crate) fn read<'a>(first: Line<'a>, lines: &mut Lines<'a>) -> Result<Document, ReadError> {
    *lines = lines.back_to(first);
    let rows = Rows::new(lines, ALPHABETS, usize::MAX);
    let reading = measure(&rows, lines).and_then(|size| document(&rows, size, first));
    refuse_blanks(&rows, lines, &reading).map_or(reading, Err)
}

/// Refuses a grid that is cut short, if the line `above` it is its `ROWS COLUMNS MINES`.
pub(crate) fn check_height(above: Line<'_>, grid: &Document) -> Result<(), ReadError> {
    let Some([rows, columns, mines]) = position::spaced_header(above) else { return Ok(()) };
    let size = grid.size();
    let may_be_header = columns == size.width()
        && (grid.mine_count()..rows.saturating_mul(columns)).contains(&mines);
    if !may_be_header || rows <= size.height() {
        return Ok(());
    }
    above.beginning().check_count("rows under this header", size.height() as usize, rows as usize)
}

fn document(rows: &Rows<'_>, size: Size, first: Line<'_>) -> Result<Document, ReadError> {
    let beginning = first.beginning();
    let format = match rows.alphabet {
        Alphabet::Plain => Format::Text,
        Alphabet::Numbered => Format::Numbered,
        Alphabet::Position | Alphabet::MineFile => {
            if !first.legend.is_shaped() && has_row_numbers(rows, size) {
                return Err(beginning
                    .unexpected(None, "the line of column numbers above these numbered rows"));
            }
            let total = match first.legend.total() {
                Total::Unsaid => return Err(beginning.error(ReadErrorKind::NoMineCount)),
                Total::Unknown => None,
                Total::Count(count) => Some(count),
            };
            let position = rows.position(size, total).map_err(|error| beginning.error(error))?;
            return Ok(Document::of_position(position));
        }
    };
    Ok(Document::of_layout(format, rows.layout(size, beginning)?, None))
}

/// Whether the first column counts the rows, as no clues can: a corner has no neighbour that the cell
/// above it lacks.
fn has_row_numbers(rows: &Rows<'_>, size: Size) -> bool {
    let lines = rows.lines.clone().take(size.height() as usize);
    let clue = |line: Line<'_>| {
        line.symbols().next().filter(|&symbol| !line.legend.names_cell(symbol))?.to_digit(10)
    };
    let counts_from =
        |first: u32| (first..).zip(lines.clone()).all(|(number, line)| clue(line) == Some(number));
    size.height() > 2 && (counts_from(0) || counts_from(1))
}

/// Checks the rows, and moves past them.
fn measure<'a>(rows: &Rows<'a>, lines: &mut Lines<'a>) -> Result<Size, ReadError> {
    let Some(first) = lines.peek() else { return Err(ReadError::EMPTY) };
    let width = rows.columns.width(first);
    let mut height = 0;
    let mut has_gap = false;
    // Under numbers that stand apart, `0 0` is what is left of a row.
    let has_spaced_numbers = rows.alphabet != Alphabet::Plain && first.is_spaced();
    let is_end_mark = |line: Line<'_>| is_end_mark(line) && (line.after_gap || !has_spaced_numbers);
    while let Some(line) = lines.peek() {
        let is_row = || rows.width(line) == Some(width);
        if height > 0 && (is_end_mark(line) || prose::is_remark(line)) && !is_row() {
            break;
        }
        if height > 0 && line.after_gap {
            // Where spaces are cells, an empty line may be a row that an editor has trimmed.
            if line.legend.names_cell(BLANK)
                || rows.width(line).is_none() && prose::is_title(line, width)
                || !has_gap && is_another_board(rows, lines, width, height)
            {
                break;
            }
            has_gap = true;
        }
        rows.check(line, width).map_err(|error| {
            let is_under_number = height == 1
                && !line.after_gap
                && first.symbols().all(|symbol| symbol.is_ascii_digit());
            // A number that is nearly as wide as the rows is a damaged one even above a blank line.
            let is_wider = line.is_longer_than(if width == 1 { 1 } else { width + 2 });
            if is_under_number && is_wider { error.under_title() } else { error }
        })?;
        height += 1;
        lines.next();
    }
    let side = |count: usize| u32::try_from(count).unwrap_or(u32::MAX);
    first.beginning().check_size(side(width), side(height), lines.limits)
}

/// Whether the rows after a blank line are a board of their own. Blank lines inside a board mean
/// nothing, but a block of another width, or of just the same size, is no continuation.
fn is_another_board(rows: &Rows<'_>, lines: &Lines<'_>, width: usize, height: usize) -> bool {
    let mut block = lines.clone();
    let next_width = block.next().and_then(|line| rows.width(line));
    let block_rest = block.take_while(|&line| !line.after_gap && !is_end_mark(line));
    // People leave rows of a sheet empty, so there only a caller who expects a series gets one.
    let is_one_sheet = lines.holds_one_board && rows.columns.is_separated();
    let is_as_high = || !is_one_sheet && 1 + block_rest.count() == height;
    height > 1 && next_width.is_some_and(|next| next != width || is_as_high())
}

/// The error for a grid whose blanks may be cells.
///
/// Spaces and empty columns are padding. But where nothing else stands for an empty cell, and they
/// would make sense as cells, only a legend can settle what they are.
fn refuse_blanks(
    rows: &Rows<'_>,
    end: &Lines<'_>,
    reading: &Result<Document, ReadError>,
) -> Option<ReadError> {
    let kind = reading.as_ref().err().map(ReadError::kind);
    let is_numbered = matches!(kind, Some(ReadErrorKind::WrongNumber { .. }))
        || reading.as_ref().is_ok_and(|document| document.format() == Format::Numbered);
    // Dropping cells leaves rows of different widths, or nothing but mines.
    let is_misshapen = matches!(
        kind,
        Some(ReadErrorKind::WrongCount { .. } | ReadErrorKind::Core(Error::TooManyMines { .. }))
    );
    if !is_numbered && !is_misshapen {
        return None;
    }
    let legend = Some(end.legend.clone()).filter(|legend| legend.meaning(BLANK).is_none())?;
    let meaning = if rows.alphabet == Alphabet::Plain { Meaning::Safe } else { Meaning::Zero };
    let legend = legend.with(meaning, " ").ok()?;
    // The line after the rows is evidence too. Looking further would take quadratic time in a series.
    let mut end = Lines { legend: &legend, ..end.clone() };
    end.next_if(|line| is_misshapen || !line.is_longer_than(0));
    let mut lines = Lines { legend: &legend, ..rows.lines.up_to(&end) };
    let first = lines.peek()?;
    let spaced = Rows { columns: Columns::of(first), lines: lines.clone(), ..*rows };
    let mut entries = lines.clone().flat_map(|line| spaced.columns.entries(line));
    let is_empty = |symbol: char| {
        matches!(symbol, '.' | '0')
            || matches!(rows.lines.legend.meaning(symbol), Some(Meaning::Safe | Meaning::Zero))
    };
    if entries.clone().any(|entry| is_empty(entry.symbol)) {
        return None;
    }
    let blank = entries.find(|entry| entry.symbol == BLANK)?;
    let is_only_mines = rows.alphabet == Alphabet::Plain;
    let makes_sense = |size: Size| is_misshapen || document(&spaced, size, first).is_ok();
    (is_only_mines || measure(&spaced, &mut lines).is_ok_and(makes_sense))
        .then(|| rows.unexpected(blank.location, BLANK))
}

pub(crate) fn write_plain<S: Storage>(layout: &LayoutOf<S>) -> Result<Vec<u8>, Error> {
    write(layout, |pos| if layout.is_mine(pos) { b'*' } else { b'.' })
}

pub(crate) fn write_numbered<S: Storage>(layout: &LayoutOf<S>) -> Result<Vec<u8>, Error> {
    write(layout, |pos| layout.clue(pos).map_or(b'*', |clue| b'0' + clue))
}

fn write<S: Storage>(layout: &LayoutOf<S>, symbol: impl Fn(Pos) -> u8) -> Result<Vec<u8>, Error> {
    match Header::of_layout(layout.shape()) {
        Some(header) => rows::write_shaped(header, layout.shape(), symbol),
        None => rows::write(format_args!(""), layout.size(), symbol, ""),
    }
}
