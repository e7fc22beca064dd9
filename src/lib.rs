//! An exact, reproducible and fast Minesweeper engine.

#![no_std]
#![deny(unsafe_code)]

#[cfg(feature = "alloc")]
extern crate alloc;
#[cfg(feature = "std")]
extern crate std;

// Each layer imports only from those before it.
mod grid;

mod layout;

mod board;

#[cfg(feature = "alloc")]
pub mod format;
#[cfg(feature = "alloc")]
pub mod solver;
#[cfg(feature = "alloc")]
pub mod stats;

#[cfg(feature = "alloc")]
pub mod generate;

#[cfg(feature = "alloc")]
pub mod game;

#[cfg(feature = "ffi")]
#[allow(unsafe_code)]
pub mod ffi;

pub use board::{Board, BoardOf, Cell, Ignored, Mark, Move, Outcome, State, View};
#[cfg(feature = "alloc")]
pub use board::{DynBoard, Position};
#[cfg(feature = "alloc")]
pub use grid::Dynamic;
#[cfg(feature = "os-seed")]
pub use grid::os_seed;
pub use grid::{Error, Fixed, Pos, Size, Storage};
#[cfg(feature = "alloc")]
pub use layout::DynLayout;
pub use layout::{FirstClick, Layout, LayoutOf, Level};
