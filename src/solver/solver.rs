//! The solver that callers hold.

use core::fmt;

use super::answers::{Deductions, Probabilities};
use super::constraints::{Constraints, SolvedConstraints};
use super::engine::Goal;
use super::error::Error;
use super::session::Session;
use super::solved::Solved;
use crate::board::View;
use crate::grid::budget::{Budget, Cancel, NEVER};

/// The steps that a call may take unless the caller says otherwise. No position up to 1000x1000
/// then needs more than a few seconds or 512 MiB.
pub const DEFAULT_BUDGET: u64 = 24_000_000;

/// Finds certain cells, probabilities and hints from what a player sees. For counts, outcomes and
/// samples, or for several questions about one position, start with [`solve`](Self::solve).
///
/// A solver keeps its working memory from call to call, so reusing one is faster than making a
/// new one. When it solves one game move after move, it keeps its work too, unless it trusts flags.
/// No answer depends on an earlier call.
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
/// assert_eq!((hint.pos(), hint.reason()), (Pos::new(1, 0), Reason::OneClue));
/// assert_eq!(hint.explanation().map(|why| why.grade()), Some(Reason::TwoClues));
/// # Ok::<(), minesweeper::solver::Error>(())
/// ```
pub struct Solver {
    budget: u64,
    trust_flags: bool,
    session: Session,
    /// What [`Solved::steps`] tells.
    steps: u64,
    /// The budget of the latest call, if the next may go on from its position.
    asked_with: Option<u64>,
}

impl Solver {
    /// A solver with the [default budget](DEFAULT_BUDGET) that does not trust flags.
    #[must_use]
    pub fn new() -> Self {
        Self {
            budget: DEFAULT_BUDGET,
            trust_flags: false,
            session: Session::default(),
            steps: 0,
            asked_with: None,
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

    /// Counts the layouts that fit `view`, once for all the questions of [`Solved`].
    ///
    /// # Errors
    /// If no layout fits the position, or memory runs out.
    pub fn solve(&mut self, view: View<'_>) -> Result<Solved<'_>, Error> {
        self.solve_with(view, NEVER)
    }

    /// [`solve`](Self::solve), unless `cancel` stops it. It can stop the later questions too.
    ///
    /// # Errors
    /// As for `solve`, or if it is cancelled.
    pub fn solve_with<'a>(
        &'a mut self,
        view: View<'_>,
        cancel: Cancel<'a>,
    ) -> Result<Solved<'a>, Error> {
        self.ask(view, |solver| {
            if !solver.session.is_exact() {
                return solver.as_solved(cancel).solve().map(drop);
            }
            Ok(Budget::with_cancel(solver.budget, cancel).check()?)
        })?;
        Ok(self.as_solved(cancel))
    }

    /// Puts `view` in the session, and asks `question`. If it is the latest position's game further
    /// on, the proofs stay. The rules prove the same cells in whatever order they meet the clues, so
    /// the answer is that of a fresh start.
    fn ask<T>(
        &mut self,
        view: View<'_>,
        question: impl Fn(&mut Self) -> Result<T, Error>,
    ) -> Result<T, Error> {
        let has_same_settings = self.asked_with.take() == Some(self.budget) && !self.trust_flags;
        let is_further_on = has_same_settings && self.session.follow_all(view);
        let answer = match is_further_on.then(|| question(self)) {
            // Which clue gets the blame does depend on that order.
            None | Some(Err(Error::ImpossibleClues { .. } | Error::ImpossibleMineCount { .. })) => {
                self.load(view)?;
                question(self)
            }
            Some(answer) => answer,
        };
        match answer {
            Ok(_) => self.asked_with = Some(self.budget),
            Err(_) => self.session.reset(),
        }
        answer
    }

    /// What [`solve`](Self::solve) last gave, with its conditions, for an owner that cannot keep a
    /// borrow. `None` if solving failed, or another position or a hint has been asked for since.
    pub fn solved(&mut self) -> Option<Solved<'_>> {
        self.session.has_risks().then(|| self.as_solved(NEVER))
    }

    /// Counts the layouts that fit plain constraints. The answer is exact, or there is none.
    ///
    /// # Errors
    /// If no layout fits, or the budget or memory runs out.
    pub fn solve_constraints(&self, constraints: &Constraints) -> Result<SolvedConstraints, Error> {
        self.solve_constraints_with(constraints, NEVER)
    }

    /// [`solve_constraints`](Self::solve_constraints), unless `cancel` stops it.
    ///
    /// # Errors
    /// As for `solve_constraints`, or if it is cancelled.
    pub fn solve_constraints_with(
        &self,
        constraints: &Constraints,
        cancel: Cancel<'_>,
    ) -> Result<SolvedConstraints, Error> {
        SolvedConstraints::new(constraints, &mut Budget::with_cancel(self.budget, cancel))
    }

    /// Every hidden cell that is certainly safe or certainly a mine, the mine count included.
    ///
    /// # Errors
    /// If no layout fits the position, or memory runs out.
    pub fn deductions(&mut self, view: View<'_>) -> Result<Deductions, Error> {
        self.ask(view, |Self { session, budget, .. }| {
            let is_complete = session.prove(Goal::Proofs, &mut Budget::new(*budget))?;
            Ok(Deductions::new(session, is_complete)?)
        })
    }

    /// Every hidden cell's chance of being a mine. On an undealt board that is the mine density:
    /// the first-click rule applies only once a cell is chosen.
    ///
    /// # Errors
    /// If no layout fits the position, or memory runs out.
    pub fn probabilities(&mut self, view: View<'_>) -> Result<Probabilities, Error> {
        self.solve(view)?.probabilities()
    }

    /// The session, loaded with `view`.
    pub(crate) fn load(&mut self, view: View<'_>) -> Result<&mut Session, crate::Error> {
        self.asked_with = None;
        self.session.load(view, self.trust_flags)?;
        Ok(&mut self.session)
    }

    fn as_solved<'a>(&'a mut self, cancel: Cancel<'a>) -> Solved<'a> {
        Solved { session: &mut self.session, steps: &mut self.steps, budget: self.budget, cancel }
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
