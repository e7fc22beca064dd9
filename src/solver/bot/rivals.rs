//! Picks the cells that are worth scoring, and ranks them by their scores after one clue.

use alloc::collections::BinaryHeap;
use alloc::vec::Vec;
use core::cmp::Reverse;

use super::lookahead::Lookahead;
use super::score::Scorer;
use super::terms::Terms;
use super::tosses::Tosses;
use super::weights::{DEFAULT, PROMISE_BLUR, PROMISE_STAKE};
use crate::grid::geometry::Spot;
use crate::grid::memory;
use crate::solver::budget::Budget;

/// Scores that are closer than this differ only by rounding.
pub(super) const TIE: f64 = 1e-12;

/// Which cells of a ranking get a closer look.
#[derive(Clone, Copy)]
pub(super) struct Breadth {
    /// The most of them.
    pub(super) candidates: usize,
    /// How far they may lie below the first.
    pub(super) window: f64,
}

/// A guess that has been scored.
#[derive(Clone, Copy, Debug)]
pub(super) struct Rival {
    pub(super) spot: Spot,
    pub(super) score: f64,
    pub(super) terms: Terms,
}

/// The workspace for ranking the guesses of one position.
#[derive(Clone, Debug, Default)]
pub(super) struct Ranker {
    pub(super) tosses: Tosses,
    pub(super) scorer: Scorer,
    pub(super) candidates: Candidates,
    /// The best first.
    pub(super) rivals: Vec<Rival>,
}

impl Ranker {
    /// Scores the most promising live cells of `region`. The tosses must have been found.
    pub(super) fn rank(
        &mut self,
        ahead: &mut Lookahead<'_>,
        region: &[Spot],
        breadth: Breadth,
        budget: &mut Budget,
    ) -> Result<(), crate::Error> {
        let Self { tosses, scorer, candidates, rivals } = self;
        scorer.prepare(&ahead.position, region, tosses)?;
        candidates
            .rank(region.iter().filter_map(|&spot| Some((promise(ahead, tosses, spot)?, spot))))?;
        rivals.clear();
        memory::reserve(rivals, breadth.candidates)?;
        let mut cut_off = f64::MIN;
        while let Some((promise, spot)) = candidates.pop()
            && promise >= cut_off
            && rivals.len() < breadth.candidates
        {
            if let Some(terms) = scorer.measure(ahead, spot, tosses.stake(spot), budget)? {
                cut_off = cut_off.max(promise - breadth.window);
                let score = terms.score(DEFAULT);
                let place = rivals.iter().take_while(|it| score <= it.score + TIE).count();
                rivals.insert(place, Rival { spot, score, terms });
            }
        }
        Ok(())
    }
}

/// A cheap stand-in for a cell's score, or `None` if it is not worth scoring. If any toss is forced,
/// only the cells of such tosses are.
fn promise(ahead: &Lookahead<'_>, tosses: &Tosses, spot: Spot) -> Option<f64> {
    if !tosses.forced.is_empty() {
        return tosses.forced.binary_search(&spot).is_ok().then_some(0.0);
    }
    // A cell with eight interior neighbours is never the best.
    let blur = Some(ahead.interior_round(spot)).filter(|&cells| cells < 8)?;
    let risk = ahead.position.risk_at(spot) - PROMISE_STAKE * tosses.stake(spot).total();
    Some(1.0 - risk - PROMISE_BLUR * f64::from(blur))
}

/// Cells by falling promise, and then in reading order.
#[derive(Clone, Debug, Default)]
pub(super) struct Candidates(BinaryHeap<(u64, Reverse<Spot>)>);

impl Candidates {
    pub(super) fn rank(
        &mut self,
        mut cells: impl Iterator<Item = (f64, Spot)>,
    ) -> Result<(), crate::Error> {
        let mut list = core::mem::take(&mut self.0).into_vec();
        list.clear();
        // Numbers that are not negative have the same order as their bits.
        let key = |promise: f64| if promise > 0.0 { promise.to_bits() } else { 0 };
        cells.try_for_each(|(promise, spot)| {
            memory::push(&mut list, (key(promise), Reverse(spot)))
        })?;
        self.0 = list.into();
        Ok(())
    }

    pub(super) fn pop(&mut self) -> Option<(f64, Spot)> {
        self.0.pop().map(|(key, Reverse(spot))| (f64::from_bits(key), spot))
    }
}
