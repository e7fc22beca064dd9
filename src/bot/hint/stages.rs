//! A hint or an explanation in three stages: where to look, why, and the move.

use alloc::string::{String, ToString};
use core::fmt;

use super::explanation::Explanation;
use super::hint::Hint;
use super::reason::Reason;
use super::words::Cells;
use crate::grid::Pos;

/// The words of one stage. Printing them allocates nothing.
#[derive(Clone, Copy)]
pub(crate) enum Stage<'a> {
    Look { reason: Reason, clues: &'a [Pos] },
    Why(&'a dyn fmt::Display),
    Act { pos: Pos, is_mine: bool, is_flagged: bool },
}

impl Explanation {
    /// Three texts to show one by one: where to look, why, and the move. The wording may change.
    #[must_use]
    pub fn stages(&self) -> [String; 3] {
        self.unprinted_stages().map(|stage| stage.to_string())
    }

    pub(crate) fn unprinted_stages(&self) -> [Stage<'_>; 3] {
        let key = self.key_step();
        [
            Stage::Look { reason: key.reason, clues: &key.clues },
            Stage::Why(self),
            Stage::Act { pos: self.pos, is_mine: self.is_mine(), is_flagged: self.flagged },
        ]
    }
}

impl Hint {
    /// Three texts to show one by one: where to look, why, and the move. The wording may change.
    #[must_use]
    pub fn stages(&self) -> [String; 3] {
        self.unprinted_stages().map(|stage| stage.to_string())
    }

    pub(crate) fn unprinted_stages(&self) -> [Stage<'_>; 3] {
        match self.explanation() {
            Some(explanation) => explanation.unprinted_stages(),
            None => [
                Stage::Look { reason: self.reason(), clues: self.clues() },
                Stage::Why(self),
                // A flag on a guess is not known to be wrong.
                Stage::Act { pos: self.pos(), is_mine: false, is_flagged: false },
            ],
        }
    }
}

impl fmt::Display for Stage<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Look { reason, clues } => match reason {
                Reason::FirstClick => f.write_str("Look for a place to start."),
                Reason::Guess => f.write_str("Look for the best guess."),
                Reason::OneClue | Reason::TwoClues | Reason::ClueSet => {
                    write!(f, "Look at {}.", Cells { cells: clues, one: "clue", many: "clues" })
                }
                Reason::MineCount => f.write_str("Look at the number of mines that are left."),
            },
            Self::Why(why) => why.fmt(f),
            Self::Act { pos, is_mine, is_flagged } => match (is_mine, is_flagged) {
                (true, false) => write!(f, "Flag {pos}."),
                (true, true) => write!(f, "Keep the flag at {pos}."),
                (false, false) => write!(f, "Open {pos}."),
                (false, true) => {
                    write!(f, "The flag at {pos} is wrong: take it off, and open the cell.")
                }
            },
        }
    }
}
