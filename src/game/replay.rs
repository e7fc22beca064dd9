//! A game's moves, to step through.

use core::fmt;

use super::undo_stack::{TimedMove, UndoStack};
use super::{Error, Givens};
use crate::board::View;
use crate::grid::Pos;

/// A game's board as it was after each move, from [`Game::replay`](super::Game::replay). It starts
/// before the first move, and is independent of the game.
///
/// ```
/// use minesweeper::game::Game;
/// use minesweeper::{DynLayout, Size};
///
/// // . . * . .
/// let mut game = Game::from_layout(DynLayout::from_mines(Size::new(5, 1)?, [(2, 0)])?, None)?;
/// game.reveal((0, 0), 1_000)?;
/// game.reveal((4, 0), 3_000)?;
///
/// let mut replay = game.replay()?;
/// let mut frames = vec![(0, replay.view().to_string())];
/// while let Some(made) = replay.forward() {
///     frames.push((made.time_ms, replay.view().to_string()));
/// }
/// assert_eq!(frames, [(0, "HHHHH".into()), (0, "01HHH".into()), (2_000, "01F10".into())]);
/// # Ok::<(), minesweeper::game::Error>(())
/// ```
#[derive(Clone)]
pub struct Replay(UndoStack);

impl Replay {
    pub(super) fn new(mut stack: UndoStack, givens: &Givens) -> Self {
        stack.forget_undone();
        stack.rewind(givens);
        Self(stack)
    }

    /// Like `clone`, which aborts the process when memory runs out.
    ///
    /// # Errors
    /// If memory runs out.
    pub fn try_clone(&self) -> Result<Self, Error> {
        Ok(Self(self.0.try_clone()?))
    }

    /// Every move of the game that was not undone, in order.
    #[must_use]
    pub fn moves(&self) -> &[TimedMove] {
        self.0.moves()
    }

    /// How many of the [`moves`](Self::moves) the board shows.
    #[must_use]
    pub fn moves_shown(&self) -> usize {
        self.0.done()
    }

    /// Makes the next move and returns it, or `None` after the last.
    pub fn forward(&mut self) -> Option<TimedMove> {
        self.0.redo()
    }

    /// Takes a move back and returns it, or `None` before the first.
    pub fn back(&mut self) -> Option<TimedMove> {
        self.0.undo()
    }

    /// Goes to the board after this many moves, or after the last if there are fewer.
    pub fn seek(&mut self, moves_shown: usize) {
        self.0.seek(moves_shown);
    }

    /// What the player saw.
    #[must_use]
    pub fn view(&self) -> View<'_> {
        self.board().view()
    }

    pub(crate) fn board(&self) -> &crate::DynBoard {
        self.0.board()
    }

    /// The cells that the last [`forward`](Self::forward) or [`back`](Self::back) changed, in
    /// reading order.
    pub fn changes(&self) -> impl Iterator<Item = Pos> + Clone {
        self.0.board().changes()
    }
}

/// Like the rest of a replay, this gives no hidden mine away.
impl fmt::Debug for Replay {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Replay")
            .field("moves_shown", &self.moves_shown())
            .field("view", &self.view())
            .finish_non_exhaustive()
    }
}
