//! The exact engine: counts the layouts that fit, and so finds every unknown cell's risk.

mod count;
mod estimate;
mod frontier;
mod graph;
mod listing;
mod plan;
mod step;
mod totals;
mod trial;
mod weights;

use alloc::vec::Vec;

pub(super) use self::frontier::{Few, Frontier};
pub(super) use self::listing::{Listing, MAX_CELLS};
pub(super) use self::trial::Trial;

use self::count::{F64_CELLS, Huge};
use self::graph::{Graph, Sweep};
use self::plan::Plan;
use self::totals::{Joined, Rest};
use self::weights::{Given, Weigh, Weights};
use super::Error;
use super::budget::Budget;
use super::knowledge::{Knowledge, Word};
use crate::grid::memory;

/// Components with more groups than this wait for the others, so that they cannot starve them.
const SMALL_COMPONENT: usize = 32;

/// Stands for a risk that is not certain and has not been worked out.
const UNCERTAIN: f64 = 0.5;

/// What a caller needs from the engine. Risks of 0 and 1 are proofs with each.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Goal {
    /// The cells that the clues decide without the mine count. Other risks mean nothing.
    LocalProofs,
    /// All certain cells. Other risks mean nothing.
    Proofs,
    /// Every risk, exact or else estimated.
    Risks,
}

/// Weights in the cheapest type that can hold them.
#[derive(Clone, Debug, Default)]
pub(super) struct Scales {
    plain: Weights<f64>,
    huge: Weights<Huge>,
    is_huge: bool,
}

impl Scales {
    #[inline]
    pub(super) fn get(&mut self) -> &mut dyn Weigh {
        if self.is_huge { &mut self.huge } else { &mut self.plain }
    }
}

/// The engine's workspace, and its last result.
#[derive(Clone, Debug, Default)]
pub(super) struct Engine {
    pub(super) frontier: Frontier,
    plan: Plan,
    pub(super) graph: Graph,
    /// The components that were swept.
    pub(super) sweeps: Vec<Sweep>,
    /// By component: its index in `sweeps`, if it was swept.
    parts: Vec<u32>,
    pub(super) scales: Scales,
    /// By group: the chance that a given cell of it is a mine.
    pub(super) risks: Vec<f64>,
    pub(super) interior_risk: f64,
}

impl Engine {
    /// Works towards `goal`, and tells whether the budget was enough to reach it exactly.
    pub(super) fn solve(
        &mut self,
        known: &Knowledge,
        goal: Goal,
        budget: &mut Budget,
    ) -> Result<bool, Error> {
        self.frontier.build(known)?;
        self.plan.build(&self.frontier)?;
        let (fewest, most) = self.sweep_components(known, budget)?;
        let all_swept = self.sweeps.len() == self.plan.components.len();
        let rest @ Rest { interior, remaining } = self.rest();
        let wrong_count = Error::ImpossibleMineCount { mine_count: known.mine_count };
        if !(fewest..=most + interior).contains(&remaining) {
            return Err(wrong_count);
        }

        memory::refill(&mut self.risks, self.frontier.groups.len(), UNCERTAIN)?;
        self.interior_risk = UNCERTAIN;
        self.scales.is_huge = self.frontier.unknown > F64_CELLS;
        let weights = self.scales.get();
        for sweep in &self.sweeps {
            weights.forward(&self.graph, sweep, self.risks.len())?;
        }

        // If the interior can make up for any frontier, the mine count proves nothing.
        let count_is_idle = most < remaining && remaining < fewest + interior;
        let local = goal == Goal::LocalProofs || goal == Goal::Proofs && count_is_idle;
        if all_swept && !local {
            match weights.join(&self.graph, &self.sweeps, None, rest, budget)? {
                Joined::Fits { interior_risk } => {
                    self.interior_risk = interior_risk;
                    for (part, sweep) in self.sweeps.iter().enumerate() {
                        weights.risks(&self.graph, sweep, part, None, &mut self.risks);
                    }
                    return Ok(true);
                }
                Joined::NoLayout => return Err(wrong_count),
                Joined::BudgetSpent => {}
            }
        }
        if goal == Goal::Risks {
            self.estimate()?;
        } else {
            for sweep in &self.sweeps {
                weights.local_risks(&self.graph, sweep, 1.0, &mut self.risks);
            }
        }
        Ok(all_swept && local)
    }

