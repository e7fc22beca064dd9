//! What the player can type during a game.

use minesweeper::{Mark, Pos};

use crate::dialogue::numbers;
use crate::game::Next;

pub const HELP: &str = "\
Commands (X is the column and Y the row, from 0):
  X Y      reveal a cell
  f X Y    put a flag on it, or take the flag off
  ? X Y    put a question mark on it, or take the mark off
  c X Y    chord: reveal the neighbours of a clue that has all its flags
  hint     the next cell to reveal, and why (h for short)
  new      a new game of the same size
  menu     choose another size
  help     this list
  quit     leave (q for short)";

pub enum Command {
    Reveal(Pos),
    Toggle(Pos, Mark),
    Chord(Pos),
    Hint,
    Help,
    Leave(Next),
}

impl Command {
    pub fn parse(words: &[&str]) -> Result<Self, String> {
        let cell = |words: &[&str]| {
            let objection = "type a column and a row, such as \"3 5\" or \"f 3 5\", or \"help\"";
            numbers(words.iter().copied(), objection).map(|[x, y]| Pos::new(x, y))
        };
        Ok(match words {
            ["h" | "hint"] => Self::Hint,
            ["?" | "help"] => Self::Help,
            ["n" | "new"] => Self::Leave(Next::NewGame),
            ["m" | "menu"] => Self::Leave(Next::Menu),
            ["q" | "quit" | "exit"] => Self::Leave(Next::Quit),
            ["f" | "flag", rest @ ..] => Self::Toggle(cell(rest)?, Mark::Flag),
            ["?", rest @ ..] => Self::Toggle(cell(rest)?, Mark::Question),
            ["c" | "chord", rest @ ..] => Self::Chord(cell(rest)?),
            ["r" | "reveal", rest @ ..] | rest => Self::Reveal(cell(rest)?),
        })
    }
}
