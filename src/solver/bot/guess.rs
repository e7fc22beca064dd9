//! Chooses a cell when none is safe.
//!
//! The first stage that has an answer decides: a sealed component, the endgame, a forced coin toss,
//! and the best score among the most promising cells of the largest region.

use alloc::collections::BinaryHeap;
use alloc::vec::Vec;
use core::cmp::Reverse;

use super::choice::opening_choice;
use super::endgame::Endgame;
use super::listing::{LISTED_CELLS, Scope};
use super::lookahead::{Lookahead, live_trial};
use super::region::Regions;
use super::score::Scorer;
use super::tosses::Tosses;
use super::weights::{PROMISE_BLUR, PROMISE_STAKE};
use super::{Choice, Strength};
use crate::board::State;
use crate::grid::geometry::Spot;
use crate::grid::memory;
use crate::solver::Error;
use crate::solver::budget::Budget;
use crate::solver::engine::Goal;
use crate::solver::knowledge::Word;
use crate::solver::solution::{Exact, Solution, Workspace};

/// Up to this many layouts, every guess is searched and the result is the best play there is.
const FULL_SEARCH: usize = 1000;

/// With more, each guess after the first is the better of this many promising cells.
const NARROW_BREADTH: usize = 2;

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

/// What each unknown neighbour takes off a cell's safety: only enough to break ties.
const CROWDING: f64 = 1e-9;

/// The workspace for guessing.
#[derive(Clone, Debug, Default)]
pub(in crate::solver) struct Guesser {
    pub(super) endgame: Endgame,
    tosses: Tosses,
    regions: Regions,
    pieces: Vec<u32>,
    scorer: Scorer,
    candidates: Candidates,
}

impl Guesser {
    /// The next cell to reveal in the position that `work` holds: a safe one if there is any, and
    /// otherwise a guess. `None` if the game is over or only mines are hidden.
    pub(in crate::solver) fn choose(
        &mut self,
        work: &mut Workspace,
        strength: Strength,
        budget: &mut Budget,
    ) -> Result<Option<Choice>, Error> {
        budget.check()?;
        match work.known.state {
            State::Undealt => return Ok(Some(opening_choice(&work.known))),
            State::Won | State::Lost => return Ok(None),
            State::Playing => work.known.apply_rules()?,
        }
        while !work.known.has_safe() {
            if let Some(solution) = work.solve(Goal::Risks, budget)?.record_proofs() {
                return self.guess(solution, strength, budget);
            }
            // New mines split components, and a guess needs the frontier without them.
            work.known.apply_rules()?;
        }
        Ok(work.known.all(Word::safe).next().map(|spot| Choice::at(&work.known, spot, 0.0, true)))
    }

    /// The cell to guess, if any is unknown. None is certain. With no budget left, it is the safest.
    pub(in crate::solver) fn guess(
        &mut self,
        mut solution: Solution<'_>,
        strength: Strength,
        budget: &mut Budget,
    ) -> Result<Option<Choice>, Error> {
        let best = match (solution.exact().filter(|it| it.engine.problem.cells > 0), strength) {
            (None, _) => None,
            (Some(position), Strength::Fast) => self.safest_live(position, budget)?,
            (Some(position), Strength::Default) => self.think(position, &DEFAULT, budget)?,
            (Some(position), Strength::Strong) => self.think(position, &STRONG, budget)?,
        };
        budget.check()?;
        let (known, risk) = (solution.known(), |spot| solution.risk_at(spot));
        let safest = || known.all(Word::unknown).min_by_key(|&spot| risk(spot).to_bits());
        Ok(best.or_else(safest).map(|spot| Choice::at(known, spot, risk(spot), solution.complete)))
    }

    fn safest_live(
        &mut self,
        mut position: Exact<'_>,
        budget: &mut Budget,
    ) -> Result<Option<Spot>, crate::Error> {
        // Of equally safe cells, one with few unknown neighbours is likelier to lead on.
        self.candidates.rank(position.known.all(Word::unknown).map(|spot| {
            let neighbours = f64::from(position.known.block(spot, Word::unknown).len());
            (1.0 - position.risk_at(spot) - CROWDING * neighbours, spot)
        }))?;
        while let Some((_, spot)) = self.candidates.pop() {
            if live_trial(&mut position, spot, budget)?.is_some() {
                return Ok(Some(spot));
            }
        }
        Ok(None)
    }

    fn think(
        &mut self,
        mut position: Exact<'_>,
        effort: &Effort,
        budget: &mut Budget,
    ) -> Result<Option<Spot>, crate::Error> {
        if let Some(best) = self.search_endgame(&position, effort, budget)? {
            return Ok(Some(best));
        }
        self.tosses.find(&mut position, budget)?;
        let Self { tosses, regions, pieces, scorer, candidates, .. } = self;
        let region = regions.find(position.known, tosses.forced.first().copied())?;
        scorer.prepare(&position, region, tosses)?;
        let mut ahead = Lookahead::new(position, pieces)?;
        candidates
            .rank(region.iter().filter_map(|&spot| Some((promise(&ahead, tosses, spot)?, spot))))?;

        let (mut best, mut cut_off, mut scored) = (None, f64::MIN, 0);
        while let Some((promise, spot)) = candidates.pop()
            && promise >= cut_off
            && scored < effort.candidates
        {
            let Some(score) = scorer.score(&mut ahead, spot, tosses.stake(spot), budget)? else {
                continue;
            };
            (cut_off, scored) = (cut_off.max(promise - effort.window), scored + 1);
            if best.is_none_or(|(most, _)| score > most + TIE) {
                best = Some((score, spot));
            }
        }
        Ok(best.map(|(_, spot)| spot).or(tosses.forced.first().copied()))
    }

    /// The best guess in a sealed component, or else in the whole position, if either is small.
    fn search_endgame(
        &mut self,
        position: &Exact<'_>,
        effort: &Effort,
        budget: &mut Budget,
    ) -> Result<Option<Spot>, crate::Error> {
        let scopes = [Scope::sealed(position), Scope::whole(position, effort.layouts)];
        for scope in scopes.into_iter().flatten() {
            // A search that does not finish must leave something for the score.
            let (best, spent) =
                budget.trying(effort.search_steps.min(budget.left() / 2), |share| {
                    if !self.endgame.listing.fill(position, scope, effort.layouts, share)? {
                        return Ok(None);
                    }
                    let is_few = self.endgame.listing.layouts.len() <= FULL_SEARCH;
                    let breadth = if is_few { LISTED_CELLS } else { NARROW_BREADTH };
                    let search = self.endgame.search(position.known, breadth, share);
                    search.map(|search| search?.best_guess())
                });
            budget.charge(spent);
            if let Some(best) = best? {
                return Ok(Some(best));
            }
        }
        Ok(None)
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
