#![no_main]

use minesweeper_fuzz::moves;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| moves::check(bytes).unwrap_or(()));
