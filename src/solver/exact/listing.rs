//! Lists the layouts of a few cells one by one, for the endgame search.

use alloc::vec::Vec;

use super::Engine;
use super::step::{Key, Step};
use crate::grid::memory;
use crate::solver::budget::Budget;
use crate::solver::knowledge::{Knowledge, Spot};

/// The most cells that a listing can cover.
pub(in crate::solver) const MAX_CELLS: usize = 64;

/// Some cells and all their layouts.
#[derive(Clone, Debug, Default)]
pub(in crate::solver) struct Listing {
    pub(in crate::solver) cells: Vec<Spot>,
    /// Bit `i` is a mine on `cells[i]`.
    pub(in crate::solver) layouts: Vec<u64>,
}

impl Listing {
    /// After an exact solve, lists the layouts of one component with a fixed number of mines, or
    /// else of all unknown cells. Tells whether there are at most `limit` and the budget sufficed.
    pub(in crate::solver) fn fill(
        &mut self,
        known: &Knowledge,
        engine: &mut Engine,
        part: Option<usize>,
        limit: usize,
        budget: &mut Budget,
    ) -> Result<bool, crate::Error> {
        let (frontier, steps) = (&engine.frontier, &engine.graph.steps[..]);
        let (steps, interior, mines) = match part.map(|part| &engine.sweeps[part]) {
            Some(sweep) => (&steps[sweep.steps.clone()], 0, sweep.fewest),
            None => (steps, frontier.interior, frontier.remaining),
        };
        let cells = steps.iter().map(|step| usize::from(step.size)).sum::<usize>();
        if cells + interior as usize > MAX_CELLS
            || part.is_none() && engine.scales.get().layouts(interior) > limit as f64
        {
            return Ok(false);
        }
        self.cells.clear();
        self.layouts.clear();
        memory::reserve(&mut self.cells, MAX_CELLS)?;
        memory::reserve(&mut self.layouts, limit)?;
        self.cells.extend(frontier.cells_of(steps));
        self.cells.extend(frontier.interior_cells(known).take(interior as usize));
        let cells = self.cells.len() as u32;
        let mut walk = Walk { cells, mines, layouts: &mut self.layouts, limit, budget };
        Ok(walk.extend(steps, Key::default(), 0, 0))
    }
}

/// A depth-first walk through the steps. Its methods tell whether it may go on.
struct Walk<'a> {
    cells: u32,
    mines: u32,
    layouts: &'a mut Vec<u64>,
    limit: usize,
    budget: &'a mut Budget,
}

impl Walk<'_> {
    /// Lists the layouts whose first `decided` cells are as in `layout`.
    fn extend(&mut self, steps: &[Step], key: Key, decided: u32, layout: u64) -> bool {
        let left = self.cells - decided;
        let Some(lacking) = self.mines.checked_sub(key.mines()).filter(|&mines| mines <= left)
        else {
            return true;
        };
        let with = |mines: u64| layout | mines.unbounded_shl(decided);
        let Some((step, later)) = steps.split_first() else {
            return combinations(left, lacking).all(|mines| {
                let has_room = self.layouts.len() < self.limit;
                self.layouts.extend(has_room.then(|| with(mines)));
                has_room
            });
        };
        let (mut going, size) = (self.budget.spend(1), u32::from(step.size));
        step.follow(key, |mines, next| {
            going = going
                && combinations(size, mines.into())
                    .all(|mines| self.extend(later, next, decided + size, with(mines)));
        });
        going
    }
}

/// Every word that has `ones` of its lowest `bits` bits set, in rising order.
///
/// ```text
/// word   . # # # . #     the top bit of the lowest run moves up,
/// next   # # . . # #     and the rest of the run drops to the bottom
/// ```
fn combinations(bits: u32, ones: u32) -> impl Iterator<Item = u64> {
    let first = !u64::MAX.unbounded_shl(ones);
    let last = first.unbounded_shl(bits - ones);
    core::iter::successors(Some(first), move |&word| {
        (word != last).then(|| {
            let carried = word + (word & word.wrapping_neg());
            carried | (word ^ carried) >> 2 >> word.trailing_zeros()
        })
    })
}
