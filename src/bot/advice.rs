//! The bot's styles, and its next move in one of them.

use core::fmt;

use super::choice::Choice;
use super::hint::Percent;
use crate::board::{Mark, Move};
use crate::grid::Pos;
use crate::grid::names::names;

/// Which moves a [`Bot`](super::Bot) makes while some cell is safe. Every style guesses alike.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Style {
    /// Only reveals, which is the fastest to compute.
    #[default]
    NoFlags,
    /// Flags and chords where that is likely to save clicks. It only reveals on a board whose width
    /// times height is over 10,000, or if the budget does not cover exact risks.
    Efficient,
}

names!(Style, "style", { NoFlags => "no-flags", Efficient => "efficient" });

/// What a move is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Purpose {
    /// To open the cell.
    Reveal,
    /// To prepare a chord on this cell.
    Flag { chord: Pos },
    /// To open this many neighbours.
    Chord { cells: usize },
}

/// A bot's next move in its [`Style`]. See [`Bot::advise`](super::Bot::advise).
///
/// `Display` gives it as a sentence for a player. Its wording may change.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Advice {
    pub(crate) choice: Choice,
    purpose: Purpose,
}

impl Advice {
    pub(crate) fn reveal(choice: Choice) -> Self {
        Self { choice, purpose: Purpose::Reveal }
    }

    /// A move without risk on a cell that has no flag.
    pub(super) fn certain(pos: Pos, purpose: Purpose) -> Self {
        Self { choice: Choice { pos, risk: 0.0, exact: true, flagged: false }, purpose }
    }

    /// The move: a reveal, a chord, flagging a certain mine, or taking the flag off a cell that is
    /// to be revealed.
    #[must_use]
    pub fn to_move(&self) -> Move {
        match self.purpose {
            Purpose::Reveal => self.choice.to_move(),
            Purpose::Flag { .. } => Move::SetMark(self.choice.pos, Mark::Flag),
            Purpose::Chord { .. } => Move::Chord(self.choice.pos),
        }
    }

    /// The chance of a mine under the cell that is to be revealed. A flag or a chord risks nothing.
    #[must_use]
    pub fn risk(&self) -> f64 {
        self.choice.risk
    }

    /// Whether the risk is exact. It is an estimate if the budget ran out before a guess.
    #[must_use]
    pub fn is_exact(&self) -> bool {
        self.choice.exact
    }
}

impl fmt::Display for Advice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Choice { pos, risk, exact, flagged } = self.choice;
        match self.purpose {
            Purpose::Flag { chord } => write!(f, "Flag the mine at {pos}, to chord on {chord}."),
            Purpose::Chord { cells: 1 } => write!(f, "Chord on {pos}, to open a safe cell."),
            Purpose::Chord { cells } => write!(f, "Chord on {pos}, to open {cells} safe cells."),
            Purpose::Reveal => {
                let verb = if flagged { "Unflag and reveal" } else { "Reveal" };
                if risk == 0.0 {
                    return write!(f, "{verb} {pos}, which is safe.");
                }
                let about = if exact { "" } else { "about " };
                let risk = Percent(risk);
                write!(f, "No cell is known to be safe. {verb} {pos}, at a risk of {about}{risk}.")
            }
        }
    }
}
