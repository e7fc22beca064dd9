//! The C contract, carried out once for every exported function.
//!
//! Handles and outputs arrive as `Option<&T>`, `Option<&mut T>` and `Option<Box<T>>`, which have
//! the ABI of a pointer that may be null, so the compiler insists on every null check. Only views,
//! arrays, structs of options and callbacks need `unsafe`.

mod arguments;
mod buffer;
mod call;
mod details;
mod failure;
mod options;
mod view;

pub(super) use arguments::{CBool, Code, Out, enumeration, name_of, need, put, put_some};
pub(super) use buffer::{Buffer, slice, write_text};
pub(super) use call::{call, give, make, make_some, read};
pub(super) use failure::Failure;
pub(super) use options::{Options, check_room, read_options, write_options};
pub(super) use view::ViewPointer;
