//! Writing what was read in another format.

use minesweeper::Pos;
use minesweeper::format::{self, Document, Format};

use crate::common::options::one_of;
use crate::common::run::{Failure, Output};
use crate::common::series;

#[derive(clap::Args)]
pub struct ConvertOptions {
    /// Print only the board, in this format
    #[arg(long, value_name = "FORMAT", ignore_case = true)]
    #[arg(value_parser = one_of(Format::ALL, Format::name))]
    pub to: Option<Format>,
}

/// Writes board `number` of `count`.
pub fn write(
    document: &Document,
    start: Option<Pos>,
    to: Format,
    (number, count): (u64, u64),
    out: &mut Output,
) -> Result<(), Failure> {
    series::check(to, count)?;
    let bytes = match (document.layout(), document.position()) {
        (Some(layout), _) => format::write_layout(layout, start, to)?,
        (_, Some(position)) if to == Format::Position => format::write_position(position.view())?,
        _ => Err(format!("{to} holds a layout, and a position does not say where the mines are"))?,
    };
    Ok(series::write(out, &bytes, to, number == count)?)
}
