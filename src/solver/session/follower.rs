//! What the cheap rules prove of a game in play, kept up at the cost of what changes.

use alloc::collections::BinaryHeap;
use core::cmp::Reverse;

use arrayvec::ArrayVec;

use crate::board::View;
use crate::grid::Pos;
use crate::grid::budget::Budget;
use crate::grid::geometry::{Spot, spots_of};
use crate::solver::engine::{Engine, NEIGHBOURS};
use crate::solver::error::Error;
use crate::solver::knowledge::{Knowledge, List, Vicinity, Word};

/// The steps for reading a word of the board, and for applying a rule to one.
const STEPS_PER_WORD: u64 = 1;

/// The numbers of nearby clues that are counted, in turn, to prove a cell safe.
const VICINITIES: [usize; 4] = [6, 16, 48, 192];

/// Follows one game.
///
/// It keeps only what the one-clue and the two-clue rule prove. That depends on the position alone,
/// so no answer depends on how the game got there, and a copy of a game can start with a new one.
#[derive(Default)]
pub(crate) struct Follower {
    known: Knowledge,
    /// How many of the game's opened words `known` has read. `None` if it must start again.
    words_read: Option<usize>,
    /// The words that may have a hidden cell which is proved safe.
    safe_words: BinaryHeap<Reverse<u32>>,
}

/// A clone has seen no game yet.
impl Clone for Follower {
    fn clone(&self) -> Self {
        Self::default()
    }
}

impl Follower {
    /// Reads what is new in `view`, and applies the rules. `opened` lists the words in which its
    /// cells were opened, oldest first, each as its index and those cells.
    pub(crate) fn catch_up(
        &mut self,
        view: View<'_>,
        opened: &[(usize, u64)],
        budget: &mut Budget,
    ) -> Result<(), Error> {
        let size = view.size();
        let unread = self.words_read.map_or(size.word_count(), |read| opened.len() - read);
        budget.pay(unread as u64 * STEPS_PER_WORD)?;
        // If this fails halfway, the next call starts again.
        if let Some(read) = self.words_read.take() {
            self.known.update(view, opened[read..].iter().copied());
        } else {
            self.safe_words.clear();
            self.known.load(view, false)?;
        }
        self.known.state = view.state();
        self.known.apply_rules()?;
        while let Some(at) = self.known.take(List::Safe) {
            let bytes = size_of_val(self.safe_words.as_slice());
            self.safe_words.try_reserve(1).map_err(|_| crate::Error::OutOfMemory { bytes })?;
            self.safe_words.push(Reverse(at as u32));
        }
        self.words_read = Some(opened.len());
        Ok(budget.pay(core::mem::take(&mut self.known.rules_applied) * STEPS_PER_WORD)?)
    }

    /// Hears that an undo has left only this many opened words.
    pub(crate) fn go_back_to(&mut self, opened_words: usize) {
        self.words_read = self.words_read.filter(|&read| read <= opened_words);
    }

    /// Its flags may be stale.
    pub(crate) fn known(&self) -> &Knowledge {
        &self.known
    }

    /// The first hidden cell in reading order that the rules prove safe.
    pub(crate) fn first_safe(&mut self) -> Option<Pos> {
        loop {
            let at = self.safe_words.peek()?.0 as usize;
            if let Some(spot) = spots_of(at, self.known.words[at].safe()).next() {
                return Some(self.known.grid.pos(spot));
            }
            self.safe_words.pop();
        }
    }

    /// Whether the rules prove a mine at `pos`.
    pub(crate) fn is_mine(&self, pos: Pos) -> bool {
        self.known.holds(self.known.grid.spot(pos), |word| word.mines)
    }

    /// Whether the rules or the clues nearby prove all of up to eight safe `cells` so, within the
    /// budget.
    pub(crate) fn proves_safe(&self, cells: &[Pos], budget: &mut Budget) -> Result<bool, Error> {
        let known = &self.known;
        let spots = cells.iter().map(|&pos| known.grid.spot(pos));
        let mut unproved: ArrayVec<Spot, NEIGHBOURS> =
            spots.filter(|&spot| !known.holds(spot, Word::safe)).collect();
        if unproved.is_empty() {
            return Ok(true);
        }
        let mut vicinity = Vicinity::of(known, &unproved)?;
        let mut engine = Engine::default();
        for count in VICINITIES {
            let has_more = vicinity.grow(known, count)?;
            if !vicinity.count(known, &[], &mut engine, budget)? {
                break;
            }
            for (group, &risk) in engine.problem.groups.iter().zip(&engine.risks) {
                unproved.retain(|spot| risk != 0.0 || !group.cells.contains(spot));
            }
            if unproved.is_empty() || !has_more {
                break;
            }
        }
        Ok(unproved.is_empty())
    }
}