    /// Sweeps the components that the budget allows, and returns bounds on the frontier's mines.
    fn sweep_components(
        &mut self,
        known: &Knowledge,
        budget: &mut Budget,
    ) -> Result<(u32, u32), Error> {
        let Self { frontier, plan, graph, sweeps, parts, .. } = self;
        graph.truncate(&Sweep::default());
        sweeps.clear();
        memory::refill(parts, plan.components.len(), u32::MAX)?;
        let (mut fewest, mut most) = (0, 0);
        for small in [true, false] {
            for (component, part) in parts.iter_mut().enumerate() {
                let (groups, first_step) = (plan.groups(component).len(), graph.steps.len());
                if (groups <= SMALL_COMPONENT) != small {
                    continue;
                }
                let planned = budget.spend(2 * groups as u64)
                    && plan.write_steps(frontier, component, known.row(), &mut graph.steps)?;
                let sweep = if planned { graph.sweep(first_step, budget)? } else { None };
                let mut groups =
                    plan.groups(component).iter().map(|&g| &frontier.groups[g as usize]);
                let Some(sweep) = sweep else {
                    graph.steps.truncate(first_step);
                    fewest += 1;
                    most += groups.map(|group| group.cells.len() as u32).sum::<u32>() - 1;
                    continue;
                };
                if let Some(group) = groups.next().filter(|_| sweep.ends.is_empty()) {
                    let pos = known.pos(frontier.clues[group.clues[0] as usize].spot);
                    return Err(Error::ImpossibleClues { pos });
                }
                (fewest, most) = (fewest + sweep.fewest, most + sweep.most);
                *part = sweeps.len() as u32;
                memory::push(sweeps, sweep)?;
            }
        }
        Ok((fewest, most))
    }

    #[inline]
    pub(super) fn rest(&self) -> Rest {
        Rest { interior: self.frontier.interior, remaining: self.frontier.remaining }
    }

    /// The index in `sweeps` of the component that holds `group`.
    #[inline]
    pub(super) fn part_of(&self, group: u32) -> usize {
        self.parts[self.plan.component_of[group as usize] as usize] as usize
    }

    /// After an exact solve: a component that nothing outside can tell anything about, since it
    /// touches no other unknown cell and its number of mines is fixed.
    pub(super) fn sealed_part(&self, known: &Knowledge) -> Option<usize> {
        self.sweeps.iter().enumerate().position(|(part, sweep)| {
            let is_inside = |spot: u32| {
                self.frontier.group_at(spot).is_some_and(|group| self.part_of(group) == part)
            };
            sweep.fewest == sweep.most
                && (self.frontier.cells_of(&self.graph.steps[sweep.steps.clone()]))
                    .all(|cell| known.near(cell, Word::unknown).all(is_inside))
        })
    }

    /// The risk of the unknown cell at `spot`.
    #[inline]
    pub(super) fn risk_at(&self, spot: u32) -> f64 {
        self.frontier.group_at(spot).map_or(self.interior_risk, |group| self.risks[group as usize])
    }

    /// After an exact solve and before any trial: the chance that the unknown cells at `mines` are
    /// all mines and those at `safe` all safe. Different components count as independent. Gives 0
    /// if it is plainly below `negligible`, or the budget runs out.
    pub(super) fn joint_chance(
        &mut self,
        mines: &[u32],
        safe: &[u32],
        negligible: f64,
        budget: &mut Budget,
    ) -> f64 {
        let (mut groups, mut given) = (Few::default(), [Given::default(); Few::CAPACITY]);
        let (Rest { mut interior, .. }, mut chance) = (self.rest(), 1.0);
        let mut interior_mines = self.interior_risk * f64::from(interior);
        for (spots, mine) in [(mines, true), (safe, false)] {
            for &spot in spots {
                if let Some(group) = self.frontier.group_at(spot) {
                    let given = &mut given[groups.insert(group)];
                    given.group = group;
                    *(if mine { &mut given.mines } else { &mut given.safe }) += 1;
                } else {
                    let risk = (interior_mines / f64::from(interior)).clamp(0.0, 1.0);
                    chance *= if mine { risk } else { 1.0 - risk };
                    interior_mines -= f64::from(u8::from(mine));
                    interior -= 1;
                }
            }
        }
        let parts = groups.iter().fold(Few::default(), |mut parts, &group| {
            parts.insert(self.part_of(group) as u32);
            parts
        });
        for part in parts.iter().map(|&part| part as usize) {
            let sweep = &self.sweeps[part];
            if chance < negligible || !budget.spend(sweep.edges.len() as u64) {
                return 0.0;
            }
            chance *= self.scales.get().chance(&self.graph, sweep, part, &given[..groups.len()]);
        }
        chance
    }

    /// Records the last result's certain cells in `known`, and tells whether there were any.
    pub(super) fn record_proofs(&self, known: &mut Knowledge) -> bool {
        let mut any = false;
        for (group, &risk) in self.frontier.groups.iter().zip(&self.risks) {
            if is_certain(risk) {
                group.cells.iter().for_each(|&spot| known.prove_spot(spot, risk == 1.0));
                any = true;
            }
        }
        if self.frontier.interior > 0 && is_certain(self.interior_risk) {
            for at in 0..known.words.len() {
                let cells = self.frontier.interior_word(known, at);
                let mines = if self.interior_risk == 1.0 { cells } else { 0 };
                known.prove(at, cells & !mines, mines);
            }
            any = true;
        }
        any
    }
}

/// Whether `risk` is a proof.
#[inline]
pub(super) fn is_certain(risk: f64) -> bool {
    risk == 0.0 || risk == 1.0
}
