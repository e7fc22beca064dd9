//! Sets cells open or closed without playing, for undo and for boards kept elsewhere.

use super::slot::Area;
use super::{BoardOf, State};
use crate::grid::{Size, Storage};

impl<S: Storage> BoardOf<S> {
    /// The cells that the last move opened, as word indices and non-empty words. The last move must
    /// have been a reveal or a chord.
    pub(crate) fn opened_words(&self) -> impl Iterator<Item = (usize, u64)> + Clone {
        let slots = self.slots();
        let opened = move |index: usize| (index, slots[index].changed & slots[index].open);
        self.changed.words(self.size()).map(opened).filter(|&(_, cells)| cells != 0)
    }

    /// Takes back the latest move that still stands, given its
    /// [`opened_words`](Self::opened_words). `changes` then lists what that move had changed.
    pub(crate) fn close_words(&mut self, words: &[(usize, u64)]) {
        let (size, was_over) = (self.size(), self.state.is_over());
        self.changed = if was_over { Area::whole(size) } else { bounds(size, words) };
        let (mines, slots) = (self.layout.planes().mines, S::items_mut(&mut self.slots));
        for index in self.changed.words(size) {
            slots[index].changed = if was_over { mines[index] ^ slots[index].flags } else { 0 };
        }
        for &(index, cells) in words {
            self.slots_mut()[index].changed |= cells;
            self.close(index, cells);
        }
    }

    /// Takes back the reveal or chord that was just made.
    pub(crate) fn close_changed(&mut self) {
        for index in self.changed.words(self.size()) {
            self.close(index, self.slots()[index].changed & self.slots()[index].open);
        }
    }

    /// Closes open `cells` of one word. The game goes on.
    fn close(&mut self, index: usize, cells: u64) {
        self.slots_mut()[index].open &= !cells;
        self.safe_remaining += (cells & !self.layout.planes().mines[index]).count_ones();
        self.state = State::Playing;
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

/// The smallest area that holds `words`.
fn bounds(size: Size, words: &[(usize, u64)]) -> Area {
    let stride = size.words_per_row();
    let of_word = |&(index, _): &(usize, u64)| {
        let (row, column) = ((index / stride) as u16, (index % stride) as u16);
        Area { top: row, bottom: row, left: column, right: column }
    };
    let join = |a: Area, b: Area| Area {
        top: a.top.min(b.top),
        bottom: a.bottom.max(b.bottom),
        left: a.left.min(b.left),
        right: a.right.max(b.right),
    };
    words.iter().map(of_word).reduce(join).unwrap_or(Area::EMPTY)
}
