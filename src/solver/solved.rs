//! A position that has been solved, and the questions that it can answer.

use core::fmt;

use super::answers::{Deductions, LayoutCount, Outcomes, Probabilities};
use super::engine::Dice;
use super::error::Error;
use super::session::Session;
use crate::board::{DynBoard, Mark};
use crate::grid::Pos;
use crate::grid::budget::{Budget, Cancel};
use crate::layout::DynLayout;

/// A position whose layouts have been counted. Its questions share that work. It comes from
/// [`Solver::solve`](super::Solver::solve).
///
/// If the budget ran out, the risks are estimates and [`is_exact`](Self::is_exact) says so. Counts,
/// outcomes and samples are then refused with [`Error::BudgetSpent`].
///
/// ```
/// use minesweeper::solver::Solver;
/// use minesweeper::{Cell, Position, Size};
///
/// // H H H H
/// // 1 H H H      with 2 mines
/// let mut position = Position::new(Size::new(4, 2)?, 2)?;
/// position.set((0, 1), Cell::Open(1))?;
/// let mut solver = Solver::new();
/// let mut solved = solver.solve(position.view())?;
/// assert_eq!(solved.layouts()?.to_u64(), Some(3 * 4));
/// assert_eq!(solved.risk((3, 0)), Some(0.25));
/// // If the corner is safe, it sees the 1's mine and no other.
/// assert!(solved.outcomes((0, 0))?.is_dead());
///
/// let layout = solved.given_mine((3, 0))?.sample(7)?;
/// assert!(layout.is_mine((3, 0)) && layout.clue((0, 1)) == Some(1));
/// # Ok::<(), minesweeper::solver::Error>(())
/// ```
pub struct Solved<'a> {
    pub(crate) session: &'a mut Session,
    /// The steps that solving took. They are the solver's, which can give this view again.
    pub(super) steps: &'a mut u64,
    pub(super) budget: u64,
    pub(super) cancel: Cancel<'a>,
}

