//! A next step, and the reason for it.

use alloc::vec::Vec;
use core::fmt;

use super::explanation::Explanation;
use super::reason::Reason;
use super::step::Step;
use super::words::{Cells, List, Percent};
use crate::board::Move;
use crate::bot::choice::Choice;
use crate::grid::{Pos, memory};

/// A cell to reveal next, and why. See [`Solver::hint`](crate::solver::Solver::hint).
///
/// `Display` gives the reason as a sentence for a player. Its wording may change.
#[derive(Clone, Debug, PartialEq)]
pub struct Hint {
    pub(crate) choice: Choice,
    pub(crate) grounds: Grounds,
    pub(crate) mines: Vec<Pos>,
    pub(crate) fifty_fifty: Vec<Pos>,
    pub(crate) wrong_flags: Vec<Pos>,
}

/// What a hint rests on.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Grounds {
    Explained(Explanation),
    /// Only a reason and its clues: a guess, a first click, or a hint that release 1.1 stored.
    Bare(Step),
}

impl Hint {
    pub(super) fn new(choice: Choice, grounds: Grounds) -> Self {
        Self {
            choice,
            grounds,
            mines: Vec::new(),
            fifty_fifty: Vec::new(),
            wrong_flags: Vec::new(),
        }
    }

    /// A hint that rests on no clue and no mine: a guess, or a first click without risk.
    pub(crate) fn without_argument(choice: Choice) -> Self {
        let reason = if choice.risk() == 0.0 { Reason::FirstClick } else { Reason::Guess };
        Self::new(choice, Grounds::Bare(Step::new(reason)))
    }

    /// A clone that fails, and does not abort, if memory runs out.
    pub(super) fn try_clone(&self) -> Result<Self, crate::Error> {
        Ok(Self {
            choice: self.choice,
            grounds: match &self.grounds {
                Grounds::Explained(explanation) => Grounds::Explained(explanation.try_clone()?),
                Grounds::Bare(step) => Grounds::Bare(step.try_clone()?),
            },
            mines: memory::copied(&self.mines)?,
            fifty_fifty: memory::copied(&self.fifty_fifty)?,
            wrong_flags: memory::copied(&self.wrong_flags)?,
        })
    }

    pub(crate) fn last_step(&self) -> &Step {
        match &self.grounds {
            Grounds::Explained(explanation) => explanation.last_step(),
            Grounds::Bare(step) => step,
        }
    }

    /// The move to make: revealing the cell, or taking its flag off if it has one.
    #[must_use]
    pub fn to_move(&self) -> Move {
        self.choice.to_move()
    }

    /// The cell to reveal. If it is flagged, the flag has to come off first.
    #[must_use]
    pub fn pos(&self) -> Pos {
        self.choice.pos()
    }

    /// The chance that revealing the cell hits a mine: 0 unless the reason is [`Reason::Guess`].
    #[must_use]
    pub fn risk(&self) -> f64 {
        self.choice.risk()
    }

    /// Whether the risk is exact. It is an estimate if the budget ran out before a guess, and
    /// then a safe cell may have been missed.
    #[must_use]
    pub fn is_exact(&self) -> bool {
        self.choice.is_exact()
    }

    /// The kind of argument in the last step. That of the hardest step is the
    /// [`grade`](Explanation::grade).
    #[must_use]
    pub fn reason(&self) -> Reason {
        self.last_step().reason
    }

    /// The open cells that the argument rests on. Of two clues the one that touches the cell comes
    /// first; more are in reading order.
    #[must_use]
    pub fn clues(&self) -> &[Pos] {
        &self.last_step().clues
    }

    /// The mines that the argument takes as known, in reading order. Each is certain, or a trusted
    /// flag, but need not be flagged.
    #[must_use]
    pub fn mines(&self) -> &[Pos] {
        &self.mines
    }

    /// The steps that make the cell safe. `None` for a guess or a first click.
    #[must_use]
    pub fn explanation(&self) -> Option<&Explanation> {
        match &self.grounds {
            Grounds::Explained(explanation) => Some(explanation),
            Grounds::Bare(_) => None,
        }
    }

    /// With a guess, the cells of a true 50/50 in reading order, or none. They can be filled in
    /// just two ways, which nothing outside them will ever tell apart, so waiting gains nothing.
    #[must_use]
    pub fn fifty_fifty(&self) -> &[Pos] {
        &self.fifty_fifty
    }

    /// The flags on cells that are proved safe, in reading order. A [`Tracker`](super::Tracker)
    /// does not look for them.
    #[must_use]
    pub fn wrong_flags(&self) -> &[Pos] {
        &self.wrong_flags
    }
}

// A step's words lean on the steps before it, and speak of all that it proves. This sentence has to
// stand alone, so it names the mines that it takes as known, and the one cell to open.
impl fmt::Display for Hint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let pos = self.pos();
        let [first, second] = self.last_step().numbers;
        let mines = Cells { cells: &self.mines, one: "mine", many: "mines" };
        if !self.mines.is_empty() && self.reason() != Reason::OneClue {
            write!(f, "Given {mines}, ")?;
        }
        let start = |lower, upper| if self.mines.is_empty() { upper } else { lower };
        match (self.reason(), self.clues()) {
            (Reason::FirstClick, _) => write!(f, "The first click is safe: start at {pos}."),
            (Reason::OneClue, [clue]) if first == 0 => {
                write!(f, "The 0 at {clue} touches no mine, so {pos} is safe.")
            }
            (Reason::OneClue, [clue]) => {
                write!(f, "The {first} at {clue} is met by {mines}, so {pos} is safe.")
            }
            (Reason::TwoClues, [met, other]) => write!(
                f,
                "{} {second} at {other} puts enough mines next to the {first} at {met} to meet \
                 it, so {pos} is safe.",
                start("the", "The")
            ),
            (Reason::MineCount, _) => write!(
                f,
                "{} mine count cannot be met with a mine at {pos}, so it is safe.",
                start("the", "The")
            ),
            (Reason::Guess, _) if self.risk() == 0.0 => {
                write!(f, "No cell is certainly safe, so the rules make a guess safe: open {pos}.")
            }
            (Reason::Guess, _) => {
                let (known, about) = match self.is_exact() {
                    true => ("No cell is certainly safe", "a"),
                    false => ("No safe cell was found within the budget", "an estimated"),
                };
                let risk = Percent(self.risk());
                write!(f, "{known}. The best guess is {pos}, with {about} risk of {risk}.")
            }
            (Reason::OneClue | Reason::TwoClues | Reason::ClueSet, cells) => write!(
                f,
                "{} way of meeting {} puts a mine at {pos}, so it is safe.",
                start("no", "No"),
                Cells { cells, one: "clue", many: "clues" }
            ),
        }?;
        if self.choice.flagged {
            f.write_str(" Take its flag off first.")?;
        }
        if !self.fifty_fifty.is_empty() {
            let cells = List(&self.fifty_fifty);
            write!(
                f,
                " {cells} are a true 50/50: nothing will settle it, so waiting gains nothing."
            )?;
        }
        match &self.wrong_flags[..] {
            [] => Ok(()),
            [only] if *only == pos => Ok(()),
            [only] => write!(f, " The flag at {only} is wrong."),
            flags => write!(f, " The flags on {} are wrong.", List(flags)),
        }
    }
}
