//! The bot that callers hold.

use core::fmt;

use arrayvec::ArrayVec;

use super::advice::{Advice, Style};
use super::choice::{Choice, Strength};
use super::efficient;
use super::guess::Guesser;
use crate::board::{BoardOf, Mark, State, View};
use crate::grid::budget::{Budget, Cancel, NEVER};
use crate::grid::{Pos, Storage};
use crate::solver::session::{Follower, Session};
use crate::solver::{DEFAULT_BUDGET, Error};

/// Plays Minesweeper from the [`View`] alone. The same view always gets the same choice.
///
/// It trusts no flags, and places none unless its [`Style`] says so. Like a
/// [`Solver`](crate::solver::Solver) it keeps its working memory, so reuse one. A later version may
/// choose other moves.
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
pub struct Bot {
    strength: Strength,
    style: Style,
    budget: u64,
    pub(super) session: Session,
    pub(super) guesser: Guesser,
}

impl Bot {
    /// A bot with the [default budget](crate::solver::DEFAULT_BUDGET).
    #[must_use]
    pub fn new(strength: Strength) -> Self {
        Self {
            strength,
            style: Style::default(),
            budget: DEFAULT_BUDGET,
            session: Session::default(),
            guesser: Guesser::default(),
        }
    }

    /// Sets the steps that each choice may take. See
    /// [`Solver::with_budget`](crate::solver::Solver::with_budget).
    #[must_use]
    pub fn with_budget(self, steps: u64) -> Self {
        Self { budget: steps, ..self }
    }

    /// [`with_budget`](Self::with_budget) for a bot that is in use.
    pub fn set_budget(&mut self, steps: u64) {
        self.budget = steps;
    }

    /// Sets the style of [`advise`](Self::advise) and [`play`](Self::play).
    #[must_use]
    pub fn with_style(self, style: Style) -> Self {
        Self { style, ..self }
    }

    /// Which moves it makes while some cell is safe.
    #[must_use]
    pub fn style(&self) -> Style {
        self.style
    }

    /// How hard it thinks about a guess.
    #[must_use]
    pub fn strength(&self) -> Strength {
        self.strength
    }

    /// The next cell to reveal: a safe one if there is any, and otherwise a guess. `None` if the
    /// game is over or only mines are hidden. It is the same in every style.
    ///
    /// # Errors
    /// If memory runs out, or it finds that no layout fits. It stops at the first safe cell, so
    /// use [`Solver::deductions`](crate::solver::Solver::deductions) to check a position.
    pub fn choose(&mut self, view: View<'_>) -> Result<Option<Choice>, Error> {
        self.choose_with(view, NEVER)
    }

    /// [`choose`](Self::choose), unless `cancel` stops it.
    ///
    /// # Errors
    /// As for `choose`, or if it is cancelled.
    pub fn choose_with(
        &mut self,
        view: View<'_>,
        cancel: Cancel<'_>,
    ) -> Result<Option<Choice>, Error> {
        if view.state().is_over() {
            return Ok(None);
        }
        self.choose_within(view, &mut Budget::with_cancel(self.budget, cancel))
    }

    fn choose_within(
        &mut self,
        view: View<'_>,
        budget: &mut Budget,
    ) -> Result<Option<Choice>, Error> {
        self.session.load(view, false)?;
        self.guesser.choose(&mut self.session, self.strength, budget)
    }

    /// The next move in the bot's style, which may be a flag or a chord. It takes no risk while a
    /// cell is proved safe, whatever flags stand, and otherwise guesses as [`choose`](Self::choose)
    /// does.
    ///
    /// ```
    /// use minesweeper::solver::{Bot, Style};
    /// use minesweeper::{DynBoard, Level};
    ///
    /// let mut board = DynBoard::from_level(Level::Beginner, 7)?;
    /// let mut bot = Bot::default().with_style(Style::Efficient);
    /// while let Some(advice) = bot.advise(board.view())? {
    ///     println!("{advice}");
    ///     board.play(advice.to_move())?;
    /// }
    /// assert!(board.state().is_over());
    /// # Ok::<(), minesweeper::solver::Error>(())
    /// ```
    ///
    /// # Errors
    /// As for `choose`.
    pub fn advise(&mut self, view: View<'_>) -> Result<Option<Advice>, Error> {
        self.advise_with(view, NEVER)
    }

