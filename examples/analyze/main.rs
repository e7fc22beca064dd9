//! Shows a layout with its statistics, or a position with its probabilities and the best move.

#[path = "../common/mod.rs"]
mod common;
mod convert;
mod layout;
mod position;

use std::io::Write;
use std::path::PathBuf;
use std::process::ExitCode;

use common::colour::{BOLD, paint};
use common::run::{self, Failure, Output};
use common::{grid, input};
use minesweeper::format::{self, Document, ReadErrorKind};
use serde::Serialize;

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

    /// Take every board of a file that holds several
    #[arg(long)]
    all: bool,

    /// The steps allowed for a position or for a no-guess check [default: a few seconds' work]
    #[arg(long, value_name = "STEPS")]
    budget: Option<u64>,

    #[command(flatten)]
    convert: convert::ConvertOptions,

    #[command(flatten)]
    layout: layout::LayoutOptions,

    #[command(flatten)]
    position: position::PositionOptions,
}

/// A board's JSON object.
#[derive(Serialize)]
struct Object<R> {
    format: &'static str,
    #[serde(flatten)]
    report: R,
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
    let (format, start) = (document.format().name(), options.layout.start.or(document.start()));
    if let Some(to) = options.convert.to {
        return convert::write(document, start, to, (number, count), out);
    }
    let gap = if number > 1 { "\n" } else { "" };
    let title =
        |size, mines| format!("{gap}{} ({format})\n", paint(BOLD, grid::describe(size, mines)));
    if let Some(layout) = document.layout() {
        let report = layout::Report::new(layout, start, options.budget)?;
        if options.json {
            return Ok(out.json(&Object { format, report })?);
        }
        writeln!(out, "{}", title(layout.size(), layout.mine_count()))?;
        report.write(out)?;
    } else if let Some(view) = document.position().map(|position| position.view()) {
        if start.is_some() {
            return Err("--start is for a layout, and this is a position".into());
        }
        let report = position::Report::new(view, &options.position, options.budget)?;
        if options.json {
            return Ok(out.json(&Object { format, report })?);
        }
        writeln!(out, "{}", title(view.size(), view.mine_count()))?;
        report.write(out)?;
    }
    Ok(())
}
