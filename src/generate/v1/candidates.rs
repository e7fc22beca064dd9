//! The stream of layouts that a search chooses from.

use super::method::is_rejection;
use crate::generate::{Error, Request, Tariff, census};
use crate::grid::Shape;
use crate::grid::budget::Budget;
use crate::grid::random::Stream;
use crate::layout::DynLayout;
use crate::stats;

/// The deals of a seed, one after another.
pub(super) struct Candidates<'a> {
    pub(super) request: &'a Request<Shape>,
    stream: Stream,
    pub(super) layout: DynLayout,
    pub(super) dealt: u64,
    steps_to_draw: u64,
}

impl<'a> Candidates<'a> {
    pub(super) fn new(request: &'a Request<Shape>, tariff: Tariff) -> Result<Self, Error> {
        Ok(Self {
            request,
            stream: Stream::new(request.seed, Stream::DEAL),
            layout: DynLayout::blank(request.shape())?,
            dealt: 0,
            steps_to_draw: tariff.steps_to_draw(request),
        })
    }

    pub(super) fn deal(&mut self) -> Result<(), Error> {
        let Self { request, stream, layout, .. } = self;
        let next_word = || stream.next_word();
        Ok(layout.deal_with(request.mine_count, request.first_click(), request.start, next_word)?)
    }

    /// The steps that it takes to count a layout's clues and check its 3BV.
    pub(super) fn steps_to_read(&self) -> u64 {
        let size = self.request.shape.size();
        let Request { bbbv, .. } = *self.request;
        // The 3BV of a wide layout takes several times as long as its clues.
        let per_word = if bbbv.is_some() && size.words_per_row() > 1 { 8 } else { 1 };
        // A shape's deal is laid round its holes, and each word has more neighbours to look up.
        let for_shape = if self.request.shape.is_plain() { 0 } else { 12 };
        4 + (per_word + for_shape) * size.word_count() as u64
    }

    pub(super) fn next(&mut self, budget: &mut Budget) -> Result<(), Error> {
        budget.pay(self.steps_to_read() + self.steps_to_draw)?;
        self.dealt += 1;
        budget.candidates += 1;
        self.deal()
    }

    pub(super) fn next_is_in_range(&mut self, budget: &mut Budget) -> Result<bool, Error> {
        self.next(budget)?;
        let is_in_range = self.is_in_range();
        // Only deals that are taken as they are have a bound on their spread.
        if !is_in_range && self.dealt == 1 && is_rejection(self.request) {
            census::refuse_out_of_reach(self.request, stats::bbbv(&self.layout))?;
        }
        Ok(is_in_range)
    }

    pub(super) fn is_in_range(&self) -> bool {
        self.request.has_bbbv_of(&self.layout)
    }
}
