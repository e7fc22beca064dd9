//! The engine's memory, and the order of its work: plan, sweep each component, and join them.

use alloc::vec::Vec;

use arrayvec::ArrayVec;

use super::count::{F64_CELLS, Huge};
use super::graph::{Graph, Sweep};
use super::plan::Plan;
use super::problem::{Fault, NEIGHBOURS, Problem, Rest};
use super::step::SweepStep;
use super::totals::Joined;
use super::weights::{Given, Scales};
use crate::grid::budget::Budget;
use crate::grid::memory;

/// Components with more groups than this wait for the others, so that they cannot starve them.
const SMALL_COMPONENT: usize = 32;

/// Stands for a risk that is not certain and has not been worked out.
const UNCERTAIN: f64 = 0.5;

/// What a caller needs from the engine. Risks of 0 and 1 are proofs with each.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    /// The cells that the clues decide without the mine count. Other risks mean nothing.
    LocalProofs,
    /// All certain cells. Other risks mean nothing.
    Proofs,
    /// Every risk.
    Risks,
}

/// The memory that trials reuse.
#[derive(Clone, Debug, Default)]
pub(super) struct TrialMemory {
    /// The joint sweep, and then those of the other components.
    pub(super) sweeps: Vec<Sweep>,
    /// By piece. That of a piece without cells means nothing.
    pub(super) risks: Vec<f64>,
}

/// The engine's workspace, and its last result.
#[derive(Clone, Debug, Default)]
pub struct Engine {
    pub problem: Problem,
    plan: Plan,
    pub(super) graph: Graph,
    /// The components that were swept.
    pub(super) sweeps: Vec<Sweep>,
    /// By component: its index in `sweeps`, if it was swept.
    parts: Vec<u32>,
    pub(super) scales: Scales,
    pub(super) trial: TrialMemory,
    /// Whether the mine count may decide a cell that the clues alone do not.
    count_may_prove: bool,
    /// Whether the risks rest on such a mine count.
    pub used_mine_count: bool,
    /// By group: the chance that a given cell of it is a mine.
    pub risks: Vec<f64>,
    pub interior_risk: f64,
}

impl Engine {
    /// Works towards `goal` on the problem that `pose` writes, and tells whether the budget was
    /// enough to reach it. `row` is as in [`Problem`].
    pub fn solve(
        &mut self,
        row: u32,
        pose: impl FnOnce(&mut Problem) -> Result<(), Fault>,
        goal: Goal,
        budget: &mut Budget,
    ) -> Result<bool, Fault> {
        self.problem.clear(row);
        pose(&mut self.problem)?;
        self.plan.build(&self.problem)?;
        let (fewest, most) = self.sweep_components(budget)?;
        let Rest { interior, remaining } = self.problem.rest;
        if remaining.is_some_and(|mines| !(fewest..=most + interior).contains(&mines)) {
            return Err(Fault::MineCount);
        }

        memory::refill(&mut self.risks, self.problem.groups.len(), UNCERTAIN)?;
        self.interior_risk = UNCERTAIN;
        self.scales.is_huge = self.problem.cells > F64_CELLS;
        let weights = self.scales.get_mut();
        for sweep in &self.sweeps {
            weights.forward(&self.graph, sweep, self.risks.len())?;
        }

        // If the interior can make up for any frontier, the mine count proves nothing.
        self.count_may_prove =
            remaining.is_some_and(|mines| mines <= most || fewest + interior <= mines);
        self.weigh(goal, budget)
    }

    /// Turns the sweeps into risks. After [`solve`](Self::solve), it goes on to a higher goal
    /// without sweeping again.
    pub fn weigh(&mut self, goal: Goal, budget: &mut Budget) -> Result<bool, Fault> {
        let all_swept = self.sweeps.len() == self.plan.components.len();
        let rest = self.problem.rest;
        let weights = self.scales.get_mut();
        let local = match goal {
            Goal::LocalProofs => true,
            Goal::Proofs => !self.count_may_prove,
            Goal::Risks => false,
        };
        self.used_mine_count = false;
        if all_swept && !local {
            match weights.join(&self.graph, &self.sweeps, None, rest, budget)? {
                Joined::Fits { interior_risk } => {
                    self.interior_risk = interior_risk;
                    self.used_mine_count = self.count_may_prove;
                    for (part, sweep) in self.sweeps.iter().enumerate() {
                        weights.risks(&self.graph, sweep, part, None, &mut self.risks);
                    }
                    return Ok(true);
                }
                Joined::NoLayout => return Err(Fault::MineCount),
                Joined::BudgetSpent => {}
            }
        }
        for sweep in &self.sweeps {
            weights.local_risks(&self.graph, sweep, &mut self.risks);
        }
        Ok(all_swept && local)
    }

