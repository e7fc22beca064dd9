//! Applies the rules of one clue and of two, the easiest first, and remembers what proved each cell.
//!
//! The solver and the generator apply the same rules to 64 cells at once, in any order, and so cannot
//! tell which clues proved a cell. An explanation needs just that.

use alloc::collections::BinaryHeap;
use alloc::vec::Vec;
use core::cmp::Reverse;

use arrayvec::ArrayVec;

use super::clue_sets::Fact;
use crate::board::View;
use crate::grid::budget::Budget;
use crate::grid::geometry::{Spot, spots_of};
use crate::grid::{Pos, memory};
use crate::solver::Error;
use crate::solver::knowledge::{Knowledge, Word};

/// A step of two clues is as much work for a player as this many of one.
const PAIR_EFFORT: u32 = 3;

/// The clues that are looked at between two questions whether to cancel.
const CLUES_PER_REPORT: u32 = 1 << 14;

/// A use of one clue or two. The cells that only the `met` clue touches are safe, and those that
/// only the `full` one touches are mines. Links are ordered from the easiest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Link {
    /// Whether it takes two clues, or rests on a link that does.
    needs_pair: bool,
    /// That of itself and of all that it rests on.
    effort: u32,
    pub(super) met: Option<Spot>,
    pub(super) full: Option<Spot>,
    /// The number of links that had been applied when it was found.
    pub(super) found_after: u32,
    /// Whether an explanation has given it, so that the player knows what it proves.
    pub(super) is_told: bool,
}

/// A position, with the links that have been applied to it.
#[derive(Debug, Default)]
pub(super) struct Chain {
    pub(super) known: Knowledge,
    /// In the order of their use.
    pub(super) links: Vec<Link>,
    /// By spot: one more than the index of the link that proved it, or 0.
    proved_by: Vec<u32>,
    /// Links that hold and have not been applied.
    offers: BinaryHeap<Reverse<Link>>,
    /// The clues whose cells have changed since each rule looked at them.
    for_one_clue: Pending,
    for_two_clues: Pending,
    /// By word: the open cells and hits that have been taken in.
    seen: Vec<u64>,
    clues_looked_at: u32,
}

impl Chain {
    pub(super) fn new(known: Knowledge) -> Result<Self, crate::Error> {
        let len = known.words.len();
        let mut chain = Self {
            proved_by: memory::filled(0, len * 64)?,
            for_one_clue: Pending::new(len)?,
            for_two_clues: Pending::new(len)?,
            seen: memory::collect(known.words.iter().map(shown))?,
            known,
            ..Self::default()
        };
        let grid = chain.known.grid;
        for (_, at, _) in grid.words() {
            let words = &chain.known.words;
            let clues = words[at].open & grid.surroundings(at, |at| words[at].unknown());
            spots_of(at, clues).try_for_each(|clue| chain.for_one_clue.add(clue))?;
        }
        Ok(chain)
    }

    /// Takes in the words that hold `changes`, and tells whether `view` is the same game, further
    /// on.
    pub(super) fn follow(
        &mut self,
        view: View<'_>,
        changes: impl IntoIterator<Item = Pos>,
    ) -> Result<bool, crate::Error> {
        let changes = memory::collect(changes)?;
        if !self.known.follow(view, changes.iter().copied())? {
            return Ok(false);
        }
        for pos in changes {
            let at = self.known.grid.spot(pos) as usize / 64;
            let now = shown(&self.known.words[at]);
            for cell in spots_of(at, now & !core::mem::replace(&mut self.seen[at], now)) {
                self.proved_by[cell as usize] = 0;
                self.wake_round(cell)?;
            }
        }
        Ok(true)
    }

    /// Applies the easiest link that proves something new, and returns its index.
    pub(super) fn advance(&mut self, budget: &mut Budget) -> Result<Option<usize>, Error> {
        loop {
            self.find_offers(budget)?;
            let Some(Reverse(link)) = self.offers.pop() else { return Ok(None) };
            let safe = self.only(link.met, link.full, Word::unknown).map(|cell| (cell, false));
            let mines = self.only(link.full, link.met, Word::unknown).map(|cell| (cell, true));
            let facts: ArrayVec<_, 16> = safe.chain(mines).collect();
            if facts.is_empty() {
                continue;
            }
            memory::push(&mut self.links, link)?;
            for (cell, is_mine) in facts {
                self.set(Fact { cell, is_mine }, true);
                self.proved_by[cell as usize] = self.links.len() as u32;
                self.wake_round(cell)?;
            }
            return Ok(Some(self.links.len() - 1));
        }
    }

    /// The index of the link that proved the hidden `cell`.
    pub(super) fn link_of(&self, cell: Spot) -> Option<usize> {
        (self.proved_by[cell as usize] as usize).checked_sub(1)
    }

    /// That link, unless the player knows it.
    pub(super) fn untold_link_of(&self, cell: Spot) -> Option<usize> {
        self.link_of(cell).filter(|&index| !self.links[index].is_told)
    }

    /// What a link was the first to prove, of cells that are still hidden.
    pub(super) fn facts(&self, index: usize) -> impl Iterator<Item = Fact> {
        let Link { met, full, .. } = self.links[index];
        let safe = self.only(met, full, Word::safe).map(|cell| Fact { cell, is_mine: false });
        let mines =
            self.only(full, met, |word| word.mines).map(|cell| Fact { cell, is_mine: true });
        safe.chain(mines).filter(move |fact| self.link_of(fact.cell) == Some(index))
    }

