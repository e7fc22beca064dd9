//! Why reading or writing failed, and where.

use core::fmt;

use arrayvec::ArrayString;

use super::document::Format;
use super::text::legend::LegendError;
use crate::grid::{Error, Limits, Pos, Size};

/// A place in the input.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Location {
    /// In text, as an editor counts.
    Text {
        /// The line, from 1.
        line: usize,
        /// The character in that line, from 1.
        column: usize,
    },
    /// In the bytes of an MBF file.
    Byte {
        /// The offset, from 0.
        offset: usize,
    },
}

impl Location {
    pub(crate) const START: Self = Self::Text { line: 1, column: 1 };

    pub(crate) fn error(self, kind: impl Into<ReadErrorKind>) -> ReadError {
        ReadError { location: self, kind: kind.into(), ..ReadError::EMPTY }
    }

    /// The size that is given here, if the library and the caller allow it.
    pub(super) fn check_size(
        self,
        width: u32,
        height: u32,
        limits: Limits,
    ) -> Result<Size, ReadError> {
        Size::new(width, height).and_then(|size| limits.check_size(size)).map_err(|e| self.error(e))
    }

    pub(crate) fn unexpected(self, found: Option<char>, expected: &'static str) -> ReadError {
        self.error(match found {
            Some(found) => ReadErrorKind::Unexpected { found, expected },
            None => ReadErrorKind::Missing { expected },
        })
    }

    /// Succeeds if there are as many of `what` as `expected`.
    pub(super) fn check_count(
        self,
        what: &'static str,
        found: usize,
        expected: usize,
    ) -> Result<(), ReadError> {
        if found == expected {
            return Ok(());
        }
        Err(self.error(ReadErrorKind::WrongCount { what, found, expected }))
    }
}

impl fmt::Display for Location {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Text { line, column } => write!(f, "line {line}, column {column}"),
            Self::Byte { offset } => write!(f, "byte {offset} (read as MBF)"),
        }
    }
}

/// The most symbols that an error lists.
const MAX_UNKNOWN: usize = 8;
/// The most letters of a name that an error repeats.
const MAX_NAME: usize = 16;

/// Why input was refused, and where in it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub struct ReadError {
    location: Location,
    kind: ReadErrorKind,
    unknown: [char; MAX_UNKNOWN],
    unknown_count: u8,
    /// What the input calls its kind of puzzle, if that is the fault.
    name: ArrayString<MAX_NAME>,
    may_be_under_title: bool,
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: {}", self.location, self.kind)?;
        if !self.name.is_empty() {
            write!(f, "; this one is '{}'", self.name)?;
        }
        if self.may_be_under_title {
            f.write_str("; if the line above is a title, it needs a blank line under it")?;
        }
        self.unknown_symbols().iter().enumerate().try_for_each(|(index, symbol)| match index {
            0 => write!(f, "; a legend can give a meaning to {symbol:?}"),
            _ => write!(f, ", {symbol:?}"),
        })
    }
}

impl ReadError {
    pub(super) const EMPTY: Self = Self {
        location: Location::START,
        kind: ReadErrorKind::Empty,
        unknown: ['\0'; MAX_UNKNOWN],
        unknown_count: 0,
        name: ArrayString::new_const(),
        may_be_under_title: false,
    };

    /// Adds that the line above the fault, which was taken for a row, may be meant as a title.
    pub(super) fn under_title(self) -> Self {
        Self { may_be_under_title: true, ..self }
    }

    /// Adds the `name`, in ASCII letters, of the kind of puzzle that was found.
    pub(super) fn with_name(mut self, name: impl Iterator<Item = char>) -> Self {
        name.take(MAX_NAME).for_each(|letter| _ = self.name.try_push(letter));
        self
    }

    /// Lists each of `symbols` once, in place of any listed before.
    pub(super) fn with_unknown(self, symbols: impl IntoIterator<Item = char>) -> Self {
        let mut error = self.location.error(self.kind);
        for symbol in symbols {
            let count = usize::from(error.unknown_count);
            if count < MAX_UNKNOWN && !error.unknown_symbols().contains(&symbol) {
                error.unknown[count] = symbol;
                error.unknown_count += 1;
            }
        }
        error
    }

    /// The first eight symbols that a [`Legend`](crate::format::Legend) would have to name, if the input is
    /// a grid in another program's symbols. Empty if no legend would help.
    #[must_use]
    pub fn unknown_symbols(&self) -> &[char] {
        &self.unknown[..self.unknown_count.into()]
    }

    /// Where the fault is. One that concerns a whole board lies at that board's beginning.
    #[must_use]
    pub fn location(&self) -> Location {
        self.location
    }

