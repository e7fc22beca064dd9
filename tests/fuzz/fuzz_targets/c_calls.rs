#![no_main]

use minesweeper_fuzz::c_calls;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| c_calls::check(bytes));
