//! The pencil puzzles of pzprjs, as a puzz.link URL or a pzprv3 file. They have clues and no total.
//!
//! A `?` clue has no mine and tells nothing, which is just what a hole is to the cells round it.

use alloc::vec::Vec;
use core::iter;

use crate::board::{Cell, Position, View};
use crate::format::document::Document;
use crate::format::error::{Location, ReadError, ReadErrorKind};
use crate::format::text::alphabet::Sign;
use crate::format::text::buffer::buffer;
use crate::format::text::cursor::Cursor;
use crate::format::text::lines::{Line, Lines};
use crate::grid::{Error, Limits, Pos, Shape, Size};

/// What pzprjs calls Minesweeper.
pub(crate) const KIND: &str = "mines";
/// In a link, `g` to `z` stand for 1 to 20 cells without a clue.
const LONGEST_RUN: u8 = 20;
/// The lines of a file between its first and its rows: the kind, the height and the width.
pub(crate) const HEADER_LINES: usize = 3;

fn position(size: Size, signs: impl Iterator<Item = Sign> + Clone) -> Result<Position, Error> {
    let cells = size.cells().zip(signs);
    let holes = cells.clone().filter(|&(_, sign)| sign == Sign::Hole).map(|(pos, _)| pos);
    let mut position = Position::from_shape(Shape::new(size).with_holes(holes)?, None)?;
    for (pos, sign) in cells {
        sign.put(&mut position, pos)?;
    }
    Ok(position)
}

/// Moves past the name of the puzzle's kind, if that is ours.
fn read_kind(cursor: &mut Cursor<'_>) -> Result<(), ReadError> {
    let name = cursor.clone().take_while(char::is_ascii_alphanumeric);
    if name.clone().eq(KIND.chars()) {
        cursor.eat_word(KIND);
        return Ok(());
    }
    let what = "a pencil puzzle of another kind than 'mines'";
    Err(cursor.location().error(ReadErrorKind::OtherKind { what }).with_name(name))
}

/// Reads `mines/WIDTH/HEIGHT/CELLS`.
pub(crate) fn read_link(mut cursor: Cursor<'_>, limits: Limits) -> Result<Document, ReadError> {
    if cursor.clone().eat_word("pzprv") {
        return Err(on_one_line(cursor.location()));
    }
    read_kind(&mut cursor)?;
    _ = cursor.eat_word("_edit") || cursor.eat_word("_play");
    cursor.expect('/', "'/' after the kind of puzzle")?;
    if cursor.clone().eat_word("v:") {
        let what = "a pencil puzzle that is marked as having other rules";
        return Err(cursor.location().error(ReadErrorKind::OtherKind { what }));
    }
    if cursor.eat_while(|c| c.is_ascii_alphabetic()) > 0 {
        cursor.expect('/', "'/' after the link's flags")?;
    }
    let beginning = cursor.location();
    let width = cursor.number("the width")?;
    cursor.expect('/', "'/' after the width")?;
    let size = beginning.check_size(width, cursor.number("the height")?, limits)?;
    cursor.expect('/', "'/' after the height")?;

    let cells = cursor.clone();
    cursor.eat_while(|c| run_in_link(c).is_some());
    cursor.eat('/');
    // Sites add parameters of their own to a link that is shared.
    if cursor.peek() != Some('&') {
        cursor.expect_end("a clue from '0' to '8', '.' or a letter from 'g' to 'z'")?;
    }
    let runs = cells.clone().map_while(run_in_link);
    let found = runs.clone().fold(0_usize, |sum, (_, length)| sum.saturating_add(length));
    // pzprjs spells out the last run too, so a link with fewer cells has lost its end.
    cells.location().check_count("cells in this link", found, size.cell_count() as usize)?;
    let signs = runs.flat_map(|(sign, length)| iter::repeat_n(sign, length));
    position(size, signs).map(Document::of_position).map_err(|error| beginning.error(error))
}

/// What `symbol` stands for, and in how many cells.
fn run_in_link(symbol: char) -> Option<(Sign, usize)> {
    match symbol {
        '0'..='8' => Some((Sign::Number(symbol as u8 - b'0'), 1)),
        '.' => Some((Sign::Hole, 1)),
        'g'..='z' => Some((Sign::Hidden, usize::from(symbol as u8 - b'f'))),
        _ => None,
    }
}

fn on_one_line(location: Location) -> ReadError {
    let what = "a pzprv3 file on one line (put a line end for each '/')";
    location.error(ReadErrorKind::OtherKind { what })
}

pub(crate) fn is_file_header(line: Line<'_>) -> bool {
    Cursor::in_header(line).eat_word("pzprv3")
}

