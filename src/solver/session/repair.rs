//! Moves the mines away from some cells, in a position that is too hard to count whole.
//!
//! A layout that fits is at hand. Most of it stays: only the cells of the nearest clues are drawn
//! again, and the interior makes up the mine count. If that gives no layout, more clues are taken.

use alloc::vec::Vec;

use arrayvec::ArrayVec;

use super::follower::Follower;
use crate::grid::budget::Budget;
use crate::grid::geometry::{Spot, spots_of};
use crate::grid::{Pos, memory};
use crate::layout::DynLayout;
use crate::solver::engine::{Dice, Engine, Fault, Goal, NEIGHBOURS, Problem, Rest};
use crate::solver::error::Error;
use crate::solver::knowledge::{Knowledge, STEPS_PER_GATHERED_CLUE, Vicinity, Word};

/// The clues of the first attempt. Each later one takes half as many again.
const FEWEST_CLUES: usize = 8;
const MOST_CLUES: usize = 4096;

/// How a repair ended.
pub(crate) enum Repair {
    Found(DynLayout),
    /// Every layout has a mine in one of the cells.
    Impossible,
    /// The budget ran out.
    NotFound,
}

impl Follower {
    /// A layout that fits the position, as `witness` does, and in which up to eight unknown `cells`
    /// are safe. It is not a uniform sample.
    pub(crate) fn repair(
        &self,
        witness: &DynLayout,
        cells: &[Pos],
        dice: &mut Dice,
        budget: &mut Budget,
    ) -> Result<Repair, Error> {
        let known = self.known();
        let safe: ArrayVec<Spot, NEIGHBOURS> =
            cells.iter().map(|&it| known.grid.spot(it)).collect();
        let mut patch = Patch::new(known, witness, &safe)?;
        let mut vicinity = Vicinity::of(known, &safe)?;
        let mut other_clues = known.all(|word| word.active);
        let mut count = FEWEST_CLUES;
        while count <= MOST_CLUES {
            // Clues that are not linked to the cells can still take or give a mine.
            while !vicinity.grow(known, count)?
                && let Some(clue) = other_clues.next()
            {
                vicinity.add(clue)?;
            }
            // One attempt must not leave the others without steps.
            if budget.share(budget.left() / 3, |share| patch.count(&vicinity, share))? {
                return Ok(Repair::Found(patch.draw(dice)?));
            }
            let relax = |share: &mut Budget| vicinity.count(known, &safe, &mut patch.engine, share);
            match budget.share(budget.left() / 3, relax) {
                Err(Error::ImpossibleClues { .. }) => return Ok(Repair::Impossible),
                counted => counted?,
            };
            count += count / 2;
        }
        Ok(Repair::NotFound)
    }
}

/// The cells that are drawn again, and their layouts when all others stay as in the witness.
struct Patch<'a> {
    known: &'a Knowledge,
    witness: &'a DynLayout,
    safe: &'a [Spot],
    /// The cells beside a clue that are drawn again, in reading order.
    free: Vec<Spot>,
    /// The cells beside no clue that are.
    interior: Vec<Spot>,
    /// The witness's mines in the interior and in the cells that must be safe.
    loose_mines: u32,
    engine: Engine,
}

impl<'a> Patch<'a> {
    fn new(known: &'a Knowledge, witness: &'a DynLayout, safe: &'a [Spot]) -> Result<Self, Error> {
        let interior = known.grid.words().flat_map(|(_, at, _)| {
            let near_clues = known.grid.surroundings(at, |at| known.words[at].active);
            spots_of(at, known.words[at].unknown() & !near_clues)
        });
        let interior = memory::collect(interior.filter(|cell| !safe.contains(cell)))?;
        let loose_mines = mines_among(known, witness, interior.iter().chain(safe).copied());
        let engine = Engine::default();
        Ok(Self { known, witness, safe, free: Vec::new(), interior, loose_mines, engine })
    }

    /// Frees the cells of `vicinity`, counts their layouts, and tells whether it found any.
    fn count(&mut self, vicinity: &Vicinity, budget: &mut Budget) -> Result<bool, Error> {
        let Self { known, witness, safe, .. } = *self;
        let cells = vicinity.clues().iter().flat_map(|&clue| known.near(clue, Word::unknown));
        self.free = sorted(cells.filter(|cell| !safe.contains(cell)))?;
        let free = &self.free;
        let changing = free.iter().chain(safe);
        let clues = sorted(changing.flat_map(|&cell| known.near(cell, |word| word.active)))?;
        if !budget.spend(clues.len() as u64 * STEPS_PER_GATHERED_CLUE) {
            return Ok(false);
        }

        let is_free = |cell: &Spot| free.binary_search(cell).is_ok();
        let mut sets = memory::with_capacity(clues.len())?;
        for clue in clues {
            let cells = || known.near(clue, Word::unknown);
            let changing = cells().filter(|cell| is_free(cell) || safe.contains(cell));
            let need = mines_among(known, witness, changing);
            if (cells().filter(is_free).count() as u32) < need {
                return Ok(false);
            }
            sets.push((cells().filter(is_free), need));
        }
        let mines = self.loose_mines + mines_among(known, witness, free.iter().copied());
        let rest = Rest { interior: self.interior.len() as u32, remaining: Some(mines) };
        let pose = |problem: &mut Problem| {
            problem.add_sets(sets.into_iter())?;
            problem.cells += rest.interior;
            problem.rest = rest;
            Ok(())
        };
        match self.engine.solve(known.grid.row(), pose, Goal::Risks, budget) {
            Ok(is_exact) => Ok(is_exact),
            Err(Fault::Clue(_) | Fault::MineCount) => Ok(false),
            Err(Fault::Core(error)) => Err(error.into()),
        }
    }

