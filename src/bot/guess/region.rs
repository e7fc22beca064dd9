//! Regions: sets of unknown cells that affect each other only through the mine count.
//!
//! Each region needs guesses of its own, so a safe guess in one is no reason to think well of a
//! guess in another. The largest goes first, since the mine count may then settle a small one.
//!
//! The grid's flood does not serve here. It would join two regions whose clues touch, and those do
//! not affect each other.

use alloc::vec::Vec;

use crate::grid::geometry::{Geometry, Spot};
use crate::grid::memory;
use crate::solver::knowledge::{Knowledge, Word};

/// The workspace for finding regions. Two cells are in the same one if they touch or share a clue.
#[derive(Clone, Debug, Default)]
pub(super) struct Regions {
    /// The unknown cells that were reached, region by region.
    cells: Vec<Spot>,
    /// By word: the cells and clues that were reached.
    reached: Vec<u64>,
}

impl Regions {
    /// The cells of the region that holds `member`, or else of the largest.
    pub(super) fn find(
        &mut self,
        known: &Knowledge,
        member: Option<Spot>,
    ) -> Result<&[Spot], crate::Error> {
        self.cells.clear();
        memory::reserve(&mut self.cells, known.count(Word::unknown) as usize)?;
        memory::refill(&mut self.reached, known.words.len(), 0)?;
        if let Some(member) = member {
            self.flood(known, member);
            return Ok(&self.cells);
        }
        let mut largest = 0..0;
        for spot in known.all(Word::unknown) {
            let start = self.cells.len();
            self.flood(known, spot);
            if self.cells.len() - start >= largest.len() {
                largest = start..self.cells.len();
            }
        }
        Ok(&self.cells[largest])
    }

    /// Appends the region of `first`, unless it is there.
    #[inline]
    fn flood(&mut self, known: &Knowledge, first: Spot) {
        known.grid.specialised(
            #[inline(always)]
            |grid| self.flood_on(grid, &known.words, first),
        );
    }

    #[inline(always)]
    fn flood_on(&mut self, grid: Geometry, words: &[Word], first: Spot) {
        let unknown = |at: usize| words[at].unknown();
        let mut next = self.cells.len();
        self.add(first);
        while let Some(&cell) = self.cells.get(next) {
            grid.near(cell, unknown).for_each(|spot| self.add(spot));
            for clue in grid.near(cell, |at| words[at].active) {
                if self.reach(clue) {
                    grid.near(clue, unknown).for_each(|spot| self.add(spot));
                }
            }
            next += 1;
        }
    }

    #[inline(always)]
    fn add(&mut self, cell: Spot) {
        if self.reach(cell) {
            self.cells.push(cell);
        }
    }

    /// Marks `spot` as reached, and tells whether that is new.
    #[inline(always)]
    fn reach(&mut self, spot: Spot) -> bool {
        let word = &mut self.reached[spot as usize / 64];
        let bit = 1 << (spot % 64);
        core::mem::replace(word, *word | bit) & bit == 0
    }
}
