//! A layout as rows of text, with or without its numbers, and the contest form.

use alloc::vec::Vec;

use super::alphabet::{Alphabet, Sign};
use super::claim::Claim;
use super::cursor::Cursor;
use super::lines::{Line, Lines};
use super::rows::{self, Rows};
use super::{Document, Format, Location, ReadError, ReadErrorKind};
use crate::grid::{Error, Pos, Size, Storage};
use crate::layout::{DynLayout, LayoutOf};

pub(super) fn claim_contest<'a>(line: Line<'a>, lines: &mut Lines<'a>) -> Option<Claim> {
    is_contest_header(line).then(|| {
        let before = lines.read;
        let reading = read_contest(line, lines);
        // `1,2` is a header in a spreadsheet, but only a row under it shows that this is one.
        Claim { reading, may_be_title: line.text.contains([',', ';']) && lines.read == before }
    })
}

pub(super) fn is_contest_header(line: Line<'_>) -> bool {
    Cursor::in_header(line).has_shape("0 0")
}

pub(super) fn is_contest_end(line: Line<'_>) -> bool {
    line.symbols().eq(['0', '0']) && is_contest_header(line)
}

fn read_contest<'a>(header: Line<'a>, lines: &mut Lines<'a>) -> Result<Document, ReadError> {
    let mut cursor = Cursor::in_header(header);
    let beginning = cursor.location();
    let height = cursor.number("the row count")?;
    cursor.skip_padding();
    let size = beginning.check_size(cursor.number("the column count")?, height, lines.limits)?;
    let rows = Rows::new(lines, [Alphabet::Plain, Alphabet::Numbered], height as usize);
    rows.check_all(lines, size, beginning, is_contest_header)?;
    Ok(Document::of_layout(Format::Contest, layout(&rows, size, beginning)?, None))
}

/// The mines of rows that have been checked, if the numbers among them are right.
pub(super) fn layout(
    rows: &Rows<'_>,
    size: Size,
    beginning: Location,
) -> Result<DynLayout, ReadError> {
    let cells = rows.cells(size);
    let mines = cells.clone().filter(|&(_, _, sign)| sign == Sign::Mine).map(|(pos, ..)| pos);
    let layout = DynLayout::from_mines(size, mines).map_err(|error| beginning.error(error))?;
    if rows.alphabet == Alphabet::Plain {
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
            _ if rows.lines.legend.has_symbols() => error,
            // Other programs write `*` for a hidden cell or a flag.
            _ => error.with_unknown(['*']),
        });
    }
    Ok(layout)
}

pub(super) fn write<S: Storage>(layout: &LayoutOf<S>, format: Format) -> Result<Vec<u8>, Error> {
    let size = layout.size();
    let plain = |pos: Pos| if layout.is_mine(pos) { b'*' } else { b'.' };
    let numbered = |pos: Pos| layout.clue(pos).map_or(b'*', |clue| b'0' + clue);
    match format {
        Format::Contest => {
            rows::write(format_args!("{} {}\n", size.height(), size.width()), size, plain, "0 0\n")
        }
        Format::Numbered => rows::write(format_args!(""), size, numbered, ""),
        _ => rows::write(format_args!(""), size, plain, ""),
    }
}
