//! Metasweeper's `.board` file: a signature, `key: value` lines, and then a layout under `[real]`,
//! a position under `[view]`, or both.

use alloc::vec::Vec;

use crate::board::{Cell, Position};
use crate::format::document::{Document, Format};
use crate::format::error::{Location, ReadError, ReadErrorKind};
use crate::format::text::alphabet::Alphabet;
use crate::format::text::cursor::Cursor;
use crate::format::text::legend::{Legend, Meaning, NO_LEGEND};
use crate::format::text::lines::{Line, Lines};
use crate::format::text::rows::{self, Rows};
use crate::grid::{Error, Size, Storage};
use crate::layout::{DynLayout, LayoutOf};

const REAL: &str = "[real]";
const VIEW: &str = "[view]";

pub(crate) fn is_header(line: Line<'_>) -> bool {
    line.begins_with("#minesweeper-board")
}

/// Reads the file that `header` begins, and moves `lines` past its grids.
pub(crate) fn read<'a>(header: Line<'a>, lines: &mut Lines<'a>) -> Result<Document, ReadError> {
    if !header.begins_with("#minesweeper-boardv0.") {
        let what = "a .board file of a version other than 0";
        return Err(header.beginning().error(ReadErrorKind::OtherKind { what }));
    }
    let real_symbols = Legend::of(&[(Meaning::Mine, "*💣")]);
    // A question mark, and the mines that a lost game shows, are hidden. A wrong flag is a flag.
    let view_symbols =
        Legend::of(&[(Meaning::Hidden, "Uu?Xx@⬜❓💥💣"), (Meaning::Flag, "Ff#🚩❌")]);
    // The file has its own symbols, whatever the caller's legend says.
    let mut rest = Lines { legend: &NO_LEGEND, ..lines.clone() };
    let (size, mine_count) = read_keys(header, &mut rest)?;
    let mut layout = None;
    let mut position = None;
    loop {
        if let Some(line) = rest.next_if(|line| layout.is_none() && line.begins_with(REAL)) {
            let at = line.beginning();
            let found =
                grid(&mut rest, &real_symbols, Alphabet::Numbered, size, at)?.layout(size, at)?;
            at.check_count("mines", found.mine_count() as usize, mine_count as usize)?;
            layout = Some(found);
        } else if let Some(line) = rest.next_if(|line| position.is_none() && line.begins_with(VIEW))
        {
            let at = line.beginning();
            let rows = grid(&mut rest, &view_symbols, Alphabet::Position, size, at)?;
            position =
                Some(rows.position(size, Some(mine_count)).map_err(|error| at.error(error))?);
        } else {
            break;
        }
    }
    lines.read = rest.read;
    match (layout, position) {
        (Some(layout), Some(position)) if !agree(&layout, &position) => {
            Err(header.beginning().unexpected(None, "a [view] with the numbers of [real]"))
        }
        (_, Some(position)) => Ok(Document::of_position(position)),
        (Some(layout), None) => Ok(Document::of_layout(Format::Board, layout, None)),
        (None, None) => Err(header.beginning().unexpected(None, "a [real] or a [view] grid")),
    }
}

/// The size and the mine count, from the lines above the grids.
fn read_keys(header: Line<'_>, lines: &mut Lines<'_>) -> Result<(Size, u32), ReadError> {
    let mut height = None;
    let mut width = None;
    let mut mine_count = None;
    while let Some(line) = lines.next_if(|line| !begins_part(line)) {
        if !line.begins_with("#") && !line.symbols().any(|symbol| symbol == ':') {
            return Err(line
                .beginning()
                .unexpected(line.symbols().next(), "'key: value', [real] or [view]"));
        }
        height = value(line, "rows:")?.or(height);
        width = value(line, "columns:")?.or(width);
        mine_count = value(line, "mines:")?.or(mine_count);
    }
    let at = header.beginning();
    let height = height.ok_or(at.unexpected(None, "the key 'rows'"))?;
    let width = width.ok_or(at.unexpected(None, "the key 'columns'"))?;
    let mine_count = mine_count.ok_or(at.unexpected(None, "the key 'mines'"))?;
    Ok((at.check_size(width, height, lines.limits)?, mine_count))
}

/// The number after `key`, if `line` has that key.
fn value(line: Line<'_>, key: &str) -> Result<Option<u32>, ReadError> {
    let mut cursor = Cursor::in_header(line);
    if !key.chars().all(|symbol| cursor.eat(symbol)) {
        return Ok(None);
    }
    cursor.skip_padding();
    let number = cursor.number("a whole number")?;
    cursor.skip_padding();
    cursor.expect_end("the end of the line").map(|()| Some(number))
}

fn begins_part(line: Line<'_>) -> bool {
    line.begins_with(REAL) || line.begins_with(VIEW) || is_header(line)
}

/// Checks the rows under the heading at `heading`, and moves `lines` past them.
fn grid<'a>(
    lines: &mut Lines<'a>,
    legend: &'a Legend,
    alphabet: Alphabet,
    size: Size,
    heading: Location,
) -> Result<Rows<'a>, ReadError> {
    lines.legend = legend;
    let rows = Rows::new(lines, [alphabet], 0);
    rows.check_all(lines, size, heading, begins_part).map(|()| rows)
}

fn agree(layout: &DynLayout, position: &Position) -> bool {
    let is_wrong = |(pos, cell)| matches!(cell, Cell::Open(clue) if layout.clue(pos) != Some(clue));
    !position.view().cells().any(is_wrong)
}

pub(crate) fn write<S: Storage>(layout: &LayoutOf<S>) -> Result<Vec<u8>, Error> {
    let size = layout.size();
    let symbol = |pos| layout.clue(pos).map_or(b'*', |clue| b'0' + clue);
    rows::write(
        format_args!(
            "# MINESWEEPER-BOARD v0.1\n# Render: ascii\n\nrows: {}\ncolumns: {}\nmines: {}\n\n{REAL}\n",
            size.height(),
            size.width(),
            layout.mine_count(),
        ),
        size,
        symbol,
        "",
    )
}
