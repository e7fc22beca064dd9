#![no_main]

use minesweeper_fuzz::generate;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| generate::check(bytes).unwrap_or(()));
