//! One guess of a game, and what there is to learn from it.

use alloc::vec::Vec;
use core::fmt;

use crate::board::Move;
use crate::grid::Pos;
use crate::grid::names::names;
use crate::solver::Explanation;

/// A move that opened a cell which could not be proved safe. The player's flags prove nothing, so a
/// chord can be a guess too. A first click is none if it was protected, or if the mines came
/// without a start, as in a replay file.
///
/// The risks follow the game's rules, as in [`Game::risks`](crate::game::Game::risks).
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Guess {
    /// The reveal or the chord.
    pub action: Move,
    /// The cell at risk. Of a chord's cells it is the riskiest.
    pub cell: Pos,
    /// The chance that [`cell`](Self::cell) was a mine.
    pub risk: f64,
    /// The chance that the move would hit a mine. It is above [`risk`](Self::risk) only for a
    /// chord.
    pub move_risk: f64,
    /// The least risk of any hidden cell then.
    pub least_risk: f64,
    /// A cell with the least risk: the nearest to the guess.
    pub safest: Pos,
    /// Whether no cell was known to be safe.
    pub forced: bool,
    /// Whether playing only proved cells would have opened [`cell`](Self::cell) or proved it a mine.
    /// It is false where that is [undecided](GuessKind::Undecided) or [pending](GuessKind::Pending).
    pub avoidable: bool,
    /// What is to be said of it.
    pub kind: GuessKind,
    /// Whether the risks are exact. If the budget ran out they are estimates, and a proof that
    /// another cell was safe may have been missed.
    pub exact: bool,
    /// Whether the move hit a mine, which cost a life or the game.
    pub hit_mine: bool,
    /// What the game's clock showed.
    pub time_ms: u64,
    /// Its place among the recording's events or the game's moves. Seek a
    /// [`Playback`](super::Playback) or a [`Replay`](crate::game::Replay) to this to see the board
    /// just before it.
    pub step: usize,
}

/// What is to be said of a [`Guess`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum GuessKind {
    /// The cell was provably a mine.
    KnownMine,
    /// Opening the safe cells first would have settled this one.
    Avoidable,
    /// Another cell was safe, but no safe moves would have settled this one.
    Early,
    /// Another cell was safe, and where that leads rests on cells that a game in play still hides.
    Pending,
    /// Another cell was safe, and the budget ran out before it was known where that leads.
    Undecided,
    /// No cell was safe, and none was safer.
    Forced,
    /// No cell was safe, but another was safer.
    Riskier,
    /// No cell was safe, and so the game's rules made this one safe.
    Spared,
    /// The budget ran out before any safe cell was found.
    Estimated,
}

names!(GuessKind, "kind of guess", {
    KnownMine => "known-mine",
    Avoidable => "avoidable",
    Early => "early",
    Pending => "pending",
    Undecided => "undecided",
    Forced => "forced",
    Riskier => "riskier",
    Spared => "spared",
    Estimated => "estimated",
});

impl GuessKind {
    /// The kind of a guess for which no cell was known to be safe.
    pub(super) fn of_forced(move_risk: f64, least_risk: f64, exact: bool) -> Self {
        /// Risks that differ by less are the same but for rounding.
        const ROUNDING: f64 = 1e-9;
        if !exact {
            Self::Estimated
        } else if move_risk == 0.0 {
            Self::Spared
        } else if move_risk > least_risk + ROUNDING {
            Self::Riskier
        } else {
            Self::Forced
        }
    }
}

impl Guess {
    /// Its [`kind`](Self::kind) in a player's words, such as "forced, but (3, 0) was safer". The
    /// wording may change.
    #[must_use]
    pub fn comment(&self) -> impl fmt::Display + use<> {
        Comment { kind: self.kind, safest: self.safest }
    }
}

struct Comment {
    kind: GuessKind,
    safest: Pos,
}

impl fmt::Display for Comment {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let safest = self.safest;
        match self.kind {
            GuessKind::KnownMine => write!(f, "avoidable, as it was provably a mine"),
            GuessKind::Avoidable => write!(f, "avoidable, as safe moves would have settled it"),
            GuessKind::Early => write!(f, "not avoidable, though {safest} was safe"),
            GuessKind::Pending => write!(f, "perhaps avoidable, as {safest} was safe"),
            GuessKind::Undecided => write!(f, "too hard to judge, though {safest} was safe"),
            GuessKind::Forced => write!(f, "forced, at the least risk"),
            GuessKind::Riskier => write!(f, "forced, but {safest} was safer"),
            GuessKind::Spared => write!(f, "forced, and so made safe by the rules"),
            GuessKind::Estimated => write!(f, "no safe cell was found"),
        }
    }
}

/// How logic settles the cell of an [avoidable](Guess::avoidable) guess.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Lesson {
    /// The cells to open first, in order. Each is provably safe when its turn comes. There are none
    /// if the cell was provably a mine already.
    pub open_first: Vec<Pos>,
    /// The proof that then settles the cell. It is `None` if the budget ran out, if it rests on the
    /// first-click rule, or if those cells win the game.
    pub proof: Option<Explanation>,
}