/// Reads the file that `header` begins, and moves `lines` past it.
pub(crate) fn read_file(header: Line<'_>, lines: &mut Lines<'_>) -> Result<Document, ReadError> {
    let beginning = header.beginning();
    if header.text.contains('/') {
        return Err(on_one_line(beginning));
    }
    // The file has its own symbols, whatever the caller's legend says.
    let mut rest = Lines { read: lines.read, ..Lines::new(lines.text) };
    let mut next =
        |expected| rest.next().map(Cursor::in_header).ok_or(beginning.unexpected(None, expected));
    read_kind(&mut next("the kind of puzzle")?)?;
    let mut side = |expected| {
        let mut cursor = next(expected)?;
        let side = cursor.number(expected)?;
        cursor.skip_padding();
        cursor.expect_end("the end of the line").map(|()| side)
    };
    let height = side("the height")?;
    let size = beginning.check_size(side("the width")?, height, lines.limits)?;

    let clues = read_rows(&mut rest, size, beginning, clue_in_file, "'0' to '8', '-' or '.'")?;
    let mut position = position(size, clues).map_err(|error| beginning.error(error))?;
    let is_answer = |line: Line<'_>| line.symbols().next().and_then(answer_in_file).is_some();
    if rest.peek().is_some_and(is_answer) {
        let answers = read_rows(&mut rest, size, beginning, answer_in_file, "'#', '+' or '.'")?;
        for (pos, sign) in size.cells().zip(answers) {
            if position.view().cell(pos) == Some(Cell::Hidden) {
                sign.put(&mut position, pos).map_err(|error| beginning.error(error))?;
            }
        }
    }
    skip_notes(&mut rest);
    lines.read = rest.read;
    Ok(Document::of_position(position))
}

fn clue_in_file(symbol: char) -> Option<Sign> {
    match symbol {
        '0'..='8' => Some(Sign::Number(symbol as u8 - b'0')),
        '-' => Some(Sign::Hole),
        '.' => Some(Sign::Hidden),
        _ => None,
    }
}

/// `+` is the player's dot on a cell that they take for safe.
fn answer_in_file(symbol: char) -> Option<Sign> {
    match symbol {
        '#' => Some(Sign::Flag),
        '+' | '.' => Some(Sign::Hidden),
        _ => None,
    }
}

/// Checks a row for each of `size`, moves `lines` past them, and gives their cells.
fn read_rows<'a>(
    lines: &mut Lines<'a>,
    size: Size,
    header: Location,
    sign: fn(char) -> Option<Sign>,
    expected: &'static str,
) -> Result<impl Iterator<Item = Sign> + Clone + use<'a>, ReadError> {
    let height = size.height() as usize;
    let rows = lines.clone().take(height);
    let mut found = 0;
    for row in lines.take(height) {
        let mut follows_cell = false;
        for (location, symbol) in row.chars() {
            let is_cell = !row.is_padding(symbol);
            if is_cell && sign(symbol).is_none() {
                return Err(location.unexpected(Some(symbol), expected));
            } else if is_cell && follows_cell {
                return Err(location.unexpected(Some(symbol), "a space between two cells"));
            }
            follows_cell = is_cell;
        }
        row.end().check_count("cells in this row", row.symbols().count(), size.width() as usize)?;
        found += 1;
    }
    header.check_count("rows under this header", found, height)?;
    Ok(rows.flat_map(Line::symbols).filter_map(sign))
}

/// Moves past the JSON with the author and the moves, which may end a file.
fn skip_notes(lines: &mut Lines<'_>) {
    let begins_notes = |line: Line<'_>| line.begins_with("info:{") || line.begins_with("history:{");
    if !lines.peek().is_some_and(begins_notes) {
        return;
    }
    let mut depth = 0_usize;
    for line in lines {
        depth += line.text.matches('{').count();
        depth = depth.saturating_sub(line.text.matches('}').count());
        if depth == 0 {
            break;
        }
    }
}

/// The symbol of the clue at `pos`, which for a hole is `unknown`.
fn clue_symbol(view: View<'_>, pos: Pos, unknown: u8) -> Option<u8> {
    match view.cell(pos) {
        None => Some(unknown),
        Some(Cell::Open(clue)) => Some(b'0' + clue),
        Some(
            Cell::Hidden
            | Cell::Flag
            | Cell::Question
            | Cell::Mine
            | Cell::Exploded
            | Cell::WrongFlag,
        ) => None,
    }
}

pub(crate) fn write_link(view: View<'_>) -> Result<Vec<u8>, Error> {
    let size = view.size();
    let mut bytes = buffer(
        format_args!("https://puzz.link/p?{KIND}/{}/{}/", size.width(), size.height()),
        size.cell_count() as usize + "/\n".len(),
    )?;
    let last_run = b'f' + LONGEST_RUN;
    for pos in size.cells() {
        match (clue_symbol(view, pos, b'.'), bytes.last_mut()) {
            (Some(clue), _) => bytes.push(clue),
            (None, Some(run)) if (b'g'..last_run).contains(run) => *run += 1,
            (None, _) => bytes.push(b'g'),
        }
    }
    // A chat would take a last dot for the end of a sentence.
    if bytes.ends_with(b".") {
        bytes.push(b'/');
    }
    bytes.push(b'\n');
    Ok(bytes)
}

pub(crate) fn write_file(view: View<'_>) -> Result<Vec<u8>, Error> {
    let size = view.size();
    let block_length = 2 * size.cell_count() as usize + size.height() as usize;
    let mut bytes = buffer(
        format_args!("pzprv3\n{KIND}\n{}\n{}\n", size.height(), size.width()),
        2 * block_length,
    )?;
    let mut write_rows = |symbol: &dyn Fn(Pos) -> Option<u8>| {
        for pos in size.cells() {
            bytes.extend([symbol(pos).unwrap_or(b'.'), b' ']);
            if pos.x + 1 == size.width() {
                bytes.push(b'\n');
            }
        }
    };
    write_rows(&|pos| clue_symbol(view, pos, b'-'));
    write_rows(&|pos| matches!(view.cell(pos), Some(Cell::Flag | Cell::WrongFlag)).then_some(b'#'));
    Ok(bytes)
}
