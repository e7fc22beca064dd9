//! Asking the solver to explain a chosen cell, a mine or a wrong flag.

use super::clue_sets::Fact;
use super::explainer::{Explainer, proved_facts};
use super::explanation::Explanation;
use crate::board::View;
use crate::grid::Pos;
use crate::grid::budget::{Budget, Cancel, NEVER};
use crate::solver::engine::Goal;
use crate::solver::{Error, Solver};

/// What [`Solver::explain`] is asked about. A [`Pos`] or a pair converts to a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Topic {
    /// This hidden cell, whether it is safe or a mine.
    Cell(Pos),
    /// The mine without a flag that is easiest to prove.
    Mine,
    /// The flag that is easiest to prove wrong.
    WrongFlag,
}

impl From<Pos> for Topic {
    fn from(pos: Pos) -> Self {
        Self::Cell(pos)
    }
}

impl From<(u32, u32)> for Topic {
    fn from(pos: (u32, u32)) -> Self {
        Self::Cell(pos.into())
    }
}

impl Solver {
    /// The steps that settle a cell, none of a higher grade than it needs. `None` if the cell is
    /// not certain or is a trusted flag, or if no cell fits the [`Topic`].
    ///
    /// ```
    /// use minesweeper::Board;
    /// use minesweeper::solver::{Pattern, Solver, Topic};
    ///
    /// // * . *
    /// // 1 2 1
    /// let mut board = Board::<3, 2>::from_mines([(0, 0), (2, 0)])?;
    /// for x in 0..3 {
    ///     board.reveal((x, 1))?;
    /// }
    /// let mut solver = Solver::new();
    /// let why = solver.explain(board.view(), (1, 0))?.expect("the cell is certain");
    /// assert_eq!((why.is_mine(), why.pattern()), (false, Some(Pattern::OneTwoOne)));
    /// assert!(solver.explain(board.view(), Topic::Mine)?.is_some_and(|why| why.is_mine()));
    /// # Ok::<(), minesweeper::solver::Error>(())
    /// ```
    ///
    /// # Errors
    /// If the cell is not a hidden one, no layout fits the position, the budget runs out before it
    /// is known whether there is an answer, or memory runs out.
    pub fn explain(
        &mut self,
        view: View<'_>,
        topic: impl Into<Topic>,
    ) -> Result<Option<Explanation>, Error> {
        self.explain_with(view, topic, NEVER)
    }

    /// [`explain`](Self::explain), unless `cancel` stops it.
    ///
    /// # Errors
    /// As for `explain`, or if it is cancelled.
    pub fn explain_with(
        &mut self,
        view: View<'_>,
        topic: impl Into<Topic>,
        cancel: Cancel<'_>,
    ) -> Result<Option<Explanation>, Error> {
        self.explain_within(view, topic.into(), &mut Budget::with_cancel(self.budget(), cancel))
    }

    /// [`explain`](Self::explain), as part of a call that has its own `budget`.
    pub(crate) fn explain_within(
        &mut self,
        view: View<'_>,
        topic: Topic,
        budget: &mut Budget,
    ) -> Result<Option<Explanation>, Error> {
        let session = self.load(view)?;
        let given = session.known().without_proofs()?;
        if let Topic::Cell(pos) = topic {
            let cell = given.grid.spot(view.shape().check(pos)?);
            if !given.holds(cell, |word| word.hidden & !word.hits) {
                return Err(Error::NotHidden { pos });
            }
        }
        let wanted = |Fact { cell, is_mine }| {
            let is_flagged = given.holds(cell, |word| word.flags);
            let fits = match topic {
                Topic::Cell(pos) => given.grid.pos(cell) == pos,
                Topic::Mine => is_mine && !is_flagged,
                Topic::WrongFlag => !is_mine && is_flagged,
            };
            fits && !given.holds(cell, |word| word.mines)
        };

        // Solving first refuses impossible positions, and tells whether there is an answer.
        let is_complete = session.prove_with_reserve(Goal::Proofs, budget)?;
        session.record_proofs();
        let any = proved_facts(session.known()).find(|&fact| wanted(fact));
        if any.is_none() && is_complete {
            return Ok(None);
        }
        let start = match topic {
            Topic::Cell(_) => &given,
            // As in a hint, a player who has flagged a certain mine needs no steps for it.
            Topic::Mine | Topic::WrongFlag => session.known(),
        };
        let mut explainer = Explainer::new(start.without_proofs()?)?;
        match (explainer.first_by_rules(wanted, budget)?, any) {
            (Some(explanation), _) => Ok(Some(explanation)),
            (None, Some(any)) => explainer.by_counting(session, any, wanted, budget).map(Some),
            (None, None) => Err(budget.stop().into()),
        }
    }
}
