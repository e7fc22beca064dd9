//! One game, from the first reveal to the verdict.

use std::io::{self, Write};

use minesweeper::solver::{Hint, Solver};
use minesweeper::{Cell, DynBoard, Mark, Move, Outcome, Pos, State};

use crate::command::{Command, HELP};
use crate::common::colour::{BAD, BOLD, GOOD, paint};
use crate::common::grid;
use crate::common::run::{Failure, Output};
use crate::dialogue::Dialogue;

/// Where the player goes after a game.
pub enum Next {
    NewGame,
    Menu,
    Quit,
}

/// What is left to do once a command is carried out.
enum Reply {
    Redraw,
    Hint(Hint),
    Help,
    Leave(Next),
}

pub fn play(board: &mut DynBoard, seed: u64, dialogue: &mut Dialogue<'_>) -> Result<Next, Failure> {
    let title = paint(BOLD, grid::describe(board.size(), board.mine_count()));
    writeln!(dialogue.out, "\n{title}, seed {seed}")?;
    writeln!(
        dialogue.out,
        "Type \"X Y\" to reveal column X of row Y, \"f X Y\" to flag it, \"hint\" or \"help\"."
    )?;
    draw(dialogue.out, board, None)?;
    while !board.state().is_over() {
        let prompt = format!("{} remaining", grid::mines(board.mines_remaining().into()));
        match dialogue.ask(&prompt, |words| obey(Command::parse(words)?, board))? {
            Some(Reply::Redraw) => draw(dialogue.out, board, None)?,
            Some(Reply::Hint(hint)) => {
                draw(dialogue.out, board, Some(&hint))?;
                writeln!(dialogue.out, "{hint}")?;
            }
            Some(Reply::Help) => writeln!(dialogue.out, "{HELP}")?,
            Some(Reply::Leave(next)) => return Ok(next),
            None => return Ok(Next::Quit),
        }
    }
    let verdict = match board.state() {
        State::Won => paint(GOOD, "You win! Every safe cell is open."),
        _ => paint(BAD, "You lose. X is the mine that you hit, * another mine and ! a wrong flag."),
    };
    writeln!(dialogue.out, "{verdict}")?;
    Ok(Next::Menu)
}

/// Carries out `command`, or says why it does nothing.
fn obey(command: Command, board: &mut DynBoard) -> Result<Reply, String> {
    let action = match command {
        Command::Reveal(pos) => Move::Reveal(pos),
        Command::Chord(pos) => Move::Chord(pos),
        Command::Toggle(pos, mark) => match (board.cell(pos), mark) {
            (Some(Cell::Flag), Mark::Flag) | (Some(Cell::Question), Mark::Question) => {
                Move::SetMark(pos, Mark::None)
            }
            _ => Move::SetMark(pos, mark),
        },
        Command::Hint => {
            let hint = Solver::new().hint(board.view()).map_err(|error| error.to_string())?;
            return hint.map(Reply::Hint).ok_or_else(|| "nothing is left to open".to_owned());
        }
        Command::Help => return Ok(Reply::Help),
        Command::Leave(next) => return Ok(Reply::Leave(next)),
    };
    match board.play(action) {
        Ok(Outcome::Ignored(why)) => Err(why.to_string()),
        Ok(_) => Ok(Reply::Redraw),
        Err(error) => Err(error.to_string()),
    }
}

/// Draws the board. A hint's cell shows as `@`, and the cells that it rests on are underlined.
fn draw(out: &mut Output, board: &DynBoard, hint: Option<&Hint>) -> io::Result<()> {
    let mut grounds: Vec<Pos> =
        hint.map_or(Vec::new(), |hint| [hint.clues(), hint.mines()].concat());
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
    writeln!(out)
}
