//! The C interface. Its manual is the header `include/minesweeper.h`, which is generated from these
//! sources; `docs/c.md` is the guide. Nothing here is for Rust callers.

// Items have their C names, so that one search finds a name in both languages.
#![allow(non_camel_case_types)]
#![allow(missing_debug_implementations, reason = "no Rust caller can name these types")]
#![allow(clippy::too_many_arguments, reason = "a buffer alone takes three")]

mod glue;

// Each of these is a section of the header, in this order, and uses only those before it.
mod error;
mod version;

mod cell;
mod grid;
mod layout;
mod limits;
mod moves;
mod view;

mod board;
mod position;
mod stats;

mod hint;
mod solver;

mod solved;

mod constraints;
mod perfect;
mod tracker;

mod bot;
mod format;
mod generate;

mod settings;

mod game;
mod record;
mod replay;

mod mouse;
mod referee;

mod recording;
mod recording_playback;
mod review;

mod file;

mod classic;

// Not a section: minesweeper/classic/dialogue.h declares it.
mod tutorial;
