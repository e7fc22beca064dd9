//! Many reveals in one move.

use super::{BoardOf, Ignored, Outcome, State};
use crate::grid::{Error, Pos, Size, Storage};

impl<S: Storage> BoardOf<S> {
    /// Leaves the board as a [`reveal`](Self::reveal) of each of `cells` in turn would, as one move.
    /// So it passes over cells that are open or flagged, and those after the end of the game.
    ///
    /// The outcome and the [changes](Self::changes) are those of all the cells together, and
    /// `Opened(0)` if none was left to open. It is fastest when the cells come in reading order.
    /// A call also passes over the rows between its cells, so for a few cells that lie far apart on a
    /// large board, `reveal` is faster.
    ///
    /// ```
    /// use minesweeper::{Board, Outcome};
    ///
    /// let mut board = Board::<6, 1>::from_mines([(1, 0), (4, 0)])?;
    /// assert_eq!(board.reveal_all(&[(0, 0), (2, 0), (0, 0)])?, Outcome::Opened(2));
    /// assert_eq!(board.reveal_all(&[(3, 0), (4, 0), (5, 0)])?, Outcome::Lost);
    /// assert_eq!(board.to_string(), "1*11XH");
    /// # Ok::<(), minesweeper::Error>(())
    /// ```
    ///
    /// # Errors
    /// As for `reveal`, if that holds for any of the cells. None is opened then.
    pub fn reveal_all(&mut self, cells: &[impl Into<Pos> + Copy]) -> Result<Outcome, Error> {
        if let &[only] = cells
            && let Some(opened) = self.reveal_number(only.into())
        {
            return Ok(Outcome::Opened(opened.into()));
        }
        let positions = cells.iter().map(|&cell| cell.into());
        self.shape().check_all(positions.clone())?;
        if self.state() == State::Undealt
            && let Some(start) = positions.clone().find(|&pos| self.reveal_would_deal(pos))
        {
            self.deal(start)?;
        }
        if self.state().is_over() {
            return Ok(self.ignore(Ignored::GameOver));
        } else if self.state() == State::Undealt || cells.is_empty() {
            self.forget_changes();
            return Ok(Outcome::Opened(0));
        }

        // The order matters only if the game ends and a mine is among the cells.
        let hits_before = self.standing.hits;
        let outcome = self.open_listed(cells);
        if !self.state().is_over() || self.standing.hits == hits_before {
            return Ok(outcome);
        }
        self.close_changed();
        let played = self.count_that_ends_the_game(cells);
        Ok(self.open_listed(&cells[..played]))
    }

    /// How many of the first `cells` to play so that the game ends as it would one by one. All of
    /// them must end it. It tries [stops](Self::nth_stop), and takes each try back.
    #[cold]
    fn count_that_ends_the_game(&mut self, cells: &[impl Into<Pos> + Copy]) -> usize {
        let mut earliest = 0_usize;
        let mut latest = cells.len().saturating_mul(2);
        while earliest < latest {
            // Lives are few, so the tries double from the first stop before they halve the range.
            let stop = earliest.midpoint(latest).min(earliest.saturating_mul(2).saturating_sub(1));
            if self.would_end_the_game(&cells[..self.nth_stop(cells, stop)]) {
                latest = stop;
            } else {
                earliest = stop + 1;
            }
        }
        self.nth_stop(cells, latest)
    }

    /// How many `cells` come before stop `n`. There is a stop on each side of each mine, and any
    /// later one is at the end. Between two stops the order makes no difference.
    fn nth_stop(&self, cells: &[impl Into<Pos> + Copy], n: usize) -> usize {
        let mut mines = (0..cells.len()).filter(|&at| self.layout.is_mine(cells[at].into()));
        mines.nth(n / 2).map_or(cells.len(), |at| at + n % 2)
    }

    fn would_end_the_game(&mut self, cells: &[impl Into<Pos> + Copy]) -> bool {
        if cells.is_empty() {
            return false;
        }
        self.open_listed(cells);
        let is_over = self.state().is_over();
        self.close_changed();
        is_over
    }

    #[inline(never)]
    fn open_listed(&mut self, cells: &[impl Into<Pos> + Copy]) -> Outcome {
        self.open(gather(self.size(), cells))
    }
}

/// Gathers cells that follow each other in one word, as that word's index and their bits.
#[inline(always)]
fn gather(size: Size, cells: &[impl Into<Pos> + Copy]) -> impl Iterator<Item = (usize, u64)> {
    let mut rest = cells;
    core::iter::from_fn(move || {
        let first: Pos = (*rest.first()?).into();
        let mut word = 0;
        while let [cell, later @ ..] = rest
            && (*cell).into().packed() / 64 == first.packed() / 64
        {
            word |= (*cell).into().bit();
            rest = later;
        }
        Some((size.word_of(first), word))
    })
}
