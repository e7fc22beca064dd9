//! Telling the kinds of file apart.
//!
//! The surest evidence comes first: a save's signature, an ID's checksum, a board that accounts for
//! the whole input, and last a replay, since two of those formats have no signature.

use super::{Contents, Error, id};
use crate::format::{self, Legend, Location, NO_LEGEND, ReadError, ReadErrorKind};
use crate::game::{self, Game};
use crate::grid::Limits;
use crate::replay::{self, Recording};

/// Binary data that breaks a replay format within this many bytes was never in that format.
const REPLAY_HEADER: usize = 16;

/// Reads the one board, position, game ID, save or replay in `input`.
///
/// # Errors
/// If the input is damaged, is of no known kind or holds several boards; if an ID's board cannot be
/// dealt; or if memory runs out.
pub fn open(input: impl AsRef<[u8]>) -> Result<Contents, Error> {
    open_within(input, &NO_LEGEND, Limits::NONE)
}

/// Like [`open`], with a legend for a grid in another program's symbols, and with limits.
///
/// # Errors
/// Also if the input is past `limits`, or is a board with another mine count than the legend gives.
pub fn open_within(
    input: impl AsRef<[u8]>,
    legend: &Legend,
    limits: Limits,
) -> Result<Contents, Error> {
    let bytes = input.as_ref();
    match Game::load_within(bytes, 0, limits) {
        Err(error) if error == game::Error::NotASave || bytes.is_empty() => {}
        loaded => return Ok(Contents::Save(loaded?)),
    }
    let text = || (!format::is_binary(bytes)).then(|| format::decode(bytes).ok()).flatten();
    let id_error = match text().and_then(|text| id::read(&text, limits)) {
        Some(Ok(game)) => return deal(game),
        other => other.and_then(Result::err),
    };
    let board_error = match (format::read_within(bytes, legend, limits), id_error) {
        // The last line of a mistyped ID could pass for a row of zeros.
        (Ok(document), Some(error @ Error::Game(game::Error::IdMistyped)))
            if document.mine_count() == 0 =>
        {
            return Err(error);
        }
        (Ok(document), _) => return Ok(Contents::Board(document)),
        // A series of boards may have an ID for a title.
        (Err(error), Some(_)) if error.kind() == ReadErrorKind::SeveralBoards => {
            return Err(error.into());
        }
        (Err(error), _) => error,
    };
    let is_rawvf =
        |text: &str| replay::Format::recognise(text.as_bytes()) == Some(replay::Format::Rawvf);
    // RAWVF is read as bytes, which keeps a name in any code page, unless it is UTF-16 or wider.
    let wide = bytes.contains(&0).then(text).flatten().filter(|text| is_rawvf(text));
    match Recording::read_within(wide.as_ref().map_or(bytes, |text| text.as_bytes()), limits) {
        Ok(recording) => Ok(Contents::Replay(recording)),
        Err(error) if is_replay(error, board_error, bytes) => Err(error.into()),
        Err(_) => Err(id_error.unwrap_or(board_error.into())),
    }
}

fn deal(mut game: Game) -> Result<Contents, Error> {
    if let (None, Some(start)) = (game.layout(), game.start()) {
        game.deal(start)?;
    }
    Ok(Contents::Id(game))
}

/// Whether a file that is neither a sound board nor a sound replay is more like a replay.
fn is_replay(error: replay::Error, board_error: ReadError, bytes: &[u8]) -> bool {
    use replay::Error::{Cut, Damaged, NotAReplay, Unsupported};
    use replay::Format::{Avf, Evf, Mvf, Rawvf};
    let is_mbf = matches!(board_error.location(), Location::Byte { .. });
    match error {
        NotAReplay => false,
        Damaged { format: Avf | Evf, location: Location::Byte { offset }, .. } => {
            !is_mbf && offset >= REPLAY_HEADER && format::is_binary(bytes)
        }
        Cut { format: Avf | Evf, .. } | Unsupported { format: Avf | Evf, .. } => {
            !is_mbf && format::is_binary(bytes)
        }
        // An old MVF file begins as MBF does. With only a line end after the mines, it is MBF.
        Cut { format: Mvf, .. } | Damaged { format: Mvf, .. } => !matches!(
            board_error.kind(),
            ReadErrorKind::WrongCount { found, expected, .. } if found.abs_diff(expected) <= 2
        ),
        // A title may say `Width:` too.
        Cut { format: Rawvf, .. } | Damaged { format: Rawvf, .. } => {
            !format::decode(bytes).is_ok_and(|text| text.lines().any(is_board_row))
        }
        _ => true,
    }
}

/// Whether `line` is a row that RAWVF, which draws its board in `*` and `0`, would not hold.
fn is_board_row(line: &str) -> bool {
    let is_made_of = |cells: &str| line.chars().all(|c| cells.contains(c) || " \t,;".contains(c));
    is_made_of("*.") && line.contains('.')
        || is_made_of("*HF012345678") && line.contains(['*', 'H']) && !is_made_of("*0")
}
