//! A program's array, reached through a raw pointer.

use core::ffi::c_int;

use crate::classic::Array;
use crate::{Pos, Size};

/// What an array's cells hold.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Cells {
    Chars,
    /// Characters, each in an `int`.
    IntChars,
    /// The `int`s 0 and 1, which stand for '0' and '1'.
    IntBits,
}

/// It is reached a cell at a time, because its border may be uninitialised and nothing stops C from
/// passing one array as both.
#[derive(Clone, Copy)]
pub(super) struct RawArray {
    first: *mut u8,
    size: Size,
    /// The bytes from one row to the next.
    stride: usize,
    cells: Cells,
    pub hidden: u8,
}

impl RawArray {
    /// # Safety
    /// `first` is the top left cell in play of an array that has this size, stride and width of
    /// cell while the result is in use, and is writable if `set` is used.
    pub unsafe fn new(first: *mut u8, size: Size, stride: usize, cells: Cells) -> Self {
        Self { first, size, stride, cells, hidden: crate::classic::HIDDEN }
    }

    /// The cell as the program sees it.
    pub fn value(&self, pos: Pos) -> c_int {
        let place = self.place(pos);
        // SAFETY: `place` is a cell of the array that `new` was promised.
        unsafe {
            match self.cells {
                Cells::Chars => place.read().into(),
                Cells::IntChars | Cells::IntBits => place.cast::<c_int>().read_unaligned(),
            }
        }
    }

    fn place(&self, pos: Pos) -> *mut u8 {
        assert!(self.size.contains(pos));
        let cell_size = if self.cells == Cells::Chars { 1 } else { size_of::<c_int>() };
        self.first.wrapping_add(pos.y as usize * self.stride + pos.x as usize * cell_size)
    }

    /// What turns a cell's value into its symbol.
    fn offset(&self) -> u8 {
        if self.cells == Cells::IntBits { b'0' } else { 0 }
    }
}

impl Array for RawArray {
    fn size(&self) -> Size {
        self.size
    }

    fn hidden(&self) -> u8 {
        self.hidden
    }

    fn get(&self, pos: Pos) -> u8 {
        (self.value(pos) as u8).wrapping_add(self.offset())
    }

    fn set(&self, pos: Pos, symbol: u8) {
        let place = self.place(pos);
        let value = symbol.wrapping_sub(self.offset());
        // SAFETY: `place` is a cell of the array that `new` was promised, which is writable.
        unsafe {
            match self.cells {
                Cells::Chars => place.write(value),
                Cells::IntChars | Cells::IntBits => {
                    place.cast::<c_int>().write_unaligned(value.into())
                }
            }
        }
    }
}
