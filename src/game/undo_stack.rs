//! A board with the moves that led to it, and what it takes to undo each.

use alloc::vec::Vec;
use core::ops::Range;

use arrayvec::ArrayVec;

use super::Givens;
use crate::board::{Cell, DynBoard, Mark, Move, Outcome};
use crate::grid::{Error, Pos, memory};
use crate::layout::{DynLayout, FirstClick};

/// A move that changed the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct TimedMove {
    /// The move. A [`Move::CycleMark`] is kept as the [`Move::SetMark`] that it came to.
    pub action: Move,
    /// What the game's clock showed, in milliseconds.
    pub time_ms: u64,
}

/// How to take a move back.
#[derive(Clone, Debug)]
enum Reversal {
    /// Put this mark back.
    Mark(Mark),
    /// Take the flags off the neighbours that were `hidden`, and give back the `questions`. Each
    /// has a bit for each neighbour, the first in reading order lowest.
    Unflag { hidden: u8, questions: u8 },
    /// Close this stretch of [`UndoStack::opened`].
    Close(Range<u32>),
}

/// A cell opens at most once along the moves that stand, so the memory grows with the moves and the open
/// cells, never with their product. Undone moves keep their reversals, so that neither undo nor
/// redo allocates.
#[derive(Clone, Debug)]
pub(super) struct UndoStack {
    board: DynBoard,
    /// The moves that stand, then those that were undone.
    moves: Vec<TimedMove>,
    reversals: Vec<Reversal>,
    /// The cells that the moves opened, as word indices and words.
    opened: Vec<(usize, u64)>,
    /// How many of those stand.
    opened_done: usize,
    /// How many of `moves` stand.
    done: usize,
}

impl UndoStack {
    pub(super) fn new(board: DynBoard) -> Self {
        Self {
            board,
            moves: Vec::new(),
            reversals: Vec::new(),
            opened: Vec::new(),
            opened_done: 0,
            done: 0,
        }
    }

    pub(super) fn board(&self) -> &DynBoard {
        &self.board
    }

    /// Every move, the undone ones included.
    pub(super) fn moves(&self) -> &[TimedMove] {
        &self.moves
    }

    pub(super) fn done(&self) -> usize {
        self.done
    }

    /// The cells that the moves which stand opened, as word indices and words, oldest first.
    pub(super) fn opened(&self) -> &[(usize, u64)] {
        &self.opened[..self.opened_done]
    }

    /// Lists as changed all that the reveals did since [`opened`](Self::opened) had this length.
    pub(super) fn list_changes_since(&mut self, words: usize) {
        self.board.list_as_changed(&self.opened[words..self.opened_done]);
    }

    pub(super) fn forget_changes(&mut self) {
        self.board.forget_changes();
    }

    /// Deals the board these mines, which were placed by the rule `first_click`.
    pub(super) fn set_layout(
        &mut self,
        layout: &DynLayout,
        first_click: FirstClick,
    ) -> Result<(), Error> {
        self.board.set_layout(layout).map(|()| self.board.set_first_click(first_click))
    }

    /// Replaces the mines, unless an open cell would change. Tells whether it did. The moves that
    /// stand play the same on the new mines, but undone ones might not, and are dropped.
    pub(super) fn move_mines(&mut self, layout: &DynLayout) -> bool {
        let fits = self.board.move_mines(layout);
        if fits {
            self.forget_undone();
        }
        fits
    }

    pub(super) fn set_question_marks(&mut self, enabled: bool) {
        self.board.set_question_marks(enabled);
    }

    /// Makes sure that `action` cannot fail for lack of memory, wherever the mines lie.
    pub(super) fn reserve(&mut self, action: Move) -> Result<(), Error> {
        memory::reserve(&mut self.moves, 1)?;
        memory::reserve(&mut self.reversals, 1)?;
        let most_cells = match action {
            // A chord may open eight mines as well.
            Move::Reveal(_) | Move::Chord(_) => self.board.safe_remaining() as usize + 8,
            Move::CycleMark(_) | Move::SetMark(..) | Move::FlagRound(_) => 0,
        };
        memory::reserve(&mut self.opened, most_cells.min(self.board.size().word_count()))
    }

