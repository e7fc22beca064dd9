//! Looks for a second solution of a puzzle that has just lost a clue.
//!
//! The puzzle had one solution, so a rival differs from it on that clue or next to it. The search
//! flips one of those cells, and then further cells to put right each clue that a flip has made
//! wrong. So it reads only what the lost clue was holding in place, however large the board is.

use alloc::vec::Vec;

use arrayvec::ArrayVec;

use super::Error;
use crate::grid::budget::Budget;
use crate::grid::{Pos, Size, memory};
use crate::layout::DynLayout;

/// The flips that a rival may have in each search of a glance, and the steps of each. Most rivals
/// have few, and a deep search could wander far before it came to them.
const GLANCE_DEPTHS: [u32; 4] = [3, 6, 12, 48];
const GLANCE_STEPS: u64 = 500;
/// The flips that any rival may have, which bounds the stack.
const DEPTH: u32 = 256;
/// The steps for each cell of the board after which the exact engine may be quicker.
const MOST_STEPS_PER_CELL: u64 = 100_000;
/// The dead ends that are counted for one clue.
const MOST_DEAD_ENDS: u32 = 1 << 24;
/// What it costs to list one cell's neighbours.
const STEPS_PER_CELL: u64 = 8;

/// Cells by their index: one and its neighbours at most.
type Cells = ArrayVec<u32, 9>;

/// What a search found.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Rival {
    None,
    Undecided,
    Found,
}

#[derive(Clone, Default)]
struct Place {
    neighbours: Cells,
    is_mine: bool,
    is_given: bool,
    /// Whether the search has flipped it, or has already tried that.
    is_decided: bool,
    /// For a given: the mines that the flips have added round it.
    excess: i8,
    /// For a given: how often no flip could put it right.
    dead_ends: u32,
}

impl Place {
    fn can_flip(&self) -> bool {
        !self.is_given && !self.is_decided
    }
}

/// A puzzle that has one solution, and the memory for the search.
pub(super) struct RivalSearch {
    size: Size,
    places: Vec<Place>,
    /// The givens that the flips have touched.
    touched: Vec<u32>,
    steps_left: u64,
}

impl RivalSearch {
    /// The puzzle in which every safe cell of `layout` is given.
    pub(super) fn new(layout: &DynLayout, budget: &mut Budget) -> Result<Self, Error> {
        let size = layout.size();
        budget.pay(STEPS_PER_CELL * u64::from(size.cell_count()))?;
        let place = |pos: Pos| Place {
            neighbours: layout.shape().neighbours(pos).map(|next| index(size, next)).collect(),
            is_mine: layout.is_mine(pos),
            is_given: !layout.is_mine(pos),
            ..Place::default()
        };
        let places = memory::collect(size.cells().map(place))?;
        let touched = memory::with_capacity(8 * DEPTH as usize)?;
        Ok(Self { size, places, touched, steps_left: 0 })
    }

    pub(super) fn set_given(&mut self, pos: Pos, is_given: bool) {
        self.places[index(self.size, pos) as usize].is_given = is_given;
    }

    /// Takes a few steps to see whether there is another solution, now that `lost` is not given.
    pub(super) fn glance(&mut self, lost: Pos, budget: &mut Budget) -> Result<Rival, Error> {
        self.search(lost, GLANCE_DEPTHS.into_iter().map(|depth| (depth, GLANCE_STEPS)), budget)
    }

    /// Looks hard for one, and flips only the cells that `may_differ`. It starts again and again
    /// with more steps, since the dead ends that it has met show it a better order.
    pub(super) fn hunt(
        &mut self,
        lost: Pos,
        may_differ: impl Fn(Pos) -> bool,
        budget: &mut Budget,
    ) -> Result<Rival, Error> {
        let cells = self.places.len() as u64;
        budget.pay(cells / 2)?;
        for (place, pos) in self.places.iter_mut().zip(self.size.cells()) {
            place.is_decided = !may_differ(pos);
        }
        let steps = core::iter::successors(Some(GLANCE_STEPS), |steps| Some(steps + steps / 2));
        let steps = steps.take_while(|&steps| 3 * steps <= MOST_STEPS_PER_CELL * cells);
        let rival = self.search(lost, steps.map(|steps| (DEPTH, steps)), budget);
        self.places.iter_mut().for_each(|place| place.is_decided = false);
        rival
    }

