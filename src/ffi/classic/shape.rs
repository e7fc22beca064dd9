//! What the header sees of a program's array, and where that puts the board in it.

use core::ffi::{c_int, c_void};
use core::ops::Range;

use super::raw_array::{Cells, RawArray};
use crate::classic::{self, Arrays, Stop};
use crate::{Pos, Size};

/// The height of an array that the compiler knows only as a parameter.
const UNKNOWN: usize = usize::MAX;

/// The cells in play as the program gave them, and its array as the compiler sees it.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct ms_dialogue_array {
    pub(super) rows: c_int,
    pub(super) columns: c_int,
    /// The array's rows, or [`UNKNOWN`].
    pub(super) height: usize,
    pub(super) width: usize,
    pub(super) cell_size: usize,
    /// Where `array[0]` leads. That is the array itself, unless it holds pointers to its rows.
    pub(super) first_row: *const c_void,
}

/// The size of a board, from a program's numbers.
pub(super) fn board_size(rows: c_int, columns: c_int) -> Result<Size, Stop> {
    if rows <= 0 || columns <= 0 {
        return Err(Stop::Shape { rows, columns });
    }
    Ok(Size::new(columns.cast_unsigned(), rows.cast_unsigned())?)
}

impl ms_dialogue_array {
    /// The cells before the board, in either direction: 1 or 0.
    fn border(self) -> usize {
        usize::from(self.width != self.columns as usize)
    }

    /// The addresses of the rows that hold the board and its border, if the array has room for them.
    fn extent(self, start: *const c_void) -> Result<Range<usize>, Stop> {
        let Self { rows, columns, height, width, cell_size, first_row } = self;
        let size = board_size(rows, columns)?;
        if start.is_null() {
            return Err(Stop::NullArray);
        }
        if first_row != start {
            return Err(Stop::RowPointers);
        }
        if cell_size != 1 && cell_size != size_of::<c_int>() {
            return Err(Stop::CellType);
        }
        let misfit = Stop::ArraySize { rows, columns, width };
        let rows_used = size.height() as usize + 2 * self.border();
        let columns_used = size.width() as usize + 2 * self.border();
        // Spare columns beside a tall board are what swapped rows and columns look like.
        let seems_swapped = height == UNKNOWN && columns_used < width && width <= rows_used;
        if columns_used > width || seems_swapped {
            return Err(misfit);
        }
        if rows_used > height {
            return Err(Stop::ArrayHeight { rows, height });
        }
        // This is what an array with a border looks like through a parameter declared [ROW][COL].
        if self.border() == 0 && height == rows_used + 2 {
            return Err(Stop::HalfBorder);
        }
        let length = width.checked_mul(rows_used * cell_size).ok_or(misfit)?;
        Ok(start.addr()..start.addr().checked_add(length).ok_or(misfit)?)
    }

    /// Fills the rows of the board and its border.
    ///
    /// # Safety
    /// As for `array`, and the array is writable.
    pub(super) unsafe fn fill(self, start: *mut c_void, symbol: c_int) -> Result<(), Stop> {
        let count = self.extent(start)?.len() / self.cell_size;
        // SAFETY: by the caller's promise, and `extent` has checked that these cells fit.
        unsafe {
            match self.cell_size {
                1 => start.cast::<u8>().write_bytes(symbol as u8, count),
                _ => {
                    (0..count).for_each(|at| start.cast::<c_int>().add(at).write_unaligned(symbol))
                }
            }
        }
        Ok(())
    }

    /// # Safety
    /// A `start` that is not null leads to the array described while the result is in use. If its
    /// height is unknown, it has the board's rows and their border.
    pub(super) unsafe fn array(self, start: *const c_void) -> Result<RawArray, Stop> {
        self.extent(start)?;
        let size = board_size(self.rows, self.columns)?;
        let stride = self.width * self.cell_size;
        let before = self.border() * (stride + self.cell_size);
        let first = start.cast_mut().cast::<u8>().wrapping_add(before);
        // SAFETY: by the caller's promise, and `extent` has checked that the cells fit.
        let holding = |cells| unsafe { RawArray::new(first, size, stride, cells) };
        if self.cell_size == 1 {
            return Ok(holding(Cells::Chars));
        }
        let (array, allowed) = match holding(Cells::IntBits).value(Pos::new(0, 0)) {
            0 | 1 => (holding(Cells::IntBits), 0..=1),
            _ => (holding(Cells::IntChars), b' '.into()..=u8::MAX.into()),
        };
        match size.cells().find(|&pos| !allowed.contains(&array.value(pos))) {
            Some(pos) => Err(Stop::IntCell { pos, value: array.value(pos) }),
            None => Ok(array),
        }
    }
}

/// Runs `body` on the two arrays of a game, once they are found to hold one.
///
/// # Safety
/// As for [`ms_dialogue_array::array`], twice.
pub(super) unsafe fn with_arrays<T>(
    (mines, mines_shape): (*const c_void, ms_dialogue_array),
    (shown, shown_shape): (*const c_void, ms_dialogue_array),
    body: impl FnOnce(Arrays<'_>) -> Result<T, Stop>,
) -> Result<T, Stop> {
    let mines_extent = mines_shape.extent(mines)?;
    let shown_extent = shown_shape.extent(shown)?;
    if mines == shown {
        return Err(Stop::OneArray);
    }
    if mines_shape.border() != shown_shape.border() {
        return Err(Stop::UnlikeBorders);
    }
    if mines_extent.start < shown_extent.end && shown_extent.start < mines_extent.end {
        return Err(Stop::Overlap);
    }
    // SAFETY: by the caller's promise.
    let mines = unsafe { mines_shape.array(mines) }?;
    // SAFETY: by the caller's promise.
    let mut shown = unsafe { shown_shape.array(shown) }?;
    shown.hidden = classic::hidden_symbol(&mines, &shown);
    let arrays = Arrays { mines: &mines, shown: &shown };
    arrays.check()?;
    body(arrays)
}
