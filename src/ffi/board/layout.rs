//! Layouts

use alloc::boxed::Box;
use core::ffi::{c_char, c_void};

use super::grid::{ms_first_click, ms_next_word, ms_pos, words};
use super::shape::ms_shape;
use crate::ffi::error::{ms_error, ms_status};
use crate::ffi::glue::{Buffer, CBool, Code, Out, call, make, need, read, slice};
use crate::{DynLayout, Size};

/// Where the mines are, with no game played on them. At least one cell is safe.
pub type ms_layout = DynLayout;

/// Makes a layout without mines, ready for ms_layout_deal or ms_layout_set_bitmap.
#[unsafe(no_mangle)]
pub extern "C" fn ms_layout_new(
    width: u32,
    height: u32,
    layout: Out<Box<ms_layout>>,
    error: Out<ms_error>,
) -> ms_status {
    make(layout, "layout", error, || Ok(DynLayout::new(Size::new(width, height)?)?))
}

/// Makes a layout with mines on the given cells.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ms_layout_from_mines(
    width: u32,
    height: u32,
    mines: *const ms_pos,
    mine_count: usize,
    layout: Out<Box<ms_layout>>,
    error: Out<ms_error>,
) -> ms_status {
    make(layout, "layout", error, || {
        // SAFETY: the contract on arrays.
        let mines = unsafe { slice(mines, mine_count, "mines") }?.iter().copied();
        Ok(DynLayout::from_mines(Size::new(width, height)?, mines)?)
    })
}

/// Like ms_layout_from_mines, for any shape. With no mines, it is like ms_layout_new.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ms_layout_from_shape(
    shape: Option<&ms_shape>,
    mines: *const ms_pos,
    mine_count: usize,
    layout: Out<Box<ms_layout>>,
    error: Out<ms_error>,
) -> ms_status {
    make(layout, "layout", error, || {
        need!(shape);
        // SAFETY: the contract on arrays.
        let mines = unsafe { slice(mines, mine_count, "mines") }?.iter().copied();
        Ok(DynLayout::from_shape_and_mines(shape.clone(), mines)?)
    })
}

/// Makes a copy of a layout.
#[unsafe(no_mangle)]
pub extern "C" fn ms_layout_clone(
    layout: Option<&ms_layout>,
    copy: Out<Box<ms_layout>>,
    error: Out<ms_error>,
) -> ms_status {
    make(copy, "copy", error, || {
        need!(layout);
        Ok(layout.try_clone()?)
    })
}

/// Frees a layout.
#[unsafe(no_mangle)]
pub extern "C" fn ms_layout_free(layout: Option<Box<ms_layout>>) {
    drop(layout);
}

/// Replaces the mines with those that a board with this seed and rule deals when its first click is
/// (x, y). Every layout that the rule allows is equally likely.
#[unsafe(no_mangle)]
pub extern "C" fn ms_layout_deal(
    layout: Option<&mut ms_layout>,
    mine_count: u32,
    seed: u64,
    first_click: Code<ms_first_click>,
    x: u32,
    y: u32,
    error: Out<ms_error>,
) -> ms_status {
    call(error, || {
        need!(layout);
        Ok(layout.deal(mine_count, seed, first_click.get()?, (x, y))?)
    })
}

/// Like ms_layout_deal, but from the caller's generator.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ms_layout_deal_with(
    layout: Option<&mut ms_layout>,
    mine_count: u32,
    first_click: Code<ms_first_click>,
    x: u32,
    y: u32,
    next_word: ms_next_word,
    context: *mut c_void,
    error: Out<ms_error>,
) -> ms_status {
    call(error, || {
        need!(layout);
        // SAFETY: the contract on callbacks.
        let words = unsafe { words(next_word, context) }?;
        Ok(layout.deal_with(mine_count, first_click.get()?, (x, y), words)?)
    })
}

/// Replaces the mines with those of a bitmap as ms_layout_bitmap writes it: the fastest way to load
/// mines. Words past the last row are ignored.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ms_layout_set_bitmap(
    layout: Option<&mut ms_layout>,
    bitmap: *const u64,
    word_count: usize,
    error: Out<ms_error>,
) -> ms_status {
    call(error, || {
        need!(layout);
        // SAFETY: the contract on arrays.
        Ok(layout.set_bitmap(unsafe { slice(bitmap, word_count, "bitmap") }?)?)
    })
}

