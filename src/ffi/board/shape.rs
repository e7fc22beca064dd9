//! Shapes
//!
//! The plain shape is squares, with no wrapping and no holes. A function that takes only a width
//! and a height means that one. A hole is no cell: it takes no mine, it is nobody's neighbour, and
//! a move on it is MS_ERROR_HOLE. An array of width * height items keeps a place for it.

use alloc::boxed::Box;
use core::ffi::{CStr, c_char};

use super::grid::ms_pos;
use crate::ffi::error::{ms_error, ms_status};
use crate::ffi::glue::{
    Buffer, CBool, Code, Failure, Out, call, enumeration, make, need, read, slice,
};
use crate::{Error, Grid, Shape, Size};

/// The kind of cell that a board is made of.
#[derive(Clone, Copy)]
#[repr(i32)]
pub enum ms_grid {
    /// Squares, with eight neighbours each.
    MS_GRID_SQUARE = 0,
    /// Hexagons, with six neighbours each. Odd rows lie half a cell to the right.
    MS_GRID_HEX = 1,
}

enumeration!(ms_grid = Grid { MS_GRID_SQUARE = Square, MS_GRID_HEX = Hex });

/// Which cells a board has, and which of them touch. It never changes.
pub type ms_shape = Shape;

/// The shape that a struct of options names with its size and its optional `shape`.
///
/// # Safety
/// `shape` is null or a live handle.
pub(crate) unsafe fn read_shape(
    width: u32,
    height: u32,
    shape: *const ms_shape,
) -> Result<Shape, Failure> {
    let size = Size::new(width, height)?;
    // SAFETY: by the caller's promise.
    let shape = unsafe { shape.as_ref() }.map_or(Shape::new(size), Shape::clone);
    if shape.size() != size {
        return Err(Error::SizeMismatch { expected: size, found: shape.size() }.into());
    }
    Ok(shape)
}

/// Makes a shape. If it `wraps`, opposite edges are joined: each side must then be at least 3, and
/// hexagons need an even height.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ms_shape_new(
    width: u32,
    height: u32,
    grid: Code<ms_grid>,
    wraps: CBool,
    holes: *const ms_pos,
    hole_count: usize,
    shape: Out<Box<ms_shape>>,
    error: Out<ms_error>,
) -> ms_status {
    make(shape, "shape", error, || {
        // SAFETY: the contract on arrays.
        let holes = unsafe { slice(holes, hole_count, "holes") }?.iter().copied();
        let whole = Shape::new(Size::new(width, height)?).with_grid(grid.get()?)?;
        Ok(whole.with_wrap(wraps.into())?.with_holes(holes)?)
    })
}

/// Like ms_shape_new, from a line of text for each row, with '.' for a cell and '#' for a hole.
/// Spaces and blank lines mean nothing.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ms_shape_from_mask(
    mask: *const c_char,
    grid: Code<ms_grid>,
    wraps: CBool,
    shape: Out<Box<ms_shape>>,
    error: Out<ms_error>,
) -> ms_status {
    make(shape, "shape", error, || {
        if mask.is_null() {
            return Err(Failure::Null("mask"));
        }
        // SAFETY: the contract on text.
        let mask = unsafe { CStr::from_ptr(mask) }.to_str();
        let mask = mask.or(Err(Failure::Invalid("a mask must be UTF-8")))?;
        Ok(Shape::from_mask(mask)?.with_grid(grid.get()?)?.with_wrap(wraps.into())?)
    })
}

/// Makes a copy of a shape, such as a borrowed one that has to outlast its owner.
#[unsafe(no_mangle)]
pub extern "C" fn ms_shape_clone(
    shape: Option<&ms_shape>,
    copy: Out<Box<ms_shape>>,
    error: Out<ms_error>,
) -> ms_status {
    make(copy, "copy", error, || {
        need!(shape);
        Ok(shape.clone())
    })
}

/// Frees a shape.
#[unsafe(no_mangle)]
pub extern "C" fn ms_shape_free(shape: Option<Box<ms_shape>>) {
    drop(shape);
}

/// Whether two shapes have the same size, grid, wrapping and holes.
#[unsafe(no_mangle)]
pub extern "C" fn ms_shape_equal(shape: Option<&ms_shape>, other: Option<&ms_shape>) -> bool {
    read(shape.zip(other), false, |(shape, other)| shape == other)
}

/// The number of columns.
#[unsafe(no_mangle)]
pub extern "C" fn ms_shape_width(shape: Option<&ms_shape>) -> u32 {
    read(shape, 0, |shape| shape.size().width())
}

/// The number of rows.
#[unsafe(no_mangle)]
pub extern "C" fn ms_shape_height(shape: Option<&ms_shape>) -> u32 {
    read(shape, 0, |shape| shape.size().height())
}

/// The kind of cell.
#[unsafe(no_mangle)]
pub extern "C" fn ms_shape_grid(shape: Option<&ms_shape>) -> ms_grid {
    read(shape, Grid::Square, Shape::grid).into()
}

/// Whether opposite edges are joined.
#[unsafe(no_mangle)]
pub extern "C" fn ms_shape_wraps(shape: Option<&ms_shape>) -> bool {
    read(shape, false, Shape::wraps)
}

/// Whether (x, y) is a cell: on the board, and no hole.
#[unsafe(no_mangle)]
pub extern "C" fn ms_shape_contains(shape: Option<&ms_shape>, x: u32, y: u32) -> bool {
    read(shape, false, |shape| shape.contains((x, y)))
}

/// The cell at (width / 2, height / 2) or, if that is a hole, the nearest one.
#[unsafe(no_mangle)]
pub extern "C" fn ms_shape_centre(shape: Option<&ms_shape>) -> ms_pos {
    read(shape, ms_pos::default(), |shape| shape.centre().into())
}

/// Lists the cells, and not the holes.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ms_shape_cells(
    shape: Option<&ms_shape>,
    buffer: *mut ms_pos,
    capacity: usize,
    needed: Out<usize>,
    error: Out<ms_error>,
) -> ms_status {
    call(error, || {
        need!(shape);
        // SAFETY: the contract on buffers.
        let buffer = unsafe { Buffer::new(buffer, capacity, needed) };
        buffer.fill(shape.cell_count() as usize, shape.cells())
    })
}

/// Lists the up to 8 cells that touch (x, y). A hole or a place off the board has none.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ms_shape_neighbours(
    shape: Option<&ms_shape>,
    x: u32,
    y: u32,
    buffer: *mut ms_pos,
    capacity: usize,
    needed: Out<usize>,
    error: Out<ms_error>,
) -> ms_status {
    call(error, || {
        need!(shape);
        // SAFETY: the contract on buffers.
        unsafe { Buffer::new(buffer, capacity, needed) }.list(shape.neighbours((x, y)))
    })
}
