//! The grid's front end to the engine: the active clues, and the unknown cells that they touch.

use alloc::vec::Vec;

use super::planes::{Knowledge, Word};
use crate::grid::geometry::{Block, Geometry, Spot, ThreeRows, spots_of};
use crate::grid::{bits, memory};
use crate::solver::engine::{Fault, Problem, Rest};

/// Where a position's cells and clues are in its [`Problem`], whose cells are spots.
#[derive(Clone, Debug, Default)]
pub(crate) struct Frontier {
    /// By clue, in reading order.
    pub(crate) clues: Vec<Spot>,
    /// By group: what tells it from other groups. That is the number of its first clue, and all its
    /// clues as a 3x3 block, shifted so that the first is bit 0.
    signatures: Vec<(u32, u32)>,
    /// By spot: an active clue's number, or a frontier cell's group. Stale for other cells.
    numbers: Vec<u32>,
    /// By word: the unknown cells that touch an active clue.
    touched: Vec<u64>,
}

impl Frontier {
    /// Writes what is left to solve of `known`, which the one-clue rule has nothing to add to.
    pub(crate) fn pose(&mut self, known: &Knowledge, problem: &mut Problem) -> Result<(), Fault> {
        match known.grid.stride {
            1 if known.grid.is_plain() => self.read::<false>(known, problem),
            _ => self.read::<true>(known, problem),
        }
    }

    /// `ANY` is as in [`ThreeRows`].
    fn read<const ANY: bool>(
        &mut self,
        known: &Knowledge,
        problem: &mut Problem,
    ) -> Result<(), Fault> {
        memory::grow(&mut self.numbers, known.words.len() * 64, 0)?;
        memory::refill(&mut self.touched, known.words.len(), 0)?;
        let grid = if ANY { known.grid } else { known.grid.as_plain() };
        self.read_clues::<ANY>(known, grid, problem)?;
        problem.cells = known.count(Word::unknown);
        let mut interior = problem.cells;
        self.signatures.clear();
        for (at, word) in known.words.iter().enumerate() {
            self.touched[at] &= word.unknown();
            if self.touched[at] == 0 {
                continue;
            }
            let clues = ThreeRows::<ANY>::of(grid, at, |at| known.words[at].active);
            for spot in spots_of(at, self.touched[at]) {
                self.join_group(grid, problem, spot, clues.block(spot))?;
                interior -= 1;
            }
        }
        let unproved = |total: u32| total.checked_sub(known.count(|word| word.mines));
        let remaining = known.mine_total.map(|total| unproved(total).ok_or(Fault::MineCount));
        problem.rest = Rest { interior, remaining: remaining.transpose()? };
        Ok(())
    }

    #[inline(always)]
    fn read_clues<const ANY: bool>(
        &mut self,
        known: &Knowledge,
        grid: Geometry,
        problem: &mut Problem,
    ) -> Result<(), Fault> {
        self.clues.clear();
        for (at, word) in known.words.iter().enumerate().filter(|(_, word)| word.active != 0) {
            grid.spill(at, word.active, |at, cells| self.touched[at] |= cells);
            let mines = ThreeRows::<ANY>::of(grid, at, |at| known.words[at].mines);
            let unknown = ThreeRows::<ANY>::of(grid, at, |at| known.words[at].unknown());
            for spot in spots_of(at, word.active) {
                let need = bits::number_at(word.clues, spot).wrapping_sub(mines.block(spot).len());
                let room = unknown.block(spot).len();
                let number = problem.add_clue(need.into(), room.into())?;
                self.numbers[spot as usize] = number;
                memory::push(&mut self.clues, spot)?;
                if need == 0 || need >= room {
                    return Err(Fault::Clue(number));
                }
            }
        }
        Ok(())
    }

    /// Puts a frontier cell in the group that has its clues, or in a new one.
    #[inline(always)]
    fn join_group(
        &mut self,
        grid: Geometry,
        problem: &mut Problem,
        spot: Spot,
        block @ Block(bits): Block,
    ) -> Result<(), crate::Error> {
        let numbers = &self.numbers[..];
        let clues = || grid.spots(spot, block).map(|spot| numbers[spot as usize]);
        let first = clues().next().unwrap_or(0);
        let signature = (first, bits >> bits.trailing_zeros());
        let mut others = problem.groups_of(&problem.clues[first as usize]).iter().copied();
        let group = match others.find(|&group| self.signatures[group as usize] == signature) {
            Some(group) => group,
            None => {
                memory::push(&mut self.signatures, signature)?;
                problem.add_group(clues())?
            }
        };
        problem.groups[group as usize].cells.push(spot);
        self.numbers[spot as usize] = group;
        Ok(())
    }

    /// The group of the unknown cell at `spot`, or `None` if it is an interior cell.
    #[inline]
    pub(crate) fn group_at(&self, spot: Spot) -> Option<u32> {
        let touched = self.touched[spot as usize / 64] >> (spot % 64) & 1 != 0;
        touched.then(|| self.numbers[spot as usize])
    }

    /// The interior cells in word `at`.
    #[inline]
    pub(crate) fn interior_word(&self, known: &Knowledge, at: usize) -> u64 {
        known.words[at].unknown() & !self.touched[at]
    }

    /// The interior cells, in reading order.
    pub(crate) fn interior_cells(&self, known: &Knowledge) -> impl Iterator<Item = Spot> {
        (0..known.words.len()).flat_map(|at| spots_of(at, self.interior_word(known, at)))
    }
}
