//! The moves: the one copy of the rules, for every kind of board. Those that are made on an open
//! number are in `round.rs`, and many reveals at once in `many.rs`.

use super::{BoardOf, Ignored, Mark, Move, Outcome, State};
use crate::grid::flood::{Trail, flood};
use crate::grid::{Error, Pos, Storage};

impl<S: Storage> BoardOf<S> {
    /// Makes a move that is given as data.
    ///
    /// # Errors
    /// As for the method that the move names.
    #[inline]
    pub fn play(&mut self, action: Move) -> Result<Outcome, Error> {
        match action {
            Move::Reveal(pos) => self.reveal(pos),
            Move::Chord(pos) => self.chord(pos),
            Move::CycleMark(pos) => self.cycle_mark(pos),
            Move::SetMark(pos, mark) => self.set_mark(pos, mark),
            Move::FlagRound(pos) => self.flag_round(pos),
        }
    }

    /// Opens a cell that is not flagged, dealing the mines first if the board is undealt. A zero
    /// floods: it opens its neighbours, and so on, through question marks but not through flags.
    ///
    /// # Errors
    /// If `pos` is no cell, or this is the first reveal and the mines do not fit round an
    /// opening there.
    #[inline]
    pub fn reveal(&mut self, pos: impl Into<Pos>) -> Result<Outcome, Error> {
        let pos = pos.into();
        match self.reveal_number(pos) {
            Some(true) => Ok(Outcome::Opened(1)),
            Some(false) => Ok(Outcome::Ignored(Ignored::AlreadyOpen)),
            None => self.reveal_any_cell(pos),
        }
    }

    /// Like [`reveal`](Self::reveal), but an undealt board takes its mines from the caller's
    /// generator of random 64-bit words in place of its seed.
    ///
    /// # Errors
    /// Also if the generator is stuck, as one that returns a constant is.
    pub fn reveal_with(
        &mut self,
        pos: impl Into<Pos>,
        next_word: impl FnMut() -> u64,
    ) -> Result<Outcome, Error> {
        let pos = self.shape().check(pos.into())?;
        if self.reveal_would_deal(pos) {
            self.layout.deal_with(self.mine_count(), self.first_click(), pos, next_word)?;
            self.seed = None;
            self.set_state(State::Playing);
        }
        self.reveal(pos)
    }

    /// Marks cells that are not open, and lists them as changed. They come in reading order, each as
    /// its word's index, its bit and its mark.
    pub(crate) fn mark_cells(
        &mut self,
        cells: impl DoubleEndedIterator<Item = (usize, u64, Mark)>,
    ) {
        self.changed = Trail::EMPTY;
        let mut listed = None;
        for (index, bit, mark) in cells.rev() {
            let slot = &mut S::items_mut(&mut self.slots)[index];
            if listed.replace(index) != Some(index) {
                slot.changed = 0;
                self.changed.prepend(index, slot);
            }
            slot.changed |= bit;
            self.standing.flag_count += slot.set_mark(bit, mark);
            self.find_plain_cells(index);
        }
    }

    /// Steps the mark on a cell that is not open: none, flag, question mark if
    /// [enabled](Self::with_question_marks), none.
    ///
    /// # Errors
    /// If `pos` is no cell.
    pub fn cycle_mark(&mut self, pos: impl Into<Pos>) -> Result<Outcome, Error> {
        let pos = self.shape().check(pos.into())?;
        let next = match self.slots()[self.size().word_of(pos)].mark(pos.bit()) {
            Mark::None => Mark::Flag,
            Mark::Flag if self.question_marks => Mark::Question,
            Mark::Flag | Mark::Question => Mark::None,
        };
        self.set_mark(pos, next)
    }

    /// Puts `mark` on a cell that is not open.
    ///
    /// # Errors
    /// If `pos` is no cell.
    pub fn set_mark(&mut self, pos: impl Into<Pos>, mark: Mark) -> Result<Outcome, Error> {
        let pos = self.shape().check(pos.into())?;
        if self.state().is_over() {
            return Ok(self.ignore(Ignored::GameOver));
        }
        let index = self.size().word_of(pos);
        let bit = pos.bit();
        let slot = &self.slots()[index];
        if slot.open & bit != 0 {
            return Ok(self.ignore(Ignored::AlreadyOpen));
        } else if slot.mark(bit) == mark {
            return Ok(self.ignore(Ignored::SameMark));
        }
        self.mark_cells([(index, bit, mark)].into_iter());
        Ok(Outcome::Marked(mark))
    }

    /// Whether revealing `pos`, which is a cell, would place the mines.
    pub(crate) fn reveal_would_deal(&self, pos: Pos) -> bool {
        self.state() == State::Undealt
            && self.slots()[self.size().word_of(pos)].flags & pos.bit() == 0
    }

    /// The short way for most reveals: of a hidden number that does not win, or of an open cell.
    /// Tells whether it opened the cell, or gives `None` and leaves any other reveal undone.
    ///
    /// No branch tells the two cases apart, since a processor cannot predict which comes next.
    #[inline(always)]
    pub(crate) fn reveal_number(&mut self, pos: Pos) -> Option<bool> {
        let size = self.size();
        let index = size.contains(pos).then(|| size.word_of(pos))?;
        let slot = S::items_mut(&mut self.slots).get_mut(index)?;
        if slot.plain & pos.bit() == 0 {
            return None;
        }
        let closed = pos.bit() & !slot.open;
        let safe_remaining = self.standing.safe_remaining - (closed >> (pos.x % 64)) as i32;
        if safe_remaining == 0 {
            return None;
        }
        slot.open |= pos.bit();
        slot.changed = closed;
        self.changed = Trail::of_word(index);
        self.standing.safe_remaining = safe_remaining;
        Some(closed != 0)
    }

