//! What a recorded game began with, apart from its last mines.

use super::moved_mines::MovedMines;
use crate::board::DynBoard;
use crate::game::{Game, Givens};
use crate::grid::Error;
use crate::layout::DynLayout;

/// The lives, the givens, and the layouts before the last.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Outset {
    pub(super) lives: u32,
    pub(super) givens: Givens,
    pub(super) moved_mines: MovedMines,
}

impl Outset {
    /// That of every replay file.
    pub(super) fn classic() -> Self {
        Self { lives: 1, givens: Givens::default(), moved_mines: MovedMines::default() }
    }

    pub(super) fn of_game(game: &Game) -> Result<Self, Error> {
        Ok(Self {
            lives: game.settings().lives,
            givens: game.given_plane().try_clone()?,
            moved_mines: MovedMines::of_game(game)?,
        })
    }

    /// The board before the first move.
    pub(super) fn board(&self, layout: &DynLayout) -> Result<DynBoard, Error> {
        let mut board = DynBoard::from_layout(layout.try_clone()?)?.with_lives(self.lives)?;
        self.givens.open_on(&mut board);
        Ok(board)
    }

    pub(super) fn try_clone(&self) -> Result<Self, Error> {
        Ok(Self {
            lives: self.lives,
            givens: self.givens.try_clone()?,
            moved_mines: self.moved_mines.try_clone()?,
        })
    }
}
