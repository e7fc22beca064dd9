//! The active clues, and the unknown cells that they touch, in groups.

use alloc::vec::Vec;

use super::step::Step;
use crate::grid::bits::widen;
use crate::grid::memory;
use crate::solver::Error;
use crate::solver::knowledge::{Block, Knowledge, Spot, Word, spots_of};

/// Up to eight numbers: nothing here has more than a cell has neighbours.
#[derive(Clone, Copy, Debug, Default)]
pub(in crate::solver) struct Few {
    items: [u32; 8],
    len: u8,
}

impl Few {
    pub(in crate::solver) const CAPACITY: usize = 8;

    /// Adds `item` unless it is there, and returns its index.
    #[inline]
    pub(in crate::solver) fn insert(&mut self, item: u32) -> usize {
        self.iter().position(|&other| other == item).unwrap_or_else(|| {
            self.push(item);
            self.len() - 1
        })
    }

    #[inline(always)]
    pub(in crate::solver) fn push(&mut self, item: u32) {
        self.items[usize::from(self.len % 8)] = item;
        self.len += 1;
    }
}

impl FromIterator<u32> for Few {
    #[inline]
    fn from_iter<I: IntoIterator<Item = u32>>(items: I) -> Self {
        let mut few = Self::default();
        items.into_iter().for_each(|item| few.push(item));
        few
    }
}

impl core::ops::Deref for Few {
    type Target = [u32];

    #[inline(always)]
    fn deref(&self) -> &[u32] {
        &self.items[..usize::from(self.len.min(8))]
    }
}

/// A clue that some but not all of its unknown neighbours will meet.
#[derive(Clone, Copy, Debug)]
pub(in crate::solver) struct Clue {
    pub(in crate::solver) spot: Spot,
    /// The mines that it lacks, from 1 to `room - 1`.
    pub(in crate::solver) need: u8,
    /// Its unknown neighbours.
    pub(in crate::solver) room: u8,
    pub(in crate::solver) groups: Few,
}

/// Unknown cells that touch the same clues, and so are interchangeable.
#[derive(Clone, Copy, Debug)]
pub(in crate::solver) struct Group {
    pub(in crate::solver) cells: Few,
    pub(in crate::solver) clues: Few,
    /// The clues as a block, moved so that the first is bit 0.
    shape: u32,
}

/// What is left to solve once the proved cells are taken away.
#[derive(Clone, Debug, Default)]
pub(in crate::solver) struct Frontier {
    /// In reading order.
    pub(in crate::solver) clues: Vec<Clue>,
    /// In the reading order of their first cells.
    pub(in crate::solver) groups: Vec<Group>,
    /// By spot: an active clue's number, or a frontier cell's group. Stale for other cells.
    numbers: Vec<u32>,
    /// By word: the unknown cells that touch an active clue.
    touched: Vec<u64>,
    /// The cells proved neither way.
    pub(in crate::solver) unknown: u32,
    /// The unknown cells that touch no active clue.
    pub(in crate::solver) interior: u32,
    /// The mines among the unknown cells.
    pub(in crate::solver) remaining: u32,
}

impl Frontier {
    /// Reads the frontier of `known`, which the one-clue rule must have nothing to add to.
    pub(super) fn build(&mut self, known: &Knowledge) -> Result<(), Error> {
        let spots = known.words.len() * 64;
        memory::grow(&mut self.numbers, spots, 0)?;
        memory::refill(&mut self.touched, known.words.len(), 0)?;
        self.read_clues(known)?;
        self.unknown = known.count(Word::unknown);
        self.interior = self.unknown;
        self.groups.clear();
        for (at, word) in known.words.iter().enumerate() {
            self.touched[at] &= word.unknown();
            for spot in spots_of(at, self.touched[at]) {
                self.join_group(known, spot)?;
                self.interior -= 1;
            }
        }
        self.remaining = (known.mine_count.checked_sub(known.count(|word| word.mines)))
            .ok_or(Error::ImpossibleMineCount { mine_count: known.mine_count })?;
        Ok(())
    }

    fn read_clues(&mut self, known: &Knowledge) -> Result<(), Error> {
        self.clues.clear();
        for (at, word) in known.words.iter().enumerate().filter(|(_, word)| word.active != 0) {
            for row in [at - known.stride, at, at + known.stride] {
                self.touched[row] |= widen(word.active);
                if known.stride > 1 {
                    self.touched[row - 1] |= word.active << 63;
                    self.touched[row + 1] |= word.active >> 63;
                }
            }
            for spot in spots_of(at, word.active) {
                let (need, room) = (known.need(spot), known.block(spot, Word::unknown).len());
                if need == 0 || need >= room {
                    return Err(Error::ImpossibleClues { pos: known.pos(spot) });
                }
                self.numbers[spot as usize] = self.clues.len() as u32;
                memory::push(&mut self.clues, Clue { spot, need, room, groups: Few::default() })?;
            }
        }
        Ok(())
    }

    /// Puts a frontier cell in the group that has its clues, or in a new one.
    #[inline(always)]
    fn join_group(&mut self, known: &Knowledge, spot: Spot) -> Result<(), Error> {
        let Block(block) = known.block(spot, |word| word.active);
        let shape = block >> block.trailing_zeros();
        let clue_spots = || known.spots(spot, Block(block));
        let first = self.numbers[clue_spots().next().unwrap_or(spot) as usize];
        let same = self.clues[first as usize].groups.iter().copied().find(|&group| {
            let group = &self.groups[group as usize];
            group.shape == shape && group.clues.items[0] == first
        });
        let number = same.unwrap_or(self.groups.len() as u32);
        if same.is_none() {
            let empty = Group { cells: Few::default(), clues: Few::default(), shape };
            memory::push(&mut self.groups, empty)?;
            let clues = &mut self.groups[number as usize].clues;
            for clue in clue_spots().map(|spot| self.numbers[spot as usize]) {
                clues.push(clue);
                self.clues[clue as usize].groups.push(number);
            }
        }
        self.groups[number as usize].cells.push(spot);
        self.numbers[spot as usize] = number;
        Ok(())
    }

    /// The group of the unknown cell at `spot`, or `None` if it is an interior cell.
    #[inline]
    pub(in crate::solver) fn group_at(&self, spot: Spot) -> Option<u32> {
        let touched = self.touched[spot as usize / 64] >> (spot % 64) & 1 != 0;
        touched.then(|| self.numbers[spot as usize])
    }

    /// The cells of the groups that `steps` decide.
    pub(super) fn cells_of(&self, steps: &[Step]) -> impl Iterator<Item = Spot> {
        steps.iter().flat_map(|step| self.groups[step.group as usize].cells.iter().copied())
    }

    /// The interior cells in word `at`.
    #[inline]
    pub(in crate::solver) fn interior_word(&self, known: &Knowledge, at: usize) -> u64 {
        known.words[at].unknown() & !self.touched[at]
    }

    /// The interior cells, in reading order.
    pub(in crate::solver) fn interior_cells(
        &self,
        known: &Knowledge,
    ) -> impl Iterator<Item = Spot> {
        (0..known.words.len()).flat_map(|at| spots_of(at, self.interior_word(known, at)))
    }
}
