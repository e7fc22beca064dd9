//! Deals candidates until one meets the request.

use super::judge::Judge;
use super::method::Method;
use super::progress::Meter;
use super::repair::Repairer;
use super::{Error, Request, Version, census};
use crate::grid::Dynamic;
use crate::grid::random::Stream;
use crate::layout::DynLayout;
use crate::stats;

/// The cells that are drawn in the time of one step.
const CELLS_PER_STEP: u32 = 8;

/// Finds the layout of a request that has passed its check.
pub(super) fn run(request: &Request, meter: &mut Meter<'_>) -> Result<DynLayout, Error> {
    let Request { size, mine_count, start, version: Version::V1, .. } = *request;
    let mut candidates = Candidates {
        request,
        stream: Stream::new(request.seed, Stream::DEAL),
        layout: DynLayout::blank(Dynamic(size))?,
    };
    if !request.no_guess && request.bbbv.is_none() {
        candidates.deal()?;
    } else if !request.no_guess {
        while !candidates.next(meter)?.is_in_range() {}
    } else {
        census::refuse_two_lines(request)?;
        let mut judge = Judge::new(size, mine_count, start)?;
        match Method::of(request) {
            Method::Rejection => candidates.reject(&mut judge, meter)?,
            Method::Repair => candidates.repair(&mut judge, meter)?,
        }
    }
    Ok(candidates.layout)
}

/// The deals of a seed, one after another.
struct Candidates<'a> {
    request: &'a Request,
    stream: Stream,
    layout: DynLayout,
}

impl Candidates<'_> {
    fn deal(&mut self) -> Result<(), Error> {
        let Self { request, stream, layout } = self;
        let next_word = || stream.next_word();
        Ok(layout.deal_with(request.mine_count, request.first_click(), request.start, next_word)?)
    }

    fn next(&mut self, meter: &mut Meter<'_>) -> Result<&Self, Error> {
        let Request { size, bbbv, .. } = *self.request;
        let drawn = self.request.rarer_cells() / CELLS_PER_STEP;
        // The 3BV of a wide layout takes several times as long as its clues.
        let per_word = if bbbv.is_some() && size.words_per_row() > 1 { 8 } else { 1 };
        meter.spend(4 + per_word * size.word_count() as u64 + u64::from(drawn))?;
        meter.progress.candidates += 1;
        self.deal()?;
        Ok(self)
    }

    fn is_in_range(&self) -> bool {
        self.request.bbbv.is_none_or(|(min, max)| (min..=max).contains(&stats::bbbv(&self.layout)))
    }

    /// Stops at the first candidate that meets the request as it is.
    fn reject(&mut self, judge: &mut Judge, meter: &mut Meter<'_>) -> Result<(), Error> {
        // A sole layout opens at the first click, and its board may be too large to list.
        let few_layouts = census::count(self.request).filter(|&count| count > 1);
        while !(self.next(meter)?.is_in_range() && judge.accepts(self.layout.planes(), meter)?) {
            // By now, trying every layout at most doubles the work.
            if few_layouts == Some(meter.progress.candidates) {
                census::refuse_if_none(self.request, judge, meter)?;
            }
        }
        Ok(())
    }

    /// Stops at the first candidate that meets the request once it is repaired.
    fn repair(&mut self, judge: &mut Judge, meter: &mut Meter<'_>) -> Result<(), Error> {
        let mut repairer = Repairer::new(self.request);
        loop {
            self.next(meter)?;
            if repairer.repair(&mut self.layout, &mut judge.sheet, meter)? && self.is_in_range() {
                return Ok(());
            }
        }
    }
}
