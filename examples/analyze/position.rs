//! A position, its probabilities and the best move.

use std::io::{self, Write};

use anstyle::{AnsiColor, Style};
use minesweeper::format::Format;
use minesweeper::solver::{self, Hint, Probabilities, Reason, Solver};
use minesweeper::{Cell, Pos, View};

use crate::Options;
use crate::common::colour::{BAD, BOLD, DIM, GOOD, paint};
use crate::common::run::{Failure, Output};
use crate::common::{grid, json};

struct Report<'a> {
    view: View<'a>,
    probabilities: Probabilities,
    hint: Option<Hint>,
}

pub fn show(view: View<'_>, options: &Options, out: &mut Output) -> Result<(), Failure> {
    if options.start.is_some() {
        return Err("--start is for a layout, and this is a position".into());
    }
    let mut solver = Solver::new()
        .with_budget(options.budget.unwrap_or(solver::DEFAULT_BUDGET))
        .with_trusted_flags(options.trust_flags);
    let report =
        Report { view, probabilities: solver.probabilities(view)?, hint: solver.hint(view)? };
    Ok(if options.json { report.write_json(out) } else { report.write(out) }?)
}

impl Report<'_> {
    fn best(&self) -> Option<Pos> {
        self.hint.as_ref().map(Hint::pos)
    }

    fn write_json(&self, out: &mut Output) -> io::Result<()> {
        let size = self.view.size();
        json::line(out, |object| {
            object.field("format", Format::Position.name())?;
            object.field("width", size.width())?;
            object.field("height", size.height())?;
            object.field("mines", self.view.mine_count())?;
            object.field("exact", self.probabilities.is_exact())?;
            json::list(object.key("probability")?, 0..size.height(), |out, y| {
                json::list(out, 0..size.width(), |out, x| {
                    json::value(out, self.probabilities.get((x, y)))
                })
            })?;
            object.field("best", self.best().map(json::cell))?;
            match &self.hint {
                Some(hint) => write_hint(object.key("hint")?, hint),
                None => object.field("hint", ()),
            }
        })
    }

    fn write(&self, out: &mut Output) -> io::Result<()> {
        let title = grid::describe(self.view.size(), self.view.mine_count());
        writeln!(out, "{} ({})\n", paint(BOLD, title), Format::Position)?;
        grid::write(out, self.view.size(), "99%".len(), |pos| {
            let (style, text) = self.look(pos);
            (if self.best() == Some(pos) { style.invert() } else { style }, text)
        })?;
        let legend = "N% is the chance of a mine, 0% is certainly safe, * and F are certain mines.";
        writeln!(out, "\n{}", paint(DIM, legend))?;
        if !self.probabilities.is_exact() {
            writeln!(
                out,
                "The budget ran out, so the other chances are estimates; --budget raises it."
            )?;
        }
        match &self.hint {
            Some(hint) => writeln!(out, "{} {}\n{hint}", paint(BOLD, "Best move:"), hint.pos()),
            None => writeln!(out, "Nothing is left to open."),
        }
    }

    fn look(&self, pos: Pos) -> (Style, String) {
        let cell = self.view.cell(pos).unwrap_or(Cell::Hidden);
        match self.probabilities.get(pos) {
            // Colour is kept for the chances, so the clues go without.
            None => (DIM, grid::look(cell).1.into()),
            Some(0.0) => (GOOD, "0%".into()),
            Some(1.0) => (BAD, if cell == Cell::Flag { "F" } else { "*" }.into()),
            // Rounding must not make a cell look certain.
            Some(risk) => {
                (heat(risk).on_default(), format!("{:.0}%", (100.0 * risk).clamp(1.0, 99.0)))
            }
        }
    }
}

fn heat(risk: f64) -> AnsiColor {
    match risk {
        ..0.15 => AnsiColor::Cyan,
        ..0.35 => AnsiColor::Yellow,
        ..0.65 => AnsiColor::Magenta,
        _ => AnsiColor::Red,
    }
}

fn write_hint(out: &mut Output, hint: &Hint) -> io::Result<()> {
    let reason = match hint.reason() {
        Reason::OneClue => "one-clue",
        Reason::TwoClues => "two-clues",
        Reason::ClueSet => "clue-set",
        Reason::MineCount => "mine-count",
        Reason::Guess => "guess",
        _ => "other",
    };
    json::object(out, |object| {
        object.field("reason", reason)?;
        object.field("risk", hint.risk())?;
        for (name, cells) in [("clues", hint.clues()), ("mines", hint.mines())] {
            json::list(object.key(name)?, cells, |out, &pos| json::value(out, json::cell(pos)))?;
        }
        object.field("text", hint.to_string())
    })
}