/// Replaces the mines with those of another layout of the same shape, without allocating.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ms_layout_copy_from(
    layout: *mut ms_layout,
    other: *const ms_layout,
    error: Out<ms_error>,
) -> ms_status {
    call(error, || {
        if !layout.is_null() && core::ptr::eq(layout, other) {
            return Ok(());
        }
        // SAFETY: the contract on handles, and these two are not the same one.
        let (layout, other) = unsafe { (layout.as_mut(), other.as_ref()) };
        need!(layout, other);
        Ok(layout.copy_from(other)?)
    })
}

/// Whether two layouts have the same shape and mines.
#[unsafe(no_mangle)]
pub extern "C" fn ms_layout_equal(layout: Option<&ms_layout>, other: Option<&ms_layout>) -> bool {
    read(layout.zip(other), false, |(layout, other)| layout == other)
}

/// The number of columns.
#[unsafe(no_mangle)]
pub extern "C" fn ms_layout_width(layout: Option<&ms_layout>) -> u32 {
    read(layout, 0, |layout| layout.size().width())
}

/// The number of rows.
#[unsafe(no_mangle)]
pub extern "C" fn ms_layout_height(layout: Option<&ms_layout>) -> u32 {
    read(layout, 0, |layout| layout.size().height())
}

/// The layout's shape. It lasts until the layout is next changed or freed.
#[unsafe(no_mangle)]
pub extern "C" fn ms_layout_shape(layout: Option<&ms_layout>) -> Option<&ms_shape> {
    layout.map(DynLayout::shape)
}

/// The number of mines.
#[unsafe(no_mangle)]
pub extern "C" fn ms_layout_mine_count(layout: Option<&ms_layout>) -> u32 {
    read(layout, 0, DynLayout::mine_count)
}

/// Whether (x, y) holds a mine. A cell off the board holds none.
#[unsafe(no_mangle)]
pub extern "C" fn ms_layout_is_mine(layout: Option<&ms_layout>, x: u32, y: u32) -> bool {
    read(layout, false, |layout| layout.is_mine((x, y)))
}

/// The number that (x, y) shows when it is open. -1 for a mine, a hole, a cell off the board or NULL.
#[unsafe(no_mangle)]
pub extern "C" fn ms_layout_clue(layout: Option<&ms_layout>, x: u32, y: u32) -> i32 {
    read(layout, -1, |layout| layout.clue((x, y)).map_or(-1, i32::from))
}

/// Lists the mines.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ms_layout_mines(
    layout: Option<&ms_layout>,
    buffer: *mut ms_pos,
    capacity: usize,
    needed: Out<usize>,
    error: Out<ms_error>,
) -> ms_status {
    call(error, || {
        need!(layout);
        // SAFETY: the contract on buffers.
        let buffer = unsafe { Buffer::new(buffer, capacity, needed) };
        buffer.fill(layout.mine_count() as usize, layout.mines())
    })
}

/// Writes the mines as bits. Each row takes (width + 63) / 64 words, and column x is bit x % 64 of
/// the row's word x / 64. Bits past the width are 0.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ms_layout_bitmap(
    layout: Option<&ms_layout>,
    buffer: *mut u64,
    capacity: usize,
    needed: Out<usize>,
    error: Out<ms_error>,
) -> ms_status {
    call(error, || {
        need!(layout);
        let bitmap = layout.bitmap();
        // SAFETY: the contract on buffers.
        unsafe { Buffer::new(buffer, capacity, needed) }.fill(bitmap.len(), bitmap)
    })
}

/// Draws the layout, a line a row and no newline at the end: '*' for a mine, and for a safe cell
/// '.' or, with `clues`, its digit. A hole is '#'.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ms_layout_text(
    layout: Option<&ms_layout>,
    clues: CBool,
    buffer: *mut c_char,
    capacity: usize,
    needed: Out<usize>,
    error: Out<ms_error>,
) -> ms_status {
    call(error, || {
        need!(layout);
        // SAFETY: the contract on buffers.
        let buffer = unsafe { Buffer::new(buffer, capacity, needed) };
        if clues.into() { buffer.text(&format_args!("{layout:#}")) } else { buffer.text(layout) }
    })
}
