//! Version 1 of the search. Every choice made in this folder is frozen, because a seed names its
//! layout for ever. `docs/seeds.md` specifies them.
//!
//! The rest of `generate` only answers questions that have one right answer, such as what a rule
//! proves. It may be made faster, but must not take more steps.

mod islands;
mod method;
mod puzzle;
mod repair;
mod walk;

use self::islands::Islands;
pub(super) use self::method::is_rejection;
pub(super) use self::puzzle::puzzle;
use self::repair::Repairer;
use self::walk::Walker;
use super::judge::Judge;
use super::{Difficulty, Error, Request, Tariff, census};
use crate::grid::Shape;
use crate::grid::budget::Budget;
use crate::grid::random::Stream;
use crate::layout::DynLayout;
use crate::stats;

/// Finds the layout of a request that has passed its check.
pub(super) fn search(
    request: &Request<Shape>,
    tariff: Tariff,
    budget: &mut Budget,
) -> Result<DynLayout, Error> {
    if request.is_no_guess()
        && let Some(islands) = Islands::of(request, budget)?
    {
        return islands.search(tariff, budget);
    }
    search_whole(request, tariff, budget)
}

/// Finds the layout with no thought for islands, which a repair could never reach.
fn search_whole(
    request: &Request<Shape>,
    tariff: Tariff,
    budget: &mut Budget,
) -> Result<DynLayout, Error> {
    let mut candidates = Candidates::new(request, tariff)?;
    if request.is_no_guess() {
        census::refuse_at_once(request)?;
        let mut judge = Judge::new(&request.shape, request.start, budget)?;
        match request.difficulty {
            _ if is_rejection(request) => candidates.reject(&mut judge, budget)?,
            None => candidates.repair(&mut judge, budget)?,
            Some(wanted) => candidates.walk(wanted, &mut judge, budget)?,
        }
    } else if request.bbbv.is_some() {
        while !candidates.next_is_in_range(budget)? {}
    } else {
        candidates.deal()?;
    }
    Ok(candidates.layout)
}

/// The deals of a seed, one after another.
struct Candidates<'a> {
    request: &'a Request<Shape>,
    stream: Stream,
    layout: DynLayout,
    dealt: u64,
    steps_to_draw: u64,
}

impl<'a> Candidates<'a> {
    fn new(request: &'a Request<Shape>, tariff: Tariff) -> Result<Self, Error> {
        Ok(Self {
            request,
            stream: Stream::new(request.seed, Stream::DEAL),
            layout: DynLayout::blank(request.shape())?,
            dealt: 0,
            steps_to_draw: tariff.steps_to_draw(request),
        })
    }

    fn deal(&mut self) -> Result<(), Error> {
        let Self { request, stream, layout, .. } = self;
        let next_word = || stream.next_word();
        Ok(layout.deal_with(request.mine_count, request.first_click(), request.start, next_word)?)
    }

    /// The steps that it takes to count a layout's clues and check its 3BV.
    fn steps_to_read(&self) -> u64 {
        let size = self.request.shape.size();
        let Request { bbbv, .. } = *self.request;
        // The 3BV of a wide layout takes several times as long as its clues.
        let per_word = if bbbv.is_some() && size.words_per_row() > 1 { 8 } else { 1 };
        // A shape's deal is laid round its holes, and each word has more neighbours to look up.
        let for_shape = if self.request.shape.is_plain() { 0 } else { 12 };
        4 + (per_word + for_shape) * size.word_count() as u64
    }

    fn next(&mut self, budget: &mut Budget) -> Result<(), Error> {
        budget.pay(self.steps_to_read() + self.steps_to_draw)?;
        self.dealt += 1;
        budget.candidates += 1;
        self.deal()
    }

    fn next_is_in_range(&mut self, budget: &mut Budget) -> Result<bool, Error> {
        self.next(budget)?;
        let is_in_range = self.is_in_range();
        // Only deals that are taken as they are have a bound on their spread.
        if !is_in_range && self.dealt == 1 && is_rejection(self.request) {
            census::refuse_out_of_reach(self.request, stats::bbbv(&self.layout))?;
        }
        Ok(is_in_range)
    }

    fn is_in_range(&self) -> bool {
        self.request.has_bbbv_of(&self.layout)
    }

    /// Stops at the first candidate that meets the request as it is.
    fn reject(&mut self, judge: &mut Judge, budget: &mut Budget) -> Result<(), Error> {
        let wanted = self.request.difficulty;
        // A sole plain layout opens at the first click, and its board may be too large to list.
        let is_plain = self.request.shape.is_plain();
        let few_layouts = method::few_layouts(self.request).filter(|&count| count > 1 || !is_plain);
        while !(self.next_is_in_range(budget)? && judge.meets(&self.layout, wanted, budget)?) {
            // By now, trying every layout at most doubles the work.
            if few_layouts == Some(self.dealt) {
                census::refuse_if_none(self.request, judge, budget)?;
            }
        }
        Ok(())
    }

    /// Stops at the first candidate that meets the request once it is repaired.
    fn repair(&mut self, judge: &mut Judge, budget: &mut Budget) -> Result<(), Error> {
        let mut repairer = Repairer::new(self.request)?;
        loop {
            self.next(budget)?;
            if repairer.repair(&mut self.layout, &mut judge.board, budget)? && self.is_in_range() {
                return Ok(());
            }
        }
    }

    /// Stops at the first candidate that has the grade as it is, or after a repair and a walk.
    fn walk(
        &mut self,
        wanted: Difficulty,
        judge: &mut Judge,
        budget: &mut Budget,
    ) -> Result<(), Error> {
        let mut repairer = Repairer::new(self.request)?;
        let mut walker = Walker::new(self.request.seed, wanted);
        let mut trials = method::trials(self.request);
        loop {
            // Every candidate is tried as it is, so that no layout is out of reach.
            let is_in_range = self.next_is_in_range(budget)?;
            if is_in_range && judge.meets(&self.layout, Some(wanted), budget)? {
                return Ok(());
            }
            if trials > 0 {
                trials -= u32::from(is_in_range);
            } else if repairer.repair(&mut self.layout, &mut judge.board, budget)?
                && self.is_in_range()
                && walker.walk(self, judge, budget)?
            {
                return Ok(());
            }
        }
    }
}
