//! Hints for a game in progress, at the cost of what changed.

use alloc::vec::Vec;
use core::fmt;

use super::clue_sets::Fact;
use super::explainer::Explainer;
use super::fifty_fifty::guess_hint;
use super::hint::Hint;
use crate::board::{State, View};
use crate::bot::choice::{Choice, Strength};
use crate::bot::guess::Guesser;
use crate::grid::budget::{Budget, Cancel, NEVER};
use crate::grid::geometry::Spot;
use crate::grid::{Pos, memory};
use crate::solver::knowledge::{Knowledge, Word};
use crate::solver::session::Session;
use crate::solver::{DEFAULT_BUDGET, Error};

/// Follows one game, and gives a hint after each move without reading the whole board again.
///
/// It keeps what it has proved, and reads the board afresh only when the simple rules find nothing
/// more. Like [`Solver::hint`](crate::solver::Solver::hint) it names a safe cell whenever there is
/// one, by the easiest kind of argument, and otherwise the default bot's guess. But its steps leave
/// out those that earlier hints gave, and it does not check that a position is possible. It ignores
/// flags.
///
/// ```
/// use minesweeper::solver::Tracker;
/// use minesweeper::{DynBoard, Size, State};
///
/// let mut board = DynBoard::new(Size::new(100, 100)?, 500, 1)?;
/// let mut tracker = Tracker::new();
/// while let Some(hint) = tracker.hint(board.view(), board.changes())? {
///     board.play(hint.to_move())?;
/// }
/// assert_eq!(board.state(), State::Won);
/// # Ok::<(), minesweeper::solver::Error>(())
/// ```
pub struct Tracker {
    budget: u64,
    session: Session,
    guesser: Guesser,
    explainer: Explainer,
    /// Whether the explainer holds the game.
    is_following: bool,
    /// The last hint for a safe cell. It stands until the cell is opened.
    standing: Option<Hint>,
    /// The safe cells of the latest step, which may have been opened since. The last comes first.
    waiting: Vec<Spot>,
    /// Safe cells that take a set of clues. Opening others often gives them a simpler argument.
    put_off: Vec<Spot>,
}

impl Tracker {
    /// A tracker with the [default budget](DEFAULT_BUDGET), which has seen no game yet.
    #[must_use]
    pub fn new() -> Self {
        Self {
            budget: DEFAULT_BUDGET,
            session: Session::default(),
            guesser: Guesser::default(),
            explainer: Explainer::default(),
            is_following: false,
            standing: None,
            waiting: Vec::new(),
            put_off: Vec::new(),
        }
    }

    /// Sets the steps that each hint may take.
    #[must_use]
    pub fn with_budget(self, steps: u64) -> Self {
        Self { budget: steps, ..self }
    }

    /// [`with_budget`](Self::with_budget) for a tracker that is in use.
    pub fn set_budget(&mut self, steps: u64) {
        self.budget = steps;
    }

    /// Forgets the game, so that the next hint reads the whole board. Call it before another game,
    /// and after an undo whose changes the tracker will not be told.
    pub fn reset(&mut self) {
        self.is_following = false;
    }

    /// The next step in the game that `view` shows. `None` if it is over or only mines are hidden.
    ///
    /// `changes` are the cells that changed since the last hint, such as
    /// [`BoardOf::changes`](crate::BoardOf::changes) after each move. Leaving out cells that were
    /// opened only costs time, but those that an undo closed must be among them.
    ///
    /// # Errors
    /// If a change is off the board, memory runs out, or it finds that no layout fits.
    pub fn hint(
        &mut self,
        view: View<'_>,
        changes: impl IntoIterator<Item = Pos>,
    ) -> Result<Option<Hint>, Error> {
        self.hint_with(view, changes, NEVER)
    }

    /// [`hint`](Self::hint), unless `cancel` stops it.
    ///
    /// # Errors
    /// As for `hint`, or if it is cancelled.
    pub fn hint_with(
        &mut self,
        view: View<'_>,
        changes: impl IntoIterator<Item = Pos>,
        cancel: Cancel<'_>,
    ) -> Result<Option<Hint>, Error> {
        let hint = self.find_hint(view, changes, &mut Budget::with_cancel(self.budget, cancel));
        if hint.is_err() || view.state() != State::Playing {
            self.reset();
        }
        hint
    }