    /// What the fault is.
    #[must_use]
    pub fn kind(&self) -> ReadErrorKind {
        self.kind
    }
}

/// What is wrong with the input. The `&str` fields are words for a person, and may change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ReadErrorKind {
    /// There is nothing but white space.
    #[error("the input is empty")]
    Empty,
    /// The input is in no known format.
    #[error("no board begins here, in any known format; rows of other symbols need a legend")]
    Unrecognised,
    /// No board was found, and the input seems to be text in an encoding that is not read.
    #[error("no board begins here; text must be UTF-8, or UTF-16 with a byte order mark")]
    Encoding,
    /// The input is a known kind of file, but not one that boards are read from.
    #[error("no board is read from {what}")]
    OtherKind {
        /// The kind, such as "JSON".
        what: &'static str,
    },
    /// The input is in another format than the one asked for.
    #[error("the format is {found}, not {expected}")]
    WrongFormat {
        /// The format asked for.
        expected: Format,
        /// The input's format.
        found: Format,
    },
    /// There is more than one board. [`read_all`](super::read_all) reads them all.
    #[error("a second board begins here")]
    SeveralBoards,
    /// A board is followed by text that is neither another board nor its title.
    #[error("the board has ended, and what follows is not another board")]
    TextAfterBoard,
    /// UTF-16 text stops in the middle of a character.
    #[error("the text stops in the middle of a character")]
    CutCharacter,
    /// A character does not belong where it stands.
    #[error("found {found:?} where {expected} belongs")]
    Unexpected {
        /// The character; U+FFFD for bytes that are not text.
        found: char,
        /// What belongs there.
        expected: &'static str,
    },
    /// A part is not there.
    #[error("{expected} is missing")]
    Missing {
        /// The part.
        expected: &'static str,
    },
    /// There are too many or too few of something: cells in a row, rows, digits or mines.
    #[error("the number of {what} is {found} and should be {expected}")]
    WrongCount {
        /// What was counted.
        what: &'static str,
        /// How many there are.
        found: usize,
        /// How many the rest of the input calls for.
        expected: usize,
    },
    /// A number does not fit in 32 bits.
    #[error("the number is past the limit of {}", u32::MAX)]
    NumberTooLarge,
    /// The format cannot hold a board of the size that the input gives.
    #[error("{format} holds sides up to {max_side}, and the board is {size}")]
    TooLarge {
        /// The format.
        format: Format,
        /// The longest side that it holds.
        max_side: u32,
        /// The board's size.
        size: Size,
    },
    /// The digits of a PTTACG string or a game ID put a mine beyond the last cell.
    #[error("this digit puts a mine beyond the last cell of the {size} board")]
    MinePastEnd {
        /// The board's size.
        size: Size,
    },
    /// A game ID holds the state of Tatham's generator in place of a layout.
    #[error(
        "this ID holds a random seed, not a layout: in Mines, open a cell and then copy the ID \
         under Game > Specific"
    )]
    SeedId,
    /// A number in a layout is not the count of the mines round it.
    #[error("the number is {found}, but the mines round it make {expected}")]
    WrongNumber {
        /// The cell.
        pos: Pos,
        /// The number that is written.
        found: u8,
        /// The count.
        expected: u8,
    },
    /// A grid has numbers, but neither a mine nor a hidden cell.
    #[error("this grid has only digits, and nothing says which is a mine")]
    NumbersAlone,
    /// A position has no header, and the legend gives no mine count.
    #[error("a position needs its mine count, or the line WIDTHxHEIGHTxMINES above it")]
    NoMineCount,
    /// The input tells its own shape or mines, and the legend says otherwise.
    #[error("the input does not go with {what}")]
    Disagrees {
        /// What the legend says.
        what: &'static str,
    },
    /// Two entries of the legend share a character, and the grid has neither as a whole cell.
    #[error(transparent)]
    Legend(#[from] LegendError),
    /// The board that the input describes cannot exist or is past a limit, or memory ran out.
    #[error(transparent)]
    Core(#[from] Error),
}

/// Why a board was not written.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum WriteError {
    /// The format cannot hold a board of this size.
    #[error("{format} holds sides up to {max_side}, and the board is {size}")]
    TooLarge {
        /// The format.
        format: Format,
        /// The longest side that it holds.
        max_side: u32,
        /// The board's size.
        size: Size,
    },
    /// The format has no place for mines.
    #[error("{format} text holds what a player sees, not a layout")]
    NotForLayouts {
        /// The format.
        format: Format,
    },
    /// A pencil puzzle has no place for a mine that was hit.
    #[error("a pencil puzzle cannot show a mine that was hit")]
    HasHits,
    /// The start is no cell, the format is only for the plain grid, or memory ran out.
    #[error(transparent)]
    Core(#[from] Error),
}
