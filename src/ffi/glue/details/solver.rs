//! The statuses of the solver's errors.

use super::{Details, plain};
use crate::ffi::error::ms_status::*;
use crate::solver;

impl From<solver::Error> for Details {
    fn from(error: solver::Error) -> Self {
        match error {
            solver::Error::ImpossibleClues { pos } => plain(MS_ERROR_IMPOSSIBLE_CLUES).at(pos),
            solver::Error::ImpossibleMineCount { .. } => plain(MS_ERROR_IMPOSSIBLE_MINE_COUNT),
            solver::Error::Cancelled => plain(MS_ERROR_CANCELLED),
            solver::Error::Core(error) => error.into(),
        }
    }
}
