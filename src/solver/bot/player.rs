//! The bot that callers hold.

use super::{Choice, Strength, opening_choice};
use crate::board::{BoardOf, Mark, Outcome, State, View};
use crate::grid::{Pos, Storage};
use crate::solver::budget::Budget;
use crate::solver::exact::Goal;
use crate::solver::{Error, Solver};

/// Plays Minesweeper from the [`View`] alone. The same view always gets the same choice.
///
/// It places no flags and ignores those that it finds. Like a [`Solver`] it keeps its working
/// memory, so reuse one. A later version may choose other guesses.
///
/// ```
/// use minesweeper::solver::{Bot, Strength};
/// use minesweeper::{Board, State};
///
/// // . . . . .
/// // . . . . *
/// // . * . . .
/// let mut board = Board::<5, 3>::from_mines([(4, 1), (1, 2)])?;
/// let mut bot = Bot::new(Strength::Default);
/// while let Some(choice) = bot.choose(board.view())? {
///     board.play(choice.to_move())?;
/// }
/// assert_eq!(board.state(), State::Won);
///
/// board.restart();
/// assert_eq!(bot.play(&mut board)?, State::Won);
/// # Ok::<(), minesweeper::solver::Error>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Bot {
    strength: Strength,
    solver: Solver,
}

impl Bot {
    /// A bot with the [default budget](crate::solver::DEFAULT_BUDGET).
    #[must_use]
    pub fn new(strength: Strength) -> Self {
        Self { strength, solver: Solver::new() }
    }

    /// Sets the steps that each choice may take. See [`Solver::with_budget`].
    #[must_use]
    pub fn with_budget(self, steps: u64) -> Self {
        Self { solver: self.solver.with_budget(steps), ..self }
    }

    /// How hard it thinks about a guess.
    #[must_use]
    pub fn strength(&self) -> Strength {
        self.strength
    }

    /// The next cell to reveal: a safe one if there is any, and otherwise a guess. `None` if the
    /// game is over or only mines are hidden.
    ///
    /// # Errors
    /// If memory runs out, or it finds that no layout fits. It stops at the first safe cell, so
    /// use [`Solver::deductions`] to check a position.
    pub fn choose(&mut self, view: View<'_>) -> Result<Option<Choice>, Error> {
        self.solver.choose(view, self.strength)
    }

    /// Plays `board` to the end, and returns [`State::Won`] or [`State::Lost`]. Within the budget
    /// it makes the same guesses as a loop over [`choose`](Self::choose), but it does not read the
    /// whole board for each move, and so is far faster on a large one.
    ///
    /// # Errors
    /// If memory runs out, or the mines do not fit round an opening. The moves made so far stay.
    pub fn play<S: Storage>(&mut self, board: &mut BoardOf<S>) -> Result<State, Error> {
        while let Some(choice) = self.choose(board.view())? {
            self.follow(board, choice)?;
        }
        Ok(board.state())
    }

    /// Makes the last choice, and then every move that the cheap rules find. Only the words that
    /// change are read and solved again.
    fn follow<S: Storage>(&mut self, board: &mut BoardOf<S>, choice: Choice) -> Result<(), Error> {
        if board.state() == State::Undealt {
            board.play(choice.to_move())?;
            return Ok(());
        }
        self.reveal(board, choice.pos())?;
        while !board.state().is_over() {
            self.solver.known.apply_rules()?;
            if !self.solver.known.has_safe() {
                break;
            }
            while let Some(mut spots) = self.solver.known.take_safe() {
                spots.try_for_each(|spot| self.reveal(board, self.solver.known.pos(spot)))?;
            }
        }
        Ok(())
    }

    /// Reveals `pos`, flagged or not, and reads the clues that appear.
    #[inline]
    fn reveal<S: Storage>(&mut self, board: &mut BoardOf<S>, pos: Pos) -> Result<(), Error> {
        if board.view().flag_word(board.size().word_of(pos)) & pos.bit() != 0 {
            board.set_mark(pos, Mark::None)?;
        }
        match board.reveal(pos)? {
            Outcome::Opened(1) => self.solver.known.update(board.view(), pos),
            Outcome::Opened(_) => {
                board.changes().for_each(|pos| self.solver.known.update(board.view(), pos));
            }
            _ => {}
        }
        Ok(())
    }
}

impl Solver {
    /// See [`Bot::choose`]. Afterwards `known` holds the view, unless it is undealt or over.
    pub(in crate::solver) fn choose(
        &mut self,
        view: View<'_>,
        strength: Strength,
    ) -> Result<Option<Choice>, Error> {
        match view.state() {
            State::Undealt => return Ok(Some(opening_choice(view))),
            State::Won | State::Lost => return Ok(None),
            State::Playing => self.apply_rules(view)?,
        }
        let Self { known, engine, guesser, .. } = self;
        let mut budget = Budget(self.budget);
        while !known.has_safe() {
            let exact = engine.solve(known, Goal::Risks, &mut budget)?;
            if engine.record_proofs(known) {
                // New mines split components, and a guess needs the frontier without them.
                known.apply_rules()?;
            } else {
                let guess = guesser.guess(known, engine, exact, strength, &mut budget)?;
                let choice = |spot| Choice::new(view, known.pos(spot), engine.risk_at(spot), exact);
                return Ok(guess.map(choice));
            }
        }
        Ok(known.safe_cells().next().map(|spot| Choice::new(view, known.pos(spot), 0.0, true)))
    }
}
