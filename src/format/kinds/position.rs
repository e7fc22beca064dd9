//! Position text: what a player sees.

use alloc::vec::Vec;

use super::headed::Header;
use crate::board::{Cell, View};
use crate::format::document::Document;
use crate::format::error::ReadError;
use crate::format::text::alphabet::Alphabet;
use crate::format::text::cursor::Cursor;
use crate::format::text::lines::{Line, Lines};
use crate::format::text::prose::is_remark;
use crate::format::text::rows::{self, Rows};
use crate::grid::{Error, Pos};

/// Whether `line` is `WIDTHxHEIGHTxMINES`.
pub(crate) fn is_header(line: Line<'_>) -> bool {
    Cursor::in_header(line).has_shape("0x0x0")
}

/// Whether `line` is `ROWS COLUMNS MINES`.
pub(crate) fn is_spaced_header(line: Line<'_>) -> bool {
    spaced_header(line).is_some()
}

/// The numbers of `ROWS COLUMNS MINES`, unless they are a date like `2024 10 12`.
pub(crate) fn spaced_header(line: Line<'_>) -> Option<[u32; 3]> {
    let mut cursor = Cursor::in_header(line);
    if !(Cursor::in_header(line).has_shape("0 0 0") && line.is_spaced()) {
        return None;
    }
    let numbers = [(); 3].map(|()| {
        cursor.skip_padding();
        cursor.number("").unwrap_or(u32::MAX)
    });
    let is_date = matches!(numbers, [1970..=2099, 1..=12, 1..=31] | [1..=31, 1..=31, 1970..=2099]);
    (!is_date).then_some(numbers)
}

/// Reads the position under `header`, and moves `lines` past its rows.
pub(crate) fn read<'a>(header: Line<'a>, lines: &mut Lines<'a>) -> Result<Document, ReadError> {
    let is_spaced = is_spaced_header(header);
    let rows =
        Rows::new(lines, [if is_spaced { Alphabet::Position } else { Alphabet::MineFile }], 0);
    let mut cursor = Cursor::in_header(header);
    let beginning = cursor.location();
    let mut side = || {
        let side = cursor.number("a side");
        cursor.eat('x');
        cursor.skip_padding();
        side
    };
    let first = side()?;
    let second = side()?;
    let (width, height) = if is_spaced { (second, first) } else { (first, second) };
    let size = beginning.check_size(width, height, lines.limits)?;
    let count_location = cursor.location();
    let mine_count = cursor.number("the mine count")?;
    size.check_mine_count(mine_count).map_err(|error| count_location.error(error))?;
    let is_next_header =
        |line: Line<'_>| is_header(line) || line.after_gap && is_spaced_header(line);
    rows.check_all(lines, size, beginning, |line| is_next_header(line) || is_remark(line))?;
    rows.position(size, Some(mine_count)).map(Document::of_position).map_err(|e| beginning.error(e))
}

pub(crate) fn write(view: View<'_>) -> Result<Vec<u8>, Error> {
    let symbol = |pos| match view.cell(pos) {
        Some(Cell::Open(clue)) => b'0' + clue,
        Some(Cell::Flag | Cell::WrongFlag) => b'F',
        Some(Cell::Hidden | Cell::Question | Cell::Mine | Cell::Exploded) | None => b'H',
    };
    let size = view.size();
    let Some(header) = Header::of_position(view) else {
        return rows::write(format_args!("{size}x{}\n", view.mine_count()), size, symbol, "");
    };
    let is_hit = |pos: Pos| view.hit_word(size.word_of(pos)) & pos.bit() != 0;
    rows::write_shaped(header, view.shape(), |pos| if is_hit(pos) { b'X' } else { symbol(pos) })
}
