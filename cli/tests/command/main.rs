//! The command, run as a real program.

mod analyze;
mod analyze_files;
mod analyze_limits;
mod autoplay;
mod generate;
#[path = "../../../tests/support/process.rs"]
mod process;
mod program;
mod puzzles;
mod shapes;
#[cfg(target_os = "linux")]
mod streams;
mod usage;
