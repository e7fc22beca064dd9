//! The solver that callers hold.

use core::fmt;

use super::bot::{Guesser, opening_choice};
use super::budget::Budget;
use super::exact::{Engine, Goal};
use super::knowledge::Knowledge;
use super::{Deductions, Error, Hint, Probabilities, Reason, Strength};
use crate::board::{State, View};

/// The steps that a call may take unless the caller says otherwise. No position up to 1000x1000
/// then needs more than a few seconds or 512 MiB.
pub const DEFAULT_BUDGET: u64 = 10_000_000;

/// Finds certain cells, probabilities and hints from what a player sees.
///
/// A solver keeps its working memory from call to call, so reusing one is faster than making a
/// new one. No answer depends on an earlier call.
///
/// ```
/// use minesweeper::solver::{Reason, Solver};
/// use minesweeper::{Board, Pos};
///
/// // * . *
/// // 1 2 1
/// let mut board = Board::<3, 2>::from_mines([(0, 0), (2, 0)])?;
/// for x in 0..3 {
///     board.reveal((x, 1))?;
/// }
/// let mut solver = Solver::new();
/// let certain = solver.deductions(board.view())?;
/// assert_eq!(certain.safe(), [Pos::new(1, 0)]);
/// assert_eq!(certain.mines(), [Pos::new(0, 0), Pos::new(2, 0)]);
/// assert_eq!(solver.probabilities(board.view())?.get((2, 0)), Some(1.0));
///
/// let hint = solver.hint(board.view())?.expect("the game is not over");
/// assert_eq!((hint.pos(), hint.reason()), (Pos::new(1, 0), Reason::ClueSet));
/// # Ok::<(), minesweeper::solver::Error>(())
/// ```
pub struct Solver {
    pub(super) budget: u64,
    trust_flags: bool,
    pub(super) known: Knowledge,
    pub(super) engine: Engine,
    pub(super) guesser: Guesser,
}

impl Solver {
    /// A solver with the [default budget](DEFAULT_BUDGET) that does not trust flags.
    #[must_use]
    pub fn new() -> Self {
        Self {
            budget: DEFAULT_BUDGET,
            trust_flags: false,
            known: Knowledge::default(),
            engine: Engine::default(),
            guesser: Guesser::default(),
        }
    }

    /// Sets the steps that each call may take. A step is a few tens of nanoseconds and bytes at
    /// most; work in line with the number of cells is free. When they run out, the result says so.
    #[must_use]
    pub fn with_budget(mut self, steps: u64) -> Self {
        self.budget = steps;
        self
    }

    /// Sets whether flagged cells count as mines. At first they count as hidden cells.
    #[must_use]
    pub fn with_trusted_flags(mut self, trusted: bool) -> Self {
        self.trust_flags = trusted;
        self
    }

    /// Every hidden cell that is certainly safe or certainly a mine, the mine count included.
    ///
    /// # Errors
    /// If no layout fits the position, or memory runs out.
    pub fn deductions(&mut self, view: View<'_>) -> Result<Deductions, Error> {
        let complete = self.deduce(view, Goal::Proofs, &mut Budget(self.budget))?;
        Ok(Deductions::new(&self.known, complete)?)
    }

    /// Every hidden cell's chance of being a mine. On an undealt board that is the mine density:
    /// the first-click rule applies only once a cell is chosen.
    ///
    /// # Errors
    /// If no layout fits the position, or memory runs out.
    pub fn probabilities(&mut self, view: View<'_>) -> Result<Probabilities, Error> {
        self.apply_rules(view)?;
        let exact = self.engine.solve(&self.known, Goal::Risks, &mut Budget(self.budget))?;
        Ok(Probabilities::new(&self.known, &self.engine, exact)?)
    }

    /// The safe cell with the simplest argument, or else the guess that the default
    /// [`Bot`](super::Bot) would make. `None` if the game is over or only mines are hidden.
    ///
    /// # Errors
    /// If no layout fits the position, or memory runs out.
    pub fn hint(&mut self, view: View<'_>) -> Result<Option<Hint>, Error> {
        let choice = match view.state() {
            State::Won | State::Lost => None,
            State::Undealt => Some(opening_choice(view)),
            State::Playing => match self.explain(view)? {
                None => self.choose(view, Strength::Default)?,
                explained => return Ok(explained),
            },
        };
        Ok(choice.map(|choice| {
            let protected = view.state() == State::Undealt && choice.risk() == 0.0;
            let reason = if protected { Reason::FirstClick } else { Reason::Guess };
            Hint::without_grounds(choice, reason)
        }))
    }

    /// Loads `view` and proves what the cheap rules can.
    pub(super) fn apply_rules(&mut self, view: View<'_>) -> Result<(), Error> {
        self.known.load(view, self.trust_flags)?;
        self.known.apply_rules()
    }

    /// Loads `view` and proves what `goal` asks for. Tells whether the budget was enough.
    pub(super) fn deduce(
        &mut self,
        view: View<'_>,
        goal: Goal,
        budget: &mut Budget,
    ) -> Result<bool, Error> {
        self.apply_rules(view)?;
        let complete = self.engine.solve(&self.known, goal, budget)?;
        self.engine.record_proofs(&mut self.known);
        Ok(complete)
    }
}

impl Default for Solver {
    fn default() -> Self {
        Self::new()
    }
}

/// A clone has the same settings, and working memory of its own.
impl Clone for Solver {
    fn clone(&self) -> Self {
        Self::new().with_budget(self.budget).with_trusted_flags(self.trust_flags)
    }
}

impl fmt::Debug for Solver {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solver")
            .field("budget", &self.budget)
            .field("trust_flags", &self.trust_flags)
            .finish_non_exhaustive()
    }
}
