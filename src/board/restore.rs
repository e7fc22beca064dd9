//! Sets cells open or closed without playing, for undo and for boards kept elsewhere.

use super::slot::Area;
use super::{BoardOf, State};
use crate::grid::Storage;

impl<S: Storage> BoardOf<S> {
    /// The cells that the last move opened, as word indices and non-empty words. The last move must
    /// have been a reveal or a chord.
    pub(crate) fn opened_words(&self) -> impl Iterator<Item = (usize, u64)> + Clone {
        let slots = self.slots();
        let opened = move |index: usize| (index, slots[index].changed & slots[index].open);
        self.changed.words(self.size()).map(opened).filter(|&(_, cells)| cells != 0)
    }

    /// Takes back a move, given its [`opened_words`](Self::opened_words). The game goes on.
    pub(crate) fn close_words(&mut self, words: impl IntoIterator<Item = (usize, u64)>) {
        for (index, cells) in words {
            self.slots_mut()[index].open &= !cells;
            self.safe_remaining += (cells & !self.layout.planes().mines[index]).count_ones();
        }
        (self.changed, self.state) = (Area::EMPTY, State::Playing);
    }

    /// Opens the safe, unflagged cells among `words` on a board in play, without flooding.
    #[cfg(feature = "ffi")]
    pub(crate) fn open_words(&mut self, words: impl IntoIterator<Item = (usize, u64)>) {
        for (index, cells) in words {
            let safe = cells & !self.layout.planes().mines[index];
            let slot = &mut self.slots_mut()[index];
            let opened = safe & slot.openable();
            slot.open |= opened;
            self.safe_remaining -= opened.count_ones();
        }
        self.changed = Area::EMPTY;
        if self.safe_remaining == 0 {
            self.state = State::Won;
        }
    }
}
