//! A layout as one bit a cell, by rows, with the first cell in the top bit of the first byte.
//! PTTACG strings cut these bits into digits of five, and Tatham's IDs into digits of four.
//!
//! ```text
//! *...  ....  ...*
//! 1000  0000  0001       8 0 1
//! 10000  00000  01000    g 0 8
//! ```

use alloc::vec::Vec;
use core::fmt;

use data_encoding::Encoding;

use super::buffer::buffer;
use super::cursor::Cursor;
use super::{ReadError, ReadErrorKind};
use crate::grid::{Error, Pos, Size, Storage, bits, memory};
use crate::layout::{DynLayout, LayoutOf};

pub(super) struct Packed {
    size: Size,
    pub bytes: Vec<u8>,
}

impl Packed {
    pub fn empty(size: Size) -> Result<Self, Error> {
        Ok(Self { size, bytes: memory::filled(0, digit_count(size, 8))? })
    }

    pub fn from_layout<S: Storage>(layout: &LayoutOf<S>) -> Result<Self, Error> {
        let mut packed = Self::empty(layout.size())?;
        layout.mines().for_each(|pos| packed.set(pos.y * layout.size().width() + pos.x));
        Ok(packed)
    }

    pub fn to_layout(&self) -> Result<DynLayout, Error> {
        let width = self.size.width();
        let cells = (0_u32..).zip(&self.bytes).flat_map(|(index, byte)| {
            bits::ones(byte.reverse_bits().into()).map(move |bit| index * 8 + bit)
        });
        DynLayout::from_mines(self.size, cells.map(|cell| Pos::new(cell % width, cell / width)))
    }

    /// Reads digits of `digit_bits` bits for as long as they come. Any beyond
    /// [`digit_count`] must be zeros.
    pub fn read_digits(
        &mut self,
        mut cursor: Cursor<'_>,
        digit_bits: u32,
    ) -> Result<(), ReadError> {
        let mut end = 0_u32;
        loop {
            let location = cursor.location();
            let Some(digit) = cursor.next().and_then(|c| c.to_digit(1 << digit_bits)) else {
                return Ok(());
            };
            end = end.saturating_add(digit_bits);
            for cell in bits::ones(digit.into()).map(|bit| end - 1 - bit) {
                if cell >= self.size.cell_count() {
                    return Err(location.error(ReadErrorKind::MinePastEnd { size: self.size }));
                }
                self.set(cell);
            }
        }
    }

    /// `header`, the [`digit_count`] digits and a newline.
    pub fn spell(&self, header: fmt::Arguments<'_>, digits: &Encoding) -> Result<Vec<u8>, Error> {
        let length = digits.encode_len(self.bytes.len());
        let mut text = buffer(header, length + 1)?;
        let first = text.len();
        text.resize(first + length, 0);
        digits.encode_mut(&self.bytes, &mut text[first..]);
        text.truncate(first + digit_count(self.size, digits.bit_width() as u32));
        text.push(b'\n');
        Ok(text)
    }

    /// Zeroes the bits after the last cell.
    pub fn clear_padding(&mut self) {
        if let Some(last) = self.bytes.last_mut() {
            *last &= u8::MAX << (self.size.cell_count().wrapping_neg() % 8);
        }
    }

    fn set(&mut self, cell: u32) {
        self.bytes[cell as usize / 8] |= 0x80 >> (cell % 8);
    }
}

pub(super) fn digit_count(size: Size, digit_bits: u32) -> usize {
    size.cell_count().div_ceil(digit_bits) as usize
}
