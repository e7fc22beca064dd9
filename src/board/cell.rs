//! What a cell shows, and how far a game has come.

use core::fmt::{self, Write};
use core::str::FromStr;

use crate::grid::Error;
use crate::grid::names::{find, names};

/// How far the game on a board has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum State {
    /// The mines are not placed yet; the first reveal places them. Marks already work.
    Undealt,
    /// The mines are placed and the game goes on.
    Playing,
    /// Every safe cell is open.
    Won,
    /// A mine has taken the last life.
    Lost,
}

names!(State, "state", { Undealt => "undealt", Playing => "playing", Won => "won", Lost => "lost" });

impl State {
    /// Whether the game is won or lost.
    #[inline]
    #[must_use]
    pub const fn is_over(self) -> bool {
        matches!(self, Self::Won | Self::Lost)
    }
}

/// What the player has put on a cell that is not open.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Mark {
    /// Nothing.
    #[default]
    None,
    /// A flag. It counts as a mine found, and keeps the cell from being revealed.
    Flag,
    /// A question mark. It is only a note: no rule heeds it.
    Question,
}

names!(Mark, "mark", { None => "none", Flag => "flag", Question => "question" });

/// What a cell shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Cell {
    /// Open, with its clue: the number of neighbouring mines. Printed as that digit.
    Open(u8),
    /// Not open and not marked. Printed as `H`.
    Hidden,
    /// Flagged, as every mine is once the game is won. Printed as `F`.
    Flag,
    /// Marked with a question mark. Printed as `?`.
    Question,
    /// After a loss, a mine that was not flagged. Printed as `*`.
    Mine,
    /// A mine that was hit. It shows in a game in play too, if lives were left. Printed as `X`.
    Exploded,
    /// After a loss, a flag on a safe cell. Printed as `!`.
    WrongFlag,
}

impl Cell {
    /// The byte that stands for a hole among the [codes](Self::code). No cell has it.
    pub const HOLE_CODE: u8 = 15;

    /// The cell as the byte that [`View::copy_codes`](crate::View::copy_codes) writes and that C
    /// sees: 0 to 8 for a clue, then 9 to 14 for the other variants in the order above.
    #[inline]
    #[must_use]
    pub const fn code(self) -> u8 {
        match self {
            Self::Open(clue) => clue,
            Self::Hidden => 9,
            Self::Flag => 10,
            Self::Question => 11,
            Self::Mine => 12,
            Self::Exploded => 13,
            Self::WrongFlag => 14,
        }
    }

    /// The cell that has this [`code`](Self::code), if one does.
    #[inline]
    #[must_use]
    pub const fn from_code(code: u8) -> Option<Self> {
        Some(match code {
            0..=8 => Self::Open(code),
            9 => Self::Hidden,
            10 => Self::Flag,
            11 => Self::Question,
            12 => Self::Mine,
            13 => Self::Exploded,
            14 => Self::WrongFlag,
            _ => return None,
        })
    }

    /// The mark on a cell that can take one.
    pub(crate) const fn mark(self) -> Option<Mark> {
        match self {
            Self::Hidden => Some(Mark::None),
            Self::Flag => Some(Mark::Flag),
            Self::Question => Some(Mark::Question),
            Self::Open(_) | Self::Mine | Self::Exploded | Self::WrongFlag => None,
        }
    }

    /// The character that `Display` prints and `FromStr` reads.
    #[must_use]
    pub fn symbol(self) -> char {
        match self {
            Self::Open(clue) => {
                char::from_digit(clue.into(), 9).unwrap_or(char::REPLACEMENT_CHARACTER)
            }
            Self::Hidden => 'H',
            Self::Flag => 'F',
            Self::Question => '?',
            Self::Mine => '*',
            Self::Exploded => 'X',
            Self::WrongFlag => '!',
        }
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_char(self.symbol())
    }
}

impl FromStr for Cell {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        const BY_CODE: &[&str] =
            &["0", "1", "2", "3", "4", "5", "6", "7", "8", "H", "F", "?", "*", "X", "!"];
        let code = find(text, "cell symbol", BY_CODE)?;
        Ok(Self::from_code(code as u8).unwrap_or(Self::Hidden))
    }
}