impl<'a> Solved<'a> {
    /// The budget for one question.
    pub(crate) fn new_budget(&self) -> Budget<'a> {
        Budget::with_cancel(self.budget, self.cancel)
    }

    /// Solves the position that the session holds.
    pub(super) fn solve(self) -> Result<Self, Error> {
        let mut budget = self.new_budget();
        self.session.solve(&mut budget)?;
        *self.steps = budget.taken();
        Ok(self)
    }

    /// Lets `cancel` stop the questions that follow.
    #[must_use]
    pub fn with_cancel(self, cancel: Cancel<'a>) -> Self {
        Self { cancel, ..self }
    }

    /// Whether the budget was enough. If not, all risks but 0 and 1 are estimates.
    #[must_use]
    pub fn is_exact(&self) -> bool {
        self.session.is_exact()
    }

    /// The steps of the budget that solving took, or that the latest condition took. They may
    /// differ between releases.
    #[must_use]
    pub fn steps(&self) -> u64 {
        *self.steps
    }

    /// The chance that `pos` is a mine, or `None` if it is open or no cell. A value of 0 or 1
    /// is a proof.
    #[must_use]
    pub fn risk(&self, pos: impl Into<Pos>) -> Option<f64> {
        self.session.risk(pos.into())
    }

    /// Whether some hidden cell is proved safe. One may have been missed unless the risks are
    /// exact.
    #[must_use]
    pub fn has_safe_cell(&self) -> bool {
        self.session.has_safe_cell()
    }

    /// Every hidden cell's chance of being a mine.
    ///
    /// # Errors
    /// If memory runs out.
    pub fn probabilities(&self) -> Result<Probabilities, Error> {
        Ok(Probabilities::new(self.session)?)
    }

    /// Every hidden cell that is certainly safe or certainly a mine.
    ///
    /// # Errors
    /// If memory runs out.
    pub fn deductions(&self) -> Result<Deductions, Error> {
        Ok(Deductions::new(self.session, self.is_exact())?)
    }

    /// The number of layouts that fit.
    ///
    /// # Errors
    /// If the risks are not exact.
    pub fn layouts(&self) -> Result<LayoutCount, Error> {
        let counts = self.session.exact_counts().ok_or(self.budget_spent())?;
        Ok(LayoutCount(counts.layouts()))
    }

    /// What the hidden cell at `pos` would show. Only the clues that are linked to its neighbours
    /// are counted again, with a whole budget.
    ///
    /// # Errors
    /// If `pos` is open or no cell, the budget or memory runs out, or it is cancelled.
    pub fn outcomes(&mut self, pos: impl Into<Pos>) -> Result<Outcomes, Error> {
        let grid = self.session.known().grid;
        let pos = self.session.known().shape.check(pos.into())?;
        let risk = self.risk(pos).ok_or(Error::NotHidden { pos })?;
        if !self.is_exact() {
            return Err(self.budget_spent());
        }
        let budget = &mut self.new_budget();
        Outcomes::new(self.session, grid.spot(pos), risk, budget)
    }

    /// One of the layouts that fit, each as likely as any other. The same position and `seed` give
    /// the same layout on every platform, though a later release may draw another. On an undealt
    /// board no first click is protected. Without a mine total, the layout that has no safe cell is
    /// never drawn.
    ///
    /// # Errors
    /// If the risks are not exact, or memory runs out.
    pub fn sample(&self, seed: u64) -> Result<DynLayout, Error> {
        self.draw(&mut Dice::new(seed))
    }

    /// Independent samples without end. The first is [`sample`](Self::sample)'s.
    pub fn samples(&self, seed: u64) -> impl Iterator<Item = Result<DynLayout, Error>> {
        let mut dice = Dice::new(seed);
        core::iter::repeat_with(move || self.draw(&mut dice))
    }

    /// A board with the mines of [`sample`](Self::sample), and the position's open cells, flags, hits
    /// and lives.
    ///
    /// # Errors
    /// As for `sample`.
    pub fn sample_board(&self, seed: u64) -> Result<DynBoard, Error> {
        let known = self.session.known();
        let mut board = DynBoard::from_layout(self.sample(seed)?)?;
        board.set_lives(known.count(|word| word.hits).saturating_add(known.lives_left.max(1)))?;
        for spot in known.all(|word| word.hits) {
            board.reveal(known.grid.pos(spot))?;
        }
        for spot in known.all(|word| word.flags) {
            board.set_mark(known.grid.pos(spot), Mark::Flag)?;
        }
        board.open_words(known.grid.words().map(|(index, at, _)| (index, known.words[at].open)));
        Ok(board)
    }

    /// Solves again, with a whole budget, for only the layouts in which `pos` is safe.
    ///
    /// # Errors
    /// If there are none, `pos` is no cell, memory runs out, or it is cancelled.
    pub fn given_safe(self, pos: impl Into<Pos>) -> Result<Self, Error> {
        self.given(pos.into(), false)
    }

    /// Solves again, with a whole budget, for only the layouts in which `pos` is a mine.
    ///
    /// # Errors
    /// As for [`given_safe`](Self::given_safe).
    pub fn given_mine(self, pos: impl Into<Pos>) -> Result<Self, Error> {
        self.given(pos.into(), true)
    }

    fn given(self, pos: Pos, mine: bool) -> Result<Self, Error> {
        let risk = self.risk(self.session.known().shape.check(pos)?).unwrap_or(0.0);
        if risk == f64::from(u8::from(!mine)) {
            return Err(Error::ImpossibleCondition { pos });
        }
        self.session.assume(pos, mine);
        self.solve()
    }

    fn draw(&self, dice: &mut Dice) -> Result<DynLayout, Error> {
        self.session.sample(dice)?.ok_or(self.budget_spent())
    }

    fn budget_spent(&self) -> Error {
        Error::BudgetSpent { budget: self.budget }
    }
}

impl fmt::Debug for Solved<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solved")
            .field("size", &self.session.known().grid.size)
            .field("exact", &self.is_exact())
            .finish_non_exhaustive()
    }
}
