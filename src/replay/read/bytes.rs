//! Reading the fields of a binary file. Numbers are big-endian.

use super::draft::{Draft, Place};
use crate::format::Location;
use crate::grid::{Pos, Size};
use crate::layout::DynLayout;
use crate::replay::{Error, Format};

/// The unread part of a file, or of one of its sections.
#[derive(Clone, Copy)]
pub(super) struct Bytes<'a> {
    format: Format,
    rest: &'a [u8],
    /// The offset in the file at which `rest` ends.
    end: usize,
    /// Whether the file ends there too.
    ends_file: bool,
}

impl<'a> Bytes<'a> {
    pub(super) fn new(format: Format, file: &'a [u8]) -> Self {
        Self { format, rest: file, end: file.len(), ends_file: true }
    }

    pub(super) fn rest(&self) -> &'a [u8] {
        self.rest
    }

    /// The place of the next byte.
    #[inline]
    pub(super) fn place(&self) -> Place {
        let offset = self.end - self.rest.len();
        Place { format: self.format, location: Location::Byte { offset } }
    }

    /// The error for needing more than is left.
    pub(super) fn ran_out(&self) -> Error {
        let end = Self { rest: &[], ..*self }.place();
        if self.ends_file { end.cut() } else { end.damaged("a section ends too early") }
    }

    #[inline]
    pub(super) fn take(&mut self, len: usize) -> Result<&'a [u8], Error> {
        self.rest.split_off(..len).ok_or_else(|| self.ran_out())
    }

    #[inline]
    pub(super) fn skip(&mut self, len: usize) -> Result<(), Error> {
        self.take(len).map(drop)
    }

    /// Moves on to the first `N` bytes that pass `test`, and returns those before them.
    pub(super) fn until<const N: usize>(
        &mut self,
        test: impl Fn(&[u8]) -> bool,
    ) -> Result<&'a [u8], Error> {
        self.take(self.rest.windows(N).position(test).ok_or_else(|| self.ran_out())?)
    }

    /// The next `len` bytes to read on their own, or as many as the file still has.
    pub(super) fn section(&mut self, len: usize) -> Self {
        let ends_file = len > self.rest.len();
        let (rest, later) = self.rest.split_at(len.min(self.rest.len()));
        self.rest = later;
        Self { rest, end: self.end - later.len(), ends_file, ..*self }
    }

    #[inline]
    pub(super) fn array<const N: usize>(&mut self) -> Result<[u8; N], Error> {
        let (first, rest) = self.rest.split_first_chunk().ok_or_else(|| self.ran_out())?;
        self.rest = rest;
        Ok(*first)
    }

    #[inline]
    pub(super) fn u8(&mut self) -> Result<u8, Error> {
        self.array().map(u8::from_be_bytes)
    }

    #[inline]
    pub(super) fn u16(&mut self) -> Result<u16, Error> {
        self.array().map(u16::from_be_bytes)
    }

    #[inline]
    pub(super) fn u24(&mut self) -> Result<u32, Error> {
        self.array().map(|[high, middle, low]| u32::from_be_bytes([0, high, middle, low]))
    }

    pub(super) fn u32(&mut self) -> Result<u32, Error> {
        self.array().map(u32::from_be_bytes)
    }

    /// Text that a NUL ends.
    pub(super) fn terminated(&mut self) -> Result<&'a [u8], Error> {
        let text = self.until::<1>(|byte| byte == [0])?;
        self.skip(1).map(|()| text)
    }

    /// Text after a byte that gives its length.
    pub(super) fn counted(&mut self) -> Result<&'a [u8], Error> {
        let len = self.u8()?;
        self.take(len.into())
    }

    /// A width, a height, a count of mines, and each one's column and row, counted from `origin`.
    pub(super) fn board(&mut self, draft: &Draft<'_>, origin: u32) -> Result<DynLayout, Error> {
        let at = self.place();
        let [width, height] = self.array()?;
        let count = self.u16()?;
        let size = draft.size(at, width.into(), height.into())?;
        self.mines(size, count, |x, y| Pos::new(x.wrapping_sub(origin), y.wrapping_sub(origin)))
    }

    /// `count` mines of two bytes each, which `cell` makes sense of.
    pub(super) fn mines(
        &mut self,
        size: Size,
        count: u16,
        cell: impl Fn(u32, u32) -> Pos,
    ) -> Result<DynLayout, Error> {
        let at = self.place();
        let pairs = self.take(2 * usize::from(count))?.chunks_exact(2);
        let mines = pairs.map(|pair| cell(pair[0].into(), pair[1].into()));
        at.check_layout(DynLayout::from_mines(size, mines), count.into())
    }
}
