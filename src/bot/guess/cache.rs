//! Remembers guesses that took long to find. Every game begins with the same few positions.

use alloc::vec::Vec;

use crate::bot::choice::Strength;
use crate::bot::endgame::mix;
use crate::grid::budget::Budget;
use crate::grid::geometry::Spot;
use crate::grid::{Error, memory};
use crate::solver::knowledge::Knowledge;

/// The most choices that are kept. A new one takes the place of an old one.
const SLOTS: usize = 1 << 12;

/// The slots that are allocated together. A hint, and many a bot, makes just one guess.
const PAGE_SLOTS: usize = 1 << 6;

/// A position of more words than this is not kept: it takes room, and seldom comes again.
const MOST_WORDS: usize = 64;

/// Nor is one with more clues than this, unless the guess is the strong bot's, which is dear.
const EARLY_CLUES: u32 = 8;

/// All that a choice depends on.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Key(Vec<u64>);

impl Key {
    /// `None` if the position is not worth keeping.
    pub(super) fn new(
        known: &Knowledge,
        strength: Strength,
        budget: &Budget,
    ) -> Result<Option<Self>, Error> {
        let is_early = || known.count(|word| word.open) <= EARLY_CLUES;
        if known.words.len() > MOST_WORDS || strength != Strength::Strong && !is_early() {
            return Ok(None);
        }
        let size = known.grid.size;
        let rule = [strength as u32, known.state as u32, known.first_click as u32];
        // A hole shows in the words, as a place that is neither open nor a possible mine.
        let shape =
            [size.width(), size.height(), known.shape.grid() as u32, known.grid.wraps.into()];
        let setup = shape.into_iter().chain([known.mine_total.unwrap_or(u32::MAX)]).chain(rule);
        let words = known
            .words
            .iter()
            .flat_map(|word| [word.open, word.maybe, word.mines].into_iter().chain(word.clues));
        Ok(Some(Self(memory::collect(setup.map(u64::from).chain([budget.left()]).chain(words))?)))
    }

    fn slot(&self) -> usize {
        let hash = self.0.iter().fold(0, |hash, word| mix(mix(hash ^ word)));
        (hash >> (u64::BITS - SLOTS.ilog2())) as usize
    }
}

type Page = Vec<Option<(Key, Spot)>>;

#[derive(Clone, Debug, Default)]
pub(super) struct GuessCache(Vec<Page>);

impl GuessCache {
    pub(super) fn get(&self, key: &Key) -> Option<Spot> {
        let slot = key.slot();
        let (kept, spot) = self.0.get(slot / PAGE_SLOTS)?.get(slot % PAGE_SLOTS)?.as_ref()?;
        (kept == key).then_some(*spot)
    }

    pub(super) fn put(&mut self, key: Key, spot: Spot) -> Result<(), Error> {
        let slot = key.slot();
        memory::grow(&mut self.0, SLOTS / PAGE_SLOTS, Page::new())?;
        let page = &mut self.0[slot / PAGE_SLOTS];
        memory::grow(page, PAGE_SLOTS, None)?;
        page[slot % PAGE_SLOTS] = Some((key, spot));
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn one_guess_is_kept_in_one_page() {
        let key = |word| Key(Vec::from([word]));
        let mut cache = GuessCache::default();
        cache.put(key(1), 70).unwrap();
        assert_eq!([1, 2].map(|word| cache.get(&key(word))), [Some(70), None]);
        assert_eq!(cache.0.iter().map(Vec::len).sum::<usize>(), PAGE_SLOTS);
    }
}
