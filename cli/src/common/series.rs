//! Several boards in one format, written so that they can be read back one by one.

use std::fmt::Display;
use std::io::{self, IsTerminal, Write};

use minesweeper::View;
use minesweeper::format::{self, Format, PuzzleFormat};

use super::run::{Failure, Output};

/// Refuses `count` boards in a format that standard output cannot take them in.
pub fn check(format: Format, count: u64) -> Result<(), Failure> {
    match format {
        Format::Mbf if count > 1 => {
            Err(format!("mbf holds one board, not {count}: use mbf-hex").into())
        }
        _ => check_screen(format == Format::Mbf, format),
    }
}

/// Refuses to write a format to a terminal if it `is_binary`.
pub fn check_screen(is_binary: bool, format: impl Display) -> Result<(), Failure> {
    if is_binary && io::stdout().is_terminal() {
        return Err(format!("{format} is not text: send the output to a file").into());
    }
    Ok(())
}

/// Writes a board that the library has put into `format`, ready for another unless it `is_last`.
pub fn write(out: &mut Output, board: &[u8], format: Format, is_last: bool) -> io::Result<()> {
    match format {
        // A contest file ends at its first `0 0`.
        Format::Contest if !is_last => out.write_all(board.strip_suffix(b"0 0\n").unwrap_or(board)),
        Format::Text
        | Format::Numbered
        | Format::Position
        | Format::Board
        | Format::Discord
        | Format::Reddit
            if !is_last =>
        {
            out.write_all(board)?;
            writeln!(out)
        }
        _ => out.write_all(board),
    }
}

/// Writes the clues of `view` as a pencil puzzle, ready for another unless it `is_last`.
pub fn write_puzzle(
    out: &mut Output,
    view: View<'_>,
    format: PuzzleFormat,
    is_last: bool,
) -> Result<(), Failure> {
    out.write_all(&format::write_puzzle(view, format)?)?;
    if format == PuzzleFormat::Pzprv3 && !is_last {
        writeln!(out)?;
    }
    Ok(())
}
