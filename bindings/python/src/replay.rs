//! A recorded game.

use minesweeper::Limits;
use minesweeper::file::{self, Contents};
use minesweeper::format::Legend;
use minesweeper::game::Game;
use minesweeper::mouse::{Event, Input, Point};
use minesweeper::replay::{Format, Recording, Review};
use minesweeper::report::ReplayScores;
use pyo3::IntoPyObjectExt;
use pyo3::prelude::*;
use pyo3::types::PyBytes;

use crate::arrays::{self, Grid};
use crate::clock::now;
use crate::data::Data;
use crate::errors::{Error, Raise};
use crate::interrupt::{Length, abandonable, interruptible};
use crate::layout::Layout;
use crate::results::{self, Object};
use crate::settings;

/// A player's mouse events on a layout. `read` and `Game.replay` make one.
#[pyclass(frozen, module = "minesweeper")]
pub struct Replay {
    pub recording: Recording,
    /// Kept here too, since a recording that is restored from a pickle has no date.
    pub played_at: Option<u64>,
    source: Source,
}

/// What a pickle holds. Events alone do not tell a replay's mode, program, lives, givens or rules.
enum Source {
    /// The save of the game that it was made from.
    Save(Vec<u8>),
    /// The file that it was read from, and its place in the list if `read_all` read it.
    File(Py<PyBytes>, Option<usize>),
    /// It came from a pickle of events.
    Events,
}

impl Replay {
    pub fn of_game(game: &Game) -> PyResult<Self> {
        let recording = Recording::from_game(game).or_raise()?;
        let source = Source::Save(game.save(now()).or_raise()?);
        Ok(Self { played_at: recording.played_at(), recording, source })
    }

    pub fn of_file(recording: Recording, file: Py<PyBytes>, index: Option<usize>) -> Self {
        Self { played_at: recording.played_at(), recording, source: Source::File(file, index) }
    }

    /// The replay as an EVF file of its own, if that loses nothing.
    fn lossless_evf(&self) -> Option<Vec<u8>> {
        let evf = self.recording.write(Format::Evf).ok()?;
        (Recording::read_within(&evf, Limits::NONE).ok()? == self.recording).then_some(evf)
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
        let file = data.to_object(py)?;
        let limits = settings::limits(limits)?;
        let recordings: Vec<_> = abandonable(py, Length::Long, move |cancel| {
            let recordings = Recording::read_all(data.bytes(), limits);
            recordings.take_while(|_| !cancel()).collect::<Result<_, _>>()
        })?;
        let replay = |(index, recording)| Self::of_file(recording, file.clone_ref(py), Some(index));
        Ok(recordings.into_iter().enumerate().map(replay).collect())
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

    fn __eq__(&self, other: &Self) -> bool {
        self.recording == other.recording && self.played_at == other.played_at
    }

    fn __hash__(&self) -> u64 {
        self.recording.duration_ms()
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> Object<'py> {
        let class = py.get_type::<Self>();
        match &self.source {
            Source::Save(save) => {
                (class.getattr("_from_save")?, (save.as_slice(),)).into_bound_py_any(py)
            }
            Source::File(file, index) => {
                // Otherwise each replay of a set would be restored by reading all before it.
                let alone = if *index > Some(0) { self.lossless_evf() } else { None };
                let arguments = match alone {
                    Some(evf) => (PyBytes::new(py, &evf), Some(0)),
                    None => (file.bind(py).clone(), *index),
                };
                (class.getattr("_from_file")?, arguments).into_bound_py_any(py)
            }
            Source::Events => {
                let arguments = (
                    self.layout()?,
                    self.cell_size(),
                    self.recording.question_marks(),
                    self.events(),
                    self.recording.player(),
                    self.played_at,
                );
                (class.getattr("_restore")?, arguments).into_bound_py_any(py)
            }
        }
    }

    /// Pickles name this, so its arguments must not change.
    #[staticmethod]
    fn _from_file(py: Python<'_>, data: Data, index: Option<usize>) -> PyResult<Self> {
        let file = data.to_object(py)?;
        let recording = match index {
            Some(index) => abandonable(py, Length::Long, move |_| {
                Recording::read_all(data.bytes(), Limits::NONE).nth(index).transpose()
            })?,
            None => abandonable(py, Length::Long, move |_| {
                let contents = file::open_within(data.bytes(), &Legend::new(), Limits::NONE)?;
                let Contents::Replay(recording) = contents else { return Ok(None) };
                Ok::<_, file::Error>(Some(recording))
            })?,
        };
        let recording = recording.ok_or_else(|| Error::new_err("the pickle lacks its replay"))?;
        Ok(Self::of_file(recording, file, index))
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
        Ok(Self { recording, played_at, source: Source::Events })
    }
}
