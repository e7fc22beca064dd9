//! Layouts that fit a position.

use std::io::{self, Write};

use minesweeper::solver::{self, Solver};
use minesweeper::{DynLayout, View};
use serde::ser::{Error, SerializeSeq};
use serde::{Serialize, Serializer};

use crate::common::colour::{BOLD, paint};
use crate::common::run::Output;
use crate::common::{fields, grid};

/// What `--sample` adds. The samples are null past the budget.
#[derive(Serialize)]
pub struct Sampling<'a> {
    pub seed: u64,
    pub samples: Option<Samples<'a>>,
}

impl Sampling<'_> {
    pub fn write(&self, out: &mut Output) -> io::Result<()> {
        let Self { seed, samples: Some(samples) } = self else { return Ok(()) };
        writeln!(out, "\n{}", paint(BOLD, format_args!("Samples from seed {seed}:")))?;
        samples.each(io::Error::other, |layout| {
            if layout.shape().is_plain() {
                writeln!(out, "\n{layout}")
            } else {
                writeln!(out).and_then(|()| grid::write_layout(out, layout, None))
            }
        })
    }
}

/// Layouts that are drawn as they are printed, so that any number of them fit in memory.
pub struct Samples<'a> {
    pub view: View<'a>,
    pub settings: Solver,
    pub seed: u64,
    pub count: usize,
}

impl Samples<'_> {
    fn each<E>(
        &self,
        fail: fn(solver::Error) -> E,
        mut print: impl FnMut(&DynLayout) -> Result<(), E>,
    ) -> Result<(), E> {
        let mut solver = self.settings.clone();
        let solved = solver.solve(self.view).map_err(fail)?;
        solved
            .samples(self.seed)
            .take(self.count)
            .try_for_each(|layout| print(&layout.map_err(fail)?))
    }
}

impl Serialize for Samples<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut list = serializer.serialize_seq(None)?;
        self.each(S::Error::custom, |layout| {
            list.serialize_element(&fields::rows(layout, |_| '.'))
        })?;
        list.end()
    }
}