    #[inline(never)]
    fn reveal_any_cell(&mut self, pos: Pos) -> Result<Outcome, Error> {
        let index = self.size().word_of(self.shape().check(pos)?);
        let bit = pos.bit();
        if self.reveal_would_deal(pos) {
            self.deal(pos)?;
        }
        // In a game in play an open cell is plain, so it never gets this far.
        let slot = &self.slots()[index];
        Ok(if self.state().is_over() {
            self.ignore(Ignored::GameOver)
        } else if slot.flags & bit != 0 {
            self.ignore(Ignored::Flagged)
        } else {
            self.open([(index, bit)])
        })
    }

    /// Places the mines of the seed, which every undealt board has.
    #[inline(never)]
    pub(super) fn deal(&mut self, start: Pos) -> Result<(), Error> {
        let seed = self.seed.unwrap_or_default();
        self.layout.deal(self.mine_count(), seed, self.first_click(), start)?;
        self.set_state(State::Playing);
        Ok(())
    }

    /// Opens those of `targets` that are neither open nor flagged, and floods from the zeros among
    /// them. Each is a word's index and some of its cells. There must be one, and a game in play.
    #[inline(always)]
    pub(super) fn open(&mut self, targets: impl IntoIterator<Item = (usize, u64)>) -> Outcome {
        let planes = self.layout.planes();
        let mut hit_mine = false;
        let mut opened = 0;
        self.changed = flood(
            self.layout.shape(),
            S::items_mut(&mut self.slots),
            targets,
            // The zeros are left to the flood. The others open at once, and until their word is
            // visited they are the only open cells that are not plain.
            |index, slot, cells| {
                let others = cells & slot.openable() & !planes.zeros[index];
                slot.open |= others;
                slot.plain &= !others;
                hit_mine |= others & planes.mines[index] != 0;
            },
            |index, slot| planes.zeros[index] & slot.openable(),
            |_, slot, cells| {
                slot.changed = cells & slot.openable() | slot.open & !slot.plain;
                slot.open |= slot.changed;
                slot.plain |= slot.changed;
                opened += slot.changed.count_ones();
            },
        );
        self.standing.safe_remaining -= opened as i32;
        if !hit_mine && self.standing.safe_remaining > 0 {
            return Outcome::Opened(opened);
        }
        if hit_mine { self.lose_lives() } else { self.end(State::Won) }
    }

    /// Takes back the reveal or chord that was just made. The game goes on.
    pub(crate) fn close_changed(&mut self) {
        let mut changed = self.changed;
        while let Some(index) = changed.pop(self.slots()) {
            let opened = self.slots()[index].changed & self.slots()[index].open;
            S::items_mut(&mut self.slots)[index].open ^= opened;
            let mines = self.layout.planes().mines[index];
            self.standing.safe_remaining += (opened & !mines).count_ones() as i32;
            self.standing.hits -= (opened & mines).count_ones();
            self.find_plain_cells(index);
        }
        if self.state().is_over() {
            self.add_ending_to_changes();
            self.set_state(State::Playing);
        }
    }

    /// Takes a life for each mine that the move opened.
    #[cold]
    fn lose_lives(&mut self) -> Outcome {
        let mut hits = 0;
        let mut changed = self.changed;
        while let Some(index) = changed.pop(self.slots()) {
            hits += (self.slots()[index].changed & self.layout.planes().mines[index]).count_ones();
        }
        // They were counted among the opened cells, as if they were safe.
        self.standing.safe_remaining += hits as i32;
        self.standing.hits += hits;
        if self.standing.hits >= self.standing.lives {
            self.end(State::Lost)
        } else if self.standing.safe_remaining == 0 {
            self.end(State::Won)
        } else {
            Outcome::Hit(hits)
        }
    }

    #[inline(always)]
    fn end(&mut self, state: State) -> Outcome {
        self.add_ending_to_changes();
        self.standing.state = state;
        if state == State::Won { Outcome::Won } else { Outcome::Lost }
    }

    /// Adds what the end of a game shows: the hidden mines without a flag and the flags without a mine.
    /// It leaves no cell plain, which saves an ending [`set_state`](Self::set_state)'s pass.
    #[cold]
    pub(super) fn add_ending_to_changes(&mut self) {
        let mines = self.layout.planes().mines;
        self.changed.list_all(S::items_mut(&mut self.slots), |index, slot, was_listed| {
            let shown = (mines[index] ^ slot.flags) & !slot.open;
            slot.changed = if was_listed { slot.changed } else { 0 } | shown;
            slot.plain = 0;
        });
    }

    /// Changes the state, and with it which cells are plain.
    pub(super) fn set_state(&mut self, state: State) {
        self.standing.state = state;
        (0..self.size().word_count()).for_each(|index| self.find_plain_cells(index));
    }

    /// Works out [`plain`](super::slot::Slot::plain) for one word.
    #[inline(always)]
    pub(super) fn find_plain_cells(&mut self, index: usize) {
        let planes = self.layout.planes();
        let slot = &mut S::items_mut(&mut self.slots)[index];
        let holes = self.layout.shape().hole_word(index);
        let plain = slot.open | !(planes.mines[index] | planes.zeros[index] | slot.flags | holes);
        slot.plain = if self.standing.state == State::Playing { plain } else { 0 };
    }

    pub(super) fn ignore(&mut self, reason: Ignored) -> Outcome {
        self.forget_changes();
        Outcome::Ignored(reason)
    }

    pub(crate) fn forget_changes(&mut self) {
        self.changed = Trail::EMPTY;
    }
}
