//! Arrays on their way in and out.

use core::ffi::{c_char, c_void};
use core::fmt::{self, Display, Write};
use core::mem::MaybeUninit;

use super::{Failure, Out, put};

/// The array that C passes as `name`. An empty one may be null.
///
/// # Safety
/// A pointer that is not null leads to `count` items, which nothing changes during `'a`.
pub unsafe fn slice<'a, T>(
    items: *const T,
    count: usize,
    name: &'static str,
) -> Result<&'a [T], Failure> {
    if count == 0 {
        Ok(&[])
    } else if items.is_null() {
        Err(Failure::Null(name))
    } else if count > isize::MAX as usize / size_of::<T>() {
        Err(Failure::ImpossibleLength { name, count })
    } else {
        // SAFETY: by the caller's promise and the checks above.
        Ok(unsafe { core::slice::from_raw_parts(items, count) })
    }
}

/// The caller's room for a list. Nothing is written to it unless the whole list fits.
pub struct Buffer<'a, T> {
    start: *mut T,
    capacity: usize,
    needed: Out<'a, usize>,
}

impl<'a, T> Buffer<'a, T> {
    /// # Safety
    /// A `start` that is not null leads to room for `capacity` items, which nothing else touches
    /// during `'a`.
    #[inline]
    pub unsafe fn new(start: *mut T, capacity: usize, needed: Out<'a, usize>) -> Self {
        Self { start, capacity, needed }
    }

    /// Reports that `needed` items are coming, and gives the room for them.
    #[inline]
    fn claim(self, needed: usize) -> Result<&'a mut [MaybeUninit<T>], Failure> {
        if self.start.is_null() && self.capacity > 0 {
            return Err(Failure::Null("buffer"));
        }
        put(self.needed, needed);
        if needed > self.capacity {
            Err(Failure::BufferTooSmall { needed, capacity: self.capacity })
        } else if needed == 0 {
            Ok(&mut [])
        } else {
            // SAFETY: `start` is not null, and `new` was promised room for at least `needed` items.
            Ok(unsafe { core::slice::from_raw_parts_mut(self.start.cast(), needed) })
        }
    }

    /// Room for `count` items as an ordinary slice, for a function that fills one.
    #[inline]
    pub fn zeroed(self, count: usize) -> Result<&'a mut [T], Failure>
    where
        T: Copy + Default,
    {
        let room = self.claim(count)?;
        room.fill(MaybeUninit::new(T::default()));
        // SAFETY: every item has just been written.
        Ok(unsafe { &mut *(core::ptr::from_mut(room) as *mut [T]) })
    }

    /// Writes `items`, of which there are `count`.
    #[inline]
    pub fn fill(self, count: usize, items: impl Iterator<Item: Into<T>>) -> Result<(), Failure> {
        let mut room = self.claim(count)?.iter_mut();
        items.for_each(|item| put(room.next(), item));
        Ok(())
    }

    /// Writes `items`.
    pub fn copy(self, items: &[impl Into<T> + Copy]) -> Result<(), Failure> {
        self.fill(items.len(), items.iter().copied())
    }

    /// Writes `items`, after a first pass to count them.
    #[inline]
    pub fn list(self, items: impl Iterator<Item: Into<T>> + Clone) -> Result<(), Failure> {
        self.fill(items.clone().count(), items)
    }
}

impl Buffer<'_, c_char> {
    /// Writes `text` and a NUL, after a first pass to measure it.
    pub fn text(self, text: &dyn Display) -> Result<(), Failure> {
        let length = write_text(&mut [], text);
        let room = self.claim(length + 1)?;
        write_text(room, text);
        room[length].write(0);
        Ok(())
    }
}

impl Buffer<'_, c_void> {
    /// Writes `bytes`, and no NUL.
    pub fn bytes(self, bytes: &[u8]) -> Result<(), Failure> {
        let Self { start, capacity, needed } = self;
        Buffer { start: start.cast::<u8>(), capacity, needed }.copy(bytes)
    }
}

/// Writes as much of `text` as fits, and returns its whole length in bytes.
pub fn write_text(room: &mut [MaybeUninit<c_char>], text: &dyn Display) -> usize {
    struct Writer<'a> {
        room: &'a mut [MaybeUninit<c_char>],
        length: usize,
    }

    impl Write for Writer<'_> {
        fn write_str(&mut self, piece: &str) -> fmt::Result {
            for (place, byte) in self.room.iter_mut().skip(self.length).zip(piece.bytes()) {
                place.write(byte as c_char);
            }
            self.length += piece.len();
            Ok(())
        }
    }

    let mut writer = Writer { room, length: 0 };
    // Only a writer can make formatting fail, and this one never does.
    let _ = write!(writer, "{text}");
    writer.length
}
