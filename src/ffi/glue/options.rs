//! Structs of options, which begin with their own size.
//!
//! Each has had one size so far. To add a field, put it at the end, past any padding, so that the
//! size changes; then accept the earlier size here too, and give such callers the field's default.

use super::Failure;

/// A struct of options.
///
/// # Safety
/// It is `repr(C)`, its first field is `struct_size: usize`, and any bytes are a value of it.
pub unsafe trait Options: Copy {
    /// What C calls an argument of this type.
    const NAME: &str;
}

fn check_size<T>(given: usize) -> Result<(), Failure> {
    let known = size_of::<T>();
    if given == known { Ok(()) } else { Err(Failure::StructSize { given, known }) }
}

/// # Safety
/// A pointer that is not null leads to a struct that is as long as its first field says.
pub unsafe fn read_options<T: Options>(options: *const T) -> Result<T, Failure> {
    // SAFETY: by the caller's promise there is a first field.
    let size = unsafe { options.cast::<usize>().as_ref() };
    check_size::<T>(*size.ok_or(Failure::Null(T::NAME))?)?;
    // SAFETY: the struct has just proved to be a whole `T`.
    Ok(unsafe { options.read() })
}

/// # Safety
/// A pointer that is not null leads to room for `struct_size` bytes, aligned for a `T`.
pub unsafe fn write_options<T: Options>(
    options: *mut T,
    struct_size: usize,
    value: impl FnOnce() -> Result<T, Failure>,
) -> Result<(), Failure> {
    if options.is_null() {
        return Err(Failure::Null(T::NAME));
    }
    check_size::<T>(struct_size)?;
    // SAFETY: the room has just proved to be that of a `T`.
    value().map(|value| unsafe { options.write(value) })
}
