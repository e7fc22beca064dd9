//! A game ID in a text, which may have a title or a label before it and quotes round it.

use super::Error;
use crate::format::{self, Location, ReadErrorKind};
use crate::game::{self, Game};
use crate::grid::Limits;

/// An ID that begins later than this many characters has more than a title before it.
const MAX_TITLE: usize = 2000;

/// The game, not yet dealt. `None` if `text` does not look like an ID.
pub(super) fn read(text: &str, limits: Limits) -> Option<Result<Game, Error>> {
    let (title, id) = text.split_at(find(text)?);
    let is_title = |kind| matches!(kind, ReadErrorKind::Empty | ReadErrorKind::Unrecognised);
    if !format::read(title).is_err_and(|error| is_title(error.kind())) {
        return None;
    }
    let parse = |id: &str| Game::from_id_within(id.trim_end_matches(is_wrapping), limits);
    let error = match parse(id) {
        Ok(game) => return Some(Ok(game)),
        Err(error) => error,
    };
    // An ID may be wrapped over several lines, so only its checksum tells where it ends.
    let (first, rest) = id.split_once('\n').unwrap_or((id, ""));
    let is_overrun = matches!(error, game::Error::IdMistyped | game::Error::IdCharacter { .. });
    Some(Err(match rest.trim_start().chars().next() {
        Some(found) if is_overrun && parse(first).is_ok() => {
            let before = &text[..text.len() - rest.trim_start().len()];
            let column = before.chars().rev().take_while(|&c| c != '\n').count() + 1;
            let location = Location::Text { line: before.matches('\n').count() + 1, column };
            Error::Board(match find(rest) {
                Some(_) => location.error(ReadErrorKind::SeveralBoards),
                None => location.unexpected(Some(found), "the end of the file after a game ID"),
            })
        }
        _ => error.into(),
    }))
}

/// Where the first ID begins.
fn find(text: &str) -> Option<usize> {
    text.char_indices().take(MAX_TITLE).map(|(at, _)| at).find(|&at| begins_at(text, at))
}

/// Whether a word begins at `at` with the prefix and the first digit of every ID.
fn begins_at(text: &str, at: usize) -> bool {
    let mut symbols = text[at..].chars().take(8).filter(|&c| c != '-' && c != ' ');
    text[at..].starts_with(['M', 'm'])
        && matches!((symbols.nth(1), symbols.next()), (Some('S' | 's'), Some('0' | 'O' | 'o')))
        && !text[..at].ends_with(char::is_alphanumeric)
}

/// What may follow an ID in a message or a spreadsheet.
fn is_wrapping(c: char) -> bool {
    c.is_whitespace() || format::is_wrapping(c) || matches!(c, ',' | ';' | '.' | '\u{1A}')
}
