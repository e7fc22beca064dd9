#![no_main]

use minesweeper::format::Format;
use minesweeper_fuzz::formats;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| formats::check(bytes, &[Format::Position]));
