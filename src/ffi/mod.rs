//! The C interface. Its manual is the header `include/minesweeper.h`, which is generated from these
//! sources; `docs/c.md` is the guide. Nothing here is for Rust callers.

// Items have their C names, so that one search finds a name in both languages.
#![allow(non_camel_case_types)]
#![allow(missing_debug_implementations, reason = "no Rust caller can name these types")]
#![allow(clippy::too_many_arguments, reason = "a buffer alone takes three")]

mod glue;

// Each file below is a section of the header, in the order of the `mod` lines here and in each
// folder, and uses only those before it. Blank lines keep rustfmt from sorting them.
mod error;
mod version;

mod board;
mod stats;

mod solver;

mod bot;
mod legend;

mod format;
mod generate;
mod puzzle;

mod game;
mod replay;

mod file;

mod classic;
