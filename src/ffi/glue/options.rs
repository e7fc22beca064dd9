//! Structs of options, which begin with their own size.
//!
//! To add a field, put it at the end, past any padding, and list the size that the struct had
//! before in [`Options::EARLIER_SIZES`]. Zero must mean what such callers had until then.

use core::mem::MaybeUninit;

use super::Failure;

/// A struct of options.
///
/// # Safety
/// It is `repr(C)`, its first field is `struct_size: usize`, and any bytes are a value of it.
pub unsafe trait Options: Copy {
    /// What C calls an argument of this type.
    const NAME: &str;
    /// The sizes that it had in earlier releases, each less than today's.
    const EARLIER_SIZES: &[usize] = &[];
}

fn check_size<T: Options>(given: usize) -> Result<usize, Failure> {
    let known = size_of::<T>();
    let is_known = given == known || given < known && T::EARLIER_SIZES.contains(&given);
    if is_known { Ok(given) } else { Err(Failure::StructSize { given, known }) }
}

/// Refuses an earlier release's struct, if it ends before the field at `offset` that must be told.
pub fn check_room(struct_size: usize, offset: usize) -> Result<(), Failure> {
    let too_old = "this struct has no fields for a shape or lives: compile with a newer header";
    if struct_size > offset { Ok(()) } else { Err(Failure::Invalid(too_old)) }
}

/// # Safety
/// A pointer that is not null leads to a struct that is as long as its first field says.
pub unsafe fn read_options<T: Options>(options: *const T) -> Result<T, Failure> {
    // SAFETY: by the caller's promise there is a first field.
    let size = unsafe { options.cast::<usize>().as_ref() };
    let size = check_size::<T>(*size.ok_or(Failure::Null(T::NAME))?)?;
    let mut whole = MaybeUninit::<T>::zeroed();
    // SAFETY: both structs have `size` bytes, and any bytes are a `T`.
    unsafe {
        whole.as_mut_ptr().cast::<u8>().copy_from_nonoverlapping(options.cast(), size);
        Ok(whole.assume_init())
    }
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
    let whole = value()?;
    // SAFETY: both structs have `struct_size` bytes, and begin with a `usize`.
    unsafe {
        options.cast::<u8>().copy_from_nonoverlapping((&raw const whole).cast(), struct_size);
        options.cast::<usize>().write(struct_size);
    }
    Ok(())
}
