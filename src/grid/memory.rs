//! Allocation that fails with an error, where `Vec`'s own methods would abort the process.

use alloc::string::String;
use alloc::vec::Vec;

use super::Error;

/// Makes room for `additional` more items, growing geometrically.
#[inline]
pub(crate) fn reserve<T>(items: &mut Vec<T>, additional: usize) -> Result<(), Error> {
    items.try_reserve(additional).map_err(|_| Error::OutOfMemory {
        bytes: items.len().saturating_add(additional).saturating_mul(size_of::<T>()),
    })
}

/// An empty vector with room for `capacity` items.
#[inline]
pub(crate) fn with_capacity<T>(capacity: usize) -> Result<Vec<T>, Error> {
    let mut items = Vec::new();
    reserve(&mut items, capacity)?;
    Ok(items)
}

/// An empty string with room for `bytes`.
pub(crate) fn string(bytes: usize) -> Result<String, Error> {
    let mut text = String::new();
    text.try_reserve_exact(bytes).map_err(|_| Error::OutOfMemory { bytes })?;
    Ok(text)
}

/// `len` copies of `value`.
#[inline]
pub(crate) fn filled<T: Clone>(value: T, len: usize) -> Result<Vec<T>, Error> {
    let mut items = with_capacity(len)?;
    items.resize(len, value);
    Ok(items)
}

/// Lengthens `items` to at least `len` with copies of `value`.
#[inline]
pub(crate) fn grow<T: Clone>(items: &mut Vec<T>, len: usize, value: T) -> Result<(), Error> {
    if let Some(missing @ 1..) = len.checked_sub(items.len()) {
        reserve(items, missing)?;
        items.resize(len, value);
    }
    Ok(())
}

/// Replaces `items` with `len` copies of `value`, reusing its memory.
#[inline]
pub(crate) fn refill<T: Clone>(items: &mut Vec<T>, len: usize, value: T) -> Result<(), Error> {
    items.clear();
    grow(items, len, value)
}

/// The items of an iterator.
pub(crate) fn collect<T>(items: impl IntoIterator<Item = T>) -> Result<Vec<T>, Error> {
    let mut list = Vec::new();
    items.into_iter().try_for_each(|item| push(&mut list, item))?;
    Ok(list)
}

/// A copy of `items`.
pub(crate) fn copied<T: Clone>(items: &[T]) -> Result<Vec<T>, Error> {
    let mut copy = with_capacity(items.len())?;
    copy.extend_from_slice(items);
    Ok(copy)
}

/// Appends `item`.
#[inline]
pub(crate) fn push<T>(items: &mut Vec<T>, item: T) -> Result<(), Error> {
    reserve(items, 1)?;
    items.push(item);
    Ok(())
}

/// Words that clones share.
#[cfg(target_has_atomic = "ptr")]
pub(crate) type SharedWords = triomphe::Arc<Vec<u64>>;

/// Without atomic counters, each clone has a copy.
#[cfg(not(target_has_atomic = "ptr"))]
pub(crate) type SharedWords = Vec<u64>;

/// Makes `words` cheap to clone.
pub(crate) fn shared(words: Vec<u64>) -> Result<SharedWords, Error> {
    #[cfg(target_has_atomic = "ptr")]
    let words = SharedWords::try_new(words)
        .map_err(|_| Error::OutOfMemory { bytes: size_of::<Vec<u64>>() })?;
    Ok(words)
}
