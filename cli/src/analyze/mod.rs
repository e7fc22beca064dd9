//! Shows a layout, a position, a game ID, a save or a replay, and what can be said of it.

mod allowance;
mod chances;
mod clicks;
mod convert;
mod deadline;
mod game;
mod layout;
mod names;
mod odds;
mod pace;
mod position;
mod puzzle;
mod reading;
mod replay;
mod report;
mod review;
mod table;
mod trend;

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use allowance::Allowance;
use deadline::Place;
use report::Report;
use table::Row;

use crate::common::input;
use crate::common::run::{self, Failure, Output};

/// Show a layout's statistics, a position's probabilities and best move, or a game's scores
///
/// A file may hold a board, a position, a game ID, a save or a replay, and is recognised from its
/// content. Several files make a table. Cells are X,Y from 0 at the top left.
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  echo '4x3:3,0,u801' | minesweeper analyze -
  printf '#100\\n#111\\n####\\n' | minesweeper analyze --legend 'hidden=#' --mines 2 -
  minesweeper analyze --grid hex --legend 'hole=#' board.txt
  echo 'https://puzz.link/p?mines/6/4/h1g1g1i2g14i21i1g' | minesweeper analyze -
  minesweeper analyze --to pttacg board.mbf
  minesweeper analyze --review game.avf
  minesweeper analyze --trend replays/*
  minesweeper analyze --json replays/*")]
pub struct Options {
    /// The files to read, a game ID, or - for standard input
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,

    /// Print one JSON object for each board
    #[arg(long)]
    json: bool,

    /// The steps allowed for each search [default: a few seconds' work for all of a board's searches]
    #[arg(long, value_name = "STEPS")]
    budget: Option<u64>,

    /// Stop a series after this much processor time, or never with inf [default: 4.6 for each MiB]
    #[arg(long, value_name = "N", value_parser = deadline::parse_seconds)]
    max_seconds: Option<f64>,

    #[command(flatten)]
    reading: reading::ReadingOptions,

    #[command(flatten)]
    convert: convert::ConvertOptions,

    #[command(flatten)]
    layout: layout::LayoutOptions,

    #[command(flatten)]
    clicks: clicks::ClicksOptions,

    #[command(flatten)]
    position: position::PositionOptions,

    #[command(flatten)]
    review: review::ReviewOptions,
}

pub fn run(options: Options, out: &mut Output) -> Result<(), Failure> {
    let count = options.files.len();
    let mut rows = Vec::new();
    let mut games = trend::Games::default();
    let mut refused = 0;
    options.reading.legend()?;
    options.convert.to.map_or(Ok(()), |to| to.check(count as u64))?;
    for (number, path) in (1..).zip(&options.files) {
        match show(path, number == count, &options, &mut rows, &mut games, out) {
            // Once the output has failed, the other files would be read for nothing.
            Err(failure) if count == 1 || failure.is::<io::Error>() => return Err(failure),
            Err(failure) => {
                refused += 1;
                run::note(format_args!("error: {failure}"));
                if options.json && options.convert.to.is_none() {
                    let error = run::printable(&failure);
                    out.json(&serde_json::json!({ "file": input::name(path), "error": error }))?;
                }
            }
            Ok(()) => out.flush()?,
        }
    }
    table::write(&rows, "File", out)?;
    games.write(options.json, out)?;
    out.flush()?;
    if refused == 0 { Ok(()) } else { Err(format!("refused {refused} of {count} files").into()) }
}

/// Prints the boards of one file, or adds them to the `rows` of the table or the `games` of the trend.
fn show(
    path: &Path,
    is_last_file: bool,
    options: &Options,
    rows: &mut Vec<(Row, String)>,
    games: &mut trend::Games,
    out: &mut Output,
) -> Result<(), Failure> {
    let bytes = input::read(path)?;
    let name = input::name(path);
    let file = (options.files.len() > 1).then_some(name.as_str());
    let allowance = Allowance::new(bytes.len(), options);
    let shown = options.reading.each(bytes, allowance, |contents, allowance| {
        allowance.admit(contents)?;
        let Place { number, count } = allowance.place();
        if let Some(to) = options.convert.to {
            to.check(count)?;
            let start = options.layout.start.or(contents.start());
            return to.write(contents, start, is_last_file && number == count, out);
        }
        if options.review.trend {
            let board = if count > 1 { format!(", board {number}") } else { String::new() };
            return games.add(contents, format!("{name}{board}"), allowance);
        }
        let report = Report::new(contents, file, options, allowance)?;
        match file {
            _ if options.json => out.json(&report)?,
            Some(file) if count > 1 => {
                rows.push((report.summary(), format!("{file}, board {number}")))
            }
            Some(file) => rows.push((report.summary(), file.to_owned())),
            None if number > 1 => writeln!(out).and_then(|()| report.write(out))?,
            None => report.write(out)?,
        }
        Ok(())
    });
    shown.map_err(|failure| run::within(&name, failure))
}
