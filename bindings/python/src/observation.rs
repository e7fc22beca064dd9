//! What an agent is shown of a batch. Each observation has arrays of its own.

use minesweeper::{Size, State};
use numpy::{PyArray1, PyArray2, PyArray3};
use pyo3::prelude::*;

use crate::arrays;
use crate::episode::{Episode, HIDDEN};
use crate::spares::Spares;

pub type Flags<'py> = Bound<'py, PyArray1<bool>>;
/// The cells, the action masks and the wins.
pub type Observed<'py> = (Bound<'py, PyArray3<u8>>, Bound<'py, PyArray2<i8>>, Flags<'py>);

/// Makes the observations of one batch.
#[derive(Default)]
pub struct Observer {
    cells: Spares<u8>,
    masks: Spares<i8>,
}

/// An observation in the making.
pub struct Observation {
    cells: Vec<u8>,
    masks: Vec<i8>,
    wins: Vec<bool>,
}

impl Observer {
    /// An observation with room for `count` boards.
    pub fn begin(&self, count: usize, size: Size) -> PyResult<Observation> {
        let each = size.cell_count() as usize;
        Ok(Observation {
            cells: self.cells.take(count, each)?,
            masks: self.masks.take(count, each)?,
            wins: arrays::room(count, 1)?,
        })
    }

    pub fn finish<'py>(
        &self,
        py: Python<'py>,
        observation: Observation,
        size: Size,
    ) -> PyResult<Observed<'py>> {
        let Observation { cells, masks, wins } = observation;
        let count = wins.len();
        let [height, width] = arrays::shape(size);
        Ok((
            self.cells.lend(py, cells, [count, height, width])?,
            self.masks.lend(py, masks, [count, height * width])?,
            PyArray1::from_slice(py, &wins),
        ))
    }
}

impl Observation {
    #[inline(always)]
    pub fn add(&mut self, episode: &Episode) {
        self.cells.extend_from_slice(&episode.shown);
        self.masks.extend(episode.shown.iter().map(|&code| i8::from(code == HIDDEN)));
        self.wins.push(episode.state() == State::Won);
    }
}
