//! What the symbols of a grid stand for.

use super::legend::{Legend, Meaning, Total};
use crate::board::{Cell, Position};
use crate::grid::{Error, Pos};

/// What a cell of a grid holds.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Sign {
    Mine,
    Safe,
    Number(u8),
    Hidden,
    Flag,
    Hit,
    Hole,
}

impl Sign {
    /// Shows this at `pos`, which is hidden so far.
    pub fn put(self, position: &mut Position, pos: Pos) -> Result<(), Error> {
        match self {
            Self::Number(clue) => position.set(pos, Cell::Open(clue)),
            Self::Flag => position.set(pos, Cell::Flag),
            Self::Hit => position.set_hit(pos),
            Self::Hidden | Self::Mine | Self::Safe | Self::Hole => Ok(()),
        }
    }
}

/// The signs that go together in one grid.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Alphabet {
    /// Mines and safe cells.
    Plain,
    /// Mines and numbers.
    Numbered,
    /// Hidden cells, flags and numbers.
    Position,
    /// The same under a `.mine` file's header, where `?`, `m` and `M` are known too.
    MineFile,
}

impl Alphabet {
    /// What `symbol` stands for, if it belongs to this alphabet.
    #[inline]
    pub fn sign(self, legend: &Legend, symbol: char) -> Option<Sign> {
        // A usual symbol loses its meaning once the legend gives that to another.
        let usual = |meaning: Meaning, sign: Sign| (!legend.has(meaning)).then_some(sign);
        let sign = match (legend.meaning(symbol), symbol) {
            (Some(Meaning::Mine), _) => Sign::Mine,
            (Some(Meaning::Safe), _) => Sign::Safe,
            (Some(Meaning::Hidden), _) => Sign::Hidden,
            (Some(Meaning::Flag), _) => Sign::Flag,
            (Some(Meaning::Zero), _) => Sign::Number(0),
            (Some(Meaning::Hit), _) => Sign::Hit,
            (Some(Meaning::Hole), _) => Sign::Hole,
            (None, '0'..='8') => Sign::Number(symbol as u8 - b'0'),
            (None, '*') => usual(Meaning::Mine, Sign::Mine)?,
            (None, '.') => usual(Meaning::Safe, Sign::Safe)?,
            (None, 'H' | 'h') => usual(Meaning::Hidden, Sign::Hidden)?,
            (None, 'F' | 'f') => usual(Meaning::Flag, Sign::Flag)?,
            // `?` is a mine that a lost game shows, and `m` one that the player could not see.
            (None, '?' | 'm') if self == Self::MineFile => Sign::Hidden,
            (None, 'M') if self == Self::MineFile => Sign::Flag,
            _ => return None,
        };
        let is_position = matches!(self, Self::Position | Self::MineFile);
        let belongs = match sign {
            Sign::Mine => !is_position,
            // Among numbers, a `.` is a zero in one program and a hidden cell in another.
            Sign::Safe => {
                self == Self::Plain || self == Self::Numbered && legend.has(Meaning::Safe)
            }
            Sign::Number(_) => self != Self::Plain,
            Sign::Hidden | Sign::Flag | Sign::Hit => is_position,
            Sign::Hole => true,
        };
        belongs.then_some(sign)
    }

    /// Whether the legend leaves this alphabet possible.
    pub fn suits(self, legend: &Legend) -> bool {
        match self {
            Self::Plain | Self::Numbered => {
                !legend.is_for_positions() && legend.total() != Total::Unknown
            }
            Self::Position | Self::MineFile => !legend.is_for_layouts(),
        }
    }

    /// The symbols in words, for an error.
    pub fn expected(self, legend: &Legend) -> &'static str {
        if legend.has_symbols() {
            return "a cell";
        }
        match self {
            Self::Plain => "'*' or '.'",
            Self::Numbered => "'*' or '0' to '8'",
            Self::Position | Self::MineFile => "'0' to '8', 'H' or 'F'",
        }
    }
}
