//! Lists the layouts of a few cells one by one, for the endgame search.

use alloc::vec::Vec;

use crate::grid::budget::Budget;
use crate::grid::geometry::Spot;
use crate::grid::memory;
use crate::solver::engine::{Key, SweepStep};
use crate::solver::knowledge::Word;
use crate::solver::session::Exact;

/// The most cells that a listing can cover: a layout is one word.
pub(in crate::bot) const LISTED_CELLS: usize = 64;

/// Some cells and all their layouts.
#[derive(Clone, Debug, Default)]
pub(in crate::bot) struct Listing {
    pub(in crate::bot) cells: Vec<Spot>,
    /// Bit `i` is a mine on `cells[i]`.
    pub(in crate::bot) layouts: Vec<u64>,
}

/// The cells to list: some steps and interior cells, and the mines among them.
#[derive(Clone, Copy)]
pub(in crate::bot) struct Scope<'a> {
    steps: &'a [SweepStep],
    interior: u32,
    mines: u32,
}

impl<'a> Scope<'a> {
    /// All the unknown cells, unless they have plainly more than `limit` layouts.
    pub(in crate::bot) fn whole(position: &'a Exact<'_>, limit: usize) -> Option<Self> {
        let engine = &*position.engine;
        let rest = position.engine.problem.rest;
        let is_small = engine.problem.cells as usize <= LISTED_CELLS
            && engine.layouts().to_f64() <= limit as f64;
        let mines = rest.remaining.filter(|_| is_small)?;
        Some(Self { steps: engine.steps(), interior: rest.interior, mines })
    }

    /// A component that nothing outside can tell anything about, since it touches no other unknown
    /// cell and its number of mines is fixed.
    pub(in crate::bot) fn sealed(position: &'a Exact<'_>) -> Option<Self> {
        let Exact { known, frontier, engine } = position;
        engine.parts().enumerate().find_map(|(part, (steps, mines))| {
            let scope = Self { steps, interior: 0, mines: mines? };
            let is_inside =
                |spot| frontier.group_at(spot).is_some_and(|g| engine.part_of(g) == part);
            let is_sealed = |cell| known.near(cell, Word::unknown).all(is_inside);
            scope.cells(position).all(is_sealed).then_some(scope)
        })
    }

    fn cells(self, position: &Exact<'_>) -> impl Iterator<Item = Spot> {
        let groups = self.steps.iter().map(|step| position.engine.problem.cells_of(step.group));
        let interior = position.frontier.interior_cells(position.known);
        groups.flatten().copied().chain(interior.take(self.interior as usize))
    }
}

impl Listing {
    /// Lists the layouts of `scope`. Tells whether there are at most `limit` and the budget
    /// sufficed.
    pub(in crate::bot) fn fill(
        &mut self,
        position: &Exact<'_>,
        scope: Scope<'_>,
        limit: usize,
        budget: &mut Budget,
    ) -> Result<bool, crate::Error> {
        self.cells.clear();
        self.layouts.clear();
        scope.cells(position).try_for_each(|spot| memory::push(&mut self.cells, spot))?;
        if self.cells.len() > LISTED_CELLS {
            return Ok(false);
        }
        memory::reserve(&mut self.layouts, limit)?;
        let cells = self.cells.len() as u32;
        let mines = scope.mines;
        let mut walk = Walk { cells, mines, layouts: &mut self.layouts, limit, budget };
        Ok(walk.extend(scope.steps, Key::default(), 0, 0))
    }
}

/// A depth-first walk through the steps. Its methods tell whether it may go on.
struct Walk<'a, 'b> {
    cells: u32,
    mines: u32,
    layouts: &'a mut Vec<u64>,
    limit: usize,
    budget: &'a mut Budget<'b>,
}

impl Walk<'_, '_> {
    /// Lists the layouts whose first `decided` cells are as in `layout`.
    fn extend(&mut self, steps: &[SweepStep], key: Key, decided: u32, layout: u64) -> bool {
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
        let mut going = self.budget.spend(1);
        let size = u32::from(step.size);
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