    /// Makes `searches`, each with its depth and its steps, until one decides.
    fn search(
        &mut self,
        lost: Pos,
        searches: impl Iterator<Item = (u32, u64)>,
        budget: &mut Budget,
    ) -> Result<Rival, Error> {
        let lost = index(self.size, lost);
        let near = self.places[lost as usize].neighbours.iter().copied().chain([lost]);
        let first_flips: Cells =
            near.filter(|&cell| self.places[cell as usize].can_flip()).collect();
        for (depth, steps) in searches {
            self.steps_left = steps;
            let rival = self.flip_one_of(&first_flips, depth, budget)?;
            if rival != Rival::Undecided {
                return Ok(rival);
            }
        }
        Ok(Rival::Undecided)
    }

    /// Searches the ways to go on that flip one of `cells`, and at most `depth` cells in all.
    fn flip_one_of(
        &mut self,
        cells: &[u32],
        depth: u32,
        budget: &mut Budget,
    ) -> Result<Rival, Error> {
        if depth == 0 || self.steps_left == 0 {
            return Ok(Rival::Undecided);
        }
        let mut rival = Rival::None;
        for &cell in cells {
            let touched = self.touched.len();
            let change = if self.places[cell as usize].is_mine { -1 } else { 1 };
            self.places[cell as usize].is_decided = true;
            self.add_mines(cell, change);
            rival = rival.max(self.put_right(depth - 1, budget)?);
            self.add_mines(cell, -change);
            self.touched.truncate(touched);
            if rival == Rival::Found {
                break;
            }
        }
        cells.iter().for_each(|&cell| self.places[cell as usize].is_decided = false);
        Ok(rival)
    }

    /// Goes on at the wrong clue that leaves the least choice for how often it has been a dead end.
    /// Otherwise one hopeless corner would be found anew for each way to flip the others.
    fn put_right(&mut self, depth: u32, budget: &mut Budget) -> Result<Rival, Error> {
        let steps = 3 + self.touched.len() as u64 / 4;
        budget.pay(steps)?;
        self.steps_left = self.steps_left.saturating_sub(steps);
        let mut tightest: Option<(Cells, u32)> = None;
        for &number in self.touched.iter().rev() {
            let clue = &self.places[number as usize];
            if clue.excess == 0 {
                continue;
            }
            let helps = |cell: &u32| {
                let place = &self.places[*cell as usize];
                place.can_flip() && place.is_mine == (clue.excess > 0)
            };
            let cells: Cells = clue.neighbours.iter().copied().filter(helps).collect();
            if cells.len() < usize::from(clue.excess.unsigned_abs()) {
                self.places[number as usize].dead_ends = (clue.dead_ends + 1).min(MOST_DEAD_ENDS);
                return Ok(Rival::None);
            }
            let choice = choice(cells.len(), clue);
            if tightest.as_ref().is_none_or(|&(_, least)| choice < least) {
                tightest = Some((cells, choice));
            }
        }
        tightest.map_or(Ok(Rival::Found), |(cells, _)| self.flip_one_of(&cells, depth, budget))
    }

    /// Tells the givens round `cell` that it has gained `change` mines.
    fn add_mines(&mut self, cell: u32, change: i8) {
        for next in self.places[cell as usize].neighbours.clone() {
            let place = &mut self.places[next as usize];
            if place.is_given {
                if place.excess == 0 {
                    self.touched.push(next);
                }
                place.excess += change;
            }
        }
    }
}

fn index(size: Size, pos: Pos) -> u32 {
    size.index_of(pos).unwrap_or_default() as u32
}

/// How much choice `cells` leave to put `clue` right. A forced flip leaves none.
fn choice(cells: usize, clue: &Place) -> u32 {
    let spare = cells as u32 - u32::from(clue.excess.unsigned_abs());
    (spare * MOST_DEAD_ENDS) / (1 + clue.dead_ends)
}
