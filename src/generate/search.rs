//! Hands a request to the search of its version.

use core::ops::ControlFlow;

use super::{Error, Puzzle, Request, Tariff, Version, census, v1};
use crate::grid::Shape;
use crate::grid::budget::{Budget, Progress};
use crate::layout::{DynLayout, FirstClick};

impl<S: Clone + Into<Shape>> Request<S> {
    /// Whether every layout that meets the request is equally likely. That is so on the plain
    /// standard levels, and whenever the request is not no-guess. Other boards may need their mines
    /// moved.
    #[must_use]
    pub fn is_uniform(&self) -> bool {
        self.check().is_err() || v1::is_rejection(&self.shaped())
    }

    /// Finds the layout.
    ///
    /// # Errors
    /// If [`check`](Self::check) fails, no layout is no-guess or has the grade, or the budget or
    /// memory runs out.
    pub fn generate(&self) -> Result<DynLayout, Error> {
        self.generate_with(|_| ControlFlow::Continue(()))
    }

    /// Like [`generate`](Self::generate), and calls `report` when a search begins and then after
    /// about each millisecond of work. An ordinary deal is no search, and makes no report.
    ///
    /// ```
    /// use core::ops::ControlFlow::{Break, Continue};
    /// use minesweeper::Level;
    /// use minesweeper::generate::{Error, Request};
    ///
    /// let hopeless = Request::from_level(Level::Expert, 1).with_bbbv(2..=3);
    /// let result = hopeless.generate_with(|progress| {
    ///     if progress.candidates < 10_000 { Continue(()) } else { Break(()) }
    /// });
    /// assert_eq!(result, Err(Error::Cancelled));
    /// ```
    ///
    /// # Errors
    /// Also if `report` breaks.
    pub fn generate_with(
        &self,
        mut report: impl FnMut(Progress) -> ControlFlow<()>,
    ) -> Result<DynLayout, Error> {
        self.search(Tariff::Budget, &mut Budget::with_report(self.budget(), &mut report))
    }

    /// Makes a pencil puzzle: some of a layout's numbers, which leave one solution even without the
    /// mine count. No clue is spare, unless a [grade](Self::with_difficulty) is asked for. Then the
    /// hardest cell has that grade. A puzzle has no first click, so the start, the first-click rule
    /// and no-guess do not count. `docs/seeds.md` specifies the search.
    ///
    /// ```
    /// use minesweeper::Size;
    /// use minesweeper::generate::{Difficulty, Request};
    ///
    /// let request = Request::new(Size::new(8, 8)?, 16, 1).with_difficulty(Difficulty::TwoClues);
    /// let puzzle = request.puzzle()?;
    /// assert_eq!(puzzle.difficulty(), Difficulty::TwoClues);
    /// assert_eq!(puzzle.position()?.view().mine_total(), None);
    /// # Ok::<(), minesweeper::generate::Error>(())
    /// ```
    ///
    /// # Errors
    /// If the mines are too many, the 3BV range is empty or too high, the grade is `MineCount`, or
    /// the budget or memory runs out.
    pub fn puzzle(&self) -> Result<Puzzle, Error> {
        self.puzzle_with(|_| ControlFlow::Continue(()))
    }

    /// Like [`puzzle`](Self::puzzle), and calls `report` as
    /// [`generate_with`](Self::generate_with) does.
    ///
    /// # Errors
    /// Also if `report` breaks.
    pub fn puzzle_with(
        &self,
        mut report: impl FnMut(Progress) -> ControlFlow<()>,
    ) -> Result<Puzzle, Error> {
        let ordinary = Request::from_shape(self.shape(), self.mine_count, self.seed);
        let mut deals = ordinary.with_first_click(FirstClick::Any);
        deals.bbbv = self.bbbv;
        deals.check()?;
        census::refuse_puzzle(&deals, self.difficulty)?;
        let budget = &mut Budget::with_report(self.budget(), &mut report);
        match self.version() {
            Version::V1 => v1::puzzle(&deals, self.difficulty, budget),
        }
    }

    /// Finds the layout for a call that has a budget already, which takes the place of the
    /// request's.
    pub(crate) fn search(&self, tariff: Tariff, budget: &mut Budget) -> Result<DynLayout, Error> {
        self.check()?;
        match self.version() {
            Version::V1 => v1::search(&self.shaped(), tariff, budget),
        }
    }
}
