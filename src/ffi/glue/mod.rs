//! The C contract, carried out once for every exported function.
//!
//! Handles and outputs arrive as `Option<&T>`, `Option<&mut T>` and `Option<Box<T>>`, which have the
//! ABI of a pointer that may be null, so the compiler insists on every null check. Only arrays,
//! sized structs and callbacks need `unsafe`.

mod arguments;
mod buffer;
mod call;
mod failure;

pub(super) use arguments::{CBool, Code, Out, enumeration, need, put};
pub(super) use buffer::{Buffer, slice};
pub(super) use call::{call, give, make, read};
pub(super) use failure::Failure;
