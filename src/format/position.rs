//! Position text: what a player sees.

use alloc::vec::Vec;

use super::claim::Claim;
use super::cursor::Cursor;
use super::lines::{Line, Lines};
use super::rows::{self, Alphabet};
use super::{Document, ReadError};
use crate::board::{Cell, Position, View};
use crate::grid::{Error, Size};

const CELLS: Alphabet =
    Alphabet { holds: |symbol| cell(symbol).is_some(), expected: "'0' to '8', 'H' or 'F'" };

fn cell(symbol: char) -> Option<Cell> {
    match symbol {
        '0'..='8' => Some(Cell::Open(symbol as u8 - b'0')),
        // JSMinesweeper's `?` is its own deduction of a mine, not a mark that the player made.
        'H' | 'h' | '?' => Some(Cell::Hidden),
        'F' | 'f' => Some(Cell::Flag),
        _ => None,
    }
}

pub(super) fn claim<'a>(line: Line<'a>, lines: &mut Lines<'a>) -> Option<Claim> {
    if is_header(line) {
        let has_rows = lines.peek().is_some_and(|next| CELLS.is_row(next));
        return Some(Claim { reading: read(line, lines), may_be_title: !has_rows });
    }
    // A row of digits alone might be anything.
    let is_row = CELLS.is_row(line) && line.symbols().any(|symbol| matches!(symbol, 'H' | 'h'));
    let header = "the line WIDTHxHEIGHTxMINES above this position";
    is_row.then(|| Claim::firm(Err(line.beginning().unexpected(None, header))))
}

fn is_header(line: Line<'_>) -> bool {
    Cursor::new(line).has_shape("0x0x0")
}

fn read(header: Line<'_>, lines: &mut Lines<'_>) -> Result<Document, ReadError> {
    let mut cursor = Cursor::new(header);
    let beginning = cursor.location();
    let width = cursor.number("the width")?;
    cursor.eat('x');
    let height = cursor.number("the height")?;
    cursor.eat('x');
    let size = Size::new(width, height).map_err(|error| beginning.error(error))?;
    let count_location = cursor.location();
    let mine_count = cursor.number("the mine count")?;
    size.check_mine_count(mine_count).map_err(|error| count_location.error(error))?;

    let rows = lines.clone();
    CELLS.check_rows(lines, size, beginning, is_header)?;
    let position = Position::new(size, mine_count).and_then(|mut position| {
        for (pos, symbol) in rows::cells(rows, size) {
            position.set(pos, cell(symbol).unwrap_or(Cell::Hidden))?;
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
