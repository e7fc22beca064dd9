//! Whether a position without a total has exactly one solution, and that solution.

use std::io::{self, Write};

use minesweeper::solver::Probabilities;
use minesweeper::{Cell, DynLayout, Error, Pos, View};
use serde::{Serialize, Serializer};

use crate::analyze::table::Row;
use crate::common::colour::{BOLD, paint};
use crate::common::run::Output;
use crate::common::{fields, grid};

#[derive(Serialize)]
pub struct Report {
    /// `None` if the budget was not enough.
    unique: Option<bool>,
    #[serde(serialize_with = "rows")]
    solution: Option<DynLayout>,
}

impl Report {
    pub fn new(view: View<'_>, chances: &Probabilities) -> Result<Self, Error> {
        let shape = view.shape();
        // Chances of 0 and 1 are proofs, even where the others are estimates.
        let is_settled = |pos: Pos| matches!(chances.get(pos), None | Some(0.0 | 1.0));
        if !shape.cells().all(is_settled) {
            return Ok(Self { unique: chances.is_exact().then_some(false), solution: None });
        }
        let mines = shape.cells().filter(|&pos| chances.get(pos) == Some(1.0));
        let solution = DynLayout::from_shape_and_mines(shape.clone(), mines)?;
        Ok(Self { unique: Some(true), solution: Some(solution) })
    }

    fn count(&self) -> &'static str {
        match self.unique {
            Some(true) => "exactly one",
            Some(false) => "more than one",
            None => "undecided",
        }
    }

    pub fn write(&self, view: View<'_>, out: &mut Output) -> io::Result<()> {
        write!(out, "\n{} {}", paint(BOLD, "Solutions:"), self.count())?;
        let Some(solution) = &self.solution else { return writeln!(out) };
        writeln!(out, ", with {}\n", grid::mines(solution.mine_count().into()))?;
        grid::write(out, view.shape(), 1, |pos| match view.cell(pos) {
            // A dot is a safe cell without a clue here, so a given zero keeps its digit.
            Some(clue @ Cell::Open(_)) => (grid::look(clue).0, clue.symbol()),
            _ if solution.is_mine(pos) => grid::look(Cell::Mine),
            _ => grid::look(Cell::Open(0)),
        })
    }

    pub fn summarise(&self, row: &mut Row) {
        row.set("Solutions", self.count());
    }
}

fn rows<S: Serializer>(solution: &Option<DynLayout>, serializer: S) -> Result<S::Ok, S::Error> {
    solution.as_ref().map(|layout| fields::rows(layout, |_| '.')).serialize(serializer)
}
