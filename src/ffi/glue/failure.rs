//! Every way that a call can fail.

use core::ffi::c_int;

use crate::format::{ReadError, WriteError};
use crate::solver;
use crate::{Error, Size, game, generate, replay};

/// A breach of the C contract, or an error of the library.
#[derive(Debug, thiserror::Error)]
pub enum Failure {
    #[error("`{0}` must not be NULL")]
    Null(&'static str),
    #[error("{value} is not a value of {name}")]
    UnknownValue { name: &'static str, value: i32 },
    #[error("`{name}` cannot hold {count} items: that is more than the address space")]
    ImpossibleLength { name: &'static str, count: usize },
    #[error(
        "a struct_size of {given} is not one that this library knows: its own is {known}. Fill the \
         struct in with its _init, and use a library that is as new as the header"
    )]
    StructSize { given: usize, known: usize },
    #[error("{0}")]
    Invalid(&'static str),
    #[error("the buffer holds {capacity} items and {needed} are needed")]
    BufferTooSmall { needed: usize, capacity: usize },
    #[error(
        "row {row}, column {column} is off a board of {} rows and {} columns",
        size.height(),
        size.width()
    )]
    OffClassicBoard { row: c_int, column: c_int, size: Size },
    #[error("a bug in the library stopped the call; please report it")]
    Panic,
    #[error(transparent)]
    Core(#[from] Error),
    #[error(transparent)]
    Solve(#[from] solver::Error),
    #[error(transparent)]
    Read(#[from] ReadError),
    #[error(transparent)]
    Write(#[from] WriteError),
    #[error(transparent)]
    Generate(#[from] generate::Error),
    #[error(transparent)]
    Game(#[from] game::Error),
    #[error(transparent)]
    Replay(#[from] replay::Error),
}
