//! Placing a game's mines.
//!
//! A game from an ID or a save keeps the limits that it was opened within. A limit on steps that the
//! caller chose bounds each call. The default one bounds only the deal.

use core::ops::ControlFlow;

use crate::board::{Move, State};
use crate::game::{Error, Game};
use crate::generate::{self, DEFAULT_BUDGET, Progress, Request, Tariff};
use crate::grid::budget::Budget;
use crate::grid::{DEFAULT_STEPS, Pos, Shape};
use crate::layout::DynLayout;

/// Mines that are found but not placed yet, and the first click that they are for.
pub(in crate::game) struct Deal {
    pub(in crate::game) layout: DynLayout,
    start: Pos,
}

impl Game {
    /// Places the mines as a first reveal of `start` would, without revealing it. A game that has
    /// a [`start`](Self::start) already keeps that one, and a dealt game is left alone.
    /// From then on no other cell is protected.
    ///
    /// Call this before the first reveal to keep a long search off the clock.
    ///
    /// # Errors
    /// If `start` is no cell or no layout is found within the budget and the game's
    /// [limit](Self::from_id_within). The game stays undealt.
    pub fn deal(&mut self, start: impl Into<Pos>) -> Result<(), Error> {
        self.deal_with(start, DEFAULT_BUDGET, |_| ControlFlow::Continue(()))
    }

    /// Like [`deal`](Self::deal), with a budget of `steps`, and a `report` that follows the search
    /// as in [`generate_with`](crate::generate::Request::generate_with). More steps than the
    /// default budget also lift the default limit from an ID's deal.
    ///
    /// # Errors
    /// Also if `report` breaks.
    pub fn deal_with(
        &mut self,
        start: impl Into<Pos>,
        steps: u64,
        mut report: impl FnMut(Progress) -> ControlFlow<()>,
    ) -> Result<(), Error> {
        let budget = &mut Budget::with_report(steps.min(self.step_limit()), &mut report);
        self.deal_within(start.into(), steps, budget)
    }

    /// Deals the board that an ID names, if that is still to come. It may have been found with any
    /// budget, so a limit that the caller chose takes the default budget's place.
    pub(crate) fn deal_named_board(&mut self) -> Result<(), Error> {
        let Some(start) = self.start() else { return Ok(()) };
        let steps = if self.step_limit() == u64::MAX { DEFAULT_BUDGET } else { u64::MAX };
        self.deal_with(start, steps, |_| ControlFlow::Continue(()))
    }

    /// The size of the budget that each call makes.
    pub(super) fn step_limit(&self) -> u64 {
        self.limits.chosen().steps
    }

    /// Deals in at most `steps` of a call's `budget`. If it has fewer, the caller's limit is why.
    pub(in crate::game) fn deal_within(
        &mut self,
        start: Pos,
        steps: u64,
        budget: &mut Budget,
    ) -> Result<(), Error> {
        let deal = self.find_deal(start, steps, budget)?;
        deal.map_or(Ok(()), |deal| self.accept_deal(&deal))
    }

    /// The search of [`deal_within`](Self::deal_within). `None` if the game is dealt.
    pub(in crate::game) fn find_deal(
        &self,
        start: Pos,
        steps: u64,
        budget: &mut Budget,
    ) -> Result<Option<Deal>, Error> {
        let asked = self.board().shape().check(start)?;
        let (State::Undealt, Some(seed)) = (self.state(), self.recipe.seed) else {
            return Ok(None);
        };
        let start = self.recipe.start.unwrap_or(asked);
        let request = self.recipe.settings.request(seed).with_start(start);
        // A caller who gives more than the default budget has chosen to wait.
        let layout = if self.limits.leaves_steps_to_default() && steps <= DEFAULT_BUDGET {
            budget.share(DEFAULT_STEPS, |share| search(&request, steps, share))
        } else {
            search(&request, steps, budget)
        };
        Ok(Some(Deal { layout: layout?, start }))
    }

    pub(in crate::game) fn accept_deal(&mut self, deal: &Deal) -> Result<(), Error> {
        self.place_mines(&deal.layout)?;
        self.recipe.start = Some(deal.start);
        Ok(())
    }

    /// Whether `action`, whose cell is on the board, is the reveal that places the mines.
    pub(in crate::game) fn would_deal(&self, action: Move) -> bool {
        matches!(action, Move::Reveal(pos) if self.board().reveal_would_deal(pos))
    }

    /// Gives an undealt game its mines.
    pub(in crate::game) fn place_mines(&mut self, layout: &DynLayout) -> Result<(), crate::Error> {
        self.record.reserve_mines(layout.size(), 1)?;
        self.undo_stack.set_layout(layout, self.recipe.settings.first_click)?;
        self.record.push_mines(layout)
    }

    /// Replaces the mines of a game in play, unless an open cell would change. Tells whether it
    /// did. It can fail halfway unless the record has room for them.
    pub(in crate::game) fn move_mines(&mut self, layout: &DynLayout) -> Result<bool, crate::Error> {
        let fits = self.undo_stack.move_mines(layout);
        if fits {
            self.mine_moves += 1;
            self.record.push_mines(layout)?;
        }
        Ok(fits)
    }
}

/// Searches in at most `steps` of the generator's own, and within what is left of the `limit`.
fn search(request: &Request<Shape>, steps: u64, limit: &mut Budget) -> Result<DynLayout, Error> {
    let left = limit.left();
    let per_step = request.steps_per_limit_step();
    // A limit is to bound time, so it pays by time. A budget keeps its prices, so that one which
    // found a layout always will.
    let found = if left < steps {
        limit.subdivided(per_step, |small| {
            small.share(steps, |share| request.search(Tariff::Limit, share))
        })
    } else {
        limit.share(steps, |share| request.search(Tariff::Budget, share))
    };
    let is_limited = left < steps && left.saturating_mul(per_step) <= steps;
    found.map_err(|error| match error {
        generate::Error::BudgetSpent { .. } if is_limited => Error::over_steps(left),
        generate::Error::BudgetSpent { .. } => {
            generate::Error::BudgetSpent { budget: steps }.into()
        }
        error => error.into(),
    })
}

impl Error {
    /// The error for a search that stopped because the caller's limit made `budget` so small.
    pub(in crate::game) fn over_step_limit(budget: &Budget) -> Self {
        Self::over_steps(budget.allowed())
    }

    fn over_steps(limit: u64) -> Self {
        crate::Error::OverLimit { what: "steps", value: limit.saturating_add(1), limit }.into()
    }
}
