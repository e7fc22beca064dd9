//! Picks the candidate guesses by a rough score, and ranks them by their scores after one clue.

use alloc::collections::BinaryHeap;
use alloc::vec::Vec;
use core::cmp::Reverse;

use super::fifty_fifties::FiftyFifties;
use super::lookahead::Lookahead;
use super::score::Scorer;
use super::terms::Terms;
use super::weights::{DEFAULT, ROUGH_INTERIOR, ROUGH_UNAVOIDABLE};
use crate::grid::budget::Budget;
use crate::grid::geometry::Spot;
use crate::grid::memory;

/// Scores that are closer than this differ only by rounding.
pub(super) const TIE: f64 = 1e-12;

/// Which cells of a ranking get a closer look.
#[derive(Clone, Copy)]
pub(super) struct Breadth {
    /// The most cells.
    pub(super) most: usize,
    /// How far a cell's score may lie below the best.
    pub(super) window: f64,
}

/// A guess that has been scored.
#[derive(Clone, Copy, Debug)]
pub(in crate::bot) struct Candidate {
    pub(in crate::bot) spot: Spot,
    pub(super) score: f64,
    pub(in crate::bot) terms: Terms,
}

/// The workspace for ranking the guesses of one position.
#[derive(Clone, Debug, Default)]
pub(super) struct Ranker {
    pub(super) fifty_fifties: FiftyFifties,
    pub(super) scorer: Scorer,
    pub(super) rough: RoughRanking,
    /// The best first.
    pub(super) candidates: Vec<Candidate>,
}

impl Ranker {
    /// Scores the most promising live cells of `region`. The 50/50s must have been found.
    pub(super) fn rank(
        &mut self,
        ahead: &mut Lookahead<'_>,
        region: &[Spot],
        breadth: Breadth,
        budget: &mut Budget,
    ) -> Result<(), crate::Error> {
        let Self { fifty_fifties, scorer, rough, candidates } = self;
        scorer.prepare(&ahead.position, region, fifty_fifties)?;
        rough.rank(
            region
                .iter()
                .filter_map(|&spot| Some((rough_score(ahead, fifty_fifties, spot)?, spot))),
        )?;
        candidates.clear();
        memory::reserve(candidates, breadth.most)?;
        let mut cut_off = f64::MIN;
        while let Some((rough_score, spot)) = rough.pop()
            && rough_score >= cut_off
            && candidates.len() < breadth.most
        {
            if let Some(terms) =
                scorer.measure(ahead, spot, fifty_fifties.unavoidable_at(spot), budget)?
            {
                cut_off = cut_off.max(rough_score - breadth.window);
                let score = terms.score(DEFAULT);
                let place = candidates.iter().take_while(|it| score <= it.score + TIE).count();
                candidates.insert(place, Candidate { spot, score, terms });
            }
        }
        Ok(())
    }
}

/// A cheap stand-in for a cell's score, or `None` if it is not worth scoring. If any 50/50 is
/// forced, only the cells of such 50/50s are.
fn rough_score(ahead: &Lookahead<'_>, fifty_fifties: &FiftyFifties, spot: Spot) -> Option<f64> {
    if !fifty_fifties.forced.is_empty() {
        return fifty_fifties.forced.binary_search(&spot).is_ok().then_some(0.0);
    }
    // A cell with the most interior neighbours there can be is never the best.
    let most = ahead.position.known.grid.most_neighbours();
    let interior = Some(ahead.interior_round(spot)).filter(|&cells| cells < most)?;
    let risk = ahead.position.risk_at(spot)
        - ROUGH_UNAVOIDABLE * fifty_fifties.unavoidable_at(spot).total();
    Some(1.0 - risk - ROUGH_INTERIOR * f64::from(interior))
}

/// Cells by falling rough score, and then in reading order.
#[derive(Clone, Debug, Default)]
pub(super) struct RoughRanking(BinaryHeap<(u64, Reverse<Spot>)>);

impl RoughRanking {
    pub(super) fn rank(
        &mut self,
        mut cells: impl Iterator<Item = (f64, Spot)>,
    ) -> Result<(), crate::Error> {
        let mut list = core::mem::take(&mut self.0).into_vec();
        list.clear();
        // Numbers that are not negative have the same order as their bits.
        let key = |rough_score: f64| if rough_score > 0.0 { rough_score.to_bits() } else { 0 };
        cells.try_for_each(|(rough_score, spot)| {
            memory::push(&mut list, (key(rough_score), Reverse(spot)))
        })?;
        self.0 = list.into();
        Ok(())
    }

    pub(super) fn pop(&mut self) -> Option<(f64, Spot)> {
        self.0.pop().map(|(key, Reverse(spot))| (f64::from_bits(key), spot))
    }
}
