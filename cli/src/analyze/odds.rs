//! The risks of a game in play, under its rules.

use std::io::{self, Write};

use minesweeper::View;
use minesweeper::file::Contents;
use minesweeper::solver::{Probabilities, Solver};
use serde::Serialize;

use crate::analyze::allowance::{Allowance, Search};
use crate::analyze::chances::Chances;
use crate::common::colour::{DIM, paint};
use crate::common::run::{Failure, Output};

#[derive(Serialize)]
pub struct Report<'a> {
    #[serde(skip)]
    view: View<'a>,
    risks: Chances,
    risks_exact: bool,
}

impl<'a> Report<'a> {
    /// `None` if `contents` is no game.
    pub fn new(contents: &'a Contents, allowance: &mut Allowance) -> Result<Option<Self>, Failure> {
        let (Contents::Id(game) | Contents::Save(game)) = contents else { return Ok(None) };
        // Asking marks a game as assisted, and the report must show it as it was saved.
        let mut copy = game.try_clone()?;
        let risks = allowance.search(
            Search::solving(game.view().size()),
            |steps| copy.risks(&mut Solver::new().with_budget(steps)),
            |risks| risks.as_ref().map_or(true, Probabilities::is_exact),
        )??;
        Ok(Some(Self { view: game.view(), risks_exact: risks.is_exact(), risks: Chances(risks) }))
    }

    pub fn write(&self, out: &mut Output) -> io::Result<()> {
        writeln!(out)?;
        self.risks.write(self.view, None, out)?;
        let legend =
            "N% is the chance that opening the cell hits a mine by the game's rules; * and F do.";
        writeln!(out, "\n{}", paint(DIM, legend))?;
        if !self.risks_exact {
            writeln!(out, "The budget ran out, so the risks are estimates; --budget raises it.")?;
        }
        Ok(())
    }
}
