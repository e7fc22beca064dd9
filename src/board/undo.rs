//! Changes a board without playing: for givens, for undo, for moved mines and for boards kept elsewhere.

use super::{BoardOf, Mark, State};
use crate::grid::flood::{Trail, flood};
use crate::grid::{Error, Pos, Storage};
use crate::layout::LayoutOf;

impl<S: Storage> BoardOf<S> {
    /// Opens exactly these safe cells, as a puzzle's clues are open. No zero floods, a flag on one
    /// is taken off, and [`changes`](Self::changes) lists nothing. A restart hides them again.
    ///
    /// # Errors
    /// If the board is undealt or its game is over, or one of the places is a mine or no cell.
    pub fn open_givens(&mut self, givens: &[Pos]) -> Result<(), Error> {
        if self.state() != State::Playing {
            return Err(Error::NotInPlay);
        }
        self.check_givens(givens.iter().copied())?;
        let size = self.size();
        let cells = givens.iter().map(|&pos| (size.word_of(pos), pos.bit()));
        for (index, bit) in cells.clone() {
            self.standing.flag_count += self.slots_mut()[index].set_mark(bit, Mark::None);
        }
        self.open_words(cells);
        Ok(())
    }

    /// Refuses a given that is a mine or no cell.
    pub(crate) fn check_givens(&self, givens: impl Iterator<Item = Pos>) -> Result<(), Error> {
        for pos in givens {
            self.shape().check(pos)?;
            if self.layout().is_some_and(|layout| layout.is_mine(pos)) {
                return Err(Error::GivenIsMine { pos });
            }
        }
        Ok(())
    }

    /// The cells that the last move opened, as word indices and non-empty words. The last move must
    /// have been a reveal or a chord.
    pub(crate) fn opened_words(&self) -> impl Iterator<Item = (usize, u64)> + Clone {
        let slots = self.slots();
        let opened = move |index: usize| (index, slots[index].changed & slots[index].open);
        self.changed.iter(slots).map(opened).filter(|&(_, cells)| cells != 0)
    }

    /// Takes back the latest move that still stands, given its
    /// [`opened_words`](Self::opened_words). `changes` then lists what that move had changed.
    pub(crate) fn close_words(&mut self, words: &[(usize, u64)]) {
        self.changed = Trail::EMPTY;
        for &(index, cells) in words.iter().rev() {
            let slot = &mut S::items_mut(&mut self.slots)[index];
            slot.changed = cells;
            self.changed.prepend(index, slot);
        }
        self.close_changed();
    }

    /// Lists as changed what the latest moves did, given their [`opened_words`](Self::opened_words)
    /// one after another. The game must not have been over before them.
    pub(crate) fn list_as_changed(&mut self, words: &[(usize, u64)]) {
        let slots = S::items_mut(&mut self.slots);
        self.changed = Trail::EMPTY;
        if !words.is_empty() {
            // A flood that cannot spread lists its seeds in reading order, and needs no memory.
            self.changed = flood(
                self.layout.shape(),
                slots,
                words.iter().copied(),
                |_, _, _| {},
                |_, _| 0,
                |_, slot, _| slot.changed = 0,
            );
        }
        for &(index, cells) in words {
            slots[index].changed |= cells;
        }
        if self.state().is_over() {
            self.add_ending_to_changes();
        }
    }

    /// Gives a board in play the mines of `layout`, if the player could not tell: the shape, the mine
    /// count and every open cell must be the same. Tells whether it did.
    pub(crate) fn move_mines<T: Storage>(&mut self, layout: &LayoutOf<T>) -> bool {
        let now = self.view();
        let then = super::View { layout: layout.words(), ..self.view() };
        let looks_the_same = |index| {
            now.open_word(index) == then.open_word(index)
                && now.clue_words(index) == then.clue_words(index)
        };
        let moved = self.state() == State::Playing
            && (self.shape(), self.mine_count()) == (layout.shape(), layout.mine_count())
            && (0..self.size().word_count()).all(looks_the_same)
            && self.layout.copy_from(layout).is_ok();
        self.set_state(self.state());
        moved
    }

    /// Opens the safe, unflagged cells among `words` on a board in play, without flooding.
    pub(crate) fn open_words(&mut self, words: impl IntoIterator<Item = (usize, u64)>) {
        for (index, cells) in words {
            let safe = cells & !self.layout.planes().mines[index];
            let slot = &mut self.slots_mut()[index];
            let opened = safe & slot.openable();
            slot.open |= opened;
            self.standing.safe_remaining -= opened.count_ones() as i32;
            self.find_plain_cells(index);
        }
        self.changed = Trail::EMPTY;
        if self.standing.safe_remaining == 0 {
            self.set_state(State::Won);
        }
    }
}

#[cfg(all(test, feature = "alloc"))]
mod tests {
    use crate::board::DynBoard;
    use crate::grid::{Pos, Size};

    #[test]
    fn listing_two_far_corners_lists_only_the_words_near_them() {
        let size = Size::new(640, 100).unwrap();
        let mut board = DynBoard::from_mines(size, [(5, 5)]).unwrap();
        let first = Pos::new(0, 0);
        let last = Pos::new(639, 99);
        board.list_as_changed(&[last, first].map(|pos| (size.word_of(pos), pos.bit())));
        assert!(board.changes().eq([first, last]));
        assert_eq!(board.changed.iter(board.slots()).count(), 4);
    }
}
