//! The statuses of the formats' errors.

use super::{Details, past, plain};
use crate::Size;
use crate::ffi::error::ms_status::*;
use crate::format::{Location, ReadError, ReadErrorKind, WriteError};

fn too_large(size: Size, max_side: u32) -> Details {
    past(MS_ERROR_TOO_LARGE_FOR_FORMAT, size.width().max(size.height()), max_side)
}

impl From<ReadError> for Details {
    fn from(error: ReadError) -> Self {
        let details = match error.kind() {
            ReadErrorKind::Empty => plain(MS_ERROR_EMPTY_INPUT),
            ReadErrorKind::Unrecognised
            | ReadErrorKind::Encoding
            | ReadErrorKind::OtherKind { .. } => plain(MS_ERROR_UNRECOGNISED),
            ReadErrorKind::WrongFormat { .. } => plain(MS_ERROR_WRONG_FORMAT),
            ReadErrorKind::SeveralBoards => plain(MS_ERROR_SEVERAL_BOARDS),
            ReadErrorKind::TextAfterBoard => plain(MS_ERROR_TEXT_AFTER_BOARD),
            ReadErrorKind::CutCharacter => plain(MS_ERROR_CUT_CHARACTER),
            ReadErrorKind::Unexpected { .. } => plain(MS_ERROR_UNEXPECTED),
            ReadErrorKind::Missing { .. } => plain(MS_ERROR_MISSING),
            ReadErrorKind::WrongCount { found, expected, .. } => {
                past(MS_ERROR_WRONG_COUNT, found, expected)
            }
            ReadErrorKind::NumberTooLarge => plain(MS_ERROR_NUMBER_TOO_LARGE),
            ReadErrorKind::TooLarge { max_side, size, .. } => too_large(size, max_side),
            ReadErrorKind::MinePastEnd { .. } => plain(MS_ERROR_MINE_PAST_END),
            ReadErrorKind::SeedId => plain(MS_ERROR_SEED_ID),
            ReadErrorKind::WrongNumber { pos, found, expected } => {
                past(MS_ERROR_WRONG_NUMBER, found, expected).at(pos)
            }
            ReadErrorKind::NumbersAlone => plain(MS_ERROR_WRONG_NUMBER),
            ReadErrorKind::NoMineCount => plain(MS_ERROR_NO_MINE_COUNT),
            ReadErrorKind::Legend(_) | ReadErrorKind::Disagrees { .. } => {
                plain(MS_ERROR_INVALID_ARGUMENT)
            }
            ReadErrorKind::Core(error) => error.into(),
        };
        match error.location() {
            Location::Text { line, column } => details.in_text(line, column),
            Location::Byte { offset } => Self { offset: offset as u64, ..details },
        }
    }
}

impl From<WriteError> for Details {
    fn from(error: WriteError) -> Self {
        match error {
            WriteError::TooLarge { max_side, size, .. } => too_large(size, max_side),
            WriteError::NotForLayouts { .. } => plain(MS_ERROR_NOT_FOR_LAYOUTS),
            WriteError::HasHits => plain(MS_ERROR_INVALID_ARGUMENT),
            WriteError::Core(error) => error.into(),
        }
    }
}
