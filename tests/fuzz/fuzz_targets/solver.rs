#![no_main]

use minesweeper_fuzz::solver;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| solver::check(bytes).unwrap_or(()));
