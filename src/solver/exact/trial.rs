//! What the risks would become if a cell were revealed, for each clue that it could show.
//!
//! The components round the cell are swept again as one, with the cell safe and with the mines
//! next to it counted in the key. That one sweep serves every clue.

use alloc::vec::Vec;

use super::Engine;
use super::frontier::Few;
use super::graph::Sweep;
use super::step::Step;
use super::totals::{Joined, Rest};
use crate::grid::memory;
use crate::solver::budget::Budget;
use crate::solver::knowledge::{Knowledge, Spot, Word};

/// With more interior cells than this, a clue barely changes the other components' risks, and they
/// are left as they were.
const ROOMY_INTERIOR: u32 = 40;

/// Tries out cells. The cell in question splits the unknown cells into *pieces* of equal risk:
///
/// | Number, with `g` groups | Cells |
/// |---|---|
/// | below `g` | a group's, away from the cell |
/// | `g` | the interior's, away from the cell |
/// | `g + 1` | the cell itself, and all that are not unknown; their risk stays 0 |
/// | from `g + 2` | those of one group, or of the interior, next to the cell |
#[derive(Clone, Debug, Default)]
pub(in crate::solver) struct Trial {
    /// By spot.
    pieces: Vec<u32>,
    /// By piece. That of a piece without cells means nothing.
    risks: Vec<f64>,
    /// The interior's piece.
    interior: u32,
    /// The joint sweep, and then those of the other components.
    sweeps: Vec<Sweep>,
    rest: Rest,
}

impl Trial {
    /// Takes in a position after an exact solve.
    pub(in crate::solver) fn prepare(
        &mut self,
        known: &Knowledge,
        engine: &Engine,
    ) -> Result<(), crate::Error> {
        self.interior = engine.risks.len() as u32;
        memory::refill(&mut self.pieces, 64 * known.words.len(), self.interior + 1)?;
        for spot in known.all(Word::unknown) {
            self.pieces[spot as usize] = engine.frontier.group_at(spot).unwrap_or(self.interior);
        }
        Ok(())
    }

    /// Tries out `cell`, and calls `inspect` with the chance, if the cell is safe, of each number
    /// of unknown mines round it. `None` if the budget runs out, or the cell is *dead*: it can show
    /// only one clue, and so tells nothing.
    pub(in crate::solver) fn run<T>(
        &mut self,
        known: &Knowledge,
        engine: &mut Engine,
        cell: Spot,
        budget: &mut Budget,
        inspect: impl FnOnce(&mut Self, &mut Engine, [f64; 9]) -> Result<T, crate::Error>,
    ) -> Result<Option<T>, crate::Error> {
        // Each clue costs up to what the sweep and the join do.
        let mut share = Budget(budget.0 / 8);
        if !share.spend(engine.risks.len() as u64) {
            return Ok(None);
        }
        let first_step = engine.graph.steps.len();
        self.write_steps(known, engine, cell)?;
        let mut result = None;
        if let Some(joint) = engine.graph.sweep(first_step, &mut share)? {
            self.sweeps[0] = joint;
            let chances = self.chances(engine, &mut share)?;
            if chances.iter().filter(|&&chance| chance > 0.0).count() > 1 {
                result = Some(inspect(self, engine, chances)?);
            }
            engine.graph.truncate(&self.sweeps[0]);
        }
        for spot in known.near(cell, Word::unknown) {
            self.pieces[spot as usize] = engine.frontier.group_at(spot).unwrap_or(self.interior);
        }
        budget.charge(8 * (budget.0 / 8 - share.0));
        Ok(result)
    }

    /// The chance of each number of mines seen in the joint sweep; all 0 if the budget runs out.
    fn chances(
        &mut self,
        engine: &mut Engine,
        budget: &mut Budget,
    ) -> Result<[f64; 9], crate::Error> {
        self.risks.clear();
        memory::reserve(&mut self.risks, engine.risks.len() + 2 + Few::CAPACITY)?;
        self.risks.extend_from_slice(&engine.risks);
        self.risks.push(engine.interior_risk);
        self.risks.extend([0.0; 1 + Few::CAPACITY]);
        let (graph, weights) = (&engine.graph, engine.scales.get());
        weights.forward(graph, &self.sweeps[0], self.risks.len())?;
        Ok(match weights.join(graph, &self.sweeps, None, self.rest, budget)? {
            Joined::Fits { .. } => weights.seen_chances(graph, &self.sweeps[0]),
            Joined::NoLayout | Joined::BudgetSpent => [0.0; 9],
        })
    }