    /// Sweeps the components that the budget allows, and returns bounds on the groups' mines.
    fn sweep_components(&mut self, budget: &mut Budget) -> Result<(u32, u32), Fault> {
        let Self { problem, plan, graph, sweeps, parts, .. } = self;
        graph.truncate(&Sweep::default());
        sweeps.clear();
        memory::refill(parts, plan.components.len(), u32::MAX)?;
        let mut fewest = 0;
        let mut most = 0;
        for small in [true, false] {
            for (component, part) in parts.iter_mut().enumerate() {
                let groups = plan.groups(component).len();
                let first_step = graph.steps.len();
                if (groups <= SMALL_COMPONENT) != small {
                    continue;
                }
                let planned = budget.spend(2 * groups as u64)
                    && plan.write_steps(problem, component, &mut graph.steps)?;
                let sweep = if planned { graph.sweep(first_step, budget)? } else { None };
                let groups = plan.groups(component);
                let Some(sweep) = sweep else {
                    graph.steps.truncate(first_step);
                    let cells = groups.iter().map(|&group| problem.cells_of(group).len() as u32);
                    fewest += 1;
                    most = most + cells.sum::<u32>() - 1;
                    continue;
                };
                if sweep.ends.is_empty() {
                    return Err(Fault::Clue(problem.clues_of(groups[0])[0]));
                }
                fewest += sweep.fewest;
                most += sweep.most;
                *part = sweeps.len() as u32;
                memory::push(sweeps, sweep)?;
            }
        }
        Ok((fewest, most))
    }

    /// The risk of a cell in `group`, or else in the interior.
    #[inline]
    pub fn risk(&self, group: Option<u32>) -> f64 {
        group.map_or(self.interior_risk, |group| self.risks[group as usize])
    }
}

/// These need exact risks. A *part* is a component's number among those swept.
impl Engine {
    #[inline]
    pub fn part_of(&self, group: u32) -> usize {
        self.parts[self.plan.component_of[group as usize] as usize] as usize
    }

    /// The steps of all the parts.
    pub fn steps(&self) -> &[SweepStep] {
        &self.graph.steps
    }

    /// For each part: its steps, and its number of mines if that is the same in all its layouts.
    pub fn parts(&self) -> impl Iterator<Item = (&[SweepStep], Option<u32>)> {
        self.sweeps.iter().map(|sweep| {
            let mines = (sweep.fewest == sweep.most).then_some(sweep.most);
            (&self.graph.steps[sweep.steps.clone()], mines)
        })
    }

    /// The number of layouts that fit.
    pub fn layouts(&self) -> Huge {
        self.scales.get().layouts()
    }

    /// The chance that up to eight cells, each given by its group, are mines or safe as stated.
    /// Different components count as independent. Gives 0 if it is plainly below `negligible`, or
    /// the budget runs out.
    pub fn joint_chance(
        &mut self,
        cells: impl Iterator<Item = (Option<u32>, bool)>,
        negligible: f64,
        budget: &mut Budget,
    ) -> f64 {
        let mut given = ArrayVec::<Given, NEIGHBOURS>::new();
        let mut interior = self.problem.rest.interior;
        let mut chance = 1.0;
        let mut interior_mines = self.interior_risk * f64::from(interior);
        for (group, mine) in cells {
            if let Some(group) = group {
                let at = given.iter().position(|it| it.group == group).unwrap_or_else(|| {
                    given.push(Given { group, mines: 0, safe: 0 });
                    given.len() - 1
                });
                *(if mine { &mut given[at].mines } else { &mut given[at].safe }) += 1;
            } else {
                let risk = match self.problem.rest.remaining {
                    Some(_) => (interior_mines / f64::from(interior)).clamp(0.0, 1.0),
                    None => self.interior_risk,
                };
                chance *= if mine { risk } else { 1.0 - risk };
                interior_mines -= f64::from(u8::from(mine));
                interior -= 1;
            }
        }
        for (at, &Given { group, .. }) in given.iter().enumerate() {
            let part = self.part_of(group);
            if given[..at].iter().any(|earlier| self.part_of(earlier.group) == part) {
                continue;
            }
            let sweep = &self.sweeps[part];
            if chance < negligible || !budget.spend(sweep.edges.len() as u64) {
                return 0.0;
            }
            chance *= self.scales.get_mut().chance(&self.graph, sweep, part, &given);
        }
        chance
    }
}

/// Whether `risk` is a proof.
#[inline]
pub fn is_certain(risk: f64) -> bool {
    risk == 0.0 || risk == 1.0
}
