//! Game settings

use core::ffi::c_char;
use core::mem::offset_of;

use crate::Size;
use crate::ffi::board::grid::{ms_first_click, ms_level};
use crate::ffi::error::{ms_error, ms_status};
use crate::ffi::generate::{ANY_BBBV, bbbv_range, ms_difficulty, ms_generate_version};
use crate::ffi::glue::{
    CBool, Code, Failure, Options, Out, call, enumeration, name_of, put_some, read_options,
    write_options,
};
use crate::game::{Guesses, Settings};

/// What happens when a player opens a cell that is not certainly safe. A guess is forced if no cell
/// is. Hidden mines move to keep these rules, and no open number changes.
#[derive(Clone, Copy)]
#[repr(i32)]
pub enum ms_guesses {
    /// The mines never move.
    MS_GUESSES_CLASSIC = 0,
    /// A forced guess is safe, unless the cell is certainly a mine.
    MS_GUESSES_FORGIVING = 1,
    /// The same, and any other guess is a mine.
    MS_GUESSES_STRICT = 2,
}

enumeration!(ms_guesses = Guesses {
    MS_GUESSES_CLASSIC = Classic,
    MS_GUESSES_FORGIVING = Forgiving,
    MS_GUESSES_STRICT = Strict,
});

/// What kind of game to deal. ms_game_new checks it.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct ms_settings {
    pub struct_size: usize,
    pub width: u32,
    pub height: u32,
    pub mine_count: u32,
    /// What the first reveal is promised. No-guess overrides it with an opening.
    pub first_click: Code<ms_first_click>,
    /// The lowest 3BV allowed. At first it is 0.
    pub min_bbbv: u32,
    /// The highest 3BV allowed. At first it is UINT32_MAX.
    pub max_bbbv: u32,
    /// Whether logic alone must clear the board.
    pub no_guess: CBool,
    /// Whether cycling a mark goes through a question mark.
    pub question_marks: CBool,
    pub generator_version: Code<ms_generate_version>,
    /// The hardest logic that the board must need. Any but MS_DIFFICULTY_NONE implies no-guess.
    pub difficulty: Code<ms_difficulty>,
    pub guesses: Code<ms_guesses>,
}

// SAFETY: it is `repr(C)`, begins with its size, and holds only integers.
unsafe impl Options for ms_settings {
    const NAME: &str = "settings";
    const EARLIER_SIZES: &[usize] = &[offset_of!(Self, difficulty)];
}

impl From<Settings> for ms_settings {
    fn from(settings: Settings) -> Self {
        let (min_bbbv, max_bbbv) = settings.bbbv.unwrap_or(ANY_BBBV).into_inner();
        Self {
            struct_size: size_of::<Self>(),
            width: settings.size.width(),
            height: settings.size.height(),
            mine_count: settings.mine_count,
            first_click: settings.first_click.into(),
            min_bbbv,
            max_bbbv,
            no_guess: settings.no_guess.into(),
            question_marks: settings.question_marks.into(),
            generator_version: settings.generator_version.into(),
            difficulty: settings.difficulty.into(),
            guesses: settings.guesses.into(),
        }
    }
}

impl ms_settings {
    pub(crate) fn get(self) -> Result<Settings, Failure> {
        Ok(Settings {
            size: Size::new(self.width, self.height)?,
            mine_count: self.mine_count,
            first_click: self.first_click.get()?,
            question_marks: self.question_marks.into(),
            no_guess: self.no_guess.into(),
            bbbv: bbbv_range(self.min_bbbv, self.max_bbbv),
            generator_version: self.generator_version.get()?,
            difficulty: self.difficulty.get()?,
            guesses: self.guesses.get()?,
            shape: None,
            lives: 1,
        })
    }
}

/// A policy's name, such as "strict", or NULL if there is no such policy. The string is static.
#[unsafe(no_mangle)]
pub extern "C" fn ms_guesses_name(guesses: Code<ms_guesses>) -> *const c_char {
    name_of!(guesses: Guesses)
}

/// Fills in a custom board with a safe first click, no question marks and no other demands.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ms_settings_init(
    settings: *mut ms_settings,
    struct_size: usize,
    width: u32,
    height: u32,
    mine_count: u32,
    error: Out<ms_error>,
) -> ms_status {
    let value = || Ok(Settings::new(Size::new(width, height)?, mine_count).into());
    // SAFETY: the contract on structs.
    call(error, || unsafe { write_options(settings, struct_size, value) })
}

/// Like ms_settings_init, for a standard level.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ms_settings_init_level(
    settings: *mut ms_settings,
    struct_size: usize,
    level: Code<ms_level>,
    error: Out<ms_error>,
) -> ms_status {
    let value = || Ok(Settings::from_level(level.get()?).into());
    // SAFETY: the contract on structs.
    call(error, || unsafe { write_options(settings, struct_size, value) })
}

/// Whether a standard level has this size and mine count. If so, writes `level` (optional).
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ms_settings_level(
    settings: *const ms_settings,
    level: Out<ms_level>,
) -> bool {
    // SAFETY: the contract on structs.
    let settings = unsafe { read_options(settings) }.and_then(ms_settings::get);
    put_some(level, settings.ok().and_then(|settings| settings.level()))
}