    /// One of the layouts that were counted.
    fn draw(&mut self, dice: &mut Dice) -> Result<DynLayout, crate::Error> {
        let grid = self.known.grid;
        let mut mines = memory::copied(self.witness.planes().mines)?;
        for pos in self.free.iter().chain(&self.interior).chain(self.safe).map(|&it| grid.pos(it)) {
            mines[grid.size.word_of(pos)] &= !pos.bit();
        }
        self.engine.draw(dice, &mut self.interior, |spot| {
            let pos = grid.pos(spot);
            mines[grid.size.word_of(pos)] |= pos.bit();
        })?;
        let mut layout = DynLayout::from_shape(self.known.shape.clone())?;
        layout.set_bitmap(&mines)?;
        Ok(layout)
    }
}

fn mines_among(known: &Knowledge, layout: &DynLayout, cells: impl Iterator<Item = Spot>) -> u32 {
    cells.filter(|&cell| layout.is_mine(known.grid.pos(cell))).count() as u32
}

/// Each of `spots` once, in reading order.
fn sorted(spots: impl Iterator<Item = Spot>) -> Result<Vec<Spot>, crate::Error> {
    let mut spots = memory::collect(spots)?;
    spots.sort_unstable();
    spots.dedup();
    Ok(spots)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::solver::session::Session;
    use crate::{DynBoard, FirstClick, Grid, Shape, Size};

    #[test]
    fn a_repair_is_found_exactly_when_the_cell_may_be_safe() {
        check_repairs(&[Size::new(9, 7).unwrap().into()], 100);
    }

    #[test]
    fn repairs_keep_to_the_shape_and_to_a_mine_that_was_hit() {
        let mut shapes = Vec::new();
        for size in [Size::new(9, 6).unwrap(), Size::new(3, 16).unwrap()] {
            let holed = Shape::new(size).with_holes(size.cells().skip(1).step_by(7)).unwrap();
            for &grid in Grid::ALL {
                let shape = holed.clone().with_grid(grid).unwrap();
                shapes.extend([shape.clone(), shape.with_wrap(true).unwrap()]);
            }
        }
        check_repairs(&shapes, 25);
    }

    /// On a shape that is not plain, a mine has been hit too.
    fn check_repairs(shapes: &[Shape], seeds: u64) {
        let budget = || Budget::new(u64::MAX);
        let mut found = 0;
        let mut impossible = 0;
        for (shape, seed) in shapes.iter().flat_map(|shape| core::iter::repeat(shape).zip(0..seeds))
        {
            let mut layout = DynLayout::from_shape(shape.clone()).unwrap();
            layout.deal(shape.cell_count() * 8 / 21, seed, FirstClick::Any, (0, 0)).unwrap();
            let mut board = DynBoard::from_layout(layout.clone()).unwrap().with_lives(2).unwrap();
            if !shape.is_plain() {
                board.reveal(layout.mines().next().unwrap()).unwrap();
            }
            for pos in shape.cells().step_by(2).filter(|&pos| !layout.is_mine(pos)) {
                board.reveal(pos).unwrap();
            }
            let mut follower = Follower::default();
            follower.catch_up(board.view(), &[], &mut budget()).unwrap();
            let mut session = Session::default();
            session.take_over(&follower).unwrap();
            session.solve(&mut budget()).unwrap();
            for mine in layout.mines().filter(|&mine| !follower.is_mine(mine)) {
                let repair = follower.repair(&layout, &[mine], &mut Dice::new(seed), &mut budget());
                let is_certain = session.risk(mine) == Some(1.0);
                match repair.unwrap() {
                    Repair::Found(moved) => {
                        assert!(!moved.is_mine(mine) && board.clone().move_mines(&moved));
                        found += 1;
                    }
                    Repair::Impossible => {
                        assert!(is_certain, "{shape}, seed {seed}, {mine}");
                        impossible += 1;
                    }
                    // Only the mine count proves this one.
                    Repair::NotFound => assert!(is_certain, "{shape}, seed {seed}, {mine}"),
                }
            }
        }
        assert!(found > 100 && impossible > 100, "{found} and {impossible}");
    }
}
