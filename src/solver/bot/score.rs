//! Scores a guess by looking one clue ahead.
//!
//! The score is the chance of surviving the guess, times an estimate of how good the game is after
//! it, near 1 if it goes on without another guess. The weights are a least-squares fit to the
//! results of playing on from rival guesses on the same Expert boards: see `docs/bot.md`.

use alloc::vec::Vec;

use super::tosses::{Stake, Tosses};
use crate::grid::memory;
use crate::solver::budget::Budget;
use crate::solver::exact::{Engine, Trial};
use crate::solver::knowledge::{Knowledge, Spot, Word};

/// The interior cells that are watched as next guesses: those with the fewest unknown neighbours.
const INTERIOR_WATCHED: usize = 5;

/// The cost of a next guess when there is no cheaper one.
const HIGHEST_COST: f64 = 0.45;

/// A cell that may turn out safe, or be the next guess.
#[derive(Clone, Copy, Debug)]
struct Watched {
    spot: Spot,
    is_interior: bool,
    /// Its [`Stake`] in all.
    stake: f64,
}

/// The workspace for scoring the cells of one position.
#[derive(Clone, Debug, Default)]
pub(super) struct Scorer {
    /// The region's frontier, and a few of its interior cells.
    watched: Vec<Watched>,
}

impl Scorer {
    pub(super) fn prepare(
        &mut self,
        known: &Knowledge,
        engine: &Engine,
        region: &[Spot],
        tosses: &Tosses,
    ) -> Result<(), crate::Error> {
        self.watched.clear();
        let mut watch = |spot: Spot, is_interior: bool| {
            let stake = tosses.stake(spot).total();
            memory::push(&mut self.watched, Watched { spot, is_interior, stake })
        };
        let mut nooks = [(u8::MAX, 0); INTERIOR_WATCHED];
        for &spot in region {
            if engine.frontier.group_at(spot).is_some() {
                watch(spot, false)?;
            } else {
                keep_lowest(&mut nooks, (known.block(spot, Word::unknown).len(), spot));
            }
        }
        nooks.iter().filter(|nook| nook.0 < u8::MAX).try_for_each(|nook| watch(nook.1, true))?;
        // The safest first, so that most of the others can be passed over.
        self.watched.sort_unstable_by_key(|cell| (engine.risk_at(cell.spot).to_bits(), cell.spot));
        Ok(())
    }

    /// The score of guessing `cell`, or `None` if it is dead or the budget runs out.
    pub(super) fn score(
        &self,
        known: &Knowledge,
        engine: &mut Engine,
        trial: &mut Trial,
        cell: Spot,
        stake: Stake,
        budget: &mut Budget,
    ) -> Result<Option<f64>, crate::Error> {
        let future = trial.run(known, engine, cell, budget, |trial, engine, chances| {
            let mut future = 0.0;
            for (mines, chance) in (0..).zip(chances).filter(|&(_, chance)| chance > 0.0) {
                trial.show(engine, mines)?;
                let value = self.outlook(known, engine, trial, cell).value();
                future += chance * (value + 0.018 * chance);
            }
            Ok(future)
        })?;
        let Some(future) = future else { return Ok(None) };
        // What the outlook misses: a corner, for one, can still be guessed later.
        let is_corner = known.block(cell, |word| word.maybe | word.open).len() <= 4;
        let place = 0.0026 * f64::from(trial.interior_round(known, cell))
            - 0.0034 * f64::from(known.block(cell, Word::unknown).len() - 1)
            - 0.0086 * f64::from(engine.frontier.group_at(cell).is_none())
            - 0.0088 * f64::from(is_corner);
        let safety = 1.0 - engine.risk_at(cell);
        Ok(Some(safety * (future + place) + 0.72 * stake.coin + 0.66 * stake.wall))
    }

    /// The position that `trial` shows for `cell`.
    fn outlook(&self, known: &Knowledge, engine: &Engine, trial: &Trial, cell: Spot) -> Outlook {
        let mut outlook = Outlook { safe_cells: 0, stall: 1.0, costs: [HIGHEST_COST; 3] };
        for spot in known.near(cell, Word::unknown) {
            if spot != cell && engine.frontier.group_at(spot).is_none() {
                outlook.consider(known, trial, spot, 0.0);
            }
        }
        for &Watched { spot, is_interior, stake } in &self.watched {
            if spot != cell && !(is_interior && known.touches(spot, cell)) {
                outlook.consider(known, trial, spot, stake);
            }
        }
        outlook
    }
}

/// What a position offers for the next move. Dead cells offer nothing.
struct Outlook {
    safe_cells: u8,
    /// Roughly, the chance that revealing them all proves no other cell safe.
    stall: f64,
    /// The three cheapest guesses. A cost is a risk, adjusted for tosses and for progress.
    costs: [f64; 3],
}

impl Outlook {
    #[inline(always)]
    fn consider(&mut self, known: &Knowledge, trial: &Trial, spot: Spot, stake: f64) {
        let risk = trial.risk_at(spot);
        let least_cost = risk - 0.7 * if stake < risk { stake } else { risk };
        if risk > 0.0 && least_cost >= self.costs[2] || risk == 1.0 {
            return;
        }
        let (mut mines, mut variance, mut likeliest) = (risk, 0.0, 1.0);
        for next in known.neighbours(spot) {
            let risk = trial.risk_at(next);
            mines += risk;
            variance += risk * (1.0 - risk);
            likeliest *= 0.5 + (risk - 0.5).abs();
        }
        // A block that always holds as many mines makes its cell dead. Its risks then add up to a
        // whole number, as others seldom do.
        if (mines - f64::from((mines + 0.5) as u8)).abs() < 1e-9 {
            return;
        }
        if risk == 0.0 {
            self.safe_cells = (self.safe_cells + 1).min(8);
            self.stall *= variance / (variance + 0.5);
        } else {
            keep_lowest(&mut self.costs, least_cost + 0.1 * (1.0 - likeliest));
        }
    }

    fn value(&self) -> f64 {
        let [first, second, third] = self.costs;
        let guess_now = 0.040 - 0.14 * first - 0.16 * second;
        let guess_soon = 0.030 - 0.59 * first - 0.31 * third;
        let now =
            if self.safe_cells == 0 { guess_now } else { 0.0042 * f64::from(self.safe_cells) };
        1.0 + now + self.stall * guess_soon
    }
}

/// Offers `item` to `lowest`, which is in rising order.
#[inline(always)]
fn keep_lowest<T: PartialOrd>(lowest: &mut [T], mut item: T) {
    if lowest.last().is_some_and(|last| item >= *last) {
        return;
    }
    for kept in lowest {
        if item < *kept {
            core::mem::swap(kept, &mut item);
        }
    }
}
