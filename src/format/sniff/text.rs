//! The second step: whether a text is a game ID, a RAWVF replay or boards.
//!
//! A board's title may hold a game ID or say `Width:`, so each rule also asks whether a board follows.

use super::line::{BoardKind, is_surely_row};
use super::{board, hex};
use crate::format::text::cursor::is_wrapping;
use crate::format::text::legend::Legend;
use crate::format::text::lines::{Line, Lines};

/// An ID that begins later than this many characters has more than a title before it.
const MAX_TITLE: usize = 2000;

/// What a text holds.
pub(crate) enum TextKind {
    /// One of our game IDs, from this byte on.
    Id {
        at: usize,
    },
    Rawvf,
    Boards,
}

pub(crate) fn kind(text: &str, legend: &Legend) -> TextKind {
    match find_id(text) {
        Some(at) if is_only_id(text, at, legend) => TextKind::Id { at },
        _ if is_rawvf(text, legend) => TextKind::Rawvf,
        _ => TextKind::Boards,
    }
}

/// The kind of the first board, unless there is none or only a lookalike.
fn sure_board(text: &str, legend: &Legend) -> Option<BoardKind> {
    let found = board::find(&Lines { legend, ..Lines::new(text) }, None)?;
    found.is_sure.then_some(found.kind)
}

/// Where the first game ID begins.
pub(crate) fn find_id(text: &str) -> Option<usize> {
    text.char_indices().take(MAX_TITLE).map(|(at, _)| at).find(|&at| begins_id(text, at))
}

/// Whether a word begins at `at` with the prefix and the first digit of every ID.
fn begins_id(text: &str, at: usize) -> bool {
    let mut symbols = text[at..].chars().take(8).filter(|&c| c != '-' && c != ' ');
    text[at..].starts_with(['M', 'm'])
        && matches!((symbols.nth(1), symbols.next()), (Some('S' | 's'), Some('0' | 'O' | 'o')))
        && !text[..at].ends_with(char::is_alphanumeric)
}

/// `id` without what may follow it in a message or a spreadsheet.
pub(crate) fn trim_id(id: &str) -> &str {
    id.trim_end_matches(|c: char| {
        c.is_whitespace() || is_wrapping(c) || matches!(c, ',' | ';' | '.' | '\u{1A}')
    })
}

/// Whether the ID at `at` has no board before or after it.
fn is_only_id(text: &str, at: usize, legend: &Legend) -> bool {
    let (before, id) = text.split_at(at);
    // The lines of a long ID may happen to look like rows of digits, or like hex.
    let may_be_of_id = |line: Line<'_>| {
        let is_of_id =
            |c: char| c.is_ascii_alphanumeric() || matches!(c, ' ' | '\t' | '-' | '\u{AD}');
        line.chars().all(|(_, c)| is_of_id(c)) && !hex::is_pairs(line)
    };
    sure_board(before, legend).is_none()
        && match sure_board(id, legend) {
            None => true,
            Some(BoardKind::Grid | BoardKind::Hex | BoardKind::Contest) => {
                Lines::new(trim_id(id)).all(may_be_of_id)
            }
            Some(
                BoardKind::Position
                | BoardKind::Headed
                | BoardKind::PuzzleLink
                | BoardKind::PuzzleFile
                | BoardKind::BoardFile
                | BoardKind::Pttacg
                | BoardKind::Tatham,
            ) => false,
        }
}

/// Whether a line begins with RAWVF's key `Width:`.
pub(super) fn has_width_line(bytes: &[u8]) -> bool {
    const KEY: &[u8] = b"Width:";
    let bytes = bytes.strip_prefix("\u{FEFF}".as_bytes()).unwrap_or(bytes);
    bytes.split(|byte| matches!(byte, b'\n' | b'\r')).any(|line| {
        line.trim_ascii_start().get(..KEY.len()).is_some_and(|key| key.eq_ignore_ascii_case(KEY))
    })
}

/// Whether a text begins with RAWVF's name, or says `Width:` and has a mouse event or no board but
/// one that RAWVF would draw.
pub(crate) fn is_rawvf(text: &str, legend: &Legend) -> bool {
    if Lines::new(text).next().is_some_and(|first| first.begins_with("rawvf_version")) {
        return true;
    } else if !has_width_line(text.as_bytes()) {
        return false;
    }
    let is_event = |line: Line<'_>| {
        let mut words = line.text.split_whitespace();
        words.next().is_some_and(|time| time.ends_with(|c: char| c.is_ascii_digit()))
            && words.next().is_some_and(|word| {
                ["mv", "lc", "lr", "rc", "rr", "mc", "mr", "sc"]
                    .iter()
                    .any(|input| word.eq_ignore_ascii_case(input))
            })
    };
    // RAWVF's rows have only `*` and `0`.
    let is_other_row =
        |line: Line<'_>| is_surely_row(line) && line.symbols().any(|c| !matches!(c, '*' | '0'));
    let mut lines = Lines { legend, ..Lines::new(text) };
    lines.clone().any(is_event)
        || sure_board(text, legend).is_none_or(|kind| {
            kind == BoardKind::Grid && !legend.has_symbols() && !lines.any(is_other_row)
        })
}
