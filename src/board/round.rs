//! The moves on an open number, which act on the cells round it.

use super::{BoardOf, Cell, Ignored, Mark, Outcome};
use crate::grid::bits::widen;
use crate::grid::{Error, Pos, Storage};

/// The neighbours of an open number.
struct Round {
    /// The first `len` are neither open nor flagged. Each is a word's index and one bit, or
    /// several bits if no mine is left to find.
    cells: [(usize, u64); 8],
    len: usize,
    /// The clue, less the flags and the mines that were hit.
    unfound_mines: i32,
}

impl Round {
    /// In reading order.
    fn unflagged(&self) -> &[(usize, u64)] {
        &self.cells[..self.len]
    }
}

impl<S: Storage> BoardOf<S> {
    /// On an open cell with exactly as many neighbouring flags as its clue, reveals every other
    /// neighbour. A mine that was hit counts as a flag. If a flag is wrong, that opens a mine.
    ///
    /// # Errors
    /// If `pos` is no cell.
    pub fn chord(&mut self, pos: impl Into<Pos>) -> Result<Outcome, Error> {
        Ok(match self.round_number(self.shape().check(pos.into())?) {
            Err(reason) => self.ignore(reason),
            Ok(round) if round.unfound_mines != 0 => self.ignore(Ignored::WrongFlagCount),
            Ok(round) if round.unflagged().is_empty() => self.ignore(Ignored::NothingToOpen),
            Ok(round) => self.open(round.unflagged().iter().copied()),
        })
    }

    /// On an open cell whose hidden neighbours must all be mines by its count, flags them.
    ///
    /// ```
    /// use minesweeper::{Board, Outcome};
    ///
    /// let mut board = Board::<4, 1>::from_mines([(0, 0), (2, 0)])?;
    /// board.reveal((1, 0))?;
    /// assert_eq!(board.flag_round((1, 0))?, Outcome::Flagged(2));
    /// assert_eq!(board.to_string(), "F2FH");
    /// # Ok::<(), minesweeper::Error>(())
    /// ```
    ///
    /// # Errors
    /// If `pos` is no cell.
    pub fn flag_round(&mut self, pos: impl Into<Pos>) -> Result<Outcome, Error> {
        Ok(match self.round_number(self.shape().check(pos.into())?) {
            Err(reason) => self.ignore(reason),
            Ok(round) if round.unflagged().is_empty() => self.ignore(Ignored::NothingToFlag),
            Ok(round) if round.unfound_mines != round.unflagged().len() as i32 => {
                self.ignore(Ignored::TooManyHidden)
            }
            Ok(round) => {
                self.mark_cells(
                    round.unflagged().iter().map(|&(index, bit)| (index, bit, Mark::Flag)),
                );
                Outcome::Flagged(round.unflagged().len() as u32)
            }
        })
    }

    /// What lies round the open number at `pos`, or why no move can be made on it.
    #[inline(always)]
    fn round_number(&self, pos: Pos) -> Result<Round, Ignored> {
        if self.state().is_over() {
            return Err(Ignored::GameOver);
        }
        if let Some(round) = self.round_with_mines_found(pos) {
            return Ok(round);
        }
        let Some(Cell::Open(clue)) = self.cell(pos) else { return Err(Ignored::NotOpen) };
        let mines = self.layout.planes().mines;
        let mut round = Round { cells: [(0, 0); 8], len: 0, unfound_mines: clue.into() };
        for next in self.shape().neighbours(pos) {
            let index = self.size().word_of(next);
            let slot = &self.slots()[index];
            let found = slot.flags | slot.open & mines[index];
            round.unfound_mines -= i32::from(found & next.bit() != 0);
            round.cells[round.len] = (index, next.bit());
            round.len += usize::from(slot.openable() & next.bit() != 0);
        }
        Ok(round)
    }

    /// The short way for most chords: on a plain board with rows of one word, round a number whose
    /// flags are all there and all right. Nothing needs counting then.
    #[inline(always)]
    fn round_with_mines_found(&self, pos: Pos) -> Option<Round> {
        let size = self.size();
        let y = pos.y as usize;
        if !self.shape().is_plain()
            || size.words_per_row() > 1
            || self.view().open_word(y) & pos.bit() == 0
        {
            return None;
        }
        let mines = self.layout.planes().mines;
        let columns = widen(pos.bit()) & size.cells_in_word(0);
        let mut round = Round { cells: [(0, 0); 8], len: 0, unfound_mines: 0 };
        let mut amiss = 0;
        let rows = y.saturating_sub(1)..mines.len().min(y + 2);
        for (index, mines) in rows.clone().zip(&mines[rows]) {
            let slot = &self.slots()[index];
            let hidden_mines = mines & !slot.open;
            amiss |= slot.flags ^ hidden_mines;
            round.cells[round.len] = (index, slot.openable() & columns);
            round.len += usize::from(slot.openable() & columns != 0);
        }
        (amiss & columns == 0).then_some(round)
    }
}
