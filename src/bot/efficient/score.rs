//! Picks the reveal or chord that wastes the fewest clicks, less the worth of what it tells.

use core::array::from_fn;

use super::plans::{PerSample, Plans};
use super::site::{SAMPLES, Samples, Site, Status};
use super::weights::Weights;
use crate::grid::Error;

/// The part of a flag that one chord pays for, since others often use it too.
const SHARED_FLAG: f32 = 0.7;

/// The index of a safe site to reveal or of an open one to chord, if any is safe.
pub(super) fn best_site(sites: &[Site], weights: &Weights) -> Result<Option<usize>, Error> {
    let scorer = Scorer { sites, weights, plans: Plans::new(sites, weights)? };
    let scored = (0..sites.len()).filter_map(|at| Some((at, scorer.score(at)?)));
    Ok(scored.reduce(|best, next| if next.1 > best.1 { next } else { best }).map(|(at, _)| at))
}

/// The part of all samples that `samples` is.
fn share(samples: Samples) -> f32 {
    samples.count_ones() as f32 / SAMPLES as f32
}

struct Scorer<'a> {
    sites: &'a [Site],
    weights: &'a Weights,
    plans: Plans,
}

impl Scorer<'_> {
    /// The worth in clicks of the move on site `at`, if it has a safe one.
    fn score(&self, at: usize) -> Option<f32> {
        match self.sites[at].status {
            Status::Safe => Some(self.reveal_score(at)),
            Status::Open => self.chord_score(at),
            Status::Mine | Status::Unknown => None,
        }
    }

    fn reveal_score(&self, at: usize) -> f32 {
        let follow_up = self.weights.follow_up * self.follow_up(at);
        self.information([at].into_iter()) + follow_up - self.reveal_waste(at)
    }

    fn chord_score(&self, at: usize) -> Option<f32> {
        let Self { sites, weights, plans } = self;
        let site = &sites[at];
        let opened = site.near().filter(|&at| sites[at].status == Status::Safe);
        if opened.clone().next().is_none() || !site.can_chord(sites) {
            return None;
        }
        let waste = self.waste(plans.odds[at].map(|odds| odds / (1.0 + odds)));
        let waste_without = self.waste(plans.odds[at].map(|odds| 1.0 / (1.0 + odds)));
        let solved: f32 = opened.clone().map(|at| share(plans.lone[at])).sum();
        let flags = site.missing_flags(sites).count() as f32;
        let worth = weights.chord + weights.need * waste_without + weights.solved * solved;
        Some(worth + self.information(opened) - waste - weights.new_flag * flags)
    }

    /// The mean clicks that a chord on site `at` saves, if its clue allows one at once.
    fn follow_up(&self, at: usize) -> f32 {
        let site = &self.sites[at];
        let allowed = site.clear_samples(self.sites) & !self.plans.zeros[at];
        let solved: f32 = site.near().map(|at| share(self.plans.lone[at] & allowed)).sum();
        let clicks = 1.0 + SHARED_FLAG * site.missing_flags(self.sites).count() as f32;
        (solved - share(allowed) * clicks).max(0.0)
    }

    /// A reveal wastes nothing on a zero or on a cell that no chord will open, and a whole click
    /// on the edge of an opening.
    fn reveal_waste(&self, at: usize) -> f32 {
        let Plans { zeros, lone, odds, missed } = &self.plans;
        let click = self.weights.likelihood(1.0);
        let foothold = self.weights.likelihood(-self.weights.foothold);
        self.waste(from_fn(|sample| {
            let odds = odds[at][sample];
            let with_chord = (1.0 + odds * foothold) / (1.0 + odds);
            if zeros[at] & 1 << sample != 0 {
                1.0
            } else if lone[at] & 1 << sample != 0 {
                with_chord * click / (1.0 + missed[at][sample] * (click - 1.0))
            } else {
                with_chord * click
            }
        }))
    }

    /// The mean clicks that a move wastes, if it keeps these shares of the plans' likelihood.
    fn waste(&self, kept: PerSample) -> f32 {
        // One logarithm serves for as many factors as cannot underflow.
        let product = |shares: &[f32]| shares.iter().copied().map(f64::from).product();
        let sum: f64 = kept.chunks(8).map(|shares| libm::log(product(shares))).sum();
        -sum as f32 / (SAMPLES as f32 * self.weights.sharpness)
    }

    /// The worth of seeing the clues of the sites `opened`.
    fn information(&self, opened: impl Iterator<Item = usize>) -> f32 {
        let Self { sites, weights, plans } = self;
        let mut zeros = 0;
        let mut clearings = 0;
        let mut clues = 0.0;
        for at in opened {
            zeros |= plans.zeros[at];
            if sites[at].near().any(|at| sites[at].status == Status::Unknown) {
                clues += 1.0;
                clearings |= sites[at].clear_samples(sites);
            }
        }
        let news = if clues > 0.0 { weights.news + weights.clue * clues } else { 0.0 };
        news + weights.zero * share(zeros) + weights.clearing * share(clearings)
    }
}
