//! Choosing the next board.

use std::io::Write;

use minesweeper::{DynBoard, Level, Size};

use crate::common::colour::{BOLD, paint};
use crate::common::grid;
use crate::common::run::Failure;
use crate::dialogue::{Dialogue, numbers};

/// The levels with a number, from 1. Any level can be chosen by its name.
const LISTED: [Level; 3] = [Level::Beginner, Level::Intermediate, Level::Expert];

enum Entry {
    Level(Level),
    Custom,
    Quit,
}

/// An undealt board, or `None` if the player leaves.
pub fn choose(dialogue: &mut Dialogue<'_>, seed: u64) -> Result<Option<DynBoard>, Failure> {
    writeln!(dialogue.out, "\n{}", paint(BOLD, "Minesweeper"))?;
    for (number, level) in (1..).zip(LISTED) {
        let board = grid::describe(level.size(), level.mine_count());
        writeln!(dialogue.out, "  {number}  {level:14}{board}")?;
    }
    writeln!(dialogue.out, "  4  custom\n  0  quit")?;
    match dialogue.ask("Choice", entry)? {
        Some(Entry::Level(level)) => Ok(Some(DynBoard::from_level(level, seed)?)),
        Some(Entry::Custom) => {
            Ok(dialogue.ask("Width, height and mines", |words| custom(words, seed))?.flatten())
        }
        Some(Entry::Quit) | None => Ok(None),
    }
}

fn entry(words: &[&str]) -> Result<Entry, String> {
    let numbered = |word: &str| LISTED.get(word.parse::<usize>().ok()?.checked_sub(1)?);
    let level =
        |word: &str| numbered(word).or(Level::ALL.iter().find(|level| level.name() == word));
    let entry = match words {
        ["4" | "custom"] => Some(Entry::Custom),
        [word] => level(word).copied().map(Entry::Level).or(is_quit(words).then_some(Entry::Quit)),
        _ => None,
    };
    entry.ok_or_else(|| "type a number from 0 to 4".to_owned())
}

fn is_quit(words: &[&str]) -> bool {
    matches!(words, ["0" | "q" | "quit" | "exit"])
}

fn custom(words: &[&str], seed: u64) -> Result<Option<DynBoard>, String> {
    if is_quit(words) {
        return Ok(None);
    }
    let parts =
        words.iter().flat_map(|word| word.split(['x', '×', '/'])).filter(|part| !part.is_empty());
    let [width, height, mines] = numbers(parts, "type three numbers, such as \"20 10 30\"")?;
    let board = Size::new(width, height).and_then(|size| DynBoard::new(size, mines, seed));
    board.map(Some).map_err(|error| error.to_string())
}
