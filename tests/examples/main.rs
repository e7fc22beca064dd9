//! The examples, run as real programs.

#![cfg(all(feature = "std", feature = "os-seed"))]

mod console;
#[path = "../support/process.rs"]
mod process;
mod program;
mod short;
