//! The work that one board may cost, shared among its searches.
//!
//! Each search's default budget lasts some seconds by itself, and a board can call for several. So
//! they all draw on one allowance. A search does not tell how many steps it took: it is charged all
//! that it was given, and so starts with few and is tried again with more. The prices are fixed
//! estimates in nanoseconds, so the answers are the same on every machine.
//!
//! Each board of a series has an allowance of its own. Only the [`Deadline`] is shared.

use minesweeper::file::Contents;
use minesweeper::{Limits, Size, generate, solver, stats};

use crate::analyze::Options;
use crate::analyze::deadline::{self, Deadline, Place};
use crate::common::run::Failure;

const WORK_PER_MEBIBYTE: u64 = 3_800_000_000;

/// Measuring and printing a cell.
const CELL_PRICE: u64 = 350;
/// What the solver does for a cell without taking steps.
const POSITION_CELL_PRICE: u64 = 1200;
/// What it does on top of that when it has to estimate.
const ESTIMATED_CELL_PRICE: u64 = 3500;
/// What the search for the fewest clicks does for a cell without taking steps: it sweeps the first
/// [`stats::FREE_CELLS`], and writes down a win for all.
const SWEPT_CELL_PRICE: u64 = 4000;
const CLICKED_CELL_PRICE: u64 = 200;
/// What a game's odds, and its review, cost for a cell without taking steps.
const ODDS_CELL_PRICE: u64 = 400;
const REVIEWED_CELL_PRICE: u64 = 100;

/// Each try gets this many times the steps of the one before.
const GROWTH: u64 = 8;

/// More than the allowance gives to any search.
const AMPLE_BUDGET: u64 = 200_000_000;

/// What a kind of search costs.
#[derive(Clone, Copy)]
pub struct Search {
    most_steps: u64,
    step_price: u64,
    /// What each try costs besides its steps.
    setup_price: u64,
}

impl Search {
    pub const GRADE: Self = Self::new(generate::DEFAULT_BUDGET, 40);
    pub const QUESTION: Self = Self::new(solver::DEFAULT_BUDGET, 40);
    pub const PERFECT_PLAY: Self = Self::new(solver::DEFAULT_BUDGET, 180);

    const fn new(most_steps: u64, step_price: u64) -> Self {
        Self { most_steps, step_price, setup_price: 0 }
    }

    /// Solving a position, and finding its hint within the same budget.
    pub fn solving(size: Size) -> Self {
        let setup_price =
            (POSITION_CELL_PRICE + ESTIMATED_CELL_PRICE) * u64::from(size.cell_count());
        Self { setup_price, ..Self::new(solver::DEFAULT_BUDGET, 80) }
    }

    /// A review takes five times the budget that it is given.
    pub fn review(size: Size) -> Self {
        let setup_price = REVIEWED_CELL_PRICE * u64::from(size.cell_count());
        Self { setup_price, ..Self::new(solver::DEFAULT_BUDGET, 200) }
    }

    pub fn fewest_clicks(size: Size) -> Self {
        let setup_price = clicks_price(size.cell_count().into());
        Self { setup_price, ..Self::new(stats::DEFAULT_BUDGET, 280) }
    }
}

fn clicks_price(cells: u64) -> u64 {
    SWEPT_CELL_PRICE * cells.min(stats::FREE_CELLS) + CLICKED_CELL_PRICE * cells
}

/// The work that a board has left.
#[derive(Clone, Copy)]
pub struct Allowance<'a> {
    options: &'a Options,
    left: u64,
    deadline: Deadline,
    place: Place,
    /// Whether the deadline has cut the steps of a try.
    was_hurried: bool,
}

impl<'a> Allowance<'a> {
    /// It grows with the file's `length`, and with a limit on cells that the user has raised.
    pub fn new(length: usize, options: &'a Options) -> Self {
        let mebibytes = length as f64 / f64::from(1 << 20);
        let times_raised = options.reading.limits().cells.div_ceil(Limits::default().cells);
        let scale = mebibytes.max(times_raised.max(1) as f64);
        let default_seconds = match options.budget {
            Some(_) => f64::INFINITY,
            None => scale * deadline::DEFAULT_SECONDS,
        };
        Self {
            options,
            left: (scale * WORK_PER_MEBIBYTE as f64) as u64,
            deadline: Deadline::after(options.max_seconds.unwrap_or(default_seconds)),
            place: Place::ALONE,
            was_hurried: false,
        }
    }

    /// A copy of this unspent allowance, for one board of a series.
    pub fn for_board(self, place: Place) -> Self {
        Self { place, ..self }
    }

    pub fn place(&self) -> Place {
        self.place
    }

