//! The numbers, cells and layouts that saves and IDs are made of. See `docs/saves.md`.

mod extras;
mod recipe;

use alloc::vec::Vec;
use core::fmt;

pub(crate) use self::recipe::Recipe;
use crate::grid::{Error, Pos, Shape, Size, memory};
use crate::layout::DynLayout;
use crate::layout::packed::{self, BitOrder};

/// Why bytes that passed their checksum cannot be read.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Fault {
    /// They break the format in this way.
    Invalid(&'static str),
    /// They use a code that is reserved for later releases.
    Newer,
    /// They ask for more than the memory or the limits allow.
    TooCostly(Error),
}

impl Fault {
    pub(crate) fn in_id(self) -> crate::game::Error {
        self.into_error(
            |reason| crate::game::Error::IdInvalid { reason },
            crate::game::Error::IdNewer,
        )
    }

    pub(crate) fn in_save(self) -> crate::game::Error {
        self.into_error(
            |reason| crate::game::Error::SaveDamaged { reason },
            crate::game::Error::SaveNewer,
        )
    }

    fn into_error(
        self,
        invalid: fn(&'static str) -> crate::game::Error,
        newer: crate::game::Error,
    ) -> crate::game::Error {
        match self {
            Self::Invalid(reason) => invalid(reason),
            Self::Newer => newer,
            Self::TooCostly(error) => error.into(),
        }
    }
}

impl From<Error> for Fault {
    fn from(error: Error) -> Self {
        Self::Invalid(match error {
            Error::OutOfMemory { .. } | Error::OverLimit { .. } => return Self::TooCostly(error),
            Error::OffBoard { .. } => "a cell is off the board",
            Error::TooManyMines { .. }
            | Error::TooManyMinesForMask { .. }
            | Error::NoRoomForOpening { .. } => "the mines do not fit",
            Error::EmptySize { .. } | Error::SideTooLong { .. } | Error::TooManyCells { .. } => {
                "the board's size is past the limits"
            }
            Error::Hole { .. } => "a cell is a hole",
            Error::NoCells => "every place is a hole",
            Error::TooSmallToWrap { .. } | Error::OddWrappedHex { .. } => "its board cannot wrap",
            Error::GivenIsMine { .. } => "a given cell is a mine",
            _ => "it breaks the rules of a board",
        })
    }
}

/// `Ok` if `holds`, and otherwise the fault with this reason.
pub(crate) fn ensure(holds: bool, otherwise: &'static str) -> Result<(), Fault> {
    if holds { Ok(()) } else { Err(Fault::Invalid(otherwise)) }
}

/// The number that stands for a cell of the board.
pub(crate) fn index_of(size: Size, pos: Pos) -> u64 {
    size.index_of(pos).unwrap_or_default() as u64
}

/// The inverse of [`index_of`].
pub(crate) fn pos_at(size: Size, index: u64) -> Result<Pos, Fault> {
    let pos = usize::try_from(index).ok().and_then(|index| size.pos_at(index));
    pos.ok_or(Fault::Invalid("a cell is off the board"))
}

/// A layout as a game's [record](crate::game::Game::record) holds it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Mines<'a> {
    pub(crate) shape: &'a Shape,
    pub(crate) bytes: &'a [u8],
}

impl Mines<'_> {
    /// Unpacks the mines.
    ///
    /// # Errors
    /// If memory runs out.
    pub fn to_layout(self) -> Result<DynLayout, Error> {
        let mut layout = DynLayout::from_shape(self.shape.clone())?;
        layout.set_bitmap(&unpack_plane(self.shape.size(), self.bytes)?)?;
        Ok(layout)
    }
}

/// The words of a plane that [`Reader::plane`] has read.
fn unpack_plane(size: Size, bytes: &[u8]) -> Result<Vec<u64>, Error> {
    packed::bitmap(size, bytes.iter().copied())
}

impl fmt::Debug for Mines<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Mines").finish_non_exhaustive()
    }
}

#[derive(Clone, Default)]
pub(crate) struct Writer(pub(crate) Vec<u8>);

impl Writer {
    pub(crate) fn bytes(&mut self, bytes: &[u8]) -> Result<(), Error> {
        memory::reserve(&mut self.0, bytes.len())?;
        self.0.extend_from_slice(bytes);
        Ok(())
    }

    /// Unsigned LEB128: seven bits a byte, lowest first, with the top bit set on all but the last.
    pub(crate) fn number(&mut self, number: impl Into<u64>) -> Result<(), Error> {
        let mut rest = number.into();
        while rest >= 0x80 {
            memory::push(&mut self.0, rest as u8 | 0x80)?;
            rest >>= 7;
        }
        memory::push(&mut self.0, rest as u8)
    }

    /// The numbers 0, 1, 2, 3, 4 and so on stand for 0, -1, 1, -2, 2.
    pub(crate) fn signed(&mut self, number: i32) -> Result<(), Error> {
        self.number(((number << 1) ^ (number >> 31)) as u32)
    }

    /// A number whose bit `i` is `flags[i]`.
    pub(crate) fn flags<const N: usize>(&mut self, flags: [bool; N]) -> Result<(), Error> {
        self.number(flags.iter().rev().fold(0, |bits, &flag| bits << 1 | u64::from(flag)))
    }

    /// One bit a cell in reading order, lowest bit first.
    pub(crate) fn layout(&mut self, layout: &DynLayout) -> Result<(), Error> {
        self.plane(layout.size(), layout.planes().mines)
    }

    /// Like [`layout`](Self::layout), for any set of cells.
    fn plane(&mut self, size: Size, plane: &[u64]) -> Result<(), Error> {
        packed::pack_plane(size, plane, BitOrder::LowFirst, &mut self.0)
    }
}

/// Reads what [`Writer`] writes, and nothing else: each value has one spelling.
#[derive(Clone)]
pub(crate) struct Reader<'a>(pub(crate) &'a [u8]);

impl<'a> Reader<'a> {
    pub(crate) fn bytes(&mut self, len: usize) -> Result<&'a [u8], Fault> {
        self.0.split_off(..len).ok_or(Fault::Invalid("a field is missing"))
    }

    pub(crate) fn number<T: TryFrom<u64>>(&mut self) -> Result<T, Fault> {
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

    pub(crate) fn signed(&mut self) -> Result<i32, Fault> {
        self.number().map(|number: u32| (number >> 1) as i32 ^ -((number & 1) as i32))
    }

    /// Higher bits belong to later releases.
    pub(crate) fn flags<const N: usize>(&mut self) -> Result<[bool; N], Fault> {
        match self.number::<u64>()? {
            bits if bits >> N != 0 => Err(Fault::Newer),
            bits => Ok(core::array::from_fn(|bit| bits >> bit & 1 != 0)),
        }
    }

    /// The bytes of a set of cells. This allocates nothing, so a short input cannot ask for a
    /// large layout.
    pub(crate) fn plane(&mut self, size: Size) -> Result<&'a [u8], Fault> {
        let bytes = self.bytes(packed::byte_count(size))?;
        let cells_in_last = (size.cell_count() - 1) % 8 + 1;
        let spare_bits = u32::from(bytes[bytes.len() - 1]) >> cells_in_last;
        ensure(spare_bits == 0, "a cell is off the board")?;
        Ok(bytes)
    }

    pub(crate) fn finish(self) -> Result<(), Fault> {
        ensure(self.0.is_empty(), "bytes follow the last field")
    }
}
