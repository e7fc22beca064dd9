//! Every way that a call can fail, and what C is told of each.

use core::ffi::c_int;

use crate::ffi::error::{MS_NO_OFFSET, ms_status};
use crate::{Error, Size};

/// A breach of the C contract, or an error of the library.
#[derive(Debug, thiserror::Error)]
pub enum Failure {
    #[error("`{0}` must not be NULL")]
    Null(&'static str),
    #[error("{value} is not a value of {name}")]
    UnknownValue { name: &'static str, value: i32 },
    #[error("`{name}` cannot hold {count} items: that is more than the address space")]
    ImpossibleLength { name: &'static str, count: usize },
    #[error("{0}")]
    Invalid(&'static str),
    #[error("the buffer holds {capacity} items and {needed} are needed")]
    BufferTooSmall { needed: usize, capacity: usize },
    #[error(
        "row {row}, column {column} is off a board of {} rows and {} columns",
        size.height(),
        size.width()
    )]
    OffClassicBoard { row: c_int, column: c_int, size: Size },
    #[error("a bug in the library stopped the call; please report it")]
    Panic,
    #[error(transparent)]
    Core(#[from] Error),
}

impl Failure {
    pub fn status(&self) -> ms_status {
        match self {
            Self::Null(_) => ms_status::MS_ERROR_NULL,
            Self::UnknownValue { .. } | Self::ImpossibleLength { .. } | Self::Invalid(_) => {
                ms_status::MS_ERROR_INVALID_ARGUMENT
            }
            Self::BufferTooSmall { .. } => ms_status::MS_ERROR_BUFFER_TOO_SMALL,
            Self::OffClassicBoard { .. } => ms_status::MS_ERROR_OFF_BOARD,
            Self::Panic => ms_status::MS_ERROR_INTERNAL,
            Self::Core(error) => core_status(error),
        }
    }

    /// The number that was past a limit and that limit, or two zeros.
    pub fn value_and_limit(&self) -> (u64, u64) {
        match *self {
            Self::BufferTooSmall { needed, capacity } => (needed as u64, capacity as u64),
            Self::Core(error) => core_value_and_limit(error),
            _ => (0, 0),
        }
    }

    /// The line, the column and the byte offset of a fault in the caller's data.
    pub fn place(&self) -> (u32, u32, u64) {
        (0, 0, MS_NO_OFFSET)
    }
}

fn core_status(error: &Error) -> ms_status {
    match error {
        Error::OffBoard { .. } => ms_status::MS_ERROR_OFF_BOARD,
        Error::EmptySize { .. } => ms_status::MS_ERROR_EMPTY_SIZE,
        Error::SideTooLong { .. } => ms_status::MS_ERROR_SIDE_TOO_LONG,
        Error::TooManyCells { .. } => ms_status::MS_ERROR_TOO_MANY_CELLS,
        Error::TooManyMines { .. } => ms_status::MS_ERROR_TOO_MANY_MINES,
        Error::NoRoomForOpening { .. } => ms_status::MS_ERROR_NO_ROOM_FOR_OPENING,
        Error::DuplicateMine { .. } => ms_status::MS_ERROR_DUPLICATE_MINE,
        Error::StuckGenerator => ms_status::MS_ERROR_STUCK_GENERATOR,
        Error::SizeMismatch { .. } => ms_status::MS_ERROR_SIZE_MISMATCH,
        Error::AlreadyDealt => ms_status::MS_ERROR_ALREADY_DEALT,
        Error::BufferTooSmall { .. } => ms_status::MS_ERROR_BUFFER_TOO_SMALL,
        Error::InvalidCell { .. } => ms_status::MS_ERROR_INVALID_CELL,
        Error::OutOfMemory { .. } => ms_status::MS_ERROR_OUT_OF_MEMORY,
        Error::NoOsSeed => ms_status::MS_ERROR_NO_OS_SEED,
    }
}

fn core_value_and_limit(error: Error) -> (u64, u64) {
    let pair = |value: u32, limit: u32| (value.into(), limit.into());
    match error {
        Error::OffBoard { pos, size } if pos.x >= size.width() => pair(pos.x, size.width() - 1),
        Error::OffBoard { pos, size } => pair(pos.y, size.height() - 1),
        Error::SideTooLong { width, height } => pair(width.max(height), Size::MAX_SIDE),
        Error::TooManyCells { width, height } => {
            (u64::from(width) * u64::from(height), Size::MAX_CELLS.into())
        }
        Error::TooManyMines { mines, size } => pair(mines, size.cell_count() - 1),
        Error::NoRoomForOpening { mines, room, .. } => pair(mines, room),
        Error::BufferTooSmall { needed, given } => (needed as u64, given as u64),
        _ => (0, 0),
    }
}
