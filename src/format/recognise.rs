//! Finding the next board in a text, past any title, and telling its format from its first line.

use super::cursor::Cursor;
use super::lines::{Line, Lines};
use super::{Document, ReadError, ReadErrorKind, mbf, position, pttacg, tatham, text, title};

/// More lines than this before a board are not a title.
const MAX_TITLE_LINES: usize = 20;
/// A line of up to this many symbols may look like a board by chance, as `2024` and `12:30` do.
const MAX_LOOKALIKE: usize = 16;

/// What a line would begin.
enum Opening<'a> {
    Rows,
    ContestHeader,
    PositionHeader,
    Hex,
    Pttacg(Cursor<'a>),
    Tatham(Cursor<'a>),
}

impl<'a> Opening<'a> {
    fn of(line: Line<'a>, following: &Lines<'a>) -> Option<Self> {
        // Hex with two bytes a line begins like a contest header, so the line after it decides.
        let is_hex = |line: Line<'_>| mbf::is_hex(line) && !text::is_contest_end(line);
        if text::CELLS.is_row(line) {
            Some(Self::Rows)
        } else if position::is_header(line) {
            Some(Self::PositionHeader)
        } else if text::is_contest_header(line) && !following.peek().is_some_and(is_hex) {
            Some(Self::ContestHeader)
        } else if mbf::is_hex(line) {
            Some(Self::Hex)
        } else {
            pttacg::find(line).map(Self::Pttacg).or_else(|| tatham::find(line).map(Self::Tatham))
        }
    }

    fn read(self, line: Line<'a>, following: &mut Lines<'a>) -> Result<Document, ReadError> {
        match self {
            Self::Rows => text::read(line, following),
            Self::ContestHeader => text::read_contest(line, following),
            Self::PositionHeader => position::read(line, following),
            Self::Hex => mbf::read_hex(line, following),
            Self::Pttacg(cursor) => pttacg::read(cursor),
            Self::Tatham(cursor) => tatham::read(cursor),
        }
    }

    /// Whether `line` would be a title if it failed to read as what it seems to begin.
    fn may_be_title(&self, line: Line<'a>, following: &Lines<'a>) -> bool {
        let mut following = following.clone();
        let is_short = line.symbols().nth(MAX_LOOKALIKE).is_none();
        let next = following.next().and_then(|next| Self::of(next, &following));
        match (self, next) {
            (Self::Tatham(id), _) if tatham::has_layout(id.clone()) => false,
            (Self::Rows | Self::ContestHeader | Self::Pttacg(_), _)
            | (Self::PositionHeader, Some(Self::PositionHeader))
            | (Self::Tatham(_), Some(Self::Tatham(_)))
            | (_, Some(Self::Hex) | None) => false,
            // Two bytes of hex look like a contest header, but have no rows under them.
            (_, Some(Self::ContestHeader)) => {
                is_short && following.peek().is_some_and(|row| text::CELLS.is_row(row))
            }
            _ => is_short,
        }
    }
}

/// A board, and its first line.
pub(super) type Found<'a> = (Document, Line<'a>);

/// Reads the next board. `None` if no text is left.
pub(super) fn next_board<'a>(
    lines: &mut Lines<'a>,
    is_first: bool,
) -> Result<Option<Found<'a>>, ReadError> {
    let title = lines.clone();
    let Some(first) = title.peek() else { return Ok(None) };
    // Text that touches the board before it is damage to that board rather than a title.
    let most = if is_first || first.after_gap { MAX_TITLE_LINES } else { 0 };
    for title_lines in 0..=most {
        let Some(line) = lines.next() else { break };
        let Some(opening) = Opening::of(line, lines) else {
            if position::is_row(line) {
                let header = "the line WIDTHxHEIGHTxMINES above this position";
                return Err(first.beginning().unexpected(None, header));
            }
            if mbf::holds_hex(line) {
                return Err(line
                    .beginning()
                    .unexpected(None, "a line end between words and MBF hex"));
            }
            continue;
        };
        let width = if let Opening::Rows = opening { line.symbols().count() } else { 0 };
        check_title(title.clone().take(title_lines), width)?;
        let (may_be_title, mut rest) = (opening.may_be_title(line, lines), lines.clone());
        match opening.read(line, &mut rest) {
            Ok(document) => {
                *lines = rest;
                if lines.peek().is_some_and(text::is_contest_end) {
                    lines.next();
                }
                return Ok(Some((document, line)));
            }
            Err(error) if !may_be_title => return Err(error),
            Err(_) => {}
        }
    }
    check_title(title.take(most), 0)?;
    let kind = if is_first { ReadErrorKind::Unrecognised } else { ReadErrorKind::TextAfterBoard };
    Err(first.beginning().error(kind))
}

/// Refuses the first damaged row among what would be the title of rows of `width` cells.
fn check_title<'a>(title: impl Iterator<Item = Line<'a>>, width: usize) -> Result<(), ReadError> {
    let mut damaged = title.filter(|&line| !title::is_title(line, width));
    damaged.try_for_each(|line| text::CELLS.measure(line).map(drop))
}
