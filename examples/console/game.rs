//! One game, from the first reveal to the verdict.

use std::io::{self, Write};

use minesweeper::solver::{Hint, Solver};
use minesweeper::{Cell, DynBoard, Mark, Move, Outcome, Pos, State};

use crate::common::colour::{BAD, BOLD, GOOD, paint};
use crate::common::grid;
use crate::common::run::{Failure, Output};
use crate::prompt::{ask, numbers};

const INVITATION: &str =
    r#"Type "X Y" to reveal column X of row Y, "f X Y" to flag it, "hint" or "help"."#;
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

/// Where the player goes after a game.
pub enum Next {
    NewGame,
    Menu,
    Quit,
}

/// What is left to do once a command is carried out.
enum Reply {
    Redraw(Option<Hint>),
    Help,
    Leave(Next),
}

pub fn play(board: &mut DynBoard, seed: u64, out: &mut Output) -> Result<Next, Failure> {
    let title = paint(BOLD, grid::describe(board.size(), board.mine_count()));
    writeln!(out, "\n{title}, seed {seed}")?;
    writeln!(out, "{INVITATION}")?;
    draw(out, board, None)?;
    while !board.state().is_over() {
        let prompt = format!("{} remaining", grid::mines(board.mines_remaining().into()));
        match ask(out, &prompt, |words| obey(words, board))? {
            Some(Reply::Redraw(hint)) => draw(out, board, hint.as_ref())?,
            Some(Reply::Help) => writeln!(out, "{HELP}")?,
            Some(Reply::Leave(next)) => return Ok(next),
            None => return Ok(Next::Quit),
        }
    }
    let verdict = match board.state() {
        State::Won => paint(GOOD, "You win! Every safe cell is open."),
        _ => paint(BAD, "You lose. X is the mine that you hit, * another mine and ! a wrong flag."),
    };
    writeln!(out, "{verdict}")?;
    Ok(Next::Menu)
}

/// Carries out the command that `words` spell, or says why it does nothing.
fn obey(words: &[&str], board: &mut DynBoard) -> Result<Reply, Failure> {
    let toggle = |pos, mark, look| {
        Move::SetMark(pos, if board.cell(pos) == Some(look) { Mark::None } else { mark })
    };
    let action = match words {
        ["h" | "hint"] => {
            let hint = Solver::new().hint(board.view())?;
            return Ok(Reply::Redraw(Some(hint.ok_or("nothing is left to open")?)));
        }
        ["?" | "help"] => return Ok(Reply::Help),
        ["n" | "new"] => return Ok(Reply::Leave(Next::NewGame)),
        ["m" | "menu"] => return Ok(Reply::Leave(Next::Menu)),
        ["q" | "quit" | "exit"] => return Ok(Reply::Leave(Next::Quit)),
        ["f" | "flag", rest @ ..] => toggle(cell(rest)?, Mark::Flag, Cell::Flag),
        ["?", rest @ ..] => toggle(cell(rest)?, Mark::Question, Cell::Question),
        ["c" | "chord", rest @ ..] => Move::Chord(cell(rest)?),
        ["r" | "reveal", rest @ ..] | rest => Move::Reveal(cell(rest)?),
    };
    match board.play(action)? {
        Outcome::Ignored(why) => Err(why.to_string().into()),
        _ => Ok(Reply::Redraw(None)),
    }
}

fn cell(words: &[&str]) -> Result<Pos, Failure> {
    let objection = "type a column and a row, such as \"3 5\" or \"f 3 5\", or \"help\"";
    numbers(words.iter().copied(), objection).map(|[x, y]| Pos::new(x, y))
}

/// Draws the board and any hint. Its cell shows as `@`, and the cells that it rests on are underlined.
fn draw(out: &mut Output, board: &DynBoard, hint: Option<&Hint>) -> io::Result<()> {
    let mut grounds = hint.map_or(Vec::new(), |hint| [hint.clues(), hint.mines()].concat());
    grounds.sort_unstable();
    writeln!(out)?;
    grid::write(out, board.size(), 1, |pos| {
        let (style, symbol) = grid::look(board.cell(pos).unwrap_or(Cell::Hidden));
        match hint {
            Some(hint) if hint.pos() == pos => (GOOD.invert(), '@'),
            _ if grounds.binary_search(&pos).is_ok() => (style.underline(), symbol),
            _ => (style, symbol),
        }
    })?;
    writeln!(out)?;
    hint.map_or(Ok(()), |hint| writeln!(out, "{hint}"))
}
