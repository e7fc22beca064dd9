//! Finds a small set of clues that together settle a cell.

use alloc::vec::Vec;

use crate::grid::budget::Budget;
use crate::grid::geometry::Spot;
use crate::grid::memory;
use crate::solver::engine::{Engine, Fault, Goal, Problem};
use crate::solver::knowledge::{Knowledge, Word};

/// The steps that setting up each clue of a set is charged.
const STEPS_PER_CLUE: u64 = 16;

/// That a cell is a mine, or that it is safe.
#[derive(Clone, Copy, Debug)]
pub(super) struct Fact {
    pub(super) cell: Spot,
    pub(super) is_mine: bool,
}

/// The workspace for finding sets of clues. Its cost follows the clues that bear on the cell.
#[derive(Clone, Debug, Default)]
pub(super) struct SetFinder {
    engine: Engine,
    /// By word: the clues that have been gathered. Empty between calls.
    gathered: Vec<u64>,
}

impl SetFinder {
    /// A small set of clues that proves `fact`, if all the clues together do, in reading
    /// order. The fewer steps are left, the fewer clues it can leave out.
    pub(super) fn smallest(
        &mut self,
        known: &Knowledge,
        fact: Fact,
        budget: &mut Budget,
    ) -> Result<Vec<Spot>, crate::Error> {
        let mut clues = self.component(known, fact.cell)?;
        clues.sort_unstable_by_key(|&clue| {
            let (right, down) = known.grid.way(fact.cell, clue);
            (right.pow(2) + down.pow(2), clue)
        });
        // Take the nearest clues until they are enough, then drop each that is not needed.
        let mut len = 4;
        while len < clues.len() && !self.proves(known, &clues[..len], fact, budget)? {
            len *= 2;
        }
        clues.truncate(len);
        for at in (0..clues.len()).rev() {
            let dropped = clues.swap_remove(at);
            if !self.proves(known, &clues, fact, budget)? {
                clues.push(dropped);
            }
        }
        clues.sort_unstable();
        Ok(clues)
    }

    /// The clues that are linked to `cell` through unknown cells.
    fn component(&mut self, known: &Knowledge, cell: Spot) -> Result<Vec<Spot>, crate::Error> {
        memory::grow(&mut self.gathered, known.words.len(), 0)?;
        let mut clues = Vec::new();
        let mut followed = 0;
        let mut gather = |clues: &mut Vec<Spot>, cell: Spot| {
            known.near(cell, |word| word.open).try_for_each(|clue| {
                let word = &mut self.gathered[clue as usize / 64];
                let bit = 1 << (clue % 64);
                if *word & bit == 0 {
                    memory::push(clues, clue)?;
                    *word |= bit;
                }
                Ok(())
            })
        };
        let mut result = gather(&mut clues, cell);
        while let (Ok(()), Some(&clue)) = (result, clues.get(followed)) {
            result = known.near(clue, Word::unknown).try_for_each(|cell| gather(&mut clues, cell));
            followed += 1;
        }
        clues.iter().for_each(|&clue| self.gathered[clue as usize / 64] = 0);
        result.map(|()| clues)
    }

    /// Whether `clues` alone prove `fact`, as far as the budget can tell.
    pub(super) fn proves(
        &mut self,
        known: &Knowledge,
        clues: &[Spot],
        fact: Fact,
        budget: &mut Budget,
    ) -> Result<bool, crate::Error> {
        if !budget.spend(STEPS_PER_CLUE * (clues.len() as u64 + 1)) {
            return Ok(false);
        }
        let set = |&clue: &Spot| (known.near(clue, Word::unknown), known.need(clue).into());
        let pose = |problem: &mut Problem| Ok(problem.add_sets(clues.iter().map(set))?);
        match self.engine.solve(known.grid.row(), pose, Goal::LocalProofs, budget) {
            Ok(_) => {
                let mut groups = self.engine.problem.groups.iter().zip(&self.engine.risks);
                let proved = f64::from(u8::from(fact.is_mine));
                Ok(groups.any(|(group, &risk)| risk == proved && group.cells.contains(&fact.cell)))
            }
            Err(Fault::Core(error)) => Err(error),
            Err(Fault::Clue(_) | Fault::MineCount) => Ok(false),
        }
    }
}
