//! The player's side of a board, word by word.

use super::Mark;
use crate::grid::flood::{Trace, Traced};

/// What the player has done to the 64 cells of one word. The fields lie together because a move
/// touches them together.
#[derive(Clone, Copy, Default)]
pub(super) struct Slot {
    pub(super) open: u64,
    /// Never set on an open cell.
    pub(super) flags: u64,
    /// Stays set, unseen, under a cell that opens, so that closing the cell brings it back.
    pub(super) questions: u64,
    /// The cells that the last move changed, if the board lists this word as changed.
    pub(super) changed: u64,
    /// The cells on which a reveal has nothing to do but set `open`: in a game in play, the open
    /// cells and the numbers without a flag.
    pub(super) plain: u64,
    trace: Trace,
}

impl Slot {
    /// The cells that a reveal, a chord or a flood may open, the holes and the padding.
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

    /// Marks the cell `bit`, and returns by how much that changes the number of flags.
    #[inline]
    pub(super) fn set_mark(&mut self, bit: u64, mark: Mark) -> i32 {
        let had_flag = self.flags & bit != 0;
        self.flags = self.flags & !bit | if mark == Mark::Flag { bit } else { 0 };
        self.questions = self.questions & !bit | if mark == Mark::Question { bit } else { 0 };
        i32::from(mark == Mark::Flag) - i32::from(had_flag)
    }

    /// The fields that show, for comparing boards.
    pub(super) fn shown(&self) -> [u64; 3] {
        [self.open, self.flags, self.questions & !self.open]
    }
}

impl Traced for Slot {
    #[inline(always)]
    fn trace(&self) -> &Trace {
        &self.trace
    }

    #[inline(always)]
    fn trace_mut(&mut self) -> &mut Trace {
        &mut self.trace
    }
}
