//! Chooses a cell when none is safe.
//!
//! The first stage that has an answer decides: a sealed component, the endgame, a forced coin toss,
//! and the best score among the most promising cells of the largest region.

use alloc::collections::BinaryHeap;
use core::cmp::Reverse;

use super::Strength;
use super::endgame::{Endgame, FULL_SEARCH};
use super::region::Regions;
use super::score::Scorer;
use super::tosses::Tosses;
use crate::grid::memory;
use crate::solver::budget::Budget;
use crate::solver::exact::{Engine, Trial};
use crate::solver::knowledge::{Knowledge, Spot, Word};

/// What a strength spends on a guess.
struct Effort {
    /// The most layouts that an endgame may have.
    layouts: usize,
    /// The most steps that its search may take.
    search_steps: u64,
    /// The most cells that are scored.
    candidates: usize,
    /// How far their promise may lie below that of the first.
    window: f64,
}

const DEFAULT: Effort =
    Effort { layouts: FULL_SEARCH, search_steps: 300_000, candidates: 12, window: 0.09 };
const STRONG: Effort =
    Effort { layouts: 8000, search_steps: 2_000_000, candidates: 24, window: 0.14 };

/// Scores that are closer than this differ only by rounding.
const TIE: f64 = 1e-12;

/// The workspace for guessing.
#[derive(Clone, Debug, Default)]
pub(in crate::solver) struct Guesser {
    endgame: Endgame,
    tosses: Tosses,
    regions: Regions,
    trial: Trial,
    scorer: Scorer,
    candidates: Candidates,
}

impl Guesser {
    /// The cell to guess, if any is unknown. `engine` has just solved `known` and found nothing
    /// certain; `exact` tells whether its risks are exact. With no budget left, it is the safest.
    pub(in crate::solver) fn guess(
        &mut self,
        known: &Knowledge,
        engine: &mut Engine,
        exact: bool,
        strength: Strength,
        budget: &mut Budget,
    ) -> Result<Option<Spot>, crate::Error> {
        let best = match strength {
            _ if !exact || engine.frontier.unknown == 0 => None,
            Strength::Fast => self.safest_live(known, engine, budget)?,
            Strength::Default => self.think(known, engine, &DEFAULT, budget)?,
            Strength::Strong => self.think(known, engine, &STRONG, budget)?,
        };
        let safest = || known.all(Word::unknown).min_by_key(|&spot| engine.risk_at(spot).to_bits());
        Ok(best.or_else(safest))
    }

    fn safest_live(
        &mut self,
        known: &Knowledge,
        engine: &mut Engine,
        budget: &mut Budget,
    ) -> Result<Option<Spot>, crate::Error> {
        self.trial.prepare(known, engine)?;
        // Of equally safe cells, one with few unknown neighbours is likelier to lead on.
        self.candidates.rank(known.all(Word::unknown).map(|spot| {
            let crowding = f64::from(known.block(spot, Word::unknown).len());
            (1.0 - engine.risk_at(spot) - 1e-9 * crowding, spot)
        }))?;
        while let Some((_, spot)) = self.candidates.pop() {
            if self.trial.run(known, engine, spot, budget, |_, _, _| Ok(()))?.is_some() {
                return Ok(Some(spot));
            }
        }
        Ok(None)
    }

    fn think(
        &mut self,
        known: &Knowledge,
        engine: &mut Engine,
        effort: &Effort,
        budget: &mut Budget,
    ) -> Result<Option<Spot>, crate::Error> {
        for part in engine.sealed_part(known).map(Some).into_iter().chain([None]) {
            // A search that does not finish must leave something for the score.
            let steps = effort.search_steps.min(budget.0 / 2);
            let share = &mut Budget(steps);
            if self.endgame.listing.fill(known, engine, part, effort.layouts, share)?
                && let Some(best) = self.endgame.best_guess(known, share)?
            {
                return Ok(Some(best));
            }
            budget.charge(steps - share.0);
        }
        self.tosses.find(known, engine, budget)?;
        self.trial.prepare(known, engine)?;
        self.prepare_scoring(known, engine)?;

        let (mut best, mut cut_off, mut scored) = (None, f64::MIN, 0);
        while let Some((promise, spot)) = self.candidates.pop()
            && promise >= cut_off
            && scored < effort.candidates
        {
            let stake = self.tosses.stake(spot);
            let score = self.scorer.score(known, engine, &mut self.trial, spot, stake, budget)?;
            let Some(score) = score else { continue };
            (cut_off, scored) = (cut_off.max(promise - effort.window), scored + 1);
            if best.is_none_or(|(most, _)| score > most + TIE) {
                best = Some((score, spot));
            }
        }
        Ok(best.map(|(_, spot)| spot).or(self.tosses.forced.first().copied()))
    }

    /// Chooses a region, and ranks its cells by a cheap stand-in for their score. If any toss is
    /// forced, only the cells of such tosses are ranked.
    fn prepare_scoring(&mut self, known: &Knowledge, engine: &Engine) -> Result<(), crate::Error> {
        let forced = &self.tosses.forced;
        let region = self.regions.find(known, forced.first().copied())?;
        self.scorer.prepare(known, engine, region, &self.tosses)?;
        if !forced.is_empty() {
            let cells = region.iter().filter(|spot| forced.binary_search(spot).is_ok());
            return self.candidates.rank(cells.map(|&spot| (0.0, spot)));
        }
        self.candidates.rank(region.iter().filter_map(|&spot| {
            // Each interior neighbour blurs the clue. A cell that has eight is never the best.
            let blur = Some(self.trial.interior_round(known, spot)).filter(|&cells| cells < 8)?;
            let risk = engine.risk_at(spot) - 0.6 * self.tosses.stake(spot).total();
            Some((1.0 - risk - 0.006 * f64::from(blur), spot))
        }))
    }
}

/// Cells by falling promise, and then in reading order.
#[derive(Clone, Debug, Default)]
struct Candidates(BinaryHeap<(u64, Reverse<Spot>)>);

impl Candidates {
    fn rank(&mut self, mut cells: impl Iterator<Item = (f64, Spot)>) -> Result<(), crate::Error> {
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

    fn pop(&mut self) -> Option<(f64, Spot)> {
        self.0.pop().map(|(key, Reverse(spot))| (f64::from_bits(key), spot))
    }
}
