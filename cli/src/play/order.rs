//! What kind of game the player has asked for.

use std::ops::ControlFlow;

use minesweeper::FirstClick;
use minesweeper::game::{Error, Game, Settings, Setup};
use minesweeper::generate::Progress;

#[derive(Clone, Debug)]
pub struct Order {
    pub settings: Settings,
    /// Whether it begins with givens that leave one solution, in place of a first click.
    pub is_puzzle: bool,
}

impl Order {
    /// Another game like `game`. Unlike an imported game, it can promise a safe first click.
    pub fn like(game: &Game) -> Self {
        let mut settings = game.settings().clone();
        if game.seed().is_none() {
            settings.first_click = FirstClick::Safe;
        }
        Self { settings, is_puzzle: game.givens().next().is_some() }
    }

    /// The game of this seed. Only a puzzle takes a search, which calls `report`.
    pub fn game(
        &self,
        seed: u64,
        report: impl FnMut(Progress) -> ControlFlow<()>,
    ) -> Result<Game, Error> {
        if !self.is_puzzle {
            return Game::new(self.settings.clone(), seed);
        }
        let mut setup = Setup::from_puzzle(&self.settings.request(seed).puzzle_with(report)?)?;
        setup.lives = self.settings.lives;
        let mut game = Game::from_setup(setup)?;
        game.set_question_marks(self.settings.question_marks);
        Ok(game)
    }
}
