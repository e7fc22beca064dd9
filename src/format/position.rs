//! Position text: what a player sees.

use alloc::vec::Vec;

use super::alphabet::{Alphabet, Sign};
use super::claim::Claim;
use super::cursor::Cursor;
use super::lines::{Line, Lines};
use super::rows::{self, Rows};
use super::text::is_contest_header;
use super::{Document, Location, ReadError};
use crate::board::{Cell, Position, View};
use crate::grid::{Error, Size};

/// How the lines begin that the Java solver writes under the rows, less spaces and capitals.
const REMARKS: [&str; 3] = ["gamecreatedby", "seed=", "msg:"];

pub(super) fn claim<'a>(line: Line<'a>, lines: &mut Lines<'a>) -> Option<Claim> {
    is_header(line).then(|| {
        let rows = Rows::new(lines, [Alphabet::MineFile], 0);
        let may_be_title =
            lines.peek().is_none_or(|next| rows.width(next).is_none() || is_contest_header(next));
        Claim { reading: read(line, &rows, lines), may_be_title }
    })
}

fn is_header(line: Line<'_>) -> bool {
    Cursor::in_header(line).has_shape("0x0x0")
}

pub(super) fn is_remark(line: Line<'_>) -> bool {
    let symbols = line.symbols().map(|symbol| symbol.to_ascii_lowercase());
    REMARKS.iter().any(|remark| symbols.clone().take(remark.len()).eq(remark.chars()))
}

fn read<'a>(
    header: Line<'a>,
    rows: &Rows<'a>,
    lines: &mut Lines<'a>,
) -> Result<Document, ReadError> {
    let mut cursor = Cursor::in_header(header);
    let beginning = cursor.location();
    let width = cursor.number("the width")?;
    cursor.eat('x');
    let size = beginning.check_size(width, cursor.number("the height")?, lines.limits)?;
    cursor.eat('x');
    let count_location = cursor.location();
    let mine_count = cursor.number("the mine count")?;
    size.check_mine_count(mine_count).map_err(|error| count_location.error(error))?;
    rows.check_all(lines, size, beginning, |line| is_header(line) || is_remark(line))?;
    of_rows(rows, size, mine_count, beginning)
}

/// The position in rows that have been checked.
pub(super) fn of_rows(
    rows: &Rows<'_>,
    size: Size,
    mine_count: u32,
    beginning: Location,
) -> Result<Document, ReadError> {
    let position = Position::new(size, mine_count).and_then(|mut position| {
        for (pos, _, sign) in rows.cells(size) {
            match sign {
                Sign::Number(clue) => position.set(pos, Cell::Open(clue))?,
                Sign::Flag => position.set(pos, Cell::Flag)?,
                _ => {}
            }
        }
        Ok(position)
    });
    position.map(Document::of_position).map_err(|error| beginning.error(error))
}

pub(super) fn write(view: View<'_>) -> Result<Vec<u8>, Error> {
    let symbol = |pos| match view.cell(pos) {
        Some(Cell::Open(clue)) => b'0' + clue,
        Some(Cell::Flag | Cell::WrongFlag) => b'F',
        _ => b'H',
    };
    rows::write(format_args!("{}x{}\n", view.size(), view.mine_count()), view.size(), symbol, "")
}