    /// Pays for the work on `contents` that takes no steps. A board alone is always shown, but
    /// options that cost too much on it are refused.
    pub fn admit(&mut self, contents: &Contents) -> Result<(), Failure> {
        let Options { convert, position, budget, .. } = self.options;
        let view = contents.position().map(|position| position.view());
        let size = view.map(|view| view.size()).or(contents.layout().map(|layout| layout.size()));
        let cells = size.map_or(0, Size::cell_count).into();
        let price = match view {
            _ if convert.to.is_some() => CELL_PRICE * cells / 4,
            // Samples solve the position once more.
            Some(_) if position.sample.is_some() => 2 * POSITION_CELL_PRICE * cells,
            Some(_) => POSITION_CELL_PRICE * cells,
            None => CELL_PRICE * cells + self.price_of_options(cells),
        };
        let has_options = view.is_none() && self.price_of_options(cells) > 0;
        if has_options && price > self.left && budget.is_none() {
            return Err(format!(
                "these options on {cells} cells are past the limit on the work for one board; \
                 --budget {} lifts it",
                solver::DEFAULT_BUDGET
            )
            .into());
        }
        // Even the largest board gets the answers that come quickly.
        self.left = self.left.saturating_sub(price).max(WORK_PER_MEBIBYTE / 32);
        self.time_left_after(price).map(drop)
    }

    fn price_of_options(&self, cells: u64) -> u64 {
        let Options { clicks, review, .. } = self.options;
        u64::from(clicks.fewest_clicks) * clicks_price(cells)
            + u64::from(review.odds) * ODDS_CELL_PRICE * cells
            + u64::from(review.review || review.trend) * REVIEWED_CELL_PRICE * cells
    }

    /// Pays for a position whose risks had to be estimated, which nobody can tell in advance.
    pub fn pay_for_estimates(&mut self, size: Size) {
        self.left = self.left.saturating_sub(ESTIMATED_CELL_PRICE * u64::from(size.cell_count()));
    }

    /// The steps for a hint, which are at least those that solved its position. More steps may
    /// give a better hint, so there must be time for them all.
    pub fn steps_for_hint(&mut self, solved_with: u64) -> Result<u64, Failure> {
        if let Some(steps) = self.options.budget {
            return Ok(steps);
        }
        if self.was_hurried {
            return Err(self.deadline.missed(self.place));
        }
        let steps = self.buy(Search::QUESTION, self.spare()).max(solved_with);
        self.time_left_after(steps * Search::QUESTION.step_price)?;
        Ok(steps)
    }

    /// Gives `attempt` more and more steps, until its answer `is_final` or no more can be spared.
    /// It fails only if the deadline comes first.
    pub fn search<T>(
        &mut self,
        search: Search,
        mut attempt: impl FnMut(u64) -> T,
        is_final: impl Fn(&T) -> bool,
    ) -> Result<T, Failure> {
        if let Some(steps) = self.options.budget {
            return Ok(attempt(steps));
        }
        let work = (self.left / GROWTH.pow(2)).max(GROWTH * search.setup_price);
        let mut steps = self.buy(search, work);
        loop {
            let steps_in_time = self.time_left_after(search.setup_price)? / search.step_price;
            let is_hurried = steps_in_time < steps;
            self.was_hurried |= is_hurried;
            let answer = attempt(steps.min(steps_in_time));
            if is_final(&answer) {
                return Ok(answer);
            }
            if is_hurried {
                return Err(self.deadline.missed(self.place));
            }
            let affordable = self.spare().saturating_sub(search.setup_price) / search.step_price;
            let more = (GROWTH * steps).min(search.most_steps).min(affordable);
            if more <= steps {
                return Ok(answer);
            }
            self.left -= search.setup_price;
            steps = self.buy(search, more * search.step_price);
        }
    }

    /// Like [`search`](Self::search), for dealing or verifying within the limit on steps.
    pub fn within_limits<T>(
        &mut self,
        mut attempt: impl FnMut(Limits) -> T,
        is_final: impl Fn(&T) -> bool,
    ) -> Result<T, Failure> {
        let limits = self.options.reading.limits();
        if self.has_chosen_limit() || self.options.budget.is_some() {
            return Ok(attempt(limits));
        }
        let search = Search::new(limits.steps, 60);
        self.search(search, |steps| attempt(limits.with_steps(steps)), is_final)
    }

    /// Whether there is work left for the part of `search` that takes no steps.
    pub fn can_begin(&self, search: Search) -> bool {
        self.options.budget.is_some() || search.setup_price <= self.spare()
    }

    /// Whether the user has set the limit on steps.
    pub fn has_chosen_limit(&self) -> bool {
        self.options.reading.limits.max_steps.is_some()
    }

    /// Why a search gave up, and what to do about it.
    pub fn shortfall(&self) -> String {
        match self.options.budget {
            Some(steps) => format!("the budget of {steps} steps was spent; --budget raises it"),
            None => format!("the default budget was spent; --budget {AMPLE_BUDGET} allows more"),
        }
    }

    /// The time that the series would have left after `work`, or the error that stops it.
    fn time_left_after(&self, work: u64) -> Result<u64, Failure> {
        let left = self.deadline.left(self.place).checked_sub(work);
        left.ok_or_else(|| self.deadline.missed(self.place))
    }

    /// The most that one try may cost. It leaves a little for the board's other searches.
    fn spare(&self) -> u64 {
        self.left - self.left / 8
    }

    /// Pays for as many steps as `work` buys, and at least one.
    fn buy(&mut self, search: Search, work: u64) -> u64 {
        let steps = (work.min(self.spare()) / search.step_price).clamp(1, search.most_steps);
        self.left = self.left.saturating_sub(steps * search.step_price);
        steps
    }
}
