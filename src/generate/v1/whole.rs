//! The search on a whole board: by rejection, by repair, or by repair and a walk.

use super::candidates::Candidates;
use super::method::{self, is_rejection};
use super::repair::Repairer;
use super::walk::Walker;
use crate::generate::judge::Judge;
use crate::generate::{Difficulty, Error, Request, Tariff, census};
use crate::grid::Shape;
use crate::grid::budget::Budget;
use crate::layout::DynLayout;

/// Finds the layout with no thought for islands, which a repair could never reach.
pub(super) fn search_whole(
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

impl Candidates<'_> {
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
