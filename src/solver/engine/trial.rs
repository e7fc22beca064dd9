//! What the risks would become if a cell were revealed, for each clue that it could show.
//!
//! The components round the cell are swept again as one, with the cell safe and with the mines
//! next to it counted in the key. That one sweep serves every clue.
//!
//! The cell splits the others into *pieces* of equal risk:
//!
//! | Number, with `g` groups | Cells |
//! |---|---|
//! | below `g` | a group's, away from the cell |
//! | `g` | the interior's, away from the cell |
//! | `g + 1` | the cell itself, and all that are not in the problem; their risk stays 0 |
//! | from `g + 2` | those of one group, or of the interior, next to the cell |

use arrayvec::ArrayVec;

use super::engine::{Engine, TrialMemory};
use super::problem::{NEIGHBOURS, Rest};
use super::step::SweepStep;
use super::totals::Joined;
use crate::grid::budget::Budget;
use crate::grid::memory;

/// With more interior cells than this, a clue barely changes the other components' risks, and they
/// are left as they were.
const ROOMY_INTERIOR: u32 = 40;

/// A cell being tried out. Dropping it leaves the engine as it was.
pub struct Trial<'a> {
    engine: &'a mut Engine,
    /// The pieces that reach the cell, each with its number of cells there.
    near: ArrayVec<(u32, u8), NEIGHBOURS>,
    rest: Rest,
    /// The chance, if the cell is safe, of each number of mines among its neighbours.
    pub chances: [f64; NEIGHBOURS + 1],
}

impl Engine {
    /// The piece of a cell in `group`, or else in the interior, that is away from any trial.
    #[inline]
    pub fn piece(&self, group: Option<u32>) -> u32 {
        group.unwrap_or(self.risks.len() as u32)
    }

    /// The piece of the cells that are not in the problem.
    #[inline]
    pub fn known_piece(&self) -> u32 {
        self.piece(None) + 1
    }

    /// Tries out a cell that may be safe, given its piece and those of its neighbours in the
    /// problem. `None` if the budget runs out.
    pub fn trial(
        &mut self,
        own: u32,
        neighbours: impl Iterator<Item = u32>,
        budget: &mut Budget,
    ) -> Result<Option<Trial<'_>>, crate::Error> {
        if !budget.spend(self.risks.len() as u64) {
            return Ok(None);
        }
        let mut near = ArrayVec::<(u32, u8), NEIGHBOURS>::new();
        for piece in neighbours {
            match near.iter_mut().find(|near| near.0 == piece) {
                Some((_, cells)) => *cells += 1,
                None => near.push((piece, 1)),
            }
        }
        self.trial.sweeps.clear();
        memory::reserve(&mut self.trial.sweeps, self.sweeps.len() + 1)?;
        self.trial.sweeps.push(self.graph.next_sweep());
        self.scales.get_mut().swap_totals();
        let mut trial = Trial { rest: self.problem.rest, engine: self, near, chances: [0.0; 9] };
        trial.write_steps(own)?;
        Ok(trial.count(budget)?.then_some(trial))
    }
}

impl Trial<'_> {
    /// Appends the joint sweep's steps, and lists the other sweeps.
    fn write_steps(&mut self, own: u32) -> Result<(), crate::Error> {
        let interior = self.engine.piece(None);
        for part in 0..self.engine.sweeps.len() {
            let sweep = self.engine.sweeps[part].clone();
            let mut pieces = self.near.iter().map(|near| near.0).chain([own]);
            if !pieces.any(|piece| piece < interior && self.engine.part_of(piece) == part) {
                self.engine.trial.sweeps.push(sweep);
                continue;
            }
            memory::reserve(&mut self.engine.graph.steps, sweep.steps.len() + NEIGHBOURS)?;
            for at in sweep.steps {
                let mut step = self.engine.graph.steps[at];
                step.size -= u8::from(step.group == own);
                let near = self.near_part(step.group);
                let steps = &mut self.engine.graph.steps;
                match near {
                    None => steps.push(step),
                    Some((piece, size)) if size == step.size => steps.push(step.seen_as(piece)),
                    Some((piece, size)) => {
                        let [next_to_cell, away] = step.split(size);
                        steps.extend([next_to_cell.seen_as(piece), away]);
                    }
                }
            }
        }
        self.rest.interior -= u32::from(own == interior);
        if let Some((piece, size)) = self.near_part(interior) {
            memory::push(
                &mut self.engine.graph.steps,
                SweepStep::free(piece, size).seen_as(piece),
            )?;
            self.rest.interior -= u32::from(size);
        }
        Ok(())
    }

    /// Sweeps the steps and finds the chances. Tells whether the budget was enough.
    fn count(&mut self, budget: &mut Budget) -> Result<bool, crate::Error> {
        let Engine { graph, scales, trial, risks, interior_risk, .. } = &mut *self.engine;
        let Some(joint) = graph.sweep(trial.sweeps[0].steps.start, budget)? else {
            return Ok(false);
        };
        trial.sweeps[0] = joint;
        trial.risks.clear();
        memory::reserve(&mut trial.risks, risks.len() + 2 + NEIGHBOURS)?;
        trial.risks.extend_from_slice(risks);
        trial.risks.push(*interior_risk);
        trial.risks.extend([0.0; 1 + NEIGHBOURS]);
        let weights = scales.get_mut();
        weights.forward(graph, &trial.sweeps[0], trial.risks.len())?;
        let joined = weights.join(graph, &trial.sweeps, None, self.rest, budget)?;
        if let Joined::Fits { .. } = joined {
            self.chances = weights.seen_chances(graph, &trial.sweeps[0]);
        }
        Ok(joined != Joined::BudgetSpent)
    }

    /// The new piece that the cells of `piece` next to the cell make, and their number.
    #[inline]
    pub fn near_part(&self, piece: u32) -> Option<(u32, u8)> {
        let index = self.near.iter().position(|near| near.0 == piece)?;
        Some((self.engine.known_piece() + 1 + index as u32, self.near[index].1))
    }

    /// Whether the cell can show more than one clue. If not it is *dead*, and tells nothing.
    pub fn is_live(&self) -> bool {
        self.chances.iter().filter(|&&chance| chance > 0.0).count() > 1
    }

    /// The risks, by piece, when the cell sees `mines` mines, as it can. This costs up to what the
    /// trial did, and the caller pays for it beforehand.
    pub fn show(&mut self, mines: u8) -> Result<&[f64], crate::Error> {
        let interior = self.engine.piece(None) as usize;
        let Engine { graph, scales, trial: TrialMemory { sweeps, risks }, .. } = &mut *self.engine;
        let weights = scales.get_mut();
        if self.rest.interior <= ROOMY_INTERIOR {
            let prepaid = &mut Budget::new(u64::MAX);
            let joined = weights.join(graph, sweeps, Some(mines), self.rest, prepaid)?;
            if let Joined::Fits { interior_risk } = joined {
                risks[interior] = interior_risk;
            }
            for (part, sweep) in sweeps.iter().enumerate().skip(1) {
                weights.risks(graph, sweep, part, None, risks);
            }
        }
        weights.risks(graph, &sweeps[0], 0, Some(mines), risks);
        Ok(risks)
    }
}

impl Drop for Trial<'_> {
    fn drop(&mut self) {
        self.engine.graph.truncate(&self.engine.trial.sweeps[0]);
        self.engine.scales.get_mut().swap_totals();
    }
}
