//! Moves, and what they report.

use core::ffi::CStr;
use core::fmt;

use super::Mark;
use crate::grid::Pos;

/// A move as data, for [`play`](crate::BoardOf::play).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Move {
    /// See [`reveal`](crate::BoardOf::reveal).
    Reveal(Pos),
    /// See [`chord`](crate::BoardOf::chord).
    Chord(Pos),
    /// See [`cycle_mark`](crate::BoardOf::cycle_mark).
    CycleMark(Pos),
    /// See [`set_mark`](crate::BoardOf::set_mark).
    SetMark(Pos, Mark),
    /// See [`flag_round`](crate::BoardOf::flag_round).
    FlagRound(Pos),
}

impl Move {
    /// The cell that the move is made on.
    #[must_use]
    pub const fn pos(self) -> Pos {
        match self {
            Self::Reveal(pos)
            | Self::Chord(pos)
            | Self::CycleMark(pos)
            | Self::SetMark(pos, _)
            | Self::FlagRound(pos) => pos,
        }
    }
}

/// What a move did. [`changes`](crate::BoardOf::changes) lists the cells that it changed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Outcome {
    /// It opened this many cells, and the game goes on.
    Opened(u32),
    /// It opened the last safe cell.
    Won,
    /// It opened a mine, which took the last life.
    Lost,
    /// It left this mark on the cell.
    Marked(Mark),
    /// It did nothing, for this reason.
    Ignored(Ignored),
    /// It opened this many mines, each of which cost a life, and the game goes on. A chord may have
    /// opened safe cells too.
    Hit(u32),
    /// It put this many flags round a number.
    Flagged(u32),
}

impl Outcome {
    /// `opened`, `won`, `lost`, `marked`, `ignored`, `hit` or `flagged`.
    #[must_use]
    pub const fn name(self) -> &'static str {
        match self {
            Self::Opened(_) => "opened",
            Self::Won => "won",
            Self::Lost => "lost",
            Self::Marked(_) => "marked",
            Self::Ignored(_) => "ignored",
            Self::Hit(_) => "hit",
            Self::Flagged(_) => "flagged",
        }
    }
}

/// Why a move did nothing. `Display` says so in words for a player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Ignored {
    /// The game is won or lost.
    GameOver,
    /// An open cell cannot be revealed or marked.
    AlreadyOpen,
    /// A flagged cell cannot be revealed.
    Flagged,
    /// A chord, or flagging round a cell, needs an open number.
    NotOpen,
    /// A chord needs exactly as many neighbouring flags and hit mines as the cell's clue.
    WrongFlagCount,
    /// A chord found every neighbour open or flagged.
    NothingToOpen,
    /// The cell already has that mark.
    SameMark,
    /// Flagging round a number needs its hidden neighbours all to be mines by its count.
    TooManyHidden,
    /// Flagging round a number found every neighbour open or flagged.
    NothingToFlag,
}

impl Ignored {
    /// The words that `Display` prints, in the form that the C interface needs too.
    pub(crate) const fn text(self) -> &'static CStr {
        match self {
            Self::GameOver => c"the game is over",
            Self::AlreadyOpen => c"that cell is already open",
            Self::Flagged => c"that cell is flagged",
            Self::NotOpen => c"that move needs an open cell with a number",
            Self::WrongFlagCount => c"a chord needs as many flags round the cell as its number",
            Self::NothingToOpen | Self::NothingToFlag => {
                c"every neighbour is already open or flagged"
            }
            Self::SameMark => c"that cell already has that mark",
            Self::TooManyHidden => c"that number has more hidden neighbours than mines",
        }
    }
}

impl fmt::Display for Ignored {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.text().to_str().unwrap_or_default())
    }
}
