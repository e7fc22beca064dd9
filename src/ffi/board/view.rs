//! Views

use core::ffi::c_char;
use core::ptr;

use super::cell::{CellCode, ms_cell, ms_state};
use super::grid::ms_first_click;
use super::shape::ms_shape;
use crate::ffi::error::{ms_error, ms_status};
use crate::ffi::glue::{Buffer, CBool, Out, ViewPointer, call, read};
use crate::{Cell, FirstClick, State};

/// What a player sees of a board, a game or another handle, and no more: it offers no way to a
/// hidden mine. A view is a window, not a copy. It follows every change of its owner, lasts as
/// long, and is never freed itself. To get or use a view is to read its owner, as far as threads go.
#[allow(dead_code, reason = "Rust handles a pointer to one as a `ViewPointer`")]
pub type ms_view = u8;

/// The number of columns.
#[unsafe(no_mangle)]
pub extern "C" fn ms_view_width(view: ViewPointer) -> u32 {
    read(view.get(), 0, |view| view.size().width())
}

/// The number of rows.
#[unsafe(no_mangle)]
pub extern "C" fn ms_view_height(view: ViewPointer) -> u32 {
    read(view.get(), 0, |view| view.size().height())
}

/// The board's shape. It lasts until the view's owner is next changed or freed.
#[unsafe(no_mangle)]
pub extern "C" fn ms_view_shape(view: ViewPointer) -> *const ms_shape {
    read(view.get(), ptr::null(), |view| ptr::from_ref(view.shape()))
}

/// How far the game has come.
#[unsafe(no_mangle)]
pub extern "C" fn ms_view_state(view: ViewPointer) -> ms_state {
    read(view.get(), State::Undealt, |view| view.state()).into()
}

/// The number of mines, flagged ones included, or 0 if the view does not tell it.
#[unsafe(no_mangle)]
pub extern "C" fn ms_view_mine_count(view: ViewPointer) -> u32 {
    read(view.get(), 0, |view| view.mine_count())
}

/// Whether the view tells the number of mines, as a pencil puzzle does not.
#[unsafe(no_mangle)]
pub extern "C" fn ms_view_has_mine_count(view: ViewPointer) -> bool {
    read(view.get(), false, |view| view.mine_total().is_some())
}

/// Mines minus flags, and minus hits in a game with several lives. It is negative when there are
/// too many flags, and 0 once the game is won or if the view has no mine count.
#[unsafe(no_mangle)]
pub extern "C" fn ms_view_mines_remaining(view: ViewPointer) -> i32 {
    read(view.get(), 0, |view| view.mines_remaining())
}

/// The safe cells that are not open yet. Without a mine count, it is the most that there can be.
#[unsafe(no_mangle)]
pub extern "C" fn ms_view_safe_remaining(view: ViewPointer) -> u32 {
    read(view.get(), 0, |view| view.safe_remaining())
}

/// The lives that are left: 0 once the game is lost.
#[unsafe(no_mangle)]
pub extern "C" fn ms_view_lives_left(view: ViewPointer) -> u32 {
    read(view.get(), 0, |view| view.lives_left())
}

/// The number of mines that were hit.
#[unsafe(no_mangle)]
pub extern "C" fn ms_view_hits(view: ViewPointer) -> u32 {
    read(view.get(), 0, |view| view.hits())
}

/// The rule for dealing. It protects the next reveal only in MS_STATE_UNDEALT.
#[unsafe(no_mangle)]
pub extern "C" fn ms_view_first_click(view: ViewPointer) -> ms_first_click {
    read(view.get(), FirstClick::Safe, |view| view.first_click()).into()
}

/// What (x, y) shows. MS_CELL_NONE for a cell off the board or NULL.
#[unsafe(no_mangle)]
pub extern "C" fn ms_view_cell(view: ViewPointer, x: u32, y: u32) -> CellCode {
    let on_board = view.get().filter(|view| view.size().contains((x, y)));
    read(on_board, ms_cell::MS_CELL_NONE as CellCode, |view| {
        view.cell((x, y)).map_or(Cell::HOLE_CODE, Cell::code)
    })
}

/// Writes every cell, with (x, y) at y * width + x. This is the fastest way to read a whole board.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ms_view_copy_codes(
    view: ViewPointer,
    buffer: *mut CellCode,
    capacity: usize,
    needed: Out<usize>,
    error: Out<ms_error>,
) -> ms_status {
    call(error, || {
        let view = view.need()?;
        // SAFETY: the contract on buffers.
        let buffer = unsafe { Buffer::new(buffer, capacity, needed) };
        Ok(view.copy_codes(buffer.zeroed(view.size().cell_count() as usize)?)?)
    })
}

/// Draws the view, a line a row and no newline at the end, with one ms_cell_symbol a cell. The
/// `ruled` form is for people: it numbers the columns and rows, with '#' for hidden and '.' for 0.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ms_view_text(
    view: ViewPointer,
    ruled: CBool,
    buffer: *mut c_char,
    capacity: usize,
    needed: Out<usize>,
    error: Out<ms_error>,
) -> ms_status {
    call(error, || {
        let view = view.need()?;
        // SAFETY: the contract on buffers.
        let buffer = unsafe { Buffer::new(buffer, capacity, needed) };
        if ruled.into() { buffer.text(&format_args!("{view:#}")) } else { buffer.text(&view) }
    })
}

/// Whether two views show the same shape, cells, mine count and state and, while undealt, the same
/// first-click rule.
#[unsafe(no_mangle)]
pub extern "C" fn ms_view_equal(view: ViewPointer, other: ViewPointer) -> bool {
    read(view.get().zip(other.get()), false, |(view, other)| view == other)
}
