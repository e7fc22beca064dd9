#![no_main]

use minesweeper_fuzz::games;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| games::check_sitting(bytes).unwrap_or(()));
