//! The steps that settle a cell.

use alloc::vec::Vec;
use core::fmt;

use super::pattern::Pattern;
use super::reason::Reason;
use super::step::Step;
use crate::board::{Mark, Move};
use crate::bot::choice::Choice;
use crate::grid::{Pos, memory};

/// Why a cell is certainly safe, or certainly a mine. See
/// [`Solver::explain`](crate::solver::Solver::explain).
///
/// `Display` gives each step's words on a line. The wording may change.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Explanation {
    pub(crate) pos: Pos,
    pub(crate) flagged: bool,
    /// Never empty. The last one settles the cell.
    pub(crate) steps: Vec<Step>,
}

impl Explanation {
    /// That `start` is safe for a reason outside the view.
    pub(crate) fn first_click(start: Choice) -> Result<Self, crate::Error> {
        let step = Step { safe: memory::copied(&[start.pos])?, ..Step::new(Reason::FirstClick) };
        Ok(Self { pos: start.pos, flagged: start.flagged, steps: memory::collect([step])? })
    }

    pub(super) fn try_clone(&self) -> Result<Self, crate::Error> {
        let mut steps = memory::with_capacity(self.steps.len())?;
        for step in &self.steps {
            steps.push(step.try_clone()?);
        }
        Ok(Self { steps, ..*self })
    }

    pub(crate) fn last_step(&self) -> &Step {
        &self.steps[self.steps.len() - 1]
    }

    /// The cell that is settled.
    #[must_use]
    pub fn pos(&self) -> Pos {
        self.pos
    }

    /// Whether the cell is a mine. If not, it is safe.
    #[must_use]
    pub fn is_mine(&self) -> bool {
        self.last_step().mines.contains(&self.pos)
    }

    /// The move to make: flagging a mine, taking a wrong flag off, or else revealing the cell.
    #[must_use]
    pub fn to_move(&self) -> Move {
        if self.is_mine() {
            return Move::SetMark(self.pos, Mark::Flag);
        }
        Choice { pos: self.pos, risk: 0.0, exact: true, flagged: self.flagged }.to_move()
    }

    /// The steps in order. The last one settles the cell, and rests on all the others.
    #[must_use]
    pub fn steps(&self) -> &[Step] {
        &self.steps
    }

    /// The reason of the hardest step.
    #[must_use]
    pub fn grade(&self) -> Reason {
        self.key_step().reason
    }

    /// The pattern of the last step that is as hard as the [`grade`](Self::grade).
    #[must_use]
    pub fn pattern(&self) -> Option<Pattern> {
        self.key_step().pattern
    }

    /// The last of the hardest steps. Reasons are declared from the easiest up.
    pub(super) fn key_step(&self) -> &Step {
        self.steps.iter().max_by_key(|step| step.reason as u8).unwrap_or(self.last_step())
    }
}

impl fmt::Display for Explanation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let earlier = &self.steps[..self.steps.len() - 1];
        earlier.iter().try_for_each(|step| writeln!(f, "{step}"))?;
        write!(f, "{}", self.last_step())
    }
}
