//! A recorded game.

use minesweeper::Limits;
use minesweeper::game::Game;
use minesweeper::mouse::{Event, Input, Point};
use minesweeper::replay::{Recording, Review};
use minesweeper::report::ReplayScores;
use pyo3::prelude::*;

use crate::arrays::{self, Grid};
use crate::data::Data;
use crate::errors::{Error, Raise};
use crate::game::now;
use crate::interrupt::interruptible;
use crate::layout::Layout;
use crate::results::{self, Object};
use crate::settings;

/// A player's mouse events on a layout. `read` and `Game.replay` make one.
#[pyclass(frozen, module = "minesweeper")]
pub struct Replay {
    pub recording: Recording,
    /// Kept here too, since a recording that is restored from a pickle has no date.
    pub played_at: Option<u64>,
    /// The save of the game that it was made from. Events do not tell its lives, givens or rules.
    save: Option<Vec<u8>>,
}

impl From<Recording> for Replay {
    fn from(recording: Recording) -> Self {
        Self { played_at: recording.played_at(), recording, save: None }
    }
}

impl Replay {
    pub fn of_game(game: &Game) -> PyResult<Self> {
        let recording = Recording::from_game(game).or_raise()?;
        Ok(Self { save: Some(game.save(now()).or_raise()?), ..recording.into() })
    }
}

/// The time in milliseconds, the input's code, and x and y in pixels.
type Row = (u64, u8, i32, i32);

#[pymethods]
impl Replay {
    /// Each replay of an EVFS set, or the one replay of any other file.
    #[staticmethod]
    #[pyo3(signature = (data, *, limits=None))]
    fn read_all(
        py: Python<'_>,
        data: Data,
        limits: Option<&Bound<'_, PyAny>>,
    ) -> PyResult<Vec<Self>> {
        let bytes = data.bytes();
        let limits = settings::limits(limits)?;
        let replays = Recording::read_all(bytes, limits).map(|recording| recording.map(Self::from));
        py.detach(|| replays.collect::<Result<_, _>>()).or_raise()
    }

    /// The mines.
    #[getter]
    fn layout(&self) -> PyResult<Layout> {
        Layout::copied(self.recording.layout())
    }

    /// The player's name as the file has it, in an unknown encoding.
    #[getter]
    fn player_bytes(&self) -> &[u8] {
        self.recording.player()
    }

    /// The player's name as text that is harmless in a terminal.
    #[getter]
    fn player(&self) -> String {
        self.recording.player_text().to_string()
    }

    /// When it was played, in seconds since 1970, if the file tells.
    #[getter]
    fn played_at(&self) -> Option<u64> {
        self.played_at
    }

    /// The side of a cell in pixels.
    #[getter]
    fn cell_size(&self) -> u32 {
        self.recording.cell_size()
    }

    /// Each event as its time in milliseconds, its `Input`, and its x and y in pixels.
    #[getter]
    fn events(&self) -> Vec<Row> {
        let row = |event: &Event| (event.time_ms, event.input.code(), event.point.x, event.point.y);
        self.recording.events().iter().map(row).collect()
    }

    /// What each cell shows at [y, x] after the events up to a time, or else at the end.
    #[pyo3(signature = (time_ms=None))]
    fn cells_at<'py>(&self, py: Python<'py>, time_ms: Option<u64>) -> PyResult<Grid<'py, u8>> {
        let mut playback = self.recording.playback().or_raise()?;
        playback.seek_time(time_ms.unwrap_or(u64::MAX));
        arrays::codes(py, playback.view())
    }

    /// The scores of the ranking sites, from playing the events.
    fn scores<'py>(&self, py: Python<'py>) -> Object<'py> {
        results::dataclass(py, "ReplayScores", &ReplayScores::new(self.recording.scores()))
    }

    /// The player's guesses, and how lucky they were. It may take five times `budget` steps.
    #[pyo3(signature = (*, budget=None))]
    fn review<'py>(&self, py: Python<'py>, budget: Option<u64>) -> Object<'py> {
        let solver = settings::solver(budget);
        results::review(
            py,
            interruptible(py, |cancel| {
                Review::of_recording_with(&self.recording, &solver, cancel)
            })?,
        )
    }

    /// The longest pauses and the wasted clicks, and for a win the fewest clicks that were found.
    #[pyo3(signature = (*, budget=None))]
    fn pace<'py>(this: &Bound<'py, Self>, budget: Option<u64>) -> Object<'py> {
        crate::pace::of(this.as_any(), budget)
    }

    /// A file in the format "evf" or "rawvf".
    #[pyo3(signature = (format="evf"))]
    fn write(&self, format: &str) -> PyResult<Vec<u8>> {
        self.recording.write(format.parse().or_raise()?).or_raise()
    }

    fn __repr__(&self) -> String {
        let layout = self.recording.layout();
        let scores = self.recording.scores();
        format!(
            "<Replay {} with {} mines, {} in {} ms>",
            layout.shape(),
            layout.mine_count(),
            scores.outcome(),
            scores.time_ms
        )
    }

    fn _repr_html_<'py>(&self, py: Python<'py>) -> Object<'py> {
        arrays::picture(self.cells_at(py, None)?, self.recording.layout().shape())
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> Object<'py> {
        if let Some(save) = &self.save {
            let restore = py.get_type::<Self>().getattr("_from_save")?;
            return Ok((restore, (save.as_slice(),)).into_pyobject(py)?.into_any());
        }
        let arguments = (
            self.layout()?,
            self.cell_size(),
            self.recording.question_marks(),
            self.events(),
            self.recording.player(),
            self.played_at,
        );
        Ok((py.get_type::<Self>().getattr("_restore")?, arguments).into_pyobject(py)?.into_any())
    }

    /// Pickles name this, so its arguments must not change.
    #[staticmethod]
    fn _from_save(save: &[u8]) -> PyResult<Self> {
        let limits = Limits::default().with_cells(u64::MAX).with_steps(u64::MAX);
        Self::of_game(&Game::load_within(save, now(), limits).or_raise()?)
    }

    /// Pickles name this, so any new argument must be optional.
    #[staticmethod]
    #[pyo3(signature = (layout, cell_size, question_marks, events, player, played_at=None))]
    fn _restore(
        layout: &Layout,
        cell_size: u32,
        question_marks: bool,
        events: Vec<Row>,
        player: &[u8],
        played_at: Option<u64>,
    ) -> PyResult<Self> {
        let event = |(time_ms, code, x, y)| {
            Some(Event::new(time_ms, Input::from_code(code)?, Point::new(x, y)))
        };
        let events = events.into_iter().map(event).collect::<Option<_>>();
        let events = events.ok_or_else(|| Error::new_err("an event has an unknown input"))?;
        let mut recording =
            Recording::new(layout.0.try_clone().or_raise()?, cell_size, question_marks, events)
                .or_raise()?;
        recording.set_player(player).or_raise()?;
        Ok(Self { played_at, ..recording.into() })
    }
}
