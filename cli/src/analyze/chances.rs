//! The chance of a mine in each cell, as JSON and as a map.

use std::io;

use anstyle::{AnsiColor, Style};
use minesweeper::solver::Probabilities;
use minesweeper::{Cell, Pos, View};
use serde::{Serialize, Serializer};

use crate::common::colour::{BAD, DIM, GOOD};
use crate::common::fields::List;
use crate::common::grid;
use crate::common::run::Output;

/// In JSON, rows of chances.
pub struct Chances(pub Probabilities);

impl Serialize for Chances {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Self(chances) = self;
        let size = chances.size();
        let row = |y: u32| List((0..size.width()).map(move |x| chances.get((x, y))));
        serializer.collect_seq((0..size.height()).map(row))
    }
}

impl Chances {
    /// Draws the map of `view`, with the `best` cell highlighted.
    pub fn write(&self, view: View<'_>, best: Option<Pos>, out: &mut Output) -> io::Result<()> {
        grid::write(out, view.shape(), 3, |pos| {
            let (style, text) = look(view.cell(pos).unwrap_or(Cell::Hidden), self.0.get(pos));
            (if best == Some(pos) { style.invert() } else { style }, text)
        })
    }
}

fn look(cell: Cell, chance: Option<f64>) -> (Style, String) {
    match chance {
        // Colour is kept for the chances, so the clues go without.
        None => (DIM, grid::look(cell).1.into()),
        Some(0.0) => (GOOD, "0%".into()),
        Some(1.0) if matches!(cell, Cell::Flag | Cell::Exploded) => (BAD, cell.symbol().into()),
        Some(1.0) => (BAD, "*".into()),
        Some(risk) => (heat(risk).on_default(), short_percent(risk)),
    }
}

/// An uncertain risk in three characters. Rounding must not make it look certain.
fn short_percent(risk: f64) -> String {
    match risk {
        ..0.01 => "<1%".into(),
        ..=0.99 => format!("{:.0}%", 100.0 * risk),
        _ => ">99".into(),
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
