//! Regions: sets of unknown cells that affect each other only through the mine count.
//!
//! Each region needs guesses of its own, so a safe guess in one is no reason to think well of a
//! guess in another. The largest goes first, since the mine count may then settle a small one.
//!
//! The grid's flood does not serve here. It would join two regions whose clues touch, and those do
//! not affect each other.

use alloc::vec::Vec;

use crate::grid::geometry::Spot;
use crate::grid::{bits, memory};
use crate::solver::knowledge::{Knowledge, Word};

/// The most words that the cells and the clues of one word reach: nine each.
const MOST_REACHED: usize = 18;

/// The workspace for finding regions. Two cells are in the same one if they touch or share a clue.
#[derive(Clone, Debug, Default)]
pub(super) struct Regions {
    /// The unknown cells and the clues that were reached, region by region. Each entry is a word's
    /// index and some of its bits.
    batches: Vec<(usize, u64)>,
    /// The same as a plane.
    reached: Vec<u64>,
}

impl Regions {
    /// The region that holds `member`, or else the largest, as a plane with its cells and its clues.
    pub(super) fn find(
        &mut self,
        known: &Knowledge,
        member: Option<Spot>,
    ) -> Result<&[u64], crate::Error> {
        self.batches.clear();
        memory::refill(&mut self.reached, known.words.len(), 0)?;
        if let Some(member) = member {
            self.flood(known, member as usize / 64, 1 << (member % 64))?;
            return Ok(&self.reached);
        }
        let mut largest = 0..0;
        let mut most_cells = 0;
        for (at, word) in known.words.iter().enumerate() {
            while let Some(first) = bits::ones(word.unknown() & !self.reached[at]).next() {
                let start = self.batches.len();
                let cells = self.flood(known, at, 1 << first)?;
                if cells >= most_cells {
                    largest = start..self.batches.len();
                    most_cells = cells;
                }
            }
        }
        self.reached.fill(0);
        self.batches[largest].iter().for_each(|&(at, batch)| self.reached[at] |= batch);
        Ok(&self.reached)
    }

    /// Appends the region of the cell `first` of word `at`, and returns its number of cells.
    fn flood(&mut self, known: &Knowledge, at: usize, first: u64) -> Result<u32, crate::Error> {
        let words = &known.words;
        let mut count = 0;
        let mut next = self.batches.len();
        memory::reserve(&mut self.batches, 1)?;
        self.reach(at, &words[at], first, 0);
        while let Some(&(at, batch)) = self.batches.get(next) {
            memory::reserve(&mut self.batches, MOST_REACHED)?;
            let cells = batch & words[at].unknown();
            let clues = batch & words[at].active;
            if cells != 0 {
                known.grid.spill(at, cells, |at, near| self.reach(at, &words[at], near, near));
            }
            if clues != 0 {
                known.grid.spill(at, clues, |at, near| self.reach(at, &words[at], near, 0));
            }
            count += cells.count_ones();
            next += 1;
        }
        Ok(count)
    }

    /// Takes in the runs of unknown cells that meet `cells`, and the active clues among `clues`.
    #[inline(always)]
    fn reach(&mut self, at: usize, word: &Word, cells: u64, clues: u64) {
        let cells = cells & word.unknown() & !self.reached[at];
        let clues = clues & word.active & !self.reached[at];
        if cells | clues != 0 {
            let batch = bits::fill_runs(cells, word.unknown()) | clues;
            self.reached[at] |= batch;
            self.batches.push((at, batch));
        }
    }
}

/// The words of `region` that have cells which are still unknown, each as its index and those.
pub(super) fn unknown_words(
    known: &Knowledge,
    region: &[u64],
) -> impl Iterator<Item = (usize, u64)> {
    let cells = known.words.iter().zip(region).map(|(word, region)| word.unknown() & region);
    cells.enumerate().filter(|&(_, cells)| cells != 0)
}
