//! Estimates for when the budget runs out, at a cost in line with the cells.
//!
//! Belief propagation has each clue tell each of its groups how much it changes the odds of a
//! mine there, given what the other clues say. One number, the prior odds, stands in for the mine
//! count. Components that were swept are then counted exactly under those odds.

use super::weights::Weigh;
use super::{Engine, Problem, is_certain};
use crate::grid::memory;
use crate::solver::Error;
use crate::solver::budget::Budget;

/// Clue updates to aim for. Small problems get more rounds than large ones.
const UPDATES: usize = 2_000_000;

/// No clue changes odds by more than this factor, so that products of them stay in range.
const STRONGEST: f64 = 1e6;

/// No estimate comes closer to 0 or 1 than this.
const MARGIN: f64 = 1e-9;

impl Engine {
    /// Fills in every risk, keeping what the swept components prove.
    pub fn estimate(&mut self, budget: &mut Budget) -> Result<(), Error> {
        let problem = &self.problem;
        // By clue and group, and their product by group.
        let mut messages = memory::filled([1.0; 8], problem.clues.len())?;
        let mut evidence = memory::filled(1.0, problem.groups.len())?;
        let mut prior = fit_prior(problem, &evidence, 0.25, 30);
        for _ in 0..(UPDATES / problem.clues.len().max(1)).clamp(8, 60) {
            budget.poll();
            budget.check()?;
            for (clue, messages) in messages.iter_mut().enumerate() {
                update(problem, clue, prior, messages, &mut evidence);
            }
            prior = fit_prior(problem, &evidence, prior, 2);
        }

        // High powers of the odds would leave the range of the plain counts.
        let weights = &mut self.scales.huge;
        for sweep in &self.sweeps {
            weights.forward(&self.graph, sweep, self.risks.len())?;
            weights.local_risks(&self.graph, sweep, prior, &mut self.risks);
            for step in &self.graph.steps[sweep.steps.clone()] {
                let risk = self.risks[step.group as usize];
                evidence[step.group as usize] = risk.max(1e-30) / (1.0 - risk).max(1e-30) / prior;
            }
        }

        prior = fit_prior(problem, &evidence, prior, 30);
        let estimate = |odds: f64| chance(odds).clamp(MARGIN, 1.0 - MARGIN);
        for (risk, evidence) in self.risks.iter_mut().zip(evidence) {
            *risk = if is_certain(*risk) { *risk } else { estimate(prior * evidence) };
        }
        self.interior_risk = estimate(prior);
        Ok(())
    }
}

fn chance(odds: f64) -> f64 {
    odds / (1.0 + odds)
}

/// Improves `prior` by Newton's method, towards the odds that make the risks add up to the mines.
fn fit_prior(problem: &Problem, evidence: &[f64], mut prior: f64, rounds: u32) -> f64 {
    for _ in 0..rounds {
        let groups = problem.groups.iter().map(|group| group.cells.len() as u32).zip(evidence);
        let (mut mines, mut variance) = (0.0, MARGIN);
        for (cells, evidence) in groups.chain([(problem.rest.interior, &1.0)]) {
            let risk = chance(prior * evidence);
            mines += f64::from(cells) * risk;
            variance += f64::from(cells) * risk * (1.0 - risk);
        }
        let step =
            ((f64::from(problem.rest.remaining.unwrap_or(0)) - mines) / variance).clamp(-1.0, 1.0);
        // This is close to multiplying by e^step, and is the same on every platform.
        prior = (prior * (2.0 + step) / (2.0 - step)).clamp(MARGIN, 1.0 / MARGIN);
        if step.abs() < MARGIN {
            break;
        }
    }
    prior
}

/// Renews what one clue tells its groups.
fn update(
    problem: &Problem,
    clue: usize,
    prior: f64,
    messages: &mut [f64; 8],
    evidence: &mut [f64],
) {
    /// The weights of 0, 1, 2, ... mines among some cells.
    type Spread = [f64; 8];
    let with_cell = |spread: Spread, odds: f64| -> Spread {
        core::array::from_fn(|k| spread[k] + if k > 0 { spread[k - 1] * odds } else { 0.0 })
    };
    let (clue, groups) = (&problem.clues[clue], problem.groups_of(&problem.clues[clue]));
    let nothing: Spread = core::array::from_fn(|k| f64::from(u8::from(k == 0)));
    let sizes = || groups.iter().map(|&group| problem.cells_of(group).len());

    // For each group: its odds without this clue, and the spread of all earlier cells and of all
    // its own but one.
    let (mut odds, mut earlier, mut spread) = ([0.0; 8], [nothing; 8], nothing);
    for (at, size) in sizes().enumerate() {
        let others = prior * evidence[groups[at] as usize] / messages[at];
        odds[at] = others.clamp(MARGIN, 1.0 / MARGIN);
        earlier[at] = (1..size).fold(spread, |spread, _| with_cell(spread, odds[at]));
        spread = with_cell(earlier[at], odds[at]);
    }
    let mut later = nothing;
    for (at, size) in sizes().enumerate().rev() {
        let ways =
            |mines: usize| (0..=mines).map(|k| earlier[at][k] * later[mines - k]).sum::<f64>();
        let need = clue.need as usize;
        let fresh = (ways(need - 1) / ways(need)).clamp(1.0 / STRONGEST, STRONGEST);
        // Going half way, as a chance, stops clues that form loops from swinging.
        let mixed = chance(fresh).midpoint(chance(messages[at]));
        let message = mixed / (1.0 - mixed);
        evidence[groups[at] as usize] *= message / messages[at];
        messages[at] = message;
        later = (0..size).fold(later, |spread, _| with_cell(spread, odds[at]));
    }
}
