//! An exact, reproducible and fast Minesweeper engine. It does no I/O, reads no clock and has no
//! global state, and no input makes it panic.
//!
//! ```
//! use minesweeper::{Board, Mark, Outcome};
//!
//! // * . . . .
//! // . . . . .
//! // . . . . *
//! let mut board = Board::<5, 3>::from_mines([(0, 0), (4, 2)])?;
//! assert_eq!(board.reveal((1, 1))?, Outcome::Opened(1));
//! board.set_mark((0, 0), Mark::Flag)?;
//! assert_eq!(board.to_string(), "FHHHH\n\
//!                                H1HHH\n\
//!                                HHHHH");
//! assert_eq!(board.chord((1, 1))?, Outcome::Won);
//! assert_eq!(board.to_string(), "F1000\n\
//!                                11011\n\
//!                                0001F");
//! # Ok::<(), minesweeper::Error>(())
//! ```
//!
//! # Where to start
//!
//! | To | Use |
//! |---|---|
//! | Play by the rules | [`Board`] for a fixed size, [`DynBoard`] for any; their methods are [`BoardOf`]'s |
//! | Play on hexagons, with wrapped edges or with holes | [`Shape`] |
//! | Draw a board | [`View`], which is what a player sees |
//! | Study mines without a game | [`Layout`] or [`DynLayout`], and [`stats`] |
//! | Find safe cells, chances and hints, or let a bot play | [`solver`], on a view of a board or of a [`Position`] |
//! | Deal a board that needs no guess, or one of a chosen difficulty | [`generate`] |
//! | Exchange boards with other tools | [`format`](mod@format) |
//! | Have a clock, undo, scores, fair guesses, IDs and saves | [`game`] |
//! | Turn presses and releases into moves | [`mouse`] |
//! | Read, score and review players' replays | [`replay`] |
//! | Open whatever a user hands over, within [`Limits`] | [`file`](mod@file) |
//!
//! A cell is a [`Pos`] or an `(x, y)` tuple, counted from 0 at the top left.
//!
//! # Features
//!
//! Each only adds. With none, the crate is `no_std`, needs no allocator, and has [`Board`],
//! [`Layout`], [`View`] and [`mouse`].
//!
//! | Feature | Default | Adds |
//! |---|---|---|
//! | `alloc` | yes | Everything else in Rust |
//! | `std` | yes | `alloc`, and AVX2 where the processor turns out to have it |
//! | `os-seed` | yes | [`os_seed`]. Leave it out for `wasm32-unknown-unknown` |
//! | `serde` | no | `Serialize` and `Deserialize`, which checks as the constructors do, and the module `report`. `docs/languages.md` has the forms |
//! | `ffi` | no | The C interface of `include/minesweeper.h` |

#![no_std]
#![deny(unsafe_code)]
// The overview links to items that smaller builds lack.
#![cfg_attr(
    not(all(feature = "alloc", feature = "os-seed")),
    allow(rustdoc::broken_intra_doc_links)
)]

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
pub mod mouse;
#[cfg(feature = "alloc")]
pub mod solver;
#[cfg(feature = "alloc")]
pub mod stats;

#[cfg(feature = "alloc")]
mod bot;
#[cfg(feature = "alloc")]
pub mod generate;

#[cfg(feature = "alloc")]
pub mod game;

#[cfg(feature = "alloc")]
pub mod replay;

#[cfg(feature = "alloc")]
pub mod file;

#[cfg(feature = "serde")]
pub mod report;
#[cfg(feature = "serde")]
mod serialize;

#[cfg(feature = "ffi")]
mod classic;

#[cfg(feature = "ffi")]
#[allow(unsafe_code)]
mod ffi;

pub use board::{Board, BoardOf, Cell, Ignored, Mark, Move, Outcome, State, View};
#[cfg(feature = "alloc")]
pub use board::{DynBoard, Position, Snapshot};
#[cfg(feature = "alloc")]
pub use grid::Dynamic;
#[cfg(feature = "os-seed")]
pub use grid::os_seed;
pub use grid::{Error, Fixed, Grid, Limits, Pos, Shape, Size, Storage};
#[cfg(feature = "alloc")]
pub use layout::DynLayout;
pub use layout::{FirstClick, Layout, LayoutOf, Level};

/// Makes doctests of the Rust examples in the manual.
#[cfg(all(doctest, feature = "alloc"))]
mod manual {
    #[doc = include_str!("../README.md")]
    struct Readme;
    #[doc = include_str!("../docs/game.md")]
    struct Games;
    #[doc = include_str!("../docs/generation.md")]
    struct Generation;
    #[doc = include_str!("../docs/solver.md")]
    struct Solver;
}
