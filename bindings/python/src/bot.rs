//! The library's player.

use minesweeper::Outcome;
use minesweeper::solver::{self, Strength, Style};
use pyo3::prelude::*;

use crate::board::Board;
use crate::errors::Raise;
use crate::game::{Game, move_length, now};
use crate::interrupt::{Length, abandonable, interruptible};
use crate::results::{self, Object};
use crate::turn::Shared;
use crate::view::Viewed;

/// A player that sees only what a person would. `strength` is "fast", "default" or "strong".
///
/// `style` is "no-flags", or "efficient" to flag and chord where that is likely to save clicks.
#[pyclass(frozen, module = "minesweeper")]
pub struct Bot {
    bot: Shared<solver::Bot>,
    strength: Strength,
    style: Style,
}

#[derive(FromPyObject)]
enum Playable<'py> {
    Board(Bound<'py, Board>),
    Game(Bound<'py, Game>),
}

#[pymethods]
impl Bot {
    #[new]
    #[pyo3(signature = (strength="default", style="no-flags"))]
    fn new(strength: &str, style: &str) -> PyResult<Self> {
        let strength = strength.parse().or_raise()?;
        let style = style.parse().or_raise()?;
        Ok(Self { bot: Shared::new(solver::Bot::new(strength).with_style(style)), strength, style })
    }

    /// The (x, y) to reveal next on a `Board`, a `Game` or a `Position`. None if the game is over.
    fn choose(&self, py: Python<'_>, board: Viewed<'_>) -> PyResult<Option<(u32, u32)>> {
        let seen = board.consult()?;
        let bot = &mut *self.bot.turn(py)?;
        let choice = interruptible(py, |cancel| bot.choose_with(seen.view(), cancel))?;
        Ok(choice.map(|choice| choice.pos().into()))
    }

    /// The next move in the bot's style, as a hint. None if the game is over.
    fn advise<'py>(&self, py: Python<'py>, board: Viewed<'_>) -> Object<'py> {
        let advice = if let Viewed::Game(game) = board {
            let mut bot = self.bot.turn(py)?.hand_over();
            let mut game = game.get().turn(py)?.hand_over();
            abandonable(py, move_length(&game), move |_| game.advise(&mut bot))?
        } else {
            let seen = board.consult()?;
            let bot = &mut *self.bot.turn(py)?;
            interruptible(py, |cancel| bot.advise_with(seen.view(), cancel))?
        };
        results::advice(py, advice)
    }

    /// Makes that move in a `Game`, and returns its outcome. None if the game is over.
    fn step(&self, py: Python<'_>, game: &Game) -> PyResult<Option<&'static str>> {
        let mut bot = self.bot.turn(py)?.hand_over();
        let mut game = game.turn(py)?.hand_over();
        let outcome = abandonable(py, move_length(&game), move |_| game.bot_move(&mut bot, now()))?;
        Ok(outcome.map(Outcome::name))
    }

    /// Plays a `Board` or a `Game` to its end, and returns "won" or "lost".
    fn play(&self, py: Python<'_>, board: Playable<'_>) -> PyResult<&'static str> {
        let mut bot = self.bot.turn(py)?;
        let state = match board {
            Playable::Board(board) => {
                let mut board = board.get().turn(py)?;
                match Length::on_board(board.size(), None) {
                    Length::Short => {
                        let bot = &mut *bot;
                        let board = &mut *board;
                        interruptible(py, |cancel| bot.play_with(board, cancel))?
                    }
                    // A run of certain moves cannot be cancelled, and may cross the whole board.
                    Length::Long => {
                        let mut bot = bot.hand_over();
                        let mut board = board.hand_over();
                        abandonable(py, Length::Long, move |cancel| {
                            bot.play_with(&mut board, cancel)
                        })?
                    }
                }
            }
            Playable::Game(game) => {
                let mut game = game.get().turn(py)?.hand_over();
                let mut bot = bot.hand_over();
                abandonable(py, Length::Long, move |cancel| {
                    while !cancel() && game.bot_move(&mut bot, now())?.is_some() {}
                    Ok::<_, minesweeper::game::Error>(game.state())
                })?
            }
        };
        Ok(state.name())
    }

    fn __eq__(&self, other: &Self) -> bool {
        self.strength == other.strength && self.style == other.style
    }

    fn __hash__(&self) -> u64 {
        self.strength as u64
    }

    fn __repr__(&self) -> String {
        match self.style {
            Style::NoFlags => format!("Bot('{}')", self.strength),
            style => format!("Bot('{}', style='{style}')", self.strength),
        }
    }

    fn __getnewargs__(&self) -> (String, String) {
        (self.strength.to_string(), self.style.to_string())
    }
}