    fn find_hint(
        &mut self,
        view: View<'_>,
        changes: impl IntoIterator<Item = Pos>,
        budget: &mut Budget,
    ) -> Result<Option<Hint>, Error> {
        // The cell of the last hint may have been opened without a word.
        let hinted = self.standing.as_ref().map(Hint::pos);
        self.follow(view, changes.into_iter().chain(hinted))?;
        let mut hint = self.next_safe(view, budget)?;
        if hint.is_none() {
            // Cells may have been opened that the tracker was not told of.
            let grid = self.explainer.chain.known.grid;
            self.follow(view, grid.words().map(|(_, at, _)| grid.pos(at as u32 * 64)))?;
            hint = self.next_safe(view, budget)?;
        }
        if hint.is_none() {
            hint = self.by_solving(view, budget)?;
        }
        budget.check()?;
        // The flags may have changed since they were read.
        let afresh = |hint: &Hint| Choice::new(view, hint.pos(), hint.risk(), hint.is_exact());
        Ok(hint.map(|hint| Hint { choice: afresh(&hint), ..hint }))
    }

    /// Takes in `changes`, or starts again if `view` is not the same game further on.
    fn follow(
        &mut self,
        view: View<'_>,
        changes: impl IntoIterator<Item = Pos>,
    ) -> Result<(), Error> {
        if !(self.is_following && self.explainer.chain.follow(view, changes)?) {
            let mut known = Knowledge::default();
            known.load(view, false)?;
            self.explainer = Explainer::new(known)?;
            self.is_following = true;
            self.standing = None;
            self.waiting.clear();
            self.put_off.clear();
        }
        Ok(())
    }

    /// The hint for a cell that is proved safe already, or that one clue or two can prove.
    fn next_safe(&mut self, view: View<'_>, budget: &mut Budget) -> Result<Option<Hint>, Error> {
        if view.state() != State::Playing {
            return Ok(None);
        }
        if self.standing.as_ref().is_some_and(|hint| is_hidden(view, hint.pos())) {
            return Ok(self.standing.as_ref().map(Hint::try_clone).transpose()?);
        }
        let explanation = loop {
            let chain = &mut self.explainer.chain;
            if let Some(cell) = pop_hidden(&chain.known, view, &mut self.waiting) {
                break self.explainer.by_rules(cell)?;
            }
            if let Some(link) = chain.advance(budget)? {
                let mut safe = chain.facts(link).filter(|fact| !fact.is_mine);
                safe.try_for_each(|fact| memory::push(&mut self.waiting, fact.cell))?;
                self.waiting.reverse();
            } else if let Some(cell) = pop_hidden(&chain.known, view, &mut self.put_off) {
                break self.explainer.by_clue_set(Fact { cell, is_mine: false }, budget)?;
            } else {
                return Ok(None);
            }
        };
        self.stand(self.explainer.hint(explanation)?)
    }

    /// The hint that takes the whole board: a cell that is harder to prove, or a guess.
    fn by_solving(&mut self, view: View<'_>, budget: &mut Budget) -> Result<Option<Hint>, Error> {
        let session = &mut self.session;
        session.load(view, false)?;
        match self.guesser.choose(session, Strength::Default, budget)? {
            Some(safe) if view.state() == State::Playing && safe.risk() == 0.0 => {
                let any = Fact { cell: session.known().grid.spot(safe.pos()), is_mine: false };
                let explanation =
                    self.explainer.by_counting(session, any, |it| !it.is_mine, budget)?;
                self.put_off = memory::collect(session.known().all(Word::safe))?;
                self.stand(self.explainer.hint(explanation)?)
            }
            other => other.map(|choice| guess_hint(session, choice)).transpose(),
        }
    }

    fn stand(&mut self, hint: Hint) -> Result<Option<Hint>, Error> {
        self.standing = Some(hint.try_clone()?);
        Ok(Some(hint))
    }
}

fn is_hidden(view: View<'_>, pos: Pos) -> bool {
    view.open_word(view.size().word_of(pos)) & pos.bit() == 0
}

/// Takes the last of `cells` that `view` still hides, and drops those after it.
fn pop_hidden(known: &Knowledge, view: View<'_>, cells: &mut Vec<Spot>) -> Option<Spot> {
    core::iter::from_fn(|| cells.pop()).find(|&cell| is_hidden(view, known.grid.pos(cell)))
}

impl Default for Tracker {
    fn default() -> Self {
        Self::new()
    }
}

/// A clone has the same budget, and has seen no game yet.
impl Clone for Tracker {
    fn clone(&self) -> Self {
        Self::new().with_budget(self.budget)
    }
}

impl fmt::Debug for Tracker {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Tracker").field("budget", &self.budget).finish_non_exhaustive()
    }
}