    /// The hidden cells that a link must know: the mines that help to meet one clue, and the safe
    /// cells that leave the other without room.
    pub(super) fn premises(&self, link: Link) -> impl Iterator<Item = Spot> {
        let mines = self.only(link.met, link.full, |word| word.mines);
        mines.chain(self.only(link.full, link.met, Word::safe))
    }

    /// The cells of `plane` that touch `clue` and not `other`.
    pub(super) fn only(
        &self,
        clue: Option<Spot>,
        other: Option<Spot>,
        plane: impl Fn(&Word) -> u64 + Copy,
    ) -> impl Iterator<Item = Spot> {
        let cells = clue.into_iter().flat_map(move |clue| self.known.near(clue, plane));
        cells.filter(move |&cell| other.is_none_or(|other| !self.known.grid.touches(cell, other)))
    }

    /// Makes `fact` known, or unknown.
    pub(super) fn set(&mut self, fact: Fact, is_known: bool) {
        let word = &mut self.known.words[fact.cell as usize / 64];
        let bit = 1 << (fact.cell % 64);
        match (is_known, fact.is_mine) {
            (true, true) => word.mines |= bit,
            (true, false) => word.maybe &= !bit,
            (false, true) => word.mines &= !bit,
            (false, false) => word.maybe |= bit,
        }
    }

    fn wake_round(&mut self, cell: Spot) -> Result<(), crate::Error> {
        self.known.near(cell, |word| word.open).try_for_each(|clue| self.for_one_clue.add(clue))
    }

    /// Looks at the clues that have changed. Pairs wait until single clues have nothing to offer.
    fn find_offers(&mut self, budget: &mut Budget) -> Result<(), Error> {
        while let Some(clue) = self.for_one_clue.take() {
            self.ask_now_and_then(budget)?;
            match (self.known.need(clue), self.known.block(clue, Word::unknown).len()) {
                (_, 0) => {}
                (0, _) => self.offer(Some(clue), None)?,
                (need, room) if need == room => self.offer(None, Some(clue))?,
                _ => self.for_two_clues.add(clue)?,
            }
        }
        if self.offers.peek().is_some_and(|Reverse(link)| !link.needs_pair) {
            return Ok(());
        }
        while let Some(clue) = self.for_two_clues.take() {
            self.ask_now_and_then(budget)?;
            let pairs: ArrayVec<_, 24> = self.known.deciding_pairs(clue).collect();
            // A clue that decides its cells alone needs no partner.
            for [met, full] in pairs {
                if self.is_undecided(met) && self.is_undecided(full) {
                    self.offer(Some(met), Some(full))?;
                }
            }
        }
        Ok(())
    }

    fn is_undecided(&self, clue: Spot) -> bool {
        (1..self.known.block(clue, Word::unknown).len()).contains(&self.known.need(clue))
    }

    fn offer(&mut self, met: Option<Spot>, full: Option<Spot>) -> Result<(), crate::Error> {
        let needs_pair = met.is_some() && full.is_some();
        let effort = if needs_pair { PAIR_EFFORT } else { 1 };
        let found_after = self.links.len() as u32;
        let mut link = Link { needs_pair, effort, met, full, found_after, is_told: false };
        let mut counted = ArrayVec::<usize, 16>::new();
        for index in self.premises(link).filter_map(|cell| self.untold_link_of(cell)) {
            if !counted.contains(&index) {
                counted.push(index);
                link.needs_pair |= self.links[index].needs_pair;
                link.effort = link.effort.saturating_add(self.links[index].effort);
            }
        }
        let bytes = (self.offers.len() + 1) * size_of::<Link>();
        self.offers.try_reserve(1).map_err(|_| crate::Error::OutOfMemory { bytes })?;
        self.offers.push(Reverse(link));
        Ok(())
    }

    /// The work is in line with the cells and so takes no steps, but it can be cancelled.
    fn ask_now_and_then(&mut self, budget: &mut Budget) -> Result<(), Error> {
        self.clues_looked_at = (self.clues_looked_at + 1) % CLUES_PER_REPORT;
        if self.clues_looked_at == 0 {
            budget.report();
        }
        Ok(budget.check()?)
    }
}

fn shown(word: &Word) -> u64 {
    word.open | word.hits
}

/// Clues that wait, each once.
#[derive(Debug, Default)]
struct Pending {
    clues: Vec<Spot>,
    plane: Vec<u64>,
}

impl Pending {
    fn new(words: usize) -> Result<Self, crate::Error> {
        Ok(Self { clues: Vec::new(), plane: memory::filled(0, words)? })
    }

    fn add(&mut self, clue: Spot) -> Result<(), crate::Error> {
        let word = &mut self.plane[clue as usize / 64];
        if *word >> (clue % 64) & 1 == 0 {
            memory::push(&mut self.clues, clue)?;
            *word |= 1 << (clue % 64);
        }
        Ok(())
    }

    fn take(&mut self) -> Option<Spot> {
        let clue = self.clues.pop()?;
        self.plane[clue as usize / 64] &= !(1 << (clue % 64));
        Some(clue)
    }
}
