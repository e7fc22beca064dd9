//! The solver that callers hold.

use core::fmt;

use super::bot::Guesser;
use super::budget::{Budget, NEVER};
use super::engine::Goal;
use super::solution::{Solution, Workspace};
use super::{Cancel, DEFAULT_BUDGET, Deductions, Error, Hint, Probabilities, Strength};
use crate::board::{State, View};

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
    budget: u64,
    trust_flags: bool,
    work: Workspace,
    guesser: Guesser,
}

impl Solver {
    /// A solver with the [default budget](DEFAULT_BUDGET) that does not trust flags.
    #[must_use]
    pub fn new() -> Self {
        Self {
            budget: DEFAULT_BUDGET,
            trust_flags: false,
            work: Workspace::default(),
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

    /// The steps that each call may take.
    #[must_use]
    pub fn budget(&self) -> u64 {
        self.budget
    }

    /// [`with_budget`](Self::with_budget) for a solver that is in use.
    pub fn set_budget(&mut self, steps: u64) {
        self.budget = steps;
    }

    /// Whether flagged cells count as mines.
    #[must_use]
    pub fn trusts_flags(&self) -> bool {
        self.trust_flags
    }

    /// [`with_trusted_flags`](Self::with_trusted_flags) for a solver that is in use.
    pub fn set_trusted_flags(&mut self, trusted: bool) {
        self.trust_flags = trusted;
    }

    /// Every hidden cell that is certainly safe or certainly a mine, the mine count included.
    ///
    /// # Errors
    /// If no layout fits the position, or memory runs out.
    pub fn deductions(&mut self, view: View<'_>) -> Result<Deductions, Error> {
        let solution = self.reach(Goal::Proofs, view, &mut Budget::new(self.budget, NEVER))?;
        let complete = solution.complete;
        solution.record_proofs();
        Ok(Deductions::new(&self.work.known, complete)?)
    }

    /// Every hidden cell's chance of being a mine. On an undealt board that is the mine density:
    /// the first-click rule applies only once a cell is chosen.
    ///
    /// # Errors
    /// If no layout fits the position, or memory runs out.
    pub fn probabilities(&mut self, view: View<'_>) -> Result<Probabilities, Error> {
        let solution = self.reach(Goal::Risks, view, &mut Budget::new(self.budget, NEVER))?;
        Ok(Probabilities::new(&solution)?)
    }

    /// The safe cell with the simplest argument, or else the guess that the default
    /// [`Bot`](super::Bot) would make. `None` if the game is over or only mines are hidden.
    ///
    /// # Errors
    /// If no layout fits the position, or memory runs out.
    pub fn hint(&mut self, view: View<'_>) -> Result<Option<Hint>, Error> {
        self.hint_with(view, NEVER)
    }

    /// [`hint`](Self::hint), unless `cancel` stops it.
    ///
    /// # Errors
    /// As for `hint`, or if it is cancelled.
    pub fn hint_with(&mut self, view: View<'_>, cancel: Cancel<'_>) -> Result<Option<Hint>, Error> {
        let budget = &mut Budget::new(self.budget, cancel);
        self.work.known.load(view, self.trust_flags)?;
        if view.state() == State::Playing {
            // Solving first refuses impossible positions, and tells which flags are right.
            self.work.solve(Goal::Proofs, budget)?.record_proofs();
        }
        self.advise(budget)
    }

    /// The hint for the position in hand, whose certain cells have been recorded.
    fn advise(&mut self, budget: &mut Budget) -> Result<Option<Hint>, Error> {
        if !self.work.known.has_safe() {
            let fresh = &mut budget.renewed();
            let choice = self.guesser.choose(&mut self.work, Strength::Default, fresh)?;
            // Only a budget that ran out above can have missed a safe cell.
            if !self.work.known.has_safe() {
                return Ok(choice.map(Hint::without_grounds));
            }
        }
        self.work.explain(budget)
    }

    fn reach(
        &mut self,
        goal: Goal,
        view: View<'_>,
        budget: &mut Budget,
    ) -> Result<Solution<'_>, Error> {
        self.work.known.load(view, self.trust_flags)?;
        self.work.solve(goal, budget)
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
