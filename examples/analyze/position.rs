//! A position, its probabilities and the best move.

use std::io::{self, Write};

use anstyle::{AnsiColor, Style};
use minesweeper::solver::{self, Hint, Probabilities, Reason, Solver};
use minesweeper::{Cell, Pos, View};
use serde::{Serialize, Serializer};
use serde_json::{Value, json};

use crate::common::colour::{BAD, BOLD, DIM, GOOD, paint};
use crate::common::fields::{self, List};
use crate::common::grid;
use crate::common::run::{Failure, Output};

#[derive(clap::Args)]
#[command(next_help_heading = "Positions")]
pub struct PositionOptions {
    /// Count a position's flags as mines
    #[arg(long)]
    trust_flags: bool,
}

#[derive(Serialize)]
pub struct Report<'a> {
    #[serde(skip)]
    view: View<'a>,
    width: u32,
    height: u32,
    mines: u32,
    exact: bool,
    probability: Chances,
    best: Option<[u32; 2]>,
    #[serde(serialize_with = "hint_fields")]
    hint: Option<Hint>,
}

/// In JSON, rows of chances.
struct Chances(Probabilities, minesweeper::Size);

impl Serialize for Chances {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Self(chances, size) = self;
        let row = |y: u32| List((0..size.width()).map(move |x| chances.get((x, y))));
        serializer.collect_seq((0..size.height()).map(row))
    }
}

impl<'a> Report<'a> {
    pub fn new(
        view: View<'a>,
        options: &PositionOptions,
        budget: Option<u64>,
    ) -> Result<Self, Failure> {
        let mut solver = Solver::new()
            .with_budget(budget.unwrap_or(solver::DEFAULT_BUDGET))
            .with_trusted_flags(options.trust_flags);
        let (probabilities, hint) = (solver.probabilities(view)?, solver.hint(view)?);
        Ok(Self {
            view,
            width: view.size().width(),
            height: view.size().height(),
            mines: view.mine_count(),
            exact: probabilities.is_exact(),
            probability: Chances(probabilities, view.size()),
            best: hint.as_ref().map(Hint::pos).map(fields::cell),
            hint,
        })
    }

    /// The cell to reveal.
    pub fn best(&self) -> Option<Pos> {
        self.hint.as_ref().map(Hint::pos)
    }

    /// Prints what comes under the title.
    pub fn write(&self, out: &mut Output) -> io::Result<()> {
        grid::write(out, self.view.size(), 3, |pos| {
            let (style, text) = self.look(pos);
            (if self.best() == Some(pos) { style.invert() } else { style }, text)
        })?;
        let legend = "N% is the chance of a mine, 0% is certainly safe, * and F are certain mines.";
        writeln!(out, "\n{}", paint(DIM, legend))?;
        if !self.exact {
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
        match self.probability.0.get(pos) {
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

fn hint_fields<S: Serializer>(hint: &Option<Hint>, serializer: S) -> Result<S::Ok, S::Error> {
    let cells = |cells: &[Pos]| Value::from_iter(cells.iter().copied().map(fields::cell));
    let object = |hint: &Hint| {
        let reason = match hint.reason() {
            Reason::OneClue => "one-clue",
            Reason::TwoClues => "two-clues",
            Reason::ClueSet => "clue-set",
            Reason::MineCount => "mine-count",
            Reason::Guess => "guess",
            _ => "other",
        };
        json!({
            "reason": reason, "risk": hint.risk(), "clues": cells(hint.clues()),
            "mines": cells(hint.mines()), "text": hint.to_string(),
        })
    };
    hint.as_ref().map(object).serialize(serializer)
}
