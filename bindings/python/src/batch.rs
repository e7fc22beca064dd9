//! Many boards that step together, behind the Gymnasium environments.

use minesweeper::generate::{self, Request};
use minesweeper::solver::{self, Cancel, Solver};
use minesweeper::{Cell, DynBoard, Outcome, Pos, Shape, State};
use numpy::{Element, PyArray1, PyArray2, PyArray3};
use pyo3::prelude::*;

use crate::errors::{Error, Raise};
use crate::interrupt::{interruptible, until};
use crate::{arrays, settings};

/// From an episode's seed to the next. It is odd, so no seed comes twice, and large, so
/// neighbouring boards do not follow in each other's tracks.
const SEED_STRIDE: u64 = 0x9E37_79B9_7F4A_7C15;
const HIDDEN: u8 = Cell::Hidden.code();

type Each<'py, T> = Bound<'py, PyArray1<T>>;

struct Episode {
    board: DynBoard,
    seed: u64,
    steps: u32,
}

impl Episode {
    fn begin(&mut self, seed: u64, shown: &mut [u8]) {
        self.seed = seed;
        self.steps = 0;
        self.board.reset(seed);
        shown.fill(HIDDEN);
    }

    fn is_truncated(&self) -> bool {
        self.steps >= self.board.size().cell_count() && !self.board.state().is_over()
    }

    /// Returns the reward.
    fn reveal(
        &mut self,
        pos: Pos,
        request: &Request<Shape>,
        shown: &mut [u8],
        cancel: Cancel<'_>,
    ) -> Result<f64, generate::Error> {
        let board = &mut self.board;
        let size = request.size();
        if request.is_no_guess() && board.state() == State::Undealt {
            board.set_layout(
                &request
                    .clone()
                    .with_seed(self.seed)
                    .with_start(pos)
                    .generate_with(until(cancel))?,
            )?;
        }
        let before = board.safe_remaining();
        let outcome = board.reveal(pos)?;
        self.steps += 1;
        let mut show = |pos| {
            if let (Some(index), Some(Cell::Open(clue))) = (size.index_of(pos), board.cell(pos)) {
                shown[index] = clue;
            }
        };
        match outcome {
            Outcome::Lost => return Ok(-1.0),
            Outcome::Opened(1) => show(pos),
            _ => board.changes().for_each(show),
        }
        Ok(f64::from(before - board.safe_remaining())
            / f64::from(size.cell_count() - board.mine_count()))
    }
}

/// The boards of an environment. It is no part of the package's interface.
#[pyclass(module = "minesweeper._engine")]
pub struct Batch {
    request: Request<Shape>,
    episodes: Vec<Episode>,
    /// Every board's open numbers. Keeping them up to date is cheaper than reading them anew.
    shown: Vec<u8>,
}

impl Batch {
    fn cell_count(&self) -> usize {
        self.request.size().cell_count() as usize
    }

    fn stack<'py, T: Element>(
        &self,
        py: Python<'py>,
        cells: Vec<T>,
    ) -> PyResult<Bound<'py, PyArray3<T>>> {
        let [height, width] = arrays::shape(self.request.size());
        arrays::array(py, cells, [self.episodes.len(), height, width])
    }

    fn each<'py>(&self, py: Python<'py>, test: impl Fn(&Episode) -> bool) -> Each<'py, bool> {
        PyArray1::from_iter(py, self.episodes.iter().map(test))
    }
}

