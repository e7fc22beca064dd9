//! The player's side of a board, word by word.

use core::ops::Range;

use super::Mark;
use crate::grid::{Pos, Size};

/// What the player has done to the 64 cells of one word. The fields lie together because a move
/// touches them together.
#[derive(Clone, Copy, Default)]
pub(super) struct Slot {
    pub(super) open: u64,
    /// Never set on an open cell.
    pub(super) flags: u64,
    /// Stays set, unseen, under a cell that opens, so that closing the cell brings it back.
    pub(super) questions: u64,
    /// The cells that the last move changed. Stale outside that move's [`Area`].
    pub(super) changed: u64,
    /// A flood's working set, empty between moves.
    pub(super) reached: u64,
    /// A flood's link to the next word down its stack, 0 between moves.
    pub(super) link: u32,
}

impl Slot {
    /// The cells that a reveal, a chord or a flood may open, and the padding.
    #[inline(always)]
    pub(super) fn openable(&self) -> u64 {
        !(self.open | self.flags)
    }

    #[inline]
    pub(super) fn mark(&self, bit: u64) -> Mark {
        if self.flags & bit != 0 {
            Mark::Flag
        } else if self.questions & bit != 0 {
            Mark::Question
        } else {
            Mark::None
        }
    }

    #[inline]
    pub(super) fn set_mark(&mut self, bit: u64, mark: Mark) {
        self.flags = self.flags & !bit | if mark == Mark::Flag { bit } else { 0 };
        self.questions = self.questions & !bit | if mark == Mark::Question { bit } else { 0 };
    }

    /// The fields that show, for comparing boards.
    pub(super) fn shown(&self) -> [u64; 3] {
        [self.open, self.flags, self.questions & !self.open]
    }
}

/// A rectangle of words, edges included. Its columns count words, not cells.
#[derive(Clone, Copy)]
pub(super) struct Area {
    pub(super) top: u16,
    pub(super) bottom: u16,
    pub(super) left: u16,
    pub(super) right: u16,
}

impl Area {
    pub(super) const EMPTY: Self = Self { top: 1, bottom: 0, left: 1, right: 0 };

    /// The word that holds `pos`.
    #[inline(always)]
    pub(super) fn of_cell(pos: Pos) -> Self {
        let (row, column) = (pos.y as u16, (pos.x / 64) as u16);
        Self { top: row, bottom: row, left: column, right: column }
    }

    pub(super) fn whole(size: Size) -> Self {
        let last = Self::of_cell(Pos::new(size.width() - 1, size.height() - 1));
        Self { top: 0, left: 0, ..last }
    }

    #[inline(always)]
    pub(super) fn rows(self) -> Range<usize> {
        usize::from(self.top)..usize::from(self.bottom) + 1
    }

    #[inline(always)]
    pub(super) fn columns(self) -> Range<usize> {
        usize::from(self.left)..usize::from(self.right) + 1
    }

    /// The index of each word, in reading order.
    #[inline]
    pub(super) fn words(self, size: Size) -> impl Iterator<Item = usize> + Clone {
        self.rows().flat_map(move |y| self.columns().map(move |x| y * size.words_per_row() + x))
    }
}
