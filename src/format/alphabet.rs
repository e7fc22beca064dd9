//! What the symbols of a grid stand for.

use super::{Legend, Meaning};

/// What a cell of a grid holds.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Sign {
    Mine,
    Safe,
    Number(u8),
    Hidden,
    Flag,
}

/// The signs that go together in one grid.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Alphabet {
    /// Mines and safe cells.
    Plain,
    /// Mines and numbers.
    Numbered,
    /// Hidden cells, flags and numbers.
    Position,
    /// The same under a `.mine` file's header, which vouches for a few more symbols.
    MineFile,
}

impl Alphabet {
    /// What `symbol` stands for, if it belongs to this alphabet.
    #[inline]
    pub fn sign(self, legend: &Legend, symbol: char) -> Option<Sign> {
        let own = |meaning: Meaning, sign: Sign| (!legend.has(meaning)).then_some(sign);
        let sign = match (legend.meaning(symbol), symbol) {
            (Some(Meaning::Mine), _) => Sign::Mine,
            (Some(Meaning::Safe), _) => Sign::Safe,
            (Some(Meaning::Hidden), _) => Sign::Hidden,
            (Some(Meaning::Flag), _) => Sign::Flag,
            (Some(Meaning::Zero), _) => Sign::Number(0),
            (None, '0'..='8') => Sign::Number(symbol as u8 - b'0'),
            (None, '*') => own(Meaning::Mine, Sign::Mine)?,
            (None, '.') => own(Meaning::Safe, Sign::Safe)?,
            (None, 'H' | 'h') => own(Meaning::Hidden, Sign::Hidden)?,
            (None, 'F' | 'f') => own(Meaning::Flag, Sign::Flag)?,
            // `?` is a mine that a lost game shows, and `m` one that the player could not see.
            (None, '?' | 'm') if self == Self::MineFile => Sign::Hidden,
            (None, 'M') if self == Self::MineFile => Sign::Flag,
            _ => return None,
        };
        let belongs = match (self, sign) {
            (Self::Plain, Sign::Mine | Sign::Safe) => true,
            (Self::Numbered, Sign::Mine | Sign::Number(_)) => true,
            // Among numbers, a `.` is a zero in one program and a hidden cell in another.
            (Self::Numbered, Sign::Safe) => legend.has(Meaning::Safe),
            (Self::Position | Self::MineFile, Sign::Number(_) | Sign::Hidden | Sign::Flag) => true,
            _ => false,
        };
        belongs.then_some(sign)
    }

    /// Whether the legend leaves this alphabet possible.
    pub fn suits(self, legend: &Legend) -> bool {
        match self {
            Self::Plain | Self::Numbered => !legend.is_for_positions(),
            Self::Position | Self::MineFile => !legend.is_for_layouts(),
        }
    }

    /// The symbols in words, for an error.
    pub fn expected(self, legend: &Legend) -> &'static str {
        match self {
            _ if legend.has_symbols() => "a cell",
            Self::Plain => "'*' or '.'",
            Self::Numbered => "'*' or '0' to '8'",
            Self::Position | Self::MineFile => "'0' to '8', 'H' or 'F'",
        }
    }
}
