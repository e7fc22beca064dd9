//! Classic arrays
//!
//! The solver and the generator, for a game that is kept as in the C tutorials: in two char arrays
//! with a border of one cell. minesweeper/classic.h plays that game.
//!
//! In `mines`, '1' is a mine and anything else is safe. In `shown`, '*' is hidden, ' ' and the
//! digits are open, and anything else is a flag. Cells are given as row, then column, both from 1.
//! The border is never read or written.

use alloc::boxed::Box;
use core::ffi::{c_char, c_int};

use super::raw_array::{Cells, RawArray};
use crate::Size;
use crate::classic::{self, Array};
use crate::ffi::board::position::ms_position;
use crate::ffi::error::{ms_error, ms_status};
use crate::ffi::glue::{Failure, Out, call, make};

/// The shape of a classic array. For `char a[ROW + 2][COL + 2]` it is {ROW, COL, COL + 2}.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct ms_classic_shape {
    /// The rows in play.
    pub rows: u32,
    /// The columns in play.
    pub columns: u32,
    /// The chars from one row to the next: at least columns + 2.
    pub stride: usize,
}

impl ms_classic_shape {
    /// # Safety
    /// A `start` that is not null leads to an array of this shape while the result is in use,
    /// and to a writable one if `set` is.
    unsafe fn array(self, start: *const c_char, name: &'static str) -> Result<RawArray, Failure> {
        if start.is_null() {
            return Err(Failure::Null(name));
        }
        let size = Size::new(self.columns, self.rows)?;
        let widest = isize::MAX as usize / (self.rows as usize + 2);
        if !(self.columns as usize + 2..=widest).contains(&self.stride) {
            return Err(Failure::Invalid("the stride must be the array's width, border included"));
        }
        let first = start.cast_mut().cast::<u8>().wrapping_add(self.stride + 1);
        // SAFETY: by the caller's promise, and the cells fit within the border.
        Ok(unsafe { RawArray::new(first, size, self.stride, Cells::Chars) })
    }
}

/// Replaces every cell in play with '0' or '1', so that logic alone clears the `mine_count` mines
/// from an opening at `row` and `column`. The layout is that of a no-guess ms_request.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ms_classic_deal_no_guess(
    mines: *mut c_char,
    shape: ms_classic_shape,
    mine_count: u32,
    row: c_int,
    column: c_int,
    seed: u64,
    error: Out<ms_error>,
) -> ms_status {
    call(error, || {
        // SAFETY: the contract on arrays.
        let mines = unsafe { shape.array(mines, "mines") }?;
        let size = mines.size();
        let start = classic::cell_at(size, row, column);
        let start = start.ok_or(Failure::OffClassicBoard { row, column, size })?;
        Ok(classic::lay_no_guess(&mines, mine_count, start, seed)?)
    })
}

/// Makes a position for the solver from what `shown` shows. `mines` gives only the number of mines.
/// Row r, column c is the position's cell (c - 1, r - 1).
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ms_classic_position(
    mines: *const c_char,
    shown: *const c_char,
    shape: ms_classic_shape,
    position: Out<Box<ms_position>>,
    error: Out<ms_error>,
) -> ms_status {
    make(position, "position", error, || {
        // SAFETY: the contract on arrays.
        let mines = unsafe { shape.array(mines, "mines") }?;
        // SAFETY: the contract on arrays.
        let shown = unsafe { shape.array(shown, "shown") }?;
        Ok(classic::position(&mines, &shown)?)
    })
}