    /// [`advise`](Self::advise), unless `cancel` stops it.
    ///
    /// # Errors
    /// As for `advise`, or if it is cancelled.
    pub fn advise_with(
        &mut self,
        view: View<'_>,
        cancel: Cancel<'_>,
    ) -> Result<Option<Advice>, Error> {
        if view.state().is_over() {
            return Ok(None);
        }
        let budget = &mut Budget::with_cancel(self.budget, cancel);
        let Some(choice) = self.choose_within(view, budget)? else { return Ok(None) };
        let mut better = None;
        if self.chords_on(view) && view.state() == State::Playing && choice.risk == 0.0 {
            better = efficient::safe_move(view, &mut self.session, budget)?;
        }
        Ok(better.or(Some(Advice::reveal(choice))))
    }

    /// Whether it may flag and chord on this board.
    pub(crate) fn chords_on(&self, view: View<'_>) -> bool {
        self.style == Style::Efficient && view.size().cell_count() <= efficient::LARGEST_BOARD
    }

    /// What [`choose`](Self::choose) gives for a game in play that `follower` has caught up with.
    /// It reads the board only if the cheap rules prove no cell safe.
    pub(crate) fn choose_with_follower(
        &mut self,
        view: View<'_>,
        follower: &mut Follower,
    ) -> Result<Option<Choice>, Error> {
        if let Some(safe) = follower.first_safe() {
            return Ok(Some(Choice::safe(view, safe)));
        }
        self.session.take_over(follower)?;
        let budget = &mut Budget::new(self.budget);
        let choice = self.guesser.choose(&mut self.session, self.strength, budget)?;
        // The follower's flags may be stale.
        Ok(choice.map(|choice| Choice::new(view, choice.pos, choice.risk, choice.exact)))
    }

    /// Plays `board` to the end, and returns [`State::Won`] or [`State::Lost`]. Within the budget
    /// it makes the same guesses as a loop over [`choose`](Self::choose), but it does not read the
    /// whole board for each move, and so is far faster on a large one. Each choice has a budget of
    /// its own, as in that loop. In the efficient style it is a loop over [`advise`](Self::advise).
    ///
    /// # Errors
    /// If memory runs out, or the mines do not fit round an opening. The moves made so far stay.
    pub fn play<S: Storage>(&mut self, board: &mut BoardOf<S>) -> Result<State, Error> {
        self.play_with(board, NEVER)
    }

    /// [`play`](Self::play), unless `cancel` stops it.
    ///
    /// # Errors
    /// As for `play`, or if it is cancelled.
    pub fn play_with<S: Storage>(
        &mut self,
        board: &mut BoardOf<S>,
        cancel: Cancel<'_>,
    ) -> Result<State, Error> {
        if self.chords_on(board.view()) {
            while let Some(advice) = self.advise_with(board.view(), cancel)? {
                board.play(advice.to_move())?;
            }
            return Ok(board.state());
        }
        while let Some(choice) = self.choose_with(board.view(), cancel)? {
            self.play_on(board, choice)?;
        }
        Ok(board.state())
    }

    /// Makes the move that was just chosen, and then every move that the cheap rules find. Only the
    /// words that change are read and solved again.
    pub(super) fn play_on<S: Storage>(
        &mut self,
        board: &mut BoardOf<S>,
        choice: Choice,
    ) -> Result<(), Error> {
        if board.state() == State::Undealt {
            board.play(choice.to_move())?;
            return Ok(());
        }
        self.reveal(board, &[choice.pos()])?;
        let grid = self.session.known().grid;
        while !board.state().is_over() {
            self.session.apply_rules()?;
            if !self.session.known().has_safe() {
                break;
            }
            while let Some(spots) = self.session.known_mut().take_safe() {
                let cells: ArrayVec<Pos, 64> = spots.map(|spot| grid.pos(spot)).collect();
                self.reveal(board, &cells)?;
            }
        }
        Ok(())
    }

    /// Reveals `cells` of one word, flagged or not, and reads the clues or the mine that appear.
    #[inline]
    fn reveal<S: Storage>(&mut self, board: &mut BoardOf<S>, cells: &[Pos]) -> Result<(), Error> {
        let Some(&first) = cells.first() else { return Ok(()) };
        let flags = board.view().flag_word(board.size().word_of(first));
        for &pos in cells.iter().filter(|pos| flags & pos.bit() != 0) {
            board.set_mark(pos, Mark::None)?;
        }
        board.reveal_all(cells)?;
        if !board.state().is_over() {
            self.session.known_mut().update(board.view(), board.opened_words());
        }
        Ok(())
    }
}

impl Default for Bot {
    fn default() -> Self {
        Self::new(Strength::default())
    }
}

/// A clone has the same settings, and working memory of its own.
impl Clone for Bot {
    fn clone(&self) -> Self {
        Self::new(self.strength).with_style(self.style).with_budget(self.budget)
    }
}

impl fmt::Debug for Bot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Bot")
            .field("strength", &self.strength)
            .field("style", &self.style)
            .field("budget", &self.budget)
            .finish_non_exhaustive()
    }
}
