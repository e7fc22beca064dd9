//! The formats: exact spellings, files as people save them, damaged files and round trips.

#![cfg(feature = "alloc")]

#[path = "../support/mod.rs"]
mod support;

#[path = "../support/any_shape.rs"]
mod any_shape;

mod bad;
mod board_files;
mod damage;
mod dressed;
mod good;
mod grids;
mod legends;
mod properties;
mod puzzles;
mod series;
mod shapes;
mod writing;

/// The layout that most cases spell, 4 wide and 3 high.
const EXAMPLE: &str = "*.../..../...*";

fn utf16(text: &str, to_bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(to_bytes).collect()
}
