//! A game ID in a text, which may have a title or a label before it and quotes round it.

use super::error::Error;
use crate::format::sniff::text::{find_id, trim_id};
use crate::format::{Location, ReadErrorKind};
use crate::game::{self, Game};
use crate::grid::Limits;

/// The game whose ID begins at the byte `at`, dealt.
pub(super) fn read(text: &str, at: usize, limits: Limits) -> Result<Game, Error> {
    let mut game = Game::from_id_within(trim_id(&text[at..]), limits)
        .map_err(|error| text_after_id(text, at, error).unwrap_or(error.into()))?;
    game.deal_named_board()?;
    Ok(game)
}

/// The error for a line that holds a whole ID and has more text under it. An ID may be wrapped over
/// several lines, so only its checksum tells where it ends.
fn text_after_id(text: &str, at: usize, error: game::Error) -> Option<Error> {
    if !matches!(error, game::Error::IdMistyped | game::Error::IdCharacter { .. }) {
        return None;
    }
    let (first, rest) = text[at..].split_once('\n')?;
    game::Summary::of_id(trim_id(first)).ok()?;
    let rest = rest.trim_start();
    let before = &text[..text.len() - rest.len()];
    let line = before.matches('\n').count() + 1;
    let column = before.chars().rev().take_while(|&c| c != '\n').count() + 1;
    let location = Location::Text { line, column };
    Some(Error::Board(match find_id(rest) {
        Some(_) => location.error(ReadErrorKind::SeveralBoards),
        None => location.unexpected(rest.chars().next(), "the end of the file after a game ID"),
    }))
}
