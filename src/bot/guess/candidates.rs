//! Picks the candidate guesses by a rough score, and ranks them by their scores after one clue.

use alloc::collections::BinaryHeap;
use alloc::vec::Vec;
use core::cmp::Reverse;

use super::fifty_fifties::FiftyFifties;
use super::lookahead::Lookahead;
use super::region::unknown_words;
use super::score::Scorer;
use super::terms::Terms;
use super::weights::{DEFAULT, ROUGH_INTERIOR, ROUGH_UNAVOIDABLE};
use crate::grid::budget::Budget;
use crate::grid::geometry::{Spot, spots_of};
use crate::grid::{bits, memory};
use crate::solver::session::Exact;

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
    /// Scores the most promising live cells of `region`. The 50/50s must have been found. If any
    /// is forced, only the cells of such 50/50s are scored. A score that lies more than `margin`
    /// below the best may be too low.
    pub(super) fn rank(
        &mut self,
        ahead: &mut Lookahead<'_>,
        region: &[u64],
        breadth: Breadth,
        margin: f64,
        budget: &mut Budget,
    ) -> Result<(), crate::Error> {
        let Self { fifty_fifties, scorer, rough, candidates } = self;
        let position = &ahead.position;
        scorer.prepare(position, region, fifty_fifties)?;
        if fifty_fifties.forced.is_empty() {
            let words = unknown_words(position.known, region);
            rough.rank(words.flat_map(|word| rough_scores(position, fifty_fifties, word)))?;
        } else {
            let is_inside = |&&spot: &&Spot| region[spot as usize / 64] >> (spot % 64) & 1 != 0;
            rough.rank(fifty_fifties.forced.iter().filter(is_inside).map(|&spot| (0.0, spot)))?;
        }
        candidates.clear();
        memory::reserve(candidates, breadth.most)?;
        let mut cut_off = f64::MIN;
        while let Some((rough_score, spot)) = rough.pop()
            && rough_score >= cut_off
            && candidates.len() < breadth.most
        {
            let unavoidable = fifty_fifties.unavoidable_at(spot);
            let hopeless = candidates.first().map_or(f64::MIN, |best| best.score - margin - TIE);
            if let Some(terms) = scorer.measure(ahead, spot, unavoidable, hopeless, budget)? {
                cut_off = cut_off.max(rough_score - breadth.window);
                let score = terms.score(DEFAULT);
                let place = candidates.iter().take_while(|it| score <= it.score + TIE).count();
                candidates.insert(place, Candidate { spot, score, terms });
            }
        }
        Ok(())
    }
}

/// The cells of word `at` that are worth scoring, each with a cheap stand-in for its score.
#[inline(always)]
fn rough_scores(
    position: &Exact<'_>,
    fifty_fifties: &FiftyFifties,
    (at, cells): (usize, u64),
) -> impl Iterator<Item = (f64, Spot)> {
    let grid = position.known.grid;
    let interior = |at| position.frontier.interior_word(position.known, at);
    let counts = grid.block_counts(at, interior);
    let own = interior(at);
    // A cell with the most interior neighbours there can be is never the best.
    let cells = cells & bits::less_than(counts, grid.most_neighbours() + 1);
    spots_of(at, cells).map(move |spot| {
        let neighbours = bits::number_at(counts, spot) - (own >> (spot % 64) & 1) as u8;
        let unavoidable = fifty_fifties.unavoidable_at(spot).total();
        let risk = position.risk_at(spot) - ROUGH_UNAVOIDABLE * unavoidable;
        (1.0 - risk - ROUGH_INTERIOR * f64::from(neighbours), spot)
    })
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
