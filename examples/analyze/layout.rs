//! A layout and its statistics.

use std::io::{self, Write};

use minesweeper::format::Format;
use minesweeper::{DynLayout, Pos, generate, stats};

use crate::Options;
use crate::common::colour::{BOLD, paint};
use crate::common::run::{self, Failure, Output};
use crate::common::{grid, json};

struct Report<'a> {
    layout: &'a DynLayout,
    format: Format,
    start: Option<Pos>,
    /// `None` without a start, or if the budget was not enough.
    no_guess: Option<bool>,
    /// Each one's JSON field, its label and its value.
    statistics: [(&'static str, &'static str, u32); 5],
}

pub fn show(
    layout: &DynLayout,
    start: Option<Pos>,
    format: Format,
    options: &Options,
    out: &mut Output,
) -> Result<(), Failure> {
    let budget = options.budget.unwrap_or(generate::DEFAULT_BUDGET);
    let no_guess = match start.map(|start| generate::is_no_guess(layout, start, budget)) {
        Some(Err(error @ generate::Error::BudgetSpent { .. })) => {
            run::note(format_args!("warning: no-guess is undecided: {error}; --budget raises it"));
            None
        }
        verdict => verdict.transpose()?,
    };
    let statistics = [
        ("bbbv", "3BV", stats::bbbv(layout)),
        ("openings", "Openings", stats::openings(layout)),
        ("islands", "Islands", stats::islands(layout)),
        ("zini", "ZiNi", stats::zini(layout)?),
        ("human_zini", "Human ZiNi", stats::human_zini(layout)?),
    ];
    let report = Report { layout, format, start, no_guess, statistics };
    Ok(if options.json { report.write_json(out) } else { report.write(out) }?)
}

impl Report<'_> {
    fn write_json(&self, out: &mut Output) -> io::Result<()> {
        json::line(out, |object| {
            object.field("format", self.format.name())?;
            object.layout(self.layout, self.start)?;
            json::rows(object.key("numbers")?, self.layout, |clue| b'0' + clue)?;
            self.statistics.iter().try_for_each(|&(name, _, value)| object.field(name, value))?;
            object.field("no_guess", self.no_guess)
        })
    }

    fn write(&self, out: &mut Output) -> io::Result<()> {
        let title = grid::describe(self.layout.size(), self.layout.mine_count());
        writeln!(out, "{} ({})\n", paint(BOLD, title), self.format)?;
        grid::write_layout(out, self.layout, self.start)?;
        writeln!(out)?;
        for (_, label, value) in self.statistics {
            writeln!(out, "{label:12}{value}")?;
        }
        let verdict = match (self.start, self.no_guess) {
            (None, _) => "unknown without a start cell; --start X,Y gives one".to_owned(),
            (Some(start), None) => format!("undecided from {start}"),
            (Some(start), Some(true)) => format!("yes, from {start}"),
            (Some(start), _) if self.layout.is_mine(start) => format!("no: {start} is a mine"),
            (Some(start), Some(false)) => format!("no, not from {start}"),
        };
        writeln!(out, "{:12}{verdict}", "No-guess")
    }
}
