//! The cells that are open before a game's first move.

use alloc::vec::Vec;

use crate::board::{Cell, DynBoard, View};
use crate::grid::{Error, Pos, Size, memory};
use crate::stats;

/// A bit for each given cell, laid out as a board's planes are, or no words if there is none.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Givens(pub(super) Vec<u64>);

impl Givens {
    pub(super) fn new(size: Size, cells: &[Pos]) -> Result<Self, Error> {
        let mut plane = memory::filled(0, if cells.is_empty() { 0 } else { size.word_count() })?;
        for &pos in cells {
            plane[size.word_of(size.check(pos)?)] |= pos.bit();
        }
        Ok(Self(plane))
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// In reading order.
    pub(crate) fn cells(&self, size: Size) -> impl Iterator<Item = Pos> + Clone {
        size.cells_of_words(self.words())
    }

    /// Opens them on a board that is all hidden, and has checked them.
    pub(crate) fn open_on(&self, board: &mut DynBoard) {
        if !self.is_empty() {
            board.open_words(self.words());
        }
    }

    /// The 3BV that they solve, on a board where nothing else is open.
    pub(crate) fn bbbv(&self, board: &DynBoard) -> u32 {
        if self.is_empty() { 0 } else { stats::solved_bbbv(board) }
    }

    /// Like [`bbbv`](Self::bbbv), as far as the view tells it.
    pub(super) fn seen_bbbv(&self, view: View<'_>) -> u32 {
        if self.is_empty() { 0 } else { stats::seen_bbbv(view) }
    }

    /// How many given numbers counted towards [`seen_bbbv`](Self::seen_bbbv) at first, and no
    /// longer do in `view` because the player has opened a zero next to them.
    pub(super) fn reached_by_openings(&self, view: View<'_>) -> u32 {
        let size = view.size();
        let is_zero = |pos: &Pos| view.cell(*pos) == Some(Cell::Open(0));
        let is_given = |pos: Pos| self.0[size.word_of(pos)] & pos.bit() != 0;
        let is_reached = |pos: &Pos| {
            let mut zeros = view.shape().neighbours(*pos).filter(is_zero).peekable();
            !is_zero(pos) && zeros.peek().is_some() && !zeros.any(is_given)
        };
        self.cells(size).filter(is_reached).count() as u32
    }

    pub(crate) fn try_clone(&self) -> Result<Self, Error> {
        memory::copied(&self.0).map(Self)
    }

    fn words(&self) -> impl Iterator<Item = (usize, u64)> + Clone {
        self.0.iter().copied().enumerate()
    }
}
