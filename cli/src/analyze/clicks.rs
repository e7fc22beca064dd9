//! The shortest win of a layout.

use std::io::{self, Write};

use minesweeper::report::{Click, Clicks};
use minesweeper::{DynLayout, Pos, stats};
use serde::Serialize;

use crate::analyze::allowance::{Allowance, Search};
use crate::analyze::table::Row;
use crate::common::run::{Failure, Output};

#[derive(clap::Args)]
#[command(next_help_heading = "Layouts")]
pub struct ClicksOptions {
    /// Find a win in the fewest reveals, flags and chords
    #[arg(long)]
    pub fewest_clicks: bool,
}

#[derive(Serialize)]
pub struct Report {
    clicks: Vec<Click>,
    fewest_exact: bool,
}

pub fn shortest_win(
    layout: &DynLayout,
    allowance: &mut Allowance,
) -> Result<stats::Clicks, Failure> {
    Ok(allowance.search(
        Search::fewest_clicks(layout.size()),
        |steps| stats::fewest_clicks(layout, steps),
        |found| found.as_ref().map_or(true, stats::Clicks::is_exact),
    )??)
}

impl Report {
    pub fn new(layout: &DynLayout, allowance: &mut Allowance) -> Result<Self, Failure> {
        let clicks = shortest_win(layout, allowance)?;
        let Clicks { moves, exact, .. } = Clicks::new(&clicks)?;
        Ok(Self { clicks: moves, fewest_exact: exact })
    }

    fn count(&self) -> String {
        let bound = if self.fewest_exact { "" } else { "at most " };
        format!("{bound}{}", self.clicks.len())
    }

    pub fn write(&self, out: &mut Output) -> io::Result<()> {
        const CLICKS_A_LINE: usize = 4;
        const COLUMN_WIDTH: usize = 19;
        writeln!(out, "\nFewest clicks: {}", self.count())?;
        let mut line = Vec::new();
        for clicks in self.clicks.chunks(CLICKS_A_LINE) {
            line.clear();
            for (column, &(kind, x, y)) in clicks.iter().enumerate() {
                line.resize(line.len().max(column * COLUMN_WIDTH), b' ');
                write!(line, "  {kind:6} {}", Pos::new(x, y))?;
            }
            line.push(b'\n');
            out.write_all(&line)?;
        }
        Ok(())
    }

    pub fn summarise(&self, row: &mut Row) {
        row.set("Fewest", self.count());
    }
}