    /// Makes a move. One that changes the board is recorded, in place of any undone ones.
    pub(super) fn play(&mut self, action: Move, time_ms: u64) -> Result<Outcome, Error> {
        self.reserve(action)?;
        let old_mark = self.board.cell(action.pos()).and_then(Cell::mark).unwrap_or_default();
        let unflag = matches!(action, Move::FlagRound(_)).then(|| Reversal::Unflag {
            hidden: self.neighbours_showing(action.pos(), Cell::Hidden),
            questions: self.neighbours_showing(action.pos(), Cell::Question),
        });
        let outcome = self.board.play(action)?;
        let (action, reversal) = match outcome {
            Outcome::Ignored(_) => return Ok(outcome),
            Outcome::Marked(mark) => {
                self.forget_undone();
                (Move::SetMark(action.pos(), mark), Reversal::Mark(old_mark))
            }
            Outcome::Flagged(_)
            | Outcome::Hit(_)
            | Outcome::Opened(_)
            | Outcome::Won
            | Outcome::Lost => {
                self.forget_undone();
                (action, unflag.unwrap_or_else(|| self.keep_opened()))
            }
        };
        self.moves.push(TimedMove { action, time_ms });
        self.reversals.push(reversal);
        self.done += 1;
        Ok(outcome)
    }

    /// The words that undoing the last move visits: those in which it opened a cell or, if it ended
    /// the game, all of them.
    pub(super) fn words_to_undo(&self) -> usize {
        match self.reversals[..self.done].last() {
            _ if self.board.state().is_over() => self.board.size().word_count(),
            Some(Reversal::Close(words)) => words.len(),
            Some(Reversal::Mark(_) | Reversal::Unflag { .. }) | None => 0,
        }
    }

    /// Takes back the last move that stands, and returns it.
    pub(super) fn undo(&mut self) -> Option<TimedMove> {
        self.done = self.done.checked_sub(1)?;
        let made = self.moves[self.done];
        match &self.reversals[self.done] {
            Reversal::Mark(mark) => self.repeat(Move::SetMark(made.action.pos(), *mark)),
            Reversal::Unflag { hidden, questions } => {
                self.unflag(made.action.pos(), *hidden, *questions)
            }
            Reversal::Close(words) => {
                self.board.close_words(&self.opened[words.start as usize..words.end as usize]);
                self.opened_done = words.start as usize;
            }
        }
        Some(made)
    }

    /// Makes the first undone move again, and returns it.
    pub(super) fn redo(&mut self) -> Option<TimedMove> {
        let made = *self.moves.get(self.done)?;
        self.repeat(made.action);
        if let Reversal::Close(words) = &self.reversals[self.done] {
            self.opened_done = words.end as usize;
        }
        self.done += 1;
        Some(made)
    }

    /// Undoes or redoes until `done` moves stand, or all of them.
    pub(super) fn seek(&mut self, done: usize) {
        while self.done > done && self.undo().is_some() {}
        while self.done < done && self.redo().is_some() {}
    }

    /// Undoes every move at once, leaving no changes to report.
    pub(super) fn rewind(&mut self, givens: &Givens) {
        self.board.restart();
        // A restart reports what it hid, and a second one has nothing to hide.
        self.board.restart();
        givens.open_on(&mut self.board);
        self.opened_done = 0;
        self.done = 0;
    }

    pub(super) fn try_clone(&self) -> Result<Self, Error> {
        Ok(Self {
            board: self.board.try_clone()?,
            moves: memory::copied(&self.moves)?,
            reversals: memory::copied(&self.reversals)?,
            opened: memory::copied(&self.opened)?,
            opened_done: self.opened_done,
            done: self.done,
        })
    }

    /// Makes a move that is known to work: its cell is on the board, and it does not deal.
    fn repeat(&mut self, action: Move) {
        let outcome = self.board.play(action);
        debug_assert!(!matches!(outcome, Err(_) | Ok(Outcome::Ignored(_))));
    }

    /// A bit for each neighbour of `pos` that shows `cell`, as in [`Reversal::Unflag`].
    fn neighbours_showing(&self, pos: Pos, cell: Cell) -> u8 {
        let shows =
            self.board.shape().neighbours(pos).map(|next| self.board.cell(next) == Some(cell));
        shows.enumerate().map(|(place, shows)| u8::from(shows) << place).sum()
    }

    fn unflag(&mut self, pos: Pos, hidden: u8, questions: u8) {
        let mut marks = ArrayVec::<_, 8>::new();
        for (place, next) in self.board.shape().neighbours(pos).enumerate() {
            let mark = if questions >> place & 1 != 0 { Mark::Question } else { Mark::None };
            if (hidden | questions) >> place & 1 != 0 {
                marks.push((self.board.size().word_of(next), next.bit(), mark));
            }
        }
        self.board.mark_cells(marks.into_iter());
    }

    /// Records the cells that the last move opened. There is room for them.
    fn keep_opened(&mut self) -> Reversal {
        let first = self.opened.len() as u32;
        self.opened.extend(self.board.opened_words());
        self.opened_done = self.opened.len();
        Reversal::Close(first..self.opened.len() as u32)
    }

    pub(super) fn forget_undone(&mut self) {
        self.moves.truncate(self.done);
        self.reversals.truncate(self.done);
        self.opened.truncate(self.opened_done);
    }
}
