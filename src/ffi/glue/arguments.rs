//! Single values on their way in and out.

use alloc::alloc::{Layout, alloc};
use alloc::boxed::Box;
use core::marker::PhantomData;
use core::mem::MaybeUninit;

use super::Failure;
use crate::Error;

/// Where an output goes. The header shows it as `T *`.
pub type Out<'a, T> = Option<&'a mut MaybeUninit<T>>;

/// Writes an output that the caller may decline.
#[inline(always)]
pub fn put<T>(out: Out<T>, value: impl Into<T>) {
    if let Some(out) = out {
        out.write(value.into());
    }
}

/// Writes an output that the caller may decline, if there is a value. Tells whether there is.
pub fn put_some<T>(out: Out<T>, value: Option<impl Into<T>>) -> bool {
    value.map(|value| put(out, value)).is_some()
}

/// Rebinds each pointer argument to what it points at, or fails with the name of a null one.
macro_rules! need {
    ($($argument:ident),+) => {
        $(let $argument = $argument.ok_or(
            $crate::ffi::glue::Failure::Null(stringify!($argument)),
        )?;)+
    };
}
pub(crate) use need;

/// Like `Box::new_uninit`, which aborts the process when memory runs out.
pub fn empty_box<T>() -> Result<Box<MaybeUninit<T>>, Error> {
    const { assert!(size_of::<T>() > 0) };
    // SAFETY: the size is not zero.
    let place = unsafe { alloc(Layout::new::<T>()) };
    if place.is_null() {
        return Err(Error::OutOfMemory { bytes: size_of::<T>() });
    }
    // SAFETY: `place` is fresh from the global allocator with the layout of a `T`, as a box needs.
    Ok(unsafe { Box::from_raw(place.cast()) })
}

/// A `bool` from outside, where a byte other than 0 or 1 must do no harm.
#[derive(Clone, Copy, Default)]
#[repr(transparent)]
pub struct CBool(u8);

impl From<CBool> for bool {
    fn from(value: CBool) -> Self {
        value.0 != 0
    }
}

impl From<bool> for CBool {
    fn from(value: bool) -> Self {
        Self(value.into())
    }
}

/// Any integer that C passes as the enumeration `T`. The header shows it as `T`.
#[derive(Clone, Copy)]
#[repr(transparent)]
pub struct Code<T>(pub i32, pub PhantomData<T>);

impl<T> Code<T> {
    /// The complaint about a value that `T` does not have.
    pub fn unknown(self, name: &'static str) -> Failure {
        Failure::UnknownValue { name, value: self.0 }
    }
}

/// Pairs a C enumeration with a Rust one. It gives `From` towards C, and `get` on a [`Code`].
/// The Rust one may be in an `Option`, if the first constant stands for `None`.
macro_rules! enumeration {
    ($c:ident = $rust:ident { $($constant:ident = $variant:ident),+ $(,)? }) => {
        enumeration!(@pair $c = $rust { $($constant = ($rust::$variant)),+ });
    };
    ($c:ident = Option<$rust:ident> { $none:ident = None, $($constant:ident = $variant:ident,)+ }) => {
        enumeration!(@pair $c = Option<$rust> {
            $none = (None), $($constant = (Some($rust::$variant))),+
        });
    };
    (@pair $c:ident = $rust:ty { $($constant:ident = ($($value:tt)+)),+ }) => {
        impl From<$rust> for $c {
            #[inline]
            fn from(value: $rust) -> Self {
                match value {
                    $($($value)+ => Self::$constant,)+
                }
            }
        }

        impl From<$rust> for $crate::ffi::glue::Code<$c> {
            #[inline]
            fn from(value: $rust) -> Self {
                Self($c::from(value) as i32, core::marker::PhantomData)
            }
        }

        #[allow(dead_code, reason = "some enumerations only travel towards C")]
        impl $crate::ffi::glue::Code<$c> {
            #[inline]
            pub fn get(self) -> Result<$rust, $crate::ffi::glue::Failure> {
                match self.0 {
                    $(value if value == $c::$constant as i32 => Ok($($value)+),)+
                    _ => Err(self.unknown(stringify!($c))),
                }
            }
        }
    };
}
pub(crate) use enumeration;

/// The `name` of the value that a [`Code`] holds, as a static C string, or null.
macro_rules! name_of {
    ($code:ident: $rust:ident) => {{
        static NAMES: [[u8; 32]; $rust::ALL.len()] = {
            let mut names = [[0; 32]; $rust::ALL.len()];
            let mut index = 0;
            while index < names.len() {
                let name = $rust::ALL[index].name().as_bytes();
                assert!(name.len() < 32, "there must be room for the NUL");
                names[index].split_at_mut(name.len()).0.copy_from_slice(name);
                index += 1;
            }
            names
        };
        // A code may also stand for "none", which has no name.
        let value = $code.get().ok().and_then(Option::<$rust>::from);
        let index = $rust::ALL.iter().position(|&each| Some(each) == value);
        index.map_or(core::ptr::null(), |index| NAMES[index].as_ptr().cast())
    }};
}
pub(crate) use name_of;
