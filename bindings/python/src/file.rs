//! Reading whatever a user has.

use std::collections::BTreeMap;

use minesweeper::file::{self, Contents};
use minesweeper::format::Legend;
use pyo3::IntoPyObjectExt;
use pyo3::prelude::*;

use crate::clock::now;
use crate::data::Data;
use crate::errors::{Error, Raise};
use crate::game::Game;
use crate::interrupt::{Length, abandonable};
use crate::layout::Layout;
use crate::position::Position;
use crate::replay::Replay;
use crate::results::{Object, record};
use crate::settings;

#[derive(FromPyObject)]
pub enum MineCount {
    #[pyo3(annotation = "int")]
    Known(u32),
    #[pyo3(annotation = "str")]
    Word(String),
}

/// Reads a layout, a position, a puzzle, a game ID, a save or a replay, recognised from its content.
///
/// `data` is the content, such as `path.read_bytes()`. A `legend` like {"hidden": "?", "zero": "."}
/// names other symbols, which may be whole cells like "-1". `mines` is the mine count of a position
/// without a header, or "unknown" if it has no total. `grid` and `wrap` are as for `Shape`, and a
/// file that tells its own must agree.
#[pyfunction]
#[pyo3(signature = (data, *, legend=None, mines=None, grid=None, wrap=None, limits=None))]
pub fn read<'py>(
    py: Python<'py>,
    data: Data,
    legend: Option<BTreeMap<String, String>>,
    mines: Option<MineCount>,
    grid: Option<&str>,
    wrap: Option<bool>,
    limits: Option<&Bound<'py, PyAny>>,
) -> Object<'py> {
    let mut known = match mines {
        None => Legend::new(),
        Some(MineCount::Known(mines)) => Legend::new().with_mine_count(mines),
        Some(MineCount::Word(word)) if word == "unknown" => Legend::new().with_unknown_mine_count(),
        Some(MineCount::Word(_)) => return Err(Error::new_err("mines is a number or \"unknown\"")),
    };
    known = grid.map(str::parse).transpose().or_raise()?.into_iter().fold(known, Legend::with_grid);
    known = wrap.into_iter().fold(known, Legend::with_wrap);
    for (meaning, symbols) in legend.unwrap_or_default() {
        known = known.with(meaning.parse().or_raise()?, &symbols).or_raise()?;
    }
    let step_limit = settings::step_limit(limits)?;
    let limits = settings::limits(limits)?;
    let (contents, data) = abandonable(py, Length::of_file(data.bytes().len()), move |_| {
        file::open_within(data.bytes(), &known, limits).map(|contents| (contents, data))
    })?;
    let format = contents.format_name();
    let start = contents.start().map(<(u32, u32)>::from);
    let content = match contents {
        Contents::Id(game) => Game::opened(game, step_limit).into_bound_py_any(py),
        Contents::Save(mut game) => {
            game.shift_clock(0, now());
            Game::opened(game, step_limit).into_bound_py_any(py)
        }
        Contents::Replay(recording) => {
            Replay::of_file(recording, data.to_object(py)?, None).into_bound_py_any(py)
        }
        other => match other.position() {
            Some(position) => Position(position.clone()).into_bound_py_any(py),
            None => other.layout().map(Layout::copied).transpose()?.into_bound_py_any(py),
        },
    };
    record!(py, File { content: content?, format: format, start: start })
}
