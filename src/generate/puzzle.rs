//! A pencil puzzle and its solution.

use alloc::vec::Vec;

use super::{Difficulty, Error};
use crate::board::{Cell, Position};
use crate::grid::Pos;
use crate::layout::DynLayout;

/// Some of a layout's numbers, which decide every other cell without the mine count.
/// [`Request::puzzle`](super::Request::puzzle) makes one.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Puzzle {
    pub(super) layout: DynLayout,
    pub(super) givens: Vec<Pos>,
    pub(super) difficulty: Difficulty,
}

impl Puzzle {
    /// The solution.
    #[must_use]
    pub fn layout(&self) -> &DynLayout {
        &self.layout
    }

    /// The cells whose numbers are shown, in reading order.
    #[must_use]
    pub fn givens(&self) -> &[Pos] {
        &self.givens
    }

    /// The lowest grade whose arguments, with those below it, settle every cell from the givens
    /// alone. It is never `MineCount`.
    #[must_use]
    pub fn difficulty(&self) -> Difficulty {
        self.difficulty
    }

    /// What the player sees: the givens, and no mine total.
    ///
    /// # Errors
    /// If memory runs out.
    pub fn position(&self) -> Result<Position, Error> {
        let mut position = Position::from_shape(self.layout.shape().clone(), None)?;
        for &pos in &self.givens {
            position.set(pos, self.layout.clue(pos).map_or(Cell::Hidden, Cell::Open))?;
        }
        Ok(position)
    }
}
