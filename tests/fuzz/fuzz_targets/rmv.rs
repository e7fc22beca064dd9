#![no_main]

use minesweeper::replay::Format;
use minesweeper_fuzz::replays;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| replays::check(bytes, Format::Rmv));
