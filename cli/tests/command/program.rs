//! Running the command.

use std::process::Command;

pub use crate::process::{Ended, feed};

pub const PATH: &str = env!("CARGO_BIN_EXE_minesweeper");

/// `line` is the arguments, parted by spaces.
pub fn command(line: &str) -> Command {
    let mut command = Command::new(PATH);
    command.args(line.split_whitespace()).env_remove("CLICOLOR_FORCE").env_remove("NO_COLOR");
    command
}

pub fn run(line: &str, input: impl AsRef<[u8]>) -> Ended {
    feed(&mut command(line), input)
}
