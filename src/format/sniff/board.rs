//! The third step: where the next board of a text begins, and its kind.
//!
//! The first line that surely begins a board decides, and the lines above it are its title. A
//! *lookalike* is a line that may begin a damaged board or be a title, as `2024` resembles hex and
//! `12:30` one of Tatham's IDs. It is taken for a board only if no other is found, or if the board
//! right under it seems to be its rest.

use arrayvec::ArrayVec;

use super::hex;
use super::line::{self, Beginning, BoardKind};
use super::title::{self, Grid};
use crate::format::kinds::position;
use crate::format::text::alphabet::Alphabet;
use crate::format::text::lines::{Line, Lines};
use crate::format::text::prose;

/// More lines than this before a board are not a title.
const MAX_TITLE_LINES: usize = 20;

/// The beginning of the first board in `lines`. `previous` is the kind of the board before them.
pub(crate) fn find<'a>(lines: &Lines<'a>, previous: Option<BoardKind>) -> Option<Beginning<'a>> {
    let mut following = lines.clone();
    let first = lines.peek()?;
    // Text that touches the board before it is damage to that board rather than a title.
    if previous.is_some() && !first.after_gap {
        following.next();
        return line::sniff(first, &following)
            .filter(|found| found.is_sure || Some(found.kind) == previous);
    }
    let mut title = ArrayVec::<Line<'a>, MAX_TITLE_LINES>::new();
    let mut first_lookalike = None;
    let mut lookalike_above = None;
    while let Some(line) = following.next() {
        let found = line::sniff(line, &following);
        if let Some(found) = found.clone().filter(|found| found.is_sure) {
            let whole = lookalike_above.filter(|above| is_rest_of(above, &found, lines));
            return Some(whole.unwrap_or_else(|| with_damaged_rows(found, &title, lines)));
        }
        first_lookalike = first_lookalike.or(found.clone());
        lookalike_above = found;
        if title.try_push(line).is_err() {
            break;
        }
    }
    first_lookalike.or_else(|| {
        let row = title[damaged_row(&title, first)?];
        Some(Beginning::new(BoardKind::Grid, row, false))
    })
}

/// Moves past the remarks under a position whose header gave its height. They may say anything that
/// begins no board and is no damaged row, of this board's `width` or of the next board.
pub(crate) fn skip_remarks(lines: &mut Lines<'_>, width: usize) {
    for _ in 0..MAX_TITLE_LINES {
        while lines.next_if(prose::is_remark).is_some() {}
        let mut below = lines.clone();
        let Some(line) = below.next() else { return };
        let length = line.symbols().count();
        let is_as_long = |next: &Line<'_>| !next.after_gap && next.symbols().count() == length;
        let stacked = below.peek().filter(is_as_long);
        let is_row =
            is_mostly_cells(line) && (length == width || stacked.is_some_and(is_mostly_cells));
        // Alone, `...` or `000` would be a board of one row.
        let is_aside = !line.after_gap
            && length != width
            && stacked.is_none()
            && line.symbols().all(|symbol| symbol == '.' || symbol.is_ascii_digit());
        let is_board = |found: Beginning<'_>| {
            found.kind == BoardKind::Position
                || found.is_sure && !(found.kind == BoardKind::Grid && is_aside)
        };
        // The title of the next board may name its start cell.
        if is_row
            || line::sniff(line, &below).is_some_and(is_board)
            || line.after_gap && prose::start_cell(line).is_some()
        {
            return;
        }
        *lines = below;
    }
}

fn is_mostly_cells(line: Line<'_>) -> bool {
    let is_cell = |&symbol: &char| Alphabet::MineFile.sign(line.legend, symbol).is_some();
    2 * line.symbols().filter(is_cell).count() > line.symbols().count()
}

/// Whether `board` is only the rest of a damaged one that begins on the line `above`.
fn is_rest_of<'a>(above: &Beginning<'a>, board: &Beginning<'a>, lines: &Lines<'a>) -> bool {
    match board.kind {
        // Rows such as `1221` and `0000` spell the hex of a board without mines.
        BoardKind::Hex if above.kind == BoardKind::Grid => {
            hex::has_no_mines(lines.back_to(board.line))
        }
        // Hex can be cut anywhere, and still begin like a board.
        BoardKind::Hex => true,
        // Zeros may be the rest of hex, though not of a title like `2024`. Other rows are left to
        // `with_damaged_rows`.
        BoardKind::Grid => {
            above.kind == BoardKind::Hex
                && (hex::is_pairs(above.line) || above.line.symbols().take(3).eq(['0'; 3]))
                && !board.line.after_gap
                && line::is_zeros(board.line)
        }
        BoardKind::Position
        | BoardKind::Headed
        | BoardKind::PuzzleLink
        | BoardKind::PuzzleFile
        | BoardKind::BoardFile
        | BoardKind::Contest
        | BoardKind::Pttacg
        | BoardKind::Tatham => above.kind == board.kind,
    }
}

/// Moves the beginning of a board up over the lines of its `title` that are rows, so that the
/// parser refuses a damaged row and does not read a smaller board.
fn with_damaged_rows<'a>(
    found: Beginning<'a>,
    title: &[Line<'a>],
    lines: &Lines<'a>,
) -> Beginning<'a> {
    let mut top = damaged_row(title, found.line).unwrap_or(title.len());
    if found.kind == BoardKind::Grid && !title.is_empty() {
        let grid = Grid::new(&lines.back_to(found.line), found.line);
        for (index, &above) in title[..top].iter().enumerate().rev() {
            if position::is_header(above) {
                // Only a mine shows that this is a layout under a title.
                if grid.has_mines {
                    break;
                }
                return Beginning::new(BoardKind::Position, above, true);
            }
            if title::is_row_above(above, &grid) {
                top = index;
            } else if above.after_gap || !above.symbols().all(|symbol| symbol.is_ascii_digit()) {
                // Digits alone do not end the search: under another row, they are a damaged one.
                break;
            }
        }
    }
    title.get(top).map_or(found, |&row| Beginning::new(BoardKind::Grid, row, true))
}

/// The first line of `title` that is too much like cells to be text above the line `first`.
fn damaged_row(title: &[Line<'_>], first: Line<'_>) -> Option<usize> {
    if title.is_empty() {
        return None;
    }
    let is_row = first.symbols().all(|symbol| prose::is_cell(first, symbol));
    let width = if is_row { first.symbols().count() } else { 0 };
    title.iter().position(|&line| !prose::is_title(line, width))
}
