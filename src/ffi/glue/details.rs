//! What C is told of each failure, besides its message.

use super::Failure;
use crate::ffi::error::MS_NO_OFFSET;
use crate::ffi::error::ms_status::{self, *};
use crate::format::{Location, ReadError, ReadErrorKind, WriteError};
use crate::solver;
use crate::{Error, Pos, Size, game, generate};

/// The fields of `ms_error`, which explains them.
pub struct Details {
    pub status: ms_status,
    pub value: u64,
    pub limit: u64,
    pub line: u32,
    pub column: u32,
    pub offset: u64,
    pub pos: Pos,
}

fn plain(status: ms_status) -> Details {
    let pos = Pos::new(u32::MAX, u32::MAX);
    Details { status, value: 0, limit: 0, line: 0, column: 0, offset: MS_NO_OFFSET, pos }
}

fn past<N: TryInto<u64>>(status: ms_status, value: N, limit: N) -> Details {
    let [value, limit] = [value, limit].map(|number| number.try_into().unwrap_or(u64::MAX));
    Details { value, limit, ..plain(status) }
}

fn too_large(size: Size, max_side: u32) -> Details {
    past(MS_ERROR_TOO_LARGE_FOR_FORMAT, size.width().max(size.height()), max_side)
}

impl Details {
    fn at(self, pos: Pos) -> Self {
        Self { pos, ..self }
    }

    fn in_text(self, line: usize, column: usize) -> Self {
        let [line, column] = [line, column].map(|number| number.try_into().unwrap_or(u32::MAX));
        Self { line, column, ..self }
    }
}

impl From<&Failure> for Details {
    fn from(failure: &Failure) -> Self {
        match *failure {
            Failure::Null(_) => plain(MS_ERROR_NULL),
            Failure::UnknownValue { .. }
            | Failure::ImpossibleLength { .. }
            | Failure::Invalid(_) => plain(MS_ERROR_INVALID_ARGUMENT),
            Failure::StructSize { given, known } => past(MS_ERROR_INVALID_ARGUMENT, given, known),
            Failure::BufferTooSmall { needed, capacity } => {
                past(MS_ERROR_BUFFER_TOO_SMALL, needed, capacity)
            }
            Failure::OffClassicBoard { .. } => plain(MS_ERROR_OFF_BOARD),
            Failure::Panic => plain(MS_ERROR_INTERNAL),
            Failure::Core(error) => error.into(),
            Failure::Solve(error) => error.into(),
            Failure::Read(error) => error.into(),
            Failure::Write(error) => error.into(),
            Failure::Generate(error) => error.into(),
            Failure::Game(error) => error.into(),
        }
    }
}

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
            Error::NoOsSeed => plain(MS_ERROR_NO_OS_SEED),
        }
    }
}

impl From<solver::Error> for Details {
    fn from(error: solver::Error) -> Self {
        match error {
            solver::Error::ImpossibleClues { pos } => plain(MS_ERROR_IMPOSSIBLE_CLUES).at(pos),
            solver::Error::ImpossibleMineCount { .. } => plain(MS_ERROR_IMPOSSIBLE_MINE_COUNT),
            solver::Error::Core(error) => error.into(),
        }
    }
}

impl From<ReadError> for Details {
    fn from(error: ReadError) -> Self {
        let details = match error.kind() {
            ReadErrorKind::Empty => plain(MS_ERROR_EMPTY_INPUT),
            ReadErrorKind::Unrecognised => plain(MS_ERROR_UNRECOGNISED),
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
            WriteError::Core(error) => error.into(),
        }
    }
}

impl From<generate::Error> for Details {
    fn from(error: generate::Error) -> Self {
        use generate::Error::*;
        match error {
            EmptyBbbvRange { min, max } => past(MS_ERROR_EMPTY_BBBV_RANGE, min, max),
            BbbvTooHigh { min, safe_cells } => past(MS_ERROR_BBBV_TOO_HIGH, min, safe_cells),
            Impossible { start, .. } => plain(MS_ERROR_NO_GUESS_IMPOSSIBLE).at(start),
            BudgetSpent { budget } => past(MS_ERROR_BUDGET_SPENT, budget, budget),
            Cancelled => plain(MS_ERROR_CANCELLED),
            Core(error) => error.into(),
        }
    }
}

impl From<game::Error> for Details {
    fn from(error: game::Error) -> Self {
        use game::Error::*;
        match error {
            Core(error) => error.into(),
            Deal(error) => error.into(),
            Solve(error) => error.into(),
            Paused => plain(MS_ERROR_PAUSED),
            NoIdYet => plain(MS_ERROR_NO_ID_YET),
            IdCharacter { place, .. } => plain(MS_ERROR_ID_CHARACTER).in_text(1, place),
            NotAnId => plain(MS_ERROR_NOT_AN_ID),
            IdMistyped => plain(MS_ERROR_ID_MISTYPED),
            IdInvalid { .. } => plain(MS_ERROR_ID_INVALID),
            IdNewer => plain(MS_ERROR_ID_NEWER),
            NotASave => plain(MS_ERROR_NOT_A_SAVE),
            SaveCut { length, needed } => past(MS_ERROR_SAVE_CUT, length, needed),
            SaveDamaged { .. } => plain(MS_ERROR_SAVE_DAMAGED),
            SaveNewer => plain(MS_ERROR_SAVE_NEWER),
        }
    }
}
