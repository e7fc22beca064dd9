//! The numbers, cells and layouts that saves and IDs are made of. See `docs/game.md`.

use alloc::vec::Vec;

use crate::grid::{Error, Pos, Size, memory};
use crate::layout::DynLayout;

/// Why bytes that passed their checksum cannot be read.
#[derive(Clone, Copy, Debug)]
pub(super) enum Fault {
    /// They break the format in this way.
    Invalid(&'static str),
    /// They use a code that is reserved for later releases.
    Newer,
    OutOfMemory(Error),
}

impl From<Error> for Fault {
    fn from(error: Error) -> Self {
        Self::Invalid(match error {
            Error::OutOfMemory { .. } => return Self::OutOfMemory(error),
            Error::OffBoard { .. } => "a cell is off the board",
            Error::TooManyMines { .. } | Error::NoRoomForOpening { .. } => "the mines do not fit",
            _ => "the board's size is past the limits",
        })
    }
}

/// `Ok` if `holds`, and otherwise the fault with this reason.
pub(super) fn ensure(holds: bool, otherwise: &'static str) -> Result<(), Fault> {
    if holds { Ok(()) } else { Err(Fault::Invalid(otherwise)) }
}

/// A number whose bit `i` is `flags[i]`.
pub(super) fn pack_flags<const N: usize>(flags: [bool; N]) -> u64 {
    flags.iter().rev().fold(0, |packed, &flag| packed << 1 | u64::from(flag))
}

/// A cell's place in reading order.
pub(super) fn index_of(size: Size, pos: Pos) -> u64 {
    u64::from(pos.y * size.width() + pos.x)
}

/// The inverse of [`index_of`].
pub(super) fn pos_at(size: Size, index: u64) -> Result<Pos, Fault> {
    ensure(index < u64::from(size.cell_count()), "a cell is off the board")?;
    Ok(Pos::new(index as u32 % size.width(), index as u32 / size.width()))
}

fn bitmap_len(size: Size) -> usize {
    size.cell_count().div_ceil(8) as usize
}

#[derive(Default)]
pub(super) struct Writer(pub(super) Vec<u8>);

impl Writer {
    pub(super) fn bytes(&mut self, bytes: &[u8]) -> Result<(), Error> {
        memory::reserve(&mut self.0, bytes.len())?;
        self.0.extend_from_slice(bytes);
        Ok(())
    }

    /// Unsigned LEB128: seven bits a byte, lowest first, with the top bit set on all but the last.
    pub(super) fn number(&mut self, number: impl Into<u64>) -> Result<(), Error> {
        let mut rest = number.into();
        while rest >= 0x80 {
            memory::push(&mut self.0, rest as u8 | 0x80)?;
            rest >>= 7;
        }
        memory::push(&mut self.0, rest as u8)
    }

    /// One bit a cell in reading order, lowest bit first.
    pub(super) fn layout(&mut self, layout: &DynLayout) -> Result<(), Error> {
        let (size, first) = (layout.size(), self.0.len());
        memory::grow(&mut self.0, first + bitmap_len(size), 0)?;
        for index in layout.mines().map(|mine| index_of(size, mine) as usize) {
            self.0[first + index / 8] |= 1 << (index % 8);
        }
        Ok(())
    }
}

/// Reads what [`Writer`] writes, and nothing else: each value has one spelling.
pub(super) struct Reader<'a>(pub(super) &'a [u8]);

impl<'a> Reader<'a> {
    fn bytes(&mut self, len: usize) -> Result<&'a [u8], Fault> {
        self.0.split_off(..len).ok_or(Fault::Invalid("a field is missing"))
    }

    pub(super) fn number<T: TryFrom<u64>>(&mut self) -> Result<T, Fault> {
        const TOO_LARGE: Fault = Fault::Invalid("a number is too large");
        let mut number = 0_u128;
        for shift in (0..u64::BITS).step_by(7) {
            let byte = self.bytes(1)?[0];
            number |= u128::from(byte & 0x7F) << shift;
            if byte < 0x80 {
                ensure(byte != 0 || shift == 0, "a number is padded")?;
                return u64::try_from(number).ok().and_then(|n| n.try_into().ok()).ok_or(TOO_LARGE);
            }
        }
        Err(TOO_LARGE)
    }

    /// The inverse of [`pack_flags`]. Higher bits belong to later releases.
    pub(super) fn flags<const N: usize>(&mut self) -> Result<[bool; N], Fault> {
        match self.number::<u64>()? {
            packed if packed >> N != 0 => Err(Fault::Newer),
            packed => Ok(core::array::from_fn(|bit| packed >> bit & 1 != 0)),
        }
    }

    /// Takes its bytes before it allocates, so a short input cannot ask for a large layout.
    pub(super) fn layout(&mut self, size: Size, mine_count: u32) -> Result<DynLayout, Fault> {
        let bitmap = self.bytes(bitmap_len(size))?;
        let mines = (0_u32..).step_by(8).zip(bitmap).flat_map(|(first, &byte)| {
            crate::grid::bits::ones(byte.into()).map(move |bit| first + bit)
        });
        let width = size.width();
        let layout = DynLayout::from_mines(size, mines.map(|at| (at % width, at / width)))?;
        ensure(layout.mine_count() == mine_count, "the layout has another number of mines")?;
        Ok(layout)
    }

    pub(super) fn finish(self) -> Result<(), Fault> {
        ensure(self.0.is_empty(), "bytes follow the last field")
    }
}