    /// Numbers the pieces round `cell`, appends the joint sweep's steps and lists the other sweeps.
    fn write_steps(
        &mut self,
        known: &Knowledge,
        engine: &mut Engine,
        cell: Spot,
    ) -> Result<(), crate::Error> {
        let interior = self.interior;
        let own = core::mem::replace(&mut self.pieces[cell as usize], interior + 1);
        let (mut near, mut sizes) = (Few::default(), [0_u8; Few::CAPACITY]);
        for spot in known.near(cell, Word::unknown).filter(|&spot| spot != cell) {
            let index = near.insert(self.pieces[spot as usize]);
            self.pieces[spot as usize] = interior + 2 + index as u32;
            sizes[index] += 1;
        }
        let piece = |group: u32| {
            let index = near.iter().position(|&other| other == group)?;
            Some((interior + 2 + index as u32, sizes[index]))
        };

        self.sweeps.clear();
        memory::reserve(&mut self.sweeps, engine.sweeps.len() + 1)?;
        self.sweeps.push(Sweep::default());
        for (part, sweep) in engine.sweeps.iter().enumerate() {
            let mut groups = near.iter().chain([&own]);
            if !groups.any(|&group| group != interior && engine.part_of(group) == part) {
                self.sweeps.push(sweep.clone());
                continue;
            }
            let steps = &mut engine.graph.steps;
            memory::reserve(steps, sweep.steps.len() + 8)?;
            for at in sweep.steps.clone() {
                let mut step = steps[at];
                step.size -= u8::from(step.group == own);
                match piece(step.group) {
                    None => steps.push(step),
                    Some((piece, size)) if size == step.size => steps.push(step.seen_as(piece)),
                    Some((piece, size)) => {
                        let [next_to_cell, away] = step.split(size);
                        steps.extend([next_to_cell.seen_as(piece), away]);
                    }
                }
            }
        }
        self.rest = engine.rest();
        self.rest.interior -= u32::from(own == interior);
        if let Some((piece, size)) = piece(interior) {
            memory::push(&mut engine.graph.steps, Step::free(piece, size).seen_as(piece))?;
            self.rest.interior -= u32::from(size);
        }
        Ok(())
    }

    /// Sets the risks to what they are when the cell sees `mines` unknown mines, as it can.
    pub(in crate::solver) fn show(
        &mut self,
        engine: &mut Engine,
        mines: u8,
    ) -> Result<(), crate::Error> {
        let (graph, weights) = (&engine.graph, engine.scales.get());
        if self.rest.interior <= ROOMY_INTERIOR {
            let paid = &mut Budget(u64::MAX);
            let joined = weights.join(graph, &self.sweeps, Some(mines), self.rest, paid)?;
            if let Joined::Fits { interior_risk } = joined {
                self.risks[self.interior as usize] = interior_risk;
            }
            for (part, sweep) in self.sweeps.iter().enumerate().skip(1) {
                weights.risks(graph, sweep, part, None, &mut self.risks);
            }
        }
        weights.risks(graph, &self.sweeps[0], 0, Some(mines), &mut self.risks);
        Ok(())
    }

    /// The risk of the cell at `spot` after [`show`](Self::show); 0 unless it is unknown.
    #[inline(always)]
    pub(in crate::solver) fn risk_at(&self, spot: Spot) -> f64 {
        self.risks[self.pieces[spot as usize] as usize]
    }

    /// Outside a run: the interior cells next to `spot`.
    #[inline(always)]
    pub(in crate::solver) fn interior_round(&self, known: &Knowledge, spot: Spot) -> u8 {
        let is_interior = |spot: Spot| u8::from(self.pieces[spot as usize] == self.interior);
        known.neighbours(spot).into_iter().map(is_interior).sum()
    }
}
