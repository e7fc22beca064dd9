//! The statuses of the core's errors.

use super::{Details, past, plain};
use crate::ffi::error::ms_status::*;
use crate::{Error, Size};

impl From<Error> for Details {
    fn from(error: Error) -> Self {
        match error {
            Error::OffBoard { pos, size } if pos.x >= size.width() => {
                past(MS_ERROR_OFF_BOARD, pos.x, size.width() - 1).at(pos)
            }
            Error::OffBoard { pos, size } => {
                past(MS_ERROR_OFF_BOARD, pos.y, size.height() - 1).at(pos)
            }
            Error::EmptySize { .. } => plain(MS_ERROR_EMPTY_SIZE),
            Error::SideTooLong { width, height } => {
                past(MS_ERROR_SIDE_TOO_LONG, width.max(height), Size::MAX_SIDE)
            }
            Error::TooManyCells { width, height } => {
                let cells = u64::from(width) * u64::from(height);
                past(MS_ERROR_TOO_MANY_CELLS, cells, Size::MAX_CELLS.into())
            }
            Error::TooManyMines { mine_count: mines, size } => {
                past(MS_ERROR_TOO_MANY_MINES, mines, size.cell_count() - 1)
            }
            Error::NoRoomForOpening { mine_count: mines, room, start } => {
                past(MS_ERROR_NO_ROOM_FOR_OPENING, mines, room).at(start)
            }
            Error::DuplicateMine { pos } => plain(MS_ERROR_DUPLICATE_MINE).at(pos),
            Error::StuckGenerator => plain(MS_ERROR_STUCK_GENERATOR),
            Error::SizeMismatch { .. } => plain(MS_ERROR_SIZE_MISMATCH),
            Error::AlreadyDealt => plain(MS_ERROR_ALREADY_DEALT),
            Error::BufferTooSmall { needed, given } => {
                past(MS_ERROR_BUFFER_TOO_SMALL, needed, given)
            }
            Error::InvalidCell { pos } => plain(MS_ERROR_INVALID_CELL).at(pos),
            Error::OutOfMemory { bytes } => past(MS_ERROR_OUT_OF_MEMORY, bytes, 0),
            Error::OverLimit { value, limit, .. } => past(MS_ERROR_OVER_LIMIT, value, limit),
            Error::NoOsSeed => plain(MS_ERROR_NO_OS_SEED),
            Error::UnknownName { .. } | Error::BadNotation { .. } => plain(MS_ERROR_UNKNOWN_NAME),
            Error::Hole { pos } => plain(MS_ERROR_HOLE).at(pos),
            Error::NoCells => plain(MS_ERROR_BAD_MASK),
            Error::RaggedMask { expected, found, .. } => past(MS_ERROR_BAD_MASK, found, expected),
            Error::BadMaskSymbol { pos, .. } => plain(MS_ERROR_BAD_MASK).at(pos),
            Error::TooSmallToWrap { .. } | Error::OddWrappedHex { .. } => {
                plain(MS_ERROR_CANNOT_WRAP)
            }
            Error::TooManyMinesForMask { mine_count, cell_count } => {
                past(MS_ERROR_TOO_MANY_MINES, mine_count, cell_count - 1)
            }
            Error::ShapeMismatch => plain(MS_ERROR_SHAPE_MISMATCH),
            Error::NotPlain { .. } => plain(MS_ERROR_NOT_PLAIN),
            Error::NoMineCount { .. } => plain(MS_ERROR_NO_MINE_COUNT),
            Error::TooFewLives { .. } => plain(MS_ERROR_TOO_FEW_LIVES),
            Error::GivenIsMine { pos } => plain(MS_ERROR_GIVEN_IS_MINE).at(pos),
            Error::NotInPlay => plain(MS_ERROR_NOT_IN_PLAY),
        }
    }
}
