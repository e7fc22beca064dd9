//! Sizes, levels and seeds
//!
//! The size, the mine count, the first-click rule, the seed and the first click decide a layout, in
//! every version and on every platform.

use alloc::vec::Vec;
use core::ffi::{CStr, c_char, c_void};
use core::str::FromStr;

use super::cell::{ms_mark, ms_state};
use crate::ffi::error::{ms_error, ms_status};
use crate::ffi::glue::{Buffer, Code, Failure, Out, call, enumeration, give, name_of, need, slice};
use crate::grid::memory;
use crate::{Error, FirstClick, Level, Mark, Pos, Size, State, os_seed};

/// The most cells along one side of a board.
#[allow(dead_code, reason = "it is for the header")]
pub const MS_MAX_SIDE: u32 = 16384;

/// The most cells on a board.
#[allow(dead_code, reason = "it is for the header")]
pub const MS_MAX_CELLS: u32 = 67108864;

const _: () = assert!(MS_MAX_SIDE == Size::MAX_SIDE && MS_MAX_CELLS == Size::MAX_CELLS);

/// A cell's column and row, both from 0 at the top left.
#[derive(Clone, Copy, Default)]
#[repr(C)]
pub struct ms_pos {
    pub x: u32,
    pub y: u32,
}

impl From<Pos> for ms_pos {
    #[inline]
    fn from(Pos { x, y }: Pos) -> Self {
        Self { x, y }
    }
}

impl From<ms_pos> for Pos {
    #[inline]
    fn from(ms_pos { x, y }: ms_pos) -> Self {
        Self { x, y }
    }
}

/// A copy of the array of cells that C passes as `givens`.
///
/// # Safety
/// As for [`slice()`].
pub(crate) unsafe fn read_givens(givens: *const ms_pos, count: usize) -> Result<Vec<Pos>, Failure> {
    // SAFETY: by the caller's promise.
    let givens = unsafe { slice(givens, count, "givens") }?;
    Ok(memory::collect(givens.iter().map(|&pos| pos.into()))?)
}

/// A standard size and mine count. The numbers have no gaps.
#[derive(Clone, Copy)]
#[repr(i32)]
pub enum ms_level {
    /// 9x9 with 10 mines.
    MS_LEVEL_BEGINNER = 0,
    /// 8x8 with 10 mines, as in competitive play.
    MS_LEVEL_BEGINNER8 = 1,
    /// 16x16 with 40 mines.
    MS_LEVEL_INTERMEDIATE = 2,
    /// 30x16 with 99 mines.
    MS_LEVEL_EXPERT = 3,
}

enumeration!(ms_level = Level {
    MS_LEVEL_BEGINNER = Beginner,
    MS_LEVEL_BEGINNER8 = Beginner8,
    MS_LEVEL_INTERMEDIATE = Intermediate,
    MS_LEVEL_EXPERT = Expert,
});

/// What dealing promises about the first cell that the player reveals.
#[derive(Clone, Copy)]
#[repr(i32)]
pub enum ms_first_click {
    /// It is not a mine. This is the default.
    MS_FIRST_CLICK_SAFE = 0,
    /// Neither it nor any neighbour is a mine, so it shows 0 and floods.
    MS_FIRST_CLICK_OPENING = 1,
    /// Nothing: it may be a mine.
    MS_FIRST_CLICK_ANY = 2,
}

enumeration!(ms_first_click = FirstClick {
    MS_FIRST_CLICK_SAFE = Safe,
    MS_FIRST_CLICK_OPENING = Opening,
    MS_FIRST_CLICK_ANY = Any,
});

/// The caller's own generator. Each call returns 64 random bits.
pub type ms_next_word = Option<unsafe extern "C" fn(context: *mut c_void) -> u64>;

/// The caller's generator as a closure.
///
/// # Safety
/// `next_word` may be called with `context` for as long as the closure lives.
pub(crate) unsafe fn words(
    next_word: ms_next_word,
    context: *mut c_void,
) -> Result<impl FnMut() -> u64, Failure> {
    need!(next_word);
    // SAFETY: by the caller's promise.
    Ok(move || unsafe { next_word(context) })
}

/// Checks a width and a height against the limits, without making a board.
#[unsafe(no_mangle)]
pub extern "C" fn ms_size_check(width: u32, height: u32, error: Out<ms_error>) -> ms_status {
    call(error, || Ok(Size::new(width, height).map(drop)?))
}

