//! The statuses of a game's errors.

use super::{Details, past, plain};
use crate::ffi::error::ms_status::*;
use crate::game;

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
            SeveralSolutions => plain(MS_ERROR_SEVERAL_SOLUTIONS),
        }
    }
}
