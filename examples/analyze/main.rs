//! Shows a layout with its statistics, or a position with its probabilities and the best move.

#[path = "../common/mod.rs"]
mod common;
mod layout;
mod position;

use std::io::Write;
use std::path::PathBuf;
use std::process::ExitCode;

use common::options::{one_of, parse_cell};
use common::run::{self, Failure, Output};
use common::{input, series};
use minesweeper::Pos;
use minesweeper::format::{self, Document, Format, ReadErrorKind};

/// Show a layout with its statistics, or a position with its probabilities and the best move
///
/// The format is recognised from the content. Cells are X,Y from 0 at the top left.
#[derive(clap::Parser)]
#[command(
    name = "analyze",
    version,
    after_help = "\
Examples:
  echo '4x3:3,0,u801' | analyze -
  printf '4x3x2\\nH100\\nH111\\nHHHH\\n' | analyze -
  analyze --to pttacg board.mbf"
)]
struct Options {
    /// The file to read, or - for standard input
    file: PathBuf,

    /// Print one JSON object for each board
    #[arg(long)]
    json: bool,

    /// Print only the board, in this format
    #[arg(long, value_name = "FORMAT", ignore_case = true)]
    #[arg(value_parser = one_of(Format::ALL, Format::name))]
    to: Option<Format>,

    /// Take every board of a file that holds several
    #[arg(long)]
    all: bool,

    /// A layout's first cell, in place of any that the file gives
    #[arg(long, value_name = "X,Y", value_parser = parse_cell)]
    start: Option<Pos>,

    /// Count a position's flags as mines
    #[arg(long)]
    trust_flags: bool,

    /// The steps allowed for a position or for a no-guess check [default: a few seconds' work]
    #[arg(long, value_name = "STEPS")]
    budget: Option<u64>,
}

fn main() -> ExitCode {
    run::main(analyze)
}

fn analyze(options: Options, out: &mut Output) -> Result<(), Failure> {
    let (bytes, name) = (input::read(&options.file)?, input::name(&options.file));
    let unreadable = |error: format::ReadError| match error.kind() {
        ReadErrorKind::SeveralBoards => format!("{name}: {error}; --all takes every board"),
        _ => format!("{name}: {error}"),
    };
    if !options.all {
        let document = format::read(&bytes).map_err(unreadable)?;
        drop(bytes);
        return show(&document, (1, 1), &options, out);
    }
    // Counting reads the whole file, so damage anywhere is refused before anything is printed.
    let count = format::read_all(&bytes).try_fold(0, |count, board| board.map(|_| count + 1));
    let count = count.map_err(unreadable)?;
    for (number, document) in (1..).zip(format::read_all(&bytes)) {
        show(&document.map_err(unreadable)?, (number, count), &options, out)
            .map_err(|failure| run::within(format_args!("board {number}"), failure))?;
    }
    Ok(())
}

/// Prints board `number` of `count`.
fn show(
    document: &Document,
    (number, count): (u64, u64),
    options: &Options,
    out: &mut Output,
) -> Result<(), Failure> {
    let start = options.start.or(document.start());
    if let Some(format) = options.to {
        series::check(format, count)?;
        return Ok(series::write(
            out,
            &convert(document, start, format)?,
            format,
            number == count,
        )?);
    }
    if number > 1 && !options.json {
        writeln!(out)?;
    }
    match (document.layout(), document.position()) {
        (Some(layout), _) => layout::show(layout, start, document.format(), options, out),
        (_, Some(position)) => position::show(position.view(), options, out),
        (None, None) => Err(format!("{} cannot be analysed", document.format()).into()),
    }
}

fn convert(document: &Document, start: Option<Pos>, to: Format) -> Result<Vec<u8>, Failure> {
    match (document.layout(), document.position()) {
        (Some(layout), _) => Ok(format::write_layout(layout, start, to)?),
        (_, Some(position)) if to == Format::Position => {
            Ok(format::write_position(position.view())?)
        }
        _ => {
            Err(format!("{to} holds a layout, and a position does not say where the mines are")
                .into())
        }
    }
}
