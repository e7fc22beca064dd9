//! The risks of a game, under its rules.

use crate::game::{Error, Game};
use crate::solver::{Probabilities, Solver};

impl Game {
    /// The chance that revealing each hidden cell hits a mine, within `solver`'s budget. A game that
    /// is not over is marked as assisted. Flags are never trusted.
    ///
    /// Unlike [`Solver::probabilities`], it follows the game's rules. A protected first click has no
    /// risk, nor has the [`start`](Self::start) until the mines move. Under a fair
    /// [policy](crate::game::Guesses) a forced guess has none unless it is certainly a mine, and
    /// under the strict one any other guess has a risk of 1. If the result is not exact, its
    /// estimates are those of the mines as they lie.
    ///
    /// ```
    /// use minesweeper::Level;
    /// use minesweeper::game::{Game, Settings};
    /// use minesweeper::solver::Solver;
    ///
    /// let mut game = Game::new(Settings::from_level(Level::Beginner), 7)?;
    /// assert_eq!(game.risks(&mut Solver::new())?.get((0, 0)), Some(0.0));
    ///
    /// // Once the mines are placed, only the start is protected.
    /// game.deal((4, 4))?;
    /// let risks = game.risks(&mut Solver::new())?;
    /// assert_eq!((risks.get((4, 4)), risks.get((0, 0))), (Some(0.0), Some(10.0 / 80.0)));
    /// assert!(game.is_assisted());
    /// # Ok::<(), minesweeper::game::Error>(())
    /// ```
    ///
    /// # Errors
    /// If memory runs out.
    pub fn risks(&mut self, solver: &mut Solver) -> Result<Probabilities, Error> {
        let risks = self.current_rules().risks(self.view(), solver)?;
        self.assisted |= !self.state().is_over();
        Ok(risks)
    }
}
