//! The moves: the one copy of the rules, for every kind of board.

use super::flood::flood;
use super::slot::Area;
use super::{BoardOf, Cell, Ignored, Mark, Move, Outcome, State};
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
        }
    }

    /// Opens a cell that is not flagged, dealing the mines first if the board is undealt. A zero
    /// floods: it opens its neighbours, and so on, through question marks but not through flags.
    ///
    /// # Errors
    /// If `pos` is off the board, or this is the first reveal and the mines do not fit round an
    /// opening there.
    #[inline]
    pub fn reveal(&mut self, pos: impl Into<Pos>) -> Result<Outcome, Error> {
        let pos = self.size().check(pos.into())?;
        if self.state == State::Playing {
            return Ok(self.reveal_in_play(pos));
        }
        self.reveal_out_of_play(pos)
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
        let pos = self.size().check(pos.into())?;
        if self.reveal_would_deal(pos) {
            self.layout.deal_with(self.mine_count, self.first_click, pos, next_word)?;
            (self.seed, self.state) = (None, State::Playing);
        }
        self.reveal(pos)
    }

    /// On an open cell with exactly as many neighbouring flags as its clue, reveals every other
    /// neighbour. If a flag is wrong, that opens a mine.
    ///
    /// # Errors
    /// If `pos` is off the board.
    pub fn chord(&mut self, pos: impl Into<Pos>) -> Result<Outcome, Error> {
        let size = self.size();
        let pos = size.check(pos.into())?;
        if self.state.is_over() {
            return Ok(self.ignore(Ignored::GameOver));
        }
        let Some(Cell::Open(clue)) = self.cell(pos) else {
            return Ok(self.ignore(Ignored::NotOpen));
        };
        let (mut targets, mut target_count, mut flags) = ([pos; 8], 0, 0);
        for next in size.neighbours(pos) {
            let slot = &self.slots()[size.word_of(next)];
            flags += u8::from(slot.flags & next.bit() != 0);
            targets[target_count] = next;
            target_count += usize::from(slot.openable() & next.bit() != 0);
        }
        Ok(match &targets[..target_count] {
            _ if flags != clue => self.ignore(Ignored::WrongFlagCount),
            [] => self.ignore(Ignored::NothingToOpen),
            targets => self.open_neighbours(pos, targets),
        })
    }

    /// Steps the mark on a cell that is not open: none, flag, question mark if
    /// [enabled](Self::with_question_marks), none.
    ///
    /// # Errors
    /// If `pos` is off the board.
    pub fn cycle_mark(&mut self, pos: impl Into<Pos>) -> Result<Outcome, Error> {
        let pos = self.size().check(pos.into())?;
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
    /// If `pos` is off the board.
    pub fn set_mark(&mut self, pos: impl Into<Pos>, mark: Mark) -> Result<Outcome, Error> {
        let pos = self.size().check(pos.into())?;
        if self.state.is_over() {
            return Ok(self.ignore(Ignored::GameOver));
        }
        let (index, bit) = (self.size().word_of(pos), pos.bit());
        let slot = &mut self.slots_mut()[index];
        let old = slot.mark(bit);
        if slot.open & bit != 0 {
            return Ok(self.ignore(Ignored::AlreadyOpen));
        } else if old == mark {
            return Ok(self.ignore(Ignored::SameMark));
        }
        slot.set_mark(bit, mark);
        slot.changed = bit;
        self.changed = Area::of_cell(pos);
        self.flag_count += u32::from(mark == Mark::Flag);
        self.flag_count -= u32::from(old == Mark::Flag);
        Ok(Outcome::Marked(mark))
    }

    /// Whether revealing `pos`, which is on the board, would place the mines.
    pub(crate) fn reveal_would_deal(&self, pos: Pos) -> bool {
        self.state == State::Undealt
            && self.slots()[self.size().word_of(pos)].flags & pos.bit() == 0
    }

    #[inline(never)]
    fn reveal_out_of_play(&mut self, pos: Pos) -> Result<Outcome, Error> {
        match self.seed {
            Some(seed) if self.reveal_would_deal(pos) => {
                self.layout.deal(self.mine_count, seed, self.first_click, pos)?;
                self.state = State::Playing;
                Ok(self.reveal_in_play(pos))
            }
            _ if self.state.is_over() => Ok(self.ignore(Ignored::GameOver)),
            _ => Ok(self.ignore(Ignored::Flagged)),
        }
    }

    /// Most reveals meet a plain number or an open cell. No branch tells those two apart, since a
    /// processor cannot predict which comes next.
    #[inline(always)]
    fn reveal_in_play(&mut self, pos: Pos) -> Outcome {
        let size = self.size();
        let index = size.word_of(pos);
        let words = self.layout.words();
        let mine_or_zero = words[index] | words[size.word_count() + index];
        let slot = &mut S::items_mut(&mut self.slots)[index];
        let closed = pos.bit() & !slot.open;
        if closed & (mine_or_zero | slot.flags) != 0 {
            return self.reveal_flag_mine_or_zero(pos);
        }
        slot.open |= closed;
        slot.changed = closed;
        self.changed = Area::of_cell(pos);
        self.safe_remaining -= u32::from(closed != 0);
        if self.safe_remaining == 0 {
            self.end(State::Won)
        } else if closed != 0 {
            Outcome::Opened(1)
        } else {
            Outcome::Ignored(Ignored::AlreadyOpen)
        }
    }

    #[inline(never)]
    fn reveal_flag_mine_or_zero(&mut self, pos: Pos) -> Outcome {
        let size = self.size();
        let (index, bit) = (size.word_of(pos), pos.bit());
        let (planes, slots) = (self.layout.planes(), S::items_mut(&mut self.slots));
        if slots[index].flags & bit != 0 {
            return self.ignore(Ignored::Flagged);
        }
        if planes.mines[index] & bit != 0 {
            slots[index].open |= bit;
            slots[index].changed = bit;
            self.changed = Area::of_cell(pos);
            return self.end(State::Lost);
        }
        let opened;
        (opened, self.changed) =
            flood(size, planes.zeros, slots, Area::of_cell(pos), core::iter::once(pos));
        self.settle(opened, false)
    }

    /// Opens `targets`, the neighbours of `centre` that are neither open nor flagged.
    fn open_neighbours(&mut self, centre: Pos, targets: &[Pos]) -> Outcome {
        let size = self.size();
        let (planes, slots) = (self.layout.planes(), S::items_mut(&mut self.slots));
        let area = Area {
            left: (centre.x.saturating_sub(1) / 64) as u16,
            right: ((centre.x + 1).min(size.width() - 1) / 64) as u16,
            ..Area::of_cell(centre)
        };
        let is_zero = |pos: &Pos| planes.zeros[size.word_of(*pos)] & pos.bit() != 0;
        let (mut opened, mut hit_mine);
        (opened, self.changed) =
            flood(size, planes.zeros, slots, area, targets.iter().copied().filter(is_zero));
        hit_mine = false;
        for &pos in targets {
            let index = size.word_of(pos);
            let closed = pos.bit() & !slots[index].open;
            slots[index].open |= closed;
            slots[index].changed |= closed;
            opened += u32::from(closed & !planes.mines[index] != 0);
            hit_mine |= closed & planes.mines[index] != 0;
        }
        self.settle(opened, hit_mine)
    }

    /// Gives the verdict on a move that opened `safe_cells` and perhaps a mine.
    #[inline]
    fn settle(&mut self, safe_cells: u32, hit_mine: bool) -> Outcome {
        self.safe_remaining -= safe_cells;
        if hit_mine {
            self.end(State::Lost)
        } else if self.safe_remaining == 0 {
            self.end(State::Won)
        } else {
            Outcome::Opened(safe_cells)
        }
    }

    /// Ends the game, and adds what the ending shows to the move's changes: the mines without a
    /// flag and the flags without a mine.
    #[cold]
    fn end(&mut self, state: State) -> Outcome {
        let size = self.size();
        let (rows, columns) = (self.changed.rows(), self.changed.columns());
        let (mines, slots) = (self.layout.planes().mines, S::items_mut(&mut self.slots));
        for y in 0..size.height() as usize {
            for column in 0..size.words_per_row() {
                let index = y * size.words_per_row() + column;
                let slot = &mut slots[index];
                let by_move =
                    if rows.contains(&y) && columns.contains(&column) { slot.changed } else { 0 };
                slot.changed = by_move | (mines[index] ^ slot.flags);
            }
        }
        (self.changed, self.state) = (Area::whole(size), state);
        if state == State::Won { Outcome::Won } else { Outcome::Lost }
    }

    fn ignore(&mut self, reason: Ignored) -> Outcome {
        self.changed = Area::EMPTY;
        Outcome::Ignored(reason)
    }
}
