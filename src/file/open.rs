//! Handing a file to the one parser that the [sniffer](sniff) picks.

use super::contents::Contents;
use super::error::Error;
use super::id;
use crate::format::sniff::bytes::{Kind, ReplayKind};
use crate::format::sniff::text::TextKind;
use crate::format::{self, Legend, Location, NO_LEGEND, sniff};
use crate::game::Game;
use crate::grid::Limits;
use crate::replay::{self, Recording};

/// Reads the one board, position, game ID, save or replay in `input`.
///
/// # Errors
/// If the input is damaged, is of no known kind or holds several boards; if an ID's board cannot be
/// dealt; if anything but a save is past the [default limits](Limits::default); or if memory runs
/// out.
pub fn open(input: impl AsRef<[u8]>) -> Result<Contents, Error> {
    open_within(input, &NO_LEGEND, Limits::default())
}

/// Like [`open`], with a legend for a grid in another program's symbols, and with limits.
///
/// # Errors
/// Also if the input is past `limits`, has another shape than the legend gives, or is a board with
/// another mine count.
pub fn open_within(
    input: impl AsRef<[u8]>,
    legend: &Legend,
    limits: Limits,
) -> Result<Contents, Error> {
    let contents = parse(input.as_ref(), legend, limits)?;
    let shape = match &contents {
        Contents::Board(_) => return Ok(contents),
        Contents::Id(game) | Contents::Save(game) => game.view().shape(),
        Contents::Replay(recording) => recording.layout().shape(),
    };
    format::check_shape(shape, legend, Location::START)?;
    Ok(contents)
}

fn parse(bytes: &[u8], legend: &Legend, limits: Limits) -> Result<Contents, Error> {
    let replay = |bytes: &[u8], kind: ReplayKind| {
        Ok(Contents::Replay(Recording::read_as(bytes, replay::Format::of_kind(kind), limits)?))
    };
    let kind = sniff::bytes::kind(bytes)?;
    match &kind {
        Kind::Save => return Ok(Contents::Save(Game::load_within(bytes, 0, limits)?)),
        Kind::Replay(kind) => return replay(bytes, *kind),
        Kind::Text(text) => match sniff::text::kind(&text.chars, legend) {
            TextKind::Id { at } => return id::read(&text.chars, at, limits).map(Contents::Id),
            TextKind::Rawvf => {
                // The bytes themselves keep a player's name in whatever code page it is.
                let bytes = if text.is_utf16 { text.chars.as_bytes() } else { bytes };
                return replay(bytes, ReplayKind::Rawvf);
            }
            TextKind::Boards => {}
        },
        Kind::Mbf | Kind::Unread(_) => {}
    }
    Ok(Contents::Board(format::read_sniffed(bytes, kind, legend, limits)?))
}
