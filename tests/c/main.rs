//! The C interface, used as a C programmer uses it: real programs, compiled and linked against the
//! static and the shared library. `tests/c/sanitize` repeats these tests under the sanitizers.

#![cfg(all(feature = "ffi", target_os = "linux"))]

mod classic;
mod examples;
mod header;
mod programs;
mod surface;
mod toolchain;
mod tutorial;
mod tutorial_arrays;
