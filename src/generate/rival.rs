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

/// The flips that a rival may have, in one search after another. Most rivals have few, and a deep
/// search could wander far before it came to them.
const DEPTHS: [u32; 6] = [3, 6, 12, 24, 64, 256];
/// The steps for each cell of the board after which the exact engine may be quicker.
const MOST_STEPS_PER_CELL: u64 = 20_000;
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
        let touched = memory::with_capacity(8 * DEPTHS[DEPTHS.len() - 1] as usize)?;
        Ok(Self { size, places, touched, steps_left: 0 })
    }

    pub(super) fn set_given(&mut self, pos: Pos, is_given: bool) {
        self.places[index(self.size, pos) as usize].is_given = is_given;
    }

    /// Whether there is another solution, now that `lost` is no longer given.
    pub(super) fn search(&mut self, lost: Pos, budget: &mut Budget) -> Result<Rival, Error> {
        let lost = index(self.size, lost);
        let near = self.places[lost as usize].neighbours.iter().copied();
        let hidden = near.filter(|&cell| !self.places[cell as usize].is_given);
        let first_flips: Cells = core::iter::once(lost).chain(hidden).collect();
        let most_steps = MOST_STEPS_PER_CELL * self.places.len() as u64;
        let allowed = most_steps.min(budget.left());
        self.steps_left = allowed;
        let mut results = DEPTHS.iter().map(|&depth| self.flip_one_of(&first_flips, depth));
        let rival = results.find(|&rival| rival != Rival::Undecided);
        budget.pay(allowed - self.steps_left)?;
        Ok(rival.unwrap_or(Rival::Undecided))
    }

    /// Searches the ways to go on that flip one of `cells`, and at most `depth` cells in all.
    fn flip_one_of(&mut self, cells: &[u32], depth: u32) -> Rival {
        if depth == 0 || self.steps_left == 0 {
            return Rival::Undecided;
        }
        let mut rival = Rival::None;
        for &cell in cells {
            let touched = self.touched.len();
            let change = if self.places[cell as usize].is_mine { -1 } else { 1 };
            self.places[cell as usize].is_decided = true;
            self.add_mines(cell, change);
            rival = rival.max(self.put_right(depth - 1));
            self.add_mines(cell, -change);
            self.touched.truncate(touched);
            if rival == Rival::Found {
                break;
            }
        }
        cells.iter().for_each(|&cell| self.places[cell as usize].is_decided = false);
        rival
    }

    /// Goes on at the wrong clue that leaves the least choice for how often it has been a dead end.
    /// Otherwise one hopeless corner would be found anew for each way to flip the others.
    fn put_right(&mut self, depth: u32) -> Rival {
        self.steps_left = self.steps_left.saturating_sub(3 + self.touched.len() as u64 / 8);
        let mut tightest: Option<(Cells, u32)> = None;
        for &number in self.touched.iter().rev() {
            let clue = &self.places[number as usize];
            if clue.excess == 0 {
                continue;
            }
            self.steps_left = self.steps_left.saturating_sub(1);
            let helps = |cell: &u32| {
                let place = &self.places[*cell as usize];
                !place.is_given && !place.is_decided && place.is_mine == (clue.excess > 0)
            };
            let cells: Cells = clue.neighbours.iter().copied().filter(helps).collect();
            if cells.len() < usize::from(clue.excess.unsigned_abs()) {
                self.places[number as usize].dead_ends = (clue.dead_ends + 1).min(MOST_DEAD_ENDS);
                return Rival::None;
            }
            let choice = choice(cells.len(), clue);
            if tightest.as_ref().is_none_or(|&(_, least)| choice < least) {
                tightest = Some((cells, choice));
            }
        }
        tightest.map_or(Rival::Found, |(cells, _)| self.flip_one_of(&cells, depth))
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
    pos.y * size.width() + pos.x
}

/// How much choice `cells` leave to put `clue` right. A forced flip leaves none.
fn choice(cells: usize, clue: &Place) -> u32 {
    let spare = cells as u32 - u32::from(clue.excess.unsigned_abs());
    (spare * MOST_DEAD_ENDS) / (1 + clue.dead_ends)
}
