//! The line-based examples, run as real programs.

#![cfg(all(feature = "std", feature = "os-seed"))]

mod analyze;
mod analyze_files;
mod autoplay;
mod console;
mod generate;
mod program;
#[cfg(target_os = "linux")]
mod streams;
