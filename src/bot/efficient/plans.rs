//! How likely each chord is to be part of a short way to clear each sampled layout.
//!
//! A plan is a set of cells to chord. It pays for each chord, for each mine that touches a chord,
//! and for each cell of the 3BV that touches none. Each click makes a plan less likely by a fixed
//! factor, and belief propagation estimates the odds that a plan holds a chord. So a flag is cheap
//! if other likely chords need it, and a cell is worth little if another is likely to open it.

use alloc::vec::Vec;
use core::array::from_fn;

use arrayvec::ArrayVec;

use super::site::{SAMPLES, Samples, Site, Status};
use super::weights::Weights;
use crate::grid::{Error, memory};

/// A number for each sample.
pub(super) type PerSample = [f32; SAMPLES];

/// Chords further than this from every safe cell have little say in the next move.
const REACH: usize = 3;

/// How often each cell tells its chords what they are worth to it.
const ROUNDS: usize = 4;

/// `inside` for each of `samples`, and `outside` for the others.
fn select(samples: Samples, inside: f32, outside: f32) -> PerSample {
    from_fn(|sample| if samples & 1 << sample != 0 { inside } else { outside })
}

/// A hidden cell whose cost depends on whether some chord touches it.
struct Stake {
    /// How much likelier a plan is if none does: above 1 for a mine, and below 1 for the 3BV.
    untouched: PerSample,
    chords: ArrayVec<u16, 8>,
}

/// The beliefs about all samples.
pub(super) struct Plans {
    /// By site: the samples in which it is a hidden zero.
    pub(super) zeros: Vec<Samples>,
    /// By site: the samples in which it is hidden, safe and in no opening, and so is one of the 3BV.
    pub(super) lone: Vec<Samples>,
    /// By site: the odds of a chord there.
    pub(super) odds: Vec<PerSample>,
    /// By site: the chance that no chord would touch it, if that cost nothing.
    pub(super) missed: Vec<PerSample>,
}

impl Plans {
    pub(super) fn new(sites: &[Site], weights: &Weights) -> Result<Self, Error> {
        let zero = |site: &Site| !site.near().fold(site.mines, |all, at| all | sites[at].mines);
        let hidden_zero = |site: &Site| if site.may_open() { zero(site) } else { 0 };
        let zeros = memory::collect(sites.iter().map(hidden_zero))?;
        let by_zero = |site: &Site| site.near().fold(0, |all, at| all | zeros[at]);
        let lone = |site: &Site| !(site.mines | zero(site) | by_zero(site));
        let hidden_lone = |site: &Site| if site.may_open() { lone(site) } else { 0 };
        let lone = memory::collect(sites.iter().map(hidden_lone))?;

        let is_chord = chords_within_reach(sites)?;
        let mut odds = memory::filled([0.0; SAMPLES], sites.len())?;
        for (at, site) in sites.iter().enumerate().filter(|&(at, _)| is_chord[at]) {
            odds[at] = prior_odds(sites, at, zeros[at], by_zero(site), weights);
        }

        let reveal_needed = weights.likelihood(1.0);
        let mut stakes = Vec::new();
        for (at, site) in sites.iter().enumerate() {
            let unflagged = if site.is_marked { 0 } else { site.mines };
            let chords: ArrayVec<u16, 8> =
                site.neighbours.iter().copied().filter(|&at| is_chord[usize::from(at)]).collect();
            if unflagged | lone[at] != 0 && !chords.is_empty() {
                let is_proved = site.status == Status::Mine;
                let flag = if is_proved { weights.flag } else { weights.distant_flag };
                let as_mine = select(unflagged, weights.likelihood(-flag), 1.0);
                let as_number = select(lone[at], reveal_needed, 1.0);
                let untouched = from_fn(|sample| as_mine[sample] * as_number[sample]);
                memory::push(&mut stakes, (at, Stake { untouched, chords }))?;
            }
        }

        let mut missed = memory::filled([1.0; SAMPLES], sites.len())?;
        let mut messages = memory::filled([[1.0; SAMPLES]; 8], stakes.len())?;
        for _ in 0..ROUNDS {
            for ((at, stake), messages) in stakes.iter().zip(&mut messages) {
                missed[*at] = stake.tell(&mut odds, messages);
            }
        }
        Ok(Self { zeros, lone, odds, missed })
    }
}

/// The odds of a chord on site `at` from its own cost, before its neighbours have a say. It is a
/// zero in the samples `zeros`, and touches a hidden one in `by_zero`.
fn prior_odds(
    sites: &[Site],
    at: usize,
    zeros: Samples,
    by_zero: Samples,
    weights: &Weights,
) -> PerSample {
    let site = &sites[at];
    let cost = match site.status {
        Status::Open if site.can_chord(sites) => weights.ready_chord,
        Status::Open => weights.waiting_chord,
        Status::Safe => weights.safe_chord,
        Status::Unknown | Status::Mine => weights.distant_chord,
    };
    let odds = weights.likelihood(cost);
    if site.status == Status::Open {
        return select(by_zero, weights.likelihood(cost - weights.opening), odds);
    }
    let possible = select(site.mines | zeros, 0.0, odds);
    let clear = select(site.clear_samples(sites), weights.likelihood(-weights.clear_chord), 1.0);
    let edge = select(by_zero, weights.likelihood(-weights.edge), 1.0);
    from_fn(|sample| possible[sample] * clear[sample] * edge[sample])
}

impl Stake {
    /// Replaces its `messages`, by which the `odds` of its chords are divided. Returns the chance
    /// that none of those chords is made, leaving out its own say.
    fn tell(&self, odds: &mut [PerSample], messages: &mut [PerSample; 8]) -> PerSample {
        let mut missed = [1.0; SAMPLES];
        for (&chord, message) in self.chords.iter().zip(&*messages) {
            let odds = &mut odds[usize::from(chord)];
            for sample in 0..SAMPLES {
                odds[sample] *= message[sample];
                missed[sample] *= 1.0 + odds[sample];
            }
        }
        let missed = missed.map(|inverse| 1.0 / inverse);
        for (&chord, message) in self.chords.iter().zip(messages) {
            let odds = &mut odds[usize::from(chord)];
            for sample in 0..SAMPLES {
                let missed_by_others = missed[sample] * (1.0 + odds[sample]);
                message[sample] = 1.0 + missed_by_others * (self.untouched[sample] - 1.0);
                odds[sample] /= message[sample];
            }
        }
        missed
    }
}

/// By site: whether it is near a safe cell, and a chord there could ever open something.
fn chords_within_reach(sites: &[Site]) -> Result<Vec<bool>, Error> {
    let mut reached = memory::collect(sites.iter().map(|site| site.status == Status::Safe))?;
    for _ in 0..REACH {
        let spread = |(at, site): (usize, &Site)| {
            let is_useful = || site.near().any(|at| sites[at].may_open());
            (reached[at] || site.near().any(|at| reached[at]))
                && site.status != Status::Mine
                && is_useful()
        };
        reached = memory::collect(sites.iter().enumerate().map(spread))?;
    }
    Ok(reached)
}
