//! Several boards in one format, written so that they can be read back one by one.

use std::io::{self, IsTerminal, Write};

use minesweeper::format::Format;

use super::run::{Failure, Output};

/// Refuses `count` boards in a format that standard output cannot take them in.
pub fn check(format: Format, count: u64) -> Result<(), Failure> {
    match format {
        Format::Mbf if count > 1 => {
            Err(format!("mbf holds one board, not {count}: use mbf-hex").into())
        }
        Format::Mbf if io::stdout().is_terminal() => {
            Err("mbf is not text: send the output to a file, or use mbf-hex".into())
        }
        _ => Ok(()),
    }
}

/// Writes a board that the library has put into `format`, ready for another unless it `is_last`.
pub fn write(out: &mut Output, board: &[u8], format: Format, is_last: bool) -> io::Result<()> {
    match format {
        // A contest file ends at its first `0 0`.
        Format::Contest if !is_last => out.write_all(board.strip_suffix(b"0 0\n").unwrap_or(board)),
        Format::Text | Format::Numbered | Format::Position if !is_last => {
            out.write_all(board)?;
            writeln!(out)
        }
        _ => out.write_all(board),
    }
}
