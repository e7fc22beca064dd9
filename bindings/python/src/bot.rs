//! The library's player.

use std::mem;

use minesweeper::solver::{self, Strength, Style};
use minesweeper::{DynBoard, Outcome};
use pyo3::prelude::*;

use crate::board::Board;
use crate::clock::now;
use crate::errors::Raise;
use crate::game::{Game, copy, move_length, one_move};
use crate::interrupt::{Length, changing, interruptible};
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

impl Bot {
    /// Lends the bot to `work`. If that fails or is abandoned, a new bot takes its place.
    fn lend<T>(
        &self,
        py: Python<'_>,
        work: impl FnOnce(solver::Bot) -> PyResult<(T, solver::Bot)>,
    ) -> PyResult<T> {
        let bot = &mut *self.bot.turn(py)?;
        let spare = solver::Bot::new(self.strength).with_style(self.style);
        let (result, returned) = work(mem::replace(bot, spare))?;
        *bot = returned;
        Ok(result)
    }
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
            self.lend(py, |mut bot| {
                let game = game.get().turn(py)?;
                let length = move_length(&game);
                one_move(py, game, length, |game| Ok((game.advise(&mut bot)?, bot)))
            })?
        } else {
            let seen = board.consult()?;
            let bot = &mut *self.bot.turn(py)?;
            interruptible(py, |cancel| bot.advise_with(seen.view(), cancel))?
        };
        results::advice(py, advice)
    }

    /// Makes that move in a `Game`, and returns its outcome. None if the game is over.
    fn step(&self, py: Python<'_>, game: &Game) -> PyResult<Option<&'static str>> {
        let outcome = self.lend(py, |mut bot| {
            let game = game.turn(py)?;
            let length = move_length(&game);
            one_move(py, game, length, |game| Ok((game.bot_move(&mut bot, now())?, bot)))
        })?;
        Ok(outcome.map(Outcome::name))
    }

    /// Plays a `Board` or a `Game` to its end, and returns "won" or "lost".
    fn play(&self, py: Python<'_>, board: Playable<'_>) -> PyResult<&'static str> {
        let state = self.lend(py, |mut bot| match board {
            Playable::Board(board) => {
                let board = &mut *board.get().turn(py)?;
                // A run of certain moves cannot be cancelled, and may cross the whole board.
                let length = Length::on_board(board.size(), None);
                let copy = |board: &DynBoard| board.try_clone().or_raise();
                changing(py, length, board, copy, |board, cancel| {
                    bot.play_with(board, cancel).map(|state| (state, bot))
                })
            }
            Playable::Game(game) => {
                let game = &mut *game.get().turn(py)?;
                changing(py, move_length(game), game, copy, |game, cancel| {
                    while !cancel() && game.bot_move(&mut bot, now())?.is_some() {}
                    Ok::<_, minesweeper::game::Error>((game.state(), bot))
                })
            }
        })?;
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
