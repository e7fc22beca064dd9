//! Reading a whole file. Any but a save must be within a limit.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use minesweeper::game::{Error, Summary};

use super::run::{Failure, printable};

/// Room for the largest board as text with a space after every cell.
const LIMIT_MIB: u64 = 160;
const LIMIT: u64 = LIMIT_MIB << 20;

/// What to call `path` in a message.
pub fn name(path: &Path) -> String {
    if is_standard_input(path) { "standard input".into() } else { printable(path.display()) }
}

pub fn is_standard_input(path: &Path) -> bool {
    path == Path::new("-")
}

/// The contents of the file, or of standard input for `-`. A game ID or a puzzle's link that names
/// no file stands for itself. An error names the file.
pub fn read(path: &Path) -> Result<Vec<u8>, Failure> {
    let bytes = if is_standard_input(path) {
        read_within_limit(io::stdin())
    } else if let Some(text) = path.to_str().filter(|text| !path.exists() && is_a_board(text)) {
        Ok(text.into())
    } else {
        File::open(path).and_then(read_within_limit)
    };
    bytes.map_err(|error| format!("cannot read {}: {error}", name(path)).into())
}

/// A puzzle's link holds all of the puzzle, so nothing is fetched.
fn is_a_board(text: &str) -> bool {
    text.contains("?mines") || Summary::of_id(text).is_ok()
}

fn read_within_limit(source: impl Read) -> io::Result<Vec<u8>> {
    read_within(source, LIMIT)?
        .ok_or_else(|| io::Error::other(format!("it is longer than the limit of {LIMIT_MIB} MiB")))
}

/// `None` if `source` is longer than `limit`, unless it is a save, whose header gives its length.
fn read_within(mut source: impl Read, limit: u64) -> io::Result<Option<Vec<u8>>> {
    let mut bytes = Vec::new();
    let length = source.by_ref().take(limit + 1).read_to_end(&mut bytes)? as u64;
    if length > limit {
        let missing = match Summary::of_save(&bytes) {
            Ok(_) => 0,
            Err(Error::SaveCut { needed, .. }) => needed - length,
            Err(_) => return Ok(None),
        };
        // One byte more shows whether anything follows the save's end.
        source.take(missing + 1).read_to_end(&mut bytes)?;
    }
    Ok(Some(bytes))
}

#[cfg(test)]
mod tests {
    use minesweeper::Level;
    use minesweeper::game::{Game, Settings};

    use super::*;

    #[test]
    fn only_a_save_may_be_longer_than_the_limit() {
        let mut game = Game::new(Settings::from_level(Level::Expert), 1).unwrap();
        game.reveal((3, 3), 0).unwrap();
        let save = game.save(0).unwrap();
        for limit in 40..=save.len() as u64 {
            assert_eq!(read_within(&save[..], limit).unwrap().as_ref(), Some(&save));
        }
        let endless = read_within(save.chain(io::repeat(0)), 40).unwrap();
        assert_eq!(endless.map(|bytes| bytes.len()), Some(save.len() + 1));
        assert_eq!(read_within(io::repeat(b'*'), 40).unwrap(), None);
    }
}
