//! Rows of `*` and `.`, alone or in the contest form.

use alloc::vec::Vec;

use super::claim::Claim;
use super::cursor::Cursor;
use super::lines::{Line, Lines};
use super::rows::{self, MINES};
use super::{Document, Format, Location, ReadError, title};
use crate::grid::{Error, Size, Storage};
use crate::layout::{DynLayout, LayoutOf};

pub(super) fn claim<'a>(line: Line<'a>, lines: &mut Lines<'a>) -> Option<Claim> {
    MINES.is_row(line).then(|| Claim::firm(read(line, lines)))
}

pub(super) fn claim_contest<'a>(line: Line<'a>, lines: &mut Lines<'a>) -> Option<Claim> {
    is_contest_header(line).then(|| Claim::firm(read_contest(line, lines)))
}

fn is_contest_header(line: Line<'_>) -> bool {
    Cursor::new(line).has_shape("00")
}

pub(super) fn is_contest_end(line: Line<'_>) -> bool {
    line.symbols().eq(['0', '0']) && is_contest_header(line)
}

/// Reads a board without a header, from its `first` row on.
fn read(first: Line<'_>, lines: &mut Lines<'_>) -> Result<Document, ReadError> {
    let width = MINES.measure(first)?;
    let (rest, mut height, mut unbroken) = (lines.clone(), 1, true);
    while let Some(line) = lines.peek().filter(|&line| !is_contest_end(line)) {
        if line.after_gap {
            if title::is_title(line, width) || unbroken && is_another_board(lines, width, height) {
                break;
            }
            unbroken = false;
        }
        MINES.check_row(line, width)?;
        height += 1;
        lines.next();
    }
    let side = |count: usize| u32::try_from(count).unwrap_or(u32::MAX);
    let size = Size::new(side(width), side(height)).map_err(|e| first.beginning().error(e))?;
    layout(Format::Text, [first].into_iter().chain(rest), size, first.beginning())
}

/// Whether the rows after a blank line are a board of their own. Blank lines inside a board mean
/// nothing, but a block of another width, or of just the same size, is no continuation.
fn is_another_board(lines: &Lines<'_>, width: usize, height: usize) -> bool {
    let mut block = lines.clone();
    let next_width = block.next().map(|line| MINES.measure(line));
    let block_rest = block.take_while(|&line| !line.after_gap && !is_contest_end(line));
    height > 1
        && match next_width {
            Some(Ok(next_width)) => next_width != width || 1 + block_rest.count() == height,
            _ => false,
        }
}

fn read_contest(header: Line<'_>, lines: &mut Lines<'_>) -> Result<Document, ReadError> {
    let mut cursor = Cursor::new(header);
    let beginning = cursor.location();
    let (height, width) = (cursor.number("the row count")?, cursor.number("the column count")?);
    let size = Size::new(width, height).map_err(|error| beginning.error(error))?;
    let rows = lines.clone();
    MINES.check_rows(lines, size, beginning, is_contest_header)?;
    layout(Format::Contest, rows, size, beginning)
}

fn layout<'a>(
    format: Format,
    rows: impl Iterator<Item = Line<'a>>,
    size: Size,
    beginning: Location,
) -> Result<Document, ReadError> {
    let mines = rows::cells(rows, size).filter(|&(_, symbol)| symbol == '*').map(|(pos, _)| pos);
    let layout = DynLayout::from_mines(size, mines).map_err(|error| beginning.error(error))?;
    Ok(Document::of_layout(format, layout, None))
}

pub(super) fn write<S: Storage>(layout: &LayoutOf<S>, contest: bool) -> Result<Vec<u8>, Error> {
    let (size, symbol) = (layout.size(), |pos| if layout.is_mine(pos) { b'*' } else { b'.' });
    if contest {
        rows::write(format_args!("{} {}\n", size.height(), size.width()), size, symbol, "0 0\n")
    } else {
        rows::write(format_args!(""), size, symbol, "")
    }
}
