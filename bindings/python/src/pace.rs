//! Where the time went, in one game and over many.

use minesweeper::replay::Pace;
use minesweeper::report::{self, Played, ReplayScores, Scores, Trend};
use minesweeper::solver::Solver;
use minesweeper::{DynLayout, State, stats};
use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;

use crate::clock::now;
use crate::errors::{Error, Raise};
use crate::game::Game;
use crate::interrupt::interruptible;
use crate::replay::Replay;
use crate::results::{self, Object};
use crate::settings;

/// What a trend needs of one game.
struct Entry {
    layout: Option<DynLayout>,
    state: State,
    played_at: Option<u64>,
    scores: Scores,
    pace: Pace,
}

impl Entry {
    fn new(played: &Bound<'_, PyAny>, solver: &Solver) -> PyResult<Self> {
        let py = played.py();
        if let Ok(game) = played.cast::<Game>() {
            let game = &*game.get().turn(py)?;
            Ok(Self {
                layout: game.layout().map(DynLayout::try_clone).transpose().or_raise()?,
                state: game.state(),
                played_at: None,
                scores: Scores::new(&game.scores(now())),
                pace: interruptible(py, |cancel| Pace::of_game_with(game, solver, cancel))?,
            })
        } else if let Ok(replay) = played.cast::<Replay>() {
            let Replay { recording, played_at, .. } = replay.get();
            Ok(Self {
                layout: Some(recording.layout().try_clone().or_raise()?),
                state: recording.scores().state,
                played_at: *played_at,
                scores: ReplayScores::new(recording.scores()).game,
                pace: interruptible(py, |cancel| {
                    Pace::of_recording_with(recording, solver, cancel)
                })?,
            })
        } else {
            let kind = played.get_type().name()?;
            Err(PyTypeError::new_err(format!("expected a Game or a Replay, not {kind}")))
        }
    }

    fn played(&self) -> Played<'_> {
        Played {
            won: self.state == State::Won,
            played_at: self.played_at,
            scores: &self.scores,
            pace: &self.pace,
        }
    }
}

/// The pace of a `Game` or a `Replay`, with the shortest win of a board that was won.
fn pace_of<'py>(played: &Bound<'py, PyAny>, budget: Option<u64>) -> Object<'py> {
    let py = played.py();
    let pace = Entry::new(played, &settings::solver(budget))?.pace;
    let budget = budget.unwrap_or(stats::DEFAULT_BUDGET);
    let search = |layout| interruptible(py, |stop| stats::fewest_clicks_with(layout, budget, stop));
    let shortest = pace.won_layout().map(search).transpose()?;
    let pace: report::Pace = report::Pace::new(&pace, shortest.as_ref()).or_raise()?;
    results::dataclass(py, "Pace", &pace)
}

#[pymethods]
impl Game {
    /// The longest pauses and the wasted clicks, and for a win the fewest clicks that were found.
    #[pyo3(signature = (*, budget=None))]
    fn pace<'py>(this: &Bound<'py, Self>, budget: Option<u64>) -> Object<'py> {
        pace_of(this.as_any(), budget)
    }
}

#[pymethods]
impl Replay {
    /// The longest pauses and the wasted clicks, and for a win the fewest clicks that were found.
    #[pyo3(signature = (*, budget=None))]
    fn pace<'py>(this: &Bound<'py, Self>, budget: Option<u64>) -> Object<'py> {
        pace_of(this.as_any(), budget)
    }
}

/// How a player's speed changes over `games`, and which deductions take them longest.
///
/// Each is a `Game` or a `Replay`, and all must have the same shape and number of mines.
#[pyfunction]
#[pyo3(signature = (games, *, budget=None))]
pub fn trend<'py>(games: &Bound<'py, PyAny>, budget: Option<u64>) -> Object<'py> {
    let py = games.py();
    let solver = settings::solver(budget);
    let mut entries = Vec::new();
    for played in games.try_iter()? {
        py.check_signals()?;
        entries.push(Entry::new(&played?, &solver)?);
    }
    let layouts = entries.iter().filter_map(|entry| entry.layout.as_ref());
    let boards: Vec<_> = layouts.map(|layout| (layout.shape(), layout.mine_count())).collect();
    if !boards.iter().all(|board| *board == boards[0]) {
        return Err(Error::new_err("games of different shapes or mine counts do not compare"));
    }
    let games: Vec<_> = entries.iter().map(Entry::played).collect();
    results::dataclass(py, "Trend", &Trend::new(&games).or_raise()?)
}