#[pymethods]
impl Batch {
    #[new]
    #[pyo3(signature = (
        count, *, level=None, width=None, height=None, mines=None, first_click="safe",
        no_guess=false, difficulty=None,
    ))]
    fn new(
        count: usize,
        level: Option<&str>,
        width: Option<u32>,
        height: Option<u32>,
        mines: Option<u32>,
        first_click: &str,
        no_guess: bool,
        difficulty: Option<&str>,
    ) -> PyResult<Self> {
        let mut settings = settings::board(level, [width, height, mines], None, first_click)?;
        settings::demand(&mut settings, no_guess, difficulty, None)?;
        let request = settings.request(0);
        // The centre leaves the least room round an opening, so then no first action can fail.
        request.check().or_raise()?;
        let board = DynBoard::new(settings.size, settings.mine_count, 0).or_raise()?;
        let board = board.with_first_click(request.first_click());
        let cells = settings.size.cell_count() as usize;
        let mut episodes = arrays::room(count, 1)?;
        let mut shown = arrays::room(count, cells)?;
        for _ in 0..count {
            episodes.push(Episode { board: board.try_clone().or_raise()?, seed: 0, steps: 0 });
        }
        shown.resize(count * cells, HIDDEN);
        Ok(Self { request, episodes, shown })
    }

    /// Begins an episode on board `index`: that of `seed`, or else the next.
    #[pyo3(signature = (index, seed=None))]
    fn reset(&mut self, index: usize, seed: Option<u64>) -> PyResult<()> {
        let cells = self.cell_count();
        let mut boards = self.episodes.iter_mut().zip(self.shown.chunks_exact_mut(cells));
        let (episode, shown) = boards.nth(index).ok_or_else(|| Error::new_err("no such board"))?;
        episode.begin(seed.unwrap_or(episode.seed.wrapping_add(SEED_STRIDE)), shown);
        Ok(())
    }

    /// Reveals a cell on each board, or begins its next episode if the last has ended. Returns the
    /// rewards, and which episodes are terminated and truncated.
    fn step<'py>(
        &mut self,
        py: Python<'py>,
        actions: &Bound<'py, PyAny>,
    ) -> PyResult<(Each<'py, f64>, Each<'py, bool>, Each<'py, bool>)> {
        let request = &self.request.clone();
        let cells = self.cell_count();
        let count = self.episodes.len();
        let actions = arrays::integers("actions", actions, 1)?.1;
        if actions.len() != count {
            return Err(Error::new_err(format!(
                "{} actions do not fit {count} boards",
                actions.len()
            )));
        }
        let cell = |action: i64| {
            let pos = usize::try_from(action).ok().and_then(|index| request.size().pos_at(index));
            pos.ok_or_else(|| Error::new_err(format!("action {action} is not below {cells}")))
        };
        let targets = actions.into_iter().map(cell).collect::<PyResult<Vec<_>>>()?;
        let boards = self.episodes.iter_mut().zip(self.shown.chunks_exact_mut(cells));
        let rewards = interruptible(py, |cancel| {
            let step = |((episode, shown), pos): ((&mut Episode, &mut [u8]), Pos)| {
                if episode.board.state().is_over() || episode.is_truncated() {
                    episode.begin(episode.seed.wrapping_add(SEED_STRIDE), shown);
                    return Ok(0.0);
                }
                episode.reveal(pos, request, shown, cancel)
            };
            boards.zip(targets).map(step).collect::<Result<Vec<_>, _>>()
        })?;
        let terminated = self.each(py, |episode| episode.board.state().is_over());
        Ok((PyArray1::from_vec(py, rewards), terminated, self.each(py, Episode::is_truncated)))
    }

    /// New arrays of the observations, the hidden cells and the wins.
    fn observe<'py>(
        &self,
        py: Python<'py>,
    ) -> PyResult<(Bound<'py, PyArray3<u8>>, Bound<'py, PyArray2<i8>>, Each<'py, bool>)> {
        let count = self.episodes.len();
        let cells = self.cell_count();
        let mut shown = arrays::room(count, cells)?;
        let mut hidden = arrays::room(count, cells)?;
        shown.extend_from_slice(&self.shown);
        hidden.extend(self.shown.iter().map(|&code| i8::from(code == HIDDEN)));
        let won = self.each(py, |episode| episode.board.state() == State::Won);
        Ok((self.stack(py, shown)?, arrays::array(py, hidden, [count, cells])?, won))
    }

    /// What board `index` shows, with its mines after a loss.
    fn cells<'py>(&self, py: Python<'py>, index: usize) -> PyResult<arrays::Grid<'py, u8>> {
        let episode = self.episodes.get(index).ok_or_else(|| Error::new_err("no such board"))?;
        arrays::codes(py, episode.board.view())
    }

    /// Every board's exact risks.
    fn risks<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyArray3<f32>>> {
        let mut risks = arrays::room(self.episodes.len(), self.cell_count())?;
        interruptible(py, |cancel| {
            let mut solver = Solver::new();
            self.episodes.iter().try_for_each(|episode| {
                let odds = solver.solve_with(episode.board.view(), cancel)?.probabilities()?;
                if !odds.is_exact() {
                    return Err(solver::Error::BudgetSpent { budget: solver.budget() });
                }
                risks.extend(arrays::risks(&odds).map(|risk| risk as f32));
                Ok(())
            })
        })?;
        self.stack(py, risks)
    }
}