/// Lists the up to 8 cells that touch (x, y) on a plain board. A cell off it has none.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ms_size_neighbours(
    width: u32,
    height: u32,
    x: u32,
    y: u32,
    buffer: *mut ms_pos,
    capacity: usize,
    needed: Out<usize>,
    error: Out<ms_error>,
) -> ms_status {
    // SAFETY: the contract on buffers.
    let buffer = unsafe { Buffer::new(buffer, capacity, needed) };
    call(error, || buffer.list(Size::new(width, height)?.neighbours((x, y))))
}

/// A level's number of columns, or 0 if there is no such level.
#[unsafe(no_mangle)]
pub extern "C" fn ms_level_width(level: Code<ms_level>) -> u32 {
    level.get().map_or(0, |level| level.size().width())
}

/// A level's number of rows, or 0 if there is no such level.
#[unsafe(no_mangle)]
pub extern "C" fn ms_level_height(level: Code<ms_level>) -> u32 {
    level.get().map_or(0, |level| level.size().height())
}

/// A level's number of mines, or 0 if there is no such level.
#[unsafe(no_mangle)]
pub extern "C" fn ms_level_mine_count(level: Code<ms_level>) -> u32 {
    level.get().map_or(0, Level::mine_count)
}

/// A level's name, such as "expert", or NULL if there is no such level. The string is static.
#[unsafe(no_mangle)]
pub extern "C" fn ms_level_name(level: Code<ms_level>) -> *const c_char {
    name_of!(level: Level)
}

/// A rule's name, such as "safe", or NULL if there is no such rule. The string is static.
#[unsafe(no_mangle)]
pub extern "C" fn ms_first_click_name(first_click: Code<ms_first_click>) -> *const c_char {
    name_of!(first_click: FirstClick)
}

/// Reads a name or a notation. Bytes that are not UTF-8 are neither.
///
/// # Safety
/// `text` is null or a string that ends in a NUL.
pub(crate) unsafe fn parse<T: FromStr<Err = Error>>(text: *const c_char) -> Result<T, Failure> {
    if text.is_null() {
        return Err(Failure::Null("text"));
    }
    // SAFETY: by the caller's promise.
    Ok(unsafe { CStr::from_ptr(text) }.to_str().unwrap_or_default().parse()?)
}

/// Reads a level's name, in any case. For any other text, the message lists the names.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ms_level_parse(
    text: *const c_char,
    level: Out<ms_level>,
    error: Out<ms_error>,
) -> ms_status {
    // SAFETY: the contract on strings.
    give(level, "level", error, || unsafe { parse::<Level>(text) }.map(Into::into))
}

/// Reads a rule's name, likewise.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ms_first_click_parse(
    text: *const c_char,
    first_click: Out<ms_first_click>,
    error: Out<ms_error>,
) -> ms_status {
    // SAFETY: the contract on strings.
    give(first_click, "first_click", error, || unsafe { parse::<FirstClick>(text) }.map(Into::into))
}

/// Reads a state's name, likewise.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ms_state_parse(
    text: *const c_char,
    state: Out<ms_state>,
    error: Out<ms_error>,
) -> ms_status {
    // SAFETY: the contract on strings.
    give(state, "state", error, || unsafe { parse::<State>(text) }.map(Into::into))
}

/// Reads a mark's name, likewise.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ms_mark_parse(
    text: *const c_char,
    mark: Out<ms_mark>,
    error: Out<ms_error>,
) -> ms_status {
    // SAFETY: the contract on strings.
    give(mark, "mark", error, || unsafe { parse::<Mark>(text) }.map(Into::into))
}

/// Reads a cell written as "3,4" or "(3, 4)".
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ms_pos_parse(
    text: *const c_char,
    pos: Out<ms_pos>,
    error: Out<ms_error>,
) -> ms_status {
    // SAFETY: the contract on strings.
    give(pos, "pos", error, || unsafe { parse::<Pos>(text) }.map(Into::into))
}

/// Reads a size written as "30x16", and checks it against the limits.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ms_size_parse(
    text: *const c_char,
    width: Out<u32>,
    height: Out<u32>,
    error: Out<ms_error>,
) -> ms_status {
    call(error, || {
        need!(width, height);
        // SAFETY: the contract on strings.
        let size: Size = unsafe { parse(text) }?;
        width.write(size.width());
        height.write(size.height());
        Ok(())
    })
}

/// Takes a fresh seed from the operating system. Any other uint64_t is a seed too.
#[unsafe(no_mangle)]
pub extern "C" fn ms_os_seed(seed: Out<u64>, error: Out<ms_error>) -> ms_status {
    give(seed, "seed", error, || Ok(os_seed()?))
}
