//! Game settings

use core::ffi::c_char;
use core::mem::offset_of;

use crate::Size;
use crate::ffi::board::grid::{ms_first_click, ms_level};
use crate::ffi::board::shape::{ms_shape, read_shape};
use crate::ffi::error::{ms_error, ms_status};
use crate::ffi::generate::{ANY_BBBV, bbbv_range, ms_difficulty, ms_generate_version};
use crate::ffi::glue::{
    CBool, Code, Failure, Options, Out, call, check_room, enumeration, name_of, put_some,
    read_options, write_options,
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
    /// The board's shape, which must have that width and height, or NULL for the plain one.
    pub shape: *const ms_shape,
    /// Each mine that is hit costs a life, and the last ends the game. At first there is 1.
    pub lives: u32,
    /// Whether ms_game_new refuses a NULL `shape`. Settings that are read from a shaped game, ID or
    /// save have this set and `shape` NULL, since they may outlast the game: use ms_view_shape.
    pub needs_shape: CBool,
}

// SAFETY: it is `repr(C)`, begins with its size, and holds only integers and a raw pointer.
unsafe impl Options for ms_settings {
    const NAME: &str = "settings";
    const EARLIER_SIZES: &[usize] = &[offset_of!(Self, difficulty), offset_of!(Self, shape)];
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
            shape: core::ptr::null(),
            lives: settings.lives,
            needs_shape: settings.shape.is_some().into(),
        }
    }
}

impl ms_settings {
    /// These settings for a struct of `struct_size`, if it can hold the shape and the lives.
    pub(super) fn fitted(settings: Settings, struct_size: usize) -> Result<Self, Failure> {
        if settings.shape.is_some() || settings.lives > 1 {
            check_room(struct_size, offset_of!(Self, shape))?;
        }
        Ok(settings.into())
    }
}

/// # Safety
/// As for [`read_options`], and the shape is null or a live handle.
pub(super) unsafe fn read_settings(settings: *const ms_settings) -> Result<Settings, Failure> {
    // SAFETY: by the caller's promise.
    let given = unsafe { read_options(settings) }?;
    if given.needs_shape.into() && given.shape.is_null() {
        return Err(Failure::Invalid("these settings are for a shaped board: set their `shape`"));
    }
    // SAFETY: by the caller's promise.
    let shape = unsafe { read_shape(given.width, given.height, given.shape) }?;
    let has_lives = given.struct_size > offset_of!(ms_settings, lives);
    Ok(Settings {
        first_click: given.first_click.get()?,
        question_marks: given.question_marks.into(),
        no_guess: given.no_guess.into(),
        bbbv: bbbv_range(given.min_bbbv, given.max_bbbv),
        generator_version: given.generator_version.get()?,
        difficulty: given.difficulty.get()?,
        guesses: given.guesses.get()?,
        lives: if has_lives { given.lives } else { 1 },
        ..Settings::from_shape(shape, given.mine_count)
    })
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

/// Like ms_settings_init, for any shape. The settings point to `shape`, so free that only after
/// their last use.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ms_settings_init_shape(
    settings: *mut ms_settings,
    struct_size: usize,
    shape: *const ms_shape,
    mine_count: u32,
    error: Out<ms_error>,
) -> ms_status {
    let value = || {
        // SAFETY: the contract on handles.
        let given = unsafe { shape.as_ref() }.ok_or(Failure::Null("shape"))?;
        let settings = Settings::from_shape(given.clone(), mine_count);
        Ok(ms_settings { shape, ..ms_settings::fitted(settings, struct_size)? })
    };
    // SAFETY: the contract on structs.
    call(error, || unsafe { write_options(settings, struct_size, value) })
}

/// Whether a standard level has this size and mine count, and the shape is plain. If so, writes
/// `level` (optional).
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ms_settings_level(
    settings: *const ms_settings,
    level: Out<ms_level>,
) -> bool {
    // SAFETY: the contract on structs.
    let settings = unsafe { read_settings(settings) };
    put_some(level, settings.ok().and_then(|settings| settings.level()))
}
