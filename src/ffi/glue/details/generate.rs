//! The statuses of the generator's errors.

use super::{Details, past, plain};
use crate::ffi::error::ms_status::*;
use crate::generate;

impl From<generate::Error> for Details {
    fn from(error: generate::Error) -> Self {
        use generate::Error::*;
        match error {
            EmptyBbbvRange { min, max } => past(MS_ERROR_EMPTY_BBBV_RANGE, min, max),
            BbbvTooHigh { min, safe_cells } => past(MS_ERROR_BBBV_TOO_HIGH, min, safe_cells),
            BbbvOutOfReach { min, max, dealt } => {
                past(MS_ERROR_BBBV_OUT_OF_REACH, dealt.clamp(min, max), dealt)
            }
            Impossible { start, .. } => plain(MS_ERROR_NO_GUESS_IMPOSSIBLE).at(start),
            ImpossibleDifficulty { start, .. } => plain(MS_ERROR_DIFFICULTY_IMPOSSIBLE).at(start),
            CutOff { pos, .. } => plain(MS_ERROR_NO_GUESS_IMPOSSIBLE).at(pos),
            MineCountPuzzle => plain(MS_ERROR_DIFFICULTY_IMPOSSIBLE),
            TooManyMinesForPuzzle { mine_count, most } => {
                past(MS_ERROR_TOO_MANY_MINES, mine_count, most)
            }
            BudgetSpent { budget } => past(MS_ERROR_BUDGET_SPENT, budget, budget),
            Cancelled => plain(MS_ERROR_CANCELLED),
            Core(error) => error.into(),
        }
    }
}
