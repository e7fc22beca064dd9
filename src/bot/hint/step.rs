//! One step of an explanation, and its sentence.

use alloc::vec::Vec;
use core::fmt;

use super::pattern::Pattern;
use super::reason::Reason;
use super::words::{Cells, List, Mines};
use crate::grid::{Pos, memory};

/// One argument in an [`Explanation`](super::Explanation). It follows from its clues and the steps
/// before it.
///
/// `Display` gives it in a player's words. The wording may change.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    pub(crate) reason: Reason,
    pub(crate) clues: Vec<Pos>,
    pub(crate) safe: Vec<Pos>,
    pub(crate) mines: Vec<Pos>,
    pub(crate) pattern: Option<Pattern>,
    /// What the first two clues show.
    pub(crate) numbers: [u8; 2],
    /// With two clues, the mines that fit where only the second touches. With the mine count, the
    /// mines that easier arguments leave to be placed.
    pub(crate) count: u32,
}

impl Step {
    /// A step that has no clue and proves nothing yet.
    pub(crate) fn new(reason: Reason) -> Self {
        Self {
            reason,
            clues: Vec::new(),
            safe: Vec::new(),
            mines: Vec::new(),
            pattern: None,
            numbers: [0; 2],
            count: 0,
        }
    }

    pub(super) fn try_clone(&self) -> Result<Self, crate::Error> {
        Ok(Self {
            clues: memory::copied(&self.clues)?,
            safe: memory::copied(&self.safe)?,
            mines: memory::copied(&self.mines)?,
            ..*self
        })
    }

    /// The kind of argument. It is never a guess.
    #[must_use]
    pub fn reason(&self) -> Reason {
        self.reason
    }

    /// The open cells that it argues from. Of two clues the one that is met comes first; more are
    /// in reading order.
    #[must_use]
    pub fn clues(&self) -> &[Pos] {
        &self.clues
    }

    /// The cells that it proves safe, in reading order.
    #[must_use]
    pub fn safe(&self) -> &[Pos] {
        &self.safe
    }

    /// The cells that it proves to be mines, in reading order.
    #[must_use]
    pub fn mines(&self) -> &[Pos] {
        &self.mines
    }

    /// The pattern that its two clues are part of.
    #[must_use]
    pub fn pattern(&self) -> Option<Pattern> {
        self.pattern
    }

    fn write_argument(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [first, second] = self.numbers.map(u32::from);
        let (with, cell) = match self.safe.first() {
            Some(_) => ("with a mine at", List(&self.safe)),
            None => ("without a mine at", List(&self.mines)),
        };
        match (self.reason, &self.clues[..]) {
            (Reason::FirstClick, _) => write!(f, "The game promises a safe start"),
            (Reason::OneClue, [clue]) if first == 0 => write!(f, "The 0 at {clue} touches no mine"),
            (Reason::OneClue, [clue]) if self.mines.is_empty() => {
                write!(f, "The {first} at {clue} already touches {}", Mines(first))
            }
            (Reason::OneClue, [clue]) => {
                write!(f, "The {first} at {clue} has just enough room for {}", Mines(first))
            }
            (Reason::TwoClues, [met, full]) => {
                let shared = second.saturating_sub(self.count);
                write!(f, "The {second} at {full} ")?;
                match self.count {
                    0 => write!(f, "can have mines only next to")?,
                    room => write!(f, "has room for only {} away from", Mines(room))?,
                }
                write!(f, " the {first} at {met}, so they share {}. ", Mines(shared))?;
                match first.saturating_sub(shared) {
                    0 => write!(f, "That completes the {first}")?,
                    known => {
                        write!(
                            f,
                            "With {} known already, that completes the {first}",
                            Mines(known)
                        )?;
                    }
                }
                // Equal numbers can be told apart only by their places.
                if first == second { write!(f, " at {met}") } else { Ok(()) }
            }
            (Reason::MineCount, _) => write!(
                f,
                "Besides those that are easy to find, the mine count leaves {}. That number cannot \
                 meet the clues {with} {cell}",
                Mines(self.count),
            ),
            (Reason::OneClue | Reason::TwoClues | Reason::ClueSet | Reason::Guess, cells) => {
                let clues = Cells { cells, one: "clue", many: "clues" };
                write!(f, "There is no way to meet {clues} {with} {cell}")
            }
        }
    }
}

impl fmt::Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(pattern) = self.pattern {
            write!(f, "This is a {pattern} pattern. ")?;
        }
        self.write_argument(f)?;
        let mut joint = ", so";
        for (cells, one, many) in
            [(&self.safe, "is safe", "are safe"), (&self.mines, "is a mine", "are mines")]
        {
            if !cells.is_empty() {
                write!(f, "{joint} {} {}", List(cells), if cells.len() == 1 { one } else { many })?;
                joint = ", and";
            }
        }
        f.write_str(".")
    }
}
