//! The library's player.

use minesweeper::Outcome;
use minesweeper::solver::{self, Style};
use pyo3::prelude::*;

use crate::board::Board;
use crate::errors::Raise;
use crate::game::Game;
use crate::interrupt::interruptible;
use crate::results::{self, Object};
use crate::view::Viewed;

/// A player that sees only what a person would. `strength` is "fast", "default" or "strong".
///
/// `style` is "no-flags", or "efficient" to flag and chord where that is likely to save clicks.
#[pyclass(module = "minesweeper")]
pub struct Bot(solver::Bot);

#[derive(FromPyObject)]
enum Playable<'py> {
    Board(PyRefMut<'py, Board>),
    Game(PyRefMut<'py, Game>),
}

#[pymethods]
impl Bot {
    #[new]
    #[pyo3(signature = (strength="default", style="no-flags"))]
    fn new(strength: &str, style: &str) -> PyResult<Self> {
        Ok(Self(
            solver::Bot::new(strength.parse().or_raise()?).with_style(style.parse().or_raise()?),
        ))
    }

    /// The (x, y) to reveal next on a `Board`, a `Game` or a `Position`. None if the game is over.
    fn choose(&mut self, py: Python<'_>, board: Viewed<'_>) -> PyResult<Option<(u32, u32)>> {
        let seen = board.consult()?;
        let choice = interruptible(py, |cancel| self.0.choose_with(seen.view(), cancel))?;
        Ok(choice.map(|choice| choice.pos().into()))
    }

    /// The next move in the bot's style, as a hint. None if the game is over.
    fn advise<'py>(&mut self, py: Python<'py>, board: Viewed<'_>) -> Object<'py> {
        let advice = if let Viewed::Game(mut game) = board {
            let game = &mut game.0;
            py.detach(|| game.advise(&mut self.0)).or_raise()?
        } else {
            let seen = board.consult()?;
            interruptible(py, |cancel| self.0.advise_with(seen.view(), cancel))?
        };
        results::advice(py, advice)
    }

    /// Makes that move in a `Game`, and returns its outcome. None if the game is over.
    fn step(&mut self, py: Python<'_>, game: &mut Game) -> PyResult<Option<&'static str>> {
        let outcome = py.detach(|| game.0.bot_move(&mut self.0, crate::game::now())).or_raise()?;
        Ok(outcome.map(Outcome::name))
    }

    /// Plays a `Board` or a `Game` to its end, and returns "won" or "lost".
    fn play(&mut self, py: Python<'_>, board: Playable<'_>) -> PyResult<&'static str> {
        let state = match board {
            Playable::Board(mut board) => {
                let board = &mut board.0;
                interruptible(py, |cancel| self.0.play_with(board, cancel))?
            }
            Playable::Game(mut game) => {
                let game = &mut game.0;
                interruptible(py, |cancel| {
                    while !cancel() && game.bot_move(&mut self.0, crate::game::now())?.is_some() {}
                    Ok::<_, minesweeper::game::Error>(game.state())
                })?
            }
        };
        Ok(state.name())
    }

    fn __repr__(&self) -> String {
        match self.0.style() {
            Style::NoFlags => format!("Bot('{}')", self.0.strength()),
            style => format!("Bot('{}', style='{style}')", self.0.strength()),
        }
    }

    fn __getnewargs__(&self) -> (String, String) {
        (self.0.strength().to_string(), self.0.style().to_string())
    }
}
