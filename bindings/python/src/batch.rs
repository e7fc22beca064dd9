//! Many boards that step together, behind the Gymnasium environments.

use minesweeper::game::Settings;
use minesweeper::solver::{Bot, Cancel, Solver};
use minesweeper::{Pos, Size};
use numpy::{PyArray1, PyArray3};
use pyo3::prelude::*;
use pyo3::types::PyDict;

use crate::episode::{Episode, Rules, Saved};
use crate::errors::{Error, Raise};
use crate::interrupt::interruptible;
use crate::layout::Layout;
use crate::observation::{Flags, Observed, Observer};
use crate::shape::Shape;
use crate::turn::Shared;
use crate::{arrays, settings, threads};

type Each<'py, T> = Bound<'py, PyArray1<T>>;

/// The boards of an environment. It is no part of the package's interface.
#[pyclass(frozen, module = "minesweeper._engine")]
pub struct Batch {
    settings: Settings,
    rules: Rules,
    episodes: Shared<Vec<Episode>>,
    observer: Observer,
}

impl Batch {
    fn size(&self) -> Size {
        self.rules.request.size()
    }

    /// The cell that each of `count` actions reveals.
    fn targets(&self, actions: &Bound<'_, PyAny>, count: usize) -> PyResult<Vec<Pos>> {
        let actions = arrays::integers("actions", actions, 1)?.1;
        if actions.len() != count {
            let given = actions.len();
            return Err(Error::new_err(format!("{given} actions do not fit {count} boards")));
        }
        let size = self.size();
        let mut targets = arrays::room(count, 1)?;
        for action in actions {
            let Some(pos) = usize::try_from(action).ok().and_then(|index| size.pos_at(index))
            else {
                let cells = size.cell_count();
                return Err(Error::new_err(format!("action {action} is not below {cells}")));
            };
            targets.push(pos);
        }
        Ok(targets)
    }

    /// Makes the steps that search on copies, since a search may fail or be interrupted. Returns
    /// each with its board's index and its reward.
    fn search(
        &self,
        py: Python<'_>,
        episodes: &[Episode],
        targets: &[Pos],
    ) -> PyResult<Vec<(usize, Episode, f64)>> {
        let rules = &self.rules;
        if !rules.guesses_only && !rules.request.is_no_guess() {
            return Ok(Vec::new());
        }
        detached(py, |cancel| {
            let mut searched = Vec::new();
            for (index, (episode, &pos)) in episodes.iter().zip(targets).enumerate() {
                if episode.will_search(rules) {
                    let mut copy = episode.try_clone()?;
                    let reward = copy.step_with_search(pos, rules, cancel)?;
                    searched.push((index, copy, reward));
                }
            }
            Ok(searched)
        })
    }
}

/// Runs `work` without the GIL, and lets Ctrl-C stop it.
fn detached<T: Send>(
    py: Python<'_>,
    work: impl Send + FnOnce(Cancel<'_>) -> PyResult<T>,
) -> PyResult<T> {
    interruptible(py, |cancel| Ok::<_, minesweeper::Error>(work(cancel)))?
}

#[pymethods]
impl Batch {
    #[new]
    #[pyo3(signature = (
        count, *, level=None, width=None, height=None, shape=None, mines=None, first_click="safe",
        no_guess=false, difficulty=None, guesses_only=false, max_episode_steps=None,
    ))]
    fn new(
        count: usize,
        level: Option<&str>,
        width: Option<u32>,
        height: Option<u32>,
        shape: Option<&Shape>,
        mines: Option<u32>,
        first_click: &str,
        no_guess: bool,
        difficulty: Option<&str>,
        guesses_only: bool,
        max_episode_steps: Option<u32>,
    ) -> PyResult<Self> {
        if max_episode_steps == Some(0) {
            return Err(Error::new_err("max_episode_steps must be at least 1"));
        }
        let mut settings = settings::board(level, [width, height, mines], shape, first_click)?;
        settings::demand(&mut settings, no_guess, difficulty, None)?;
        let request = settings.request(0);
        // The mines must fit round any first action, and the most neighbours leave the least room.
        let shape = request.shape();
        let tightest = if shape.is_plain() {
            None
        } else {
            shape.cells().max_by_key(|&pos| shape.neighbours(pos).count())
        };
        request.clone().with_start(tightest.unwrap_or(shape.centre())).check().or_raise()?;
        let mut episodes = arrays::room(count, 1)?;
        for _ in 0..count {
            episodes.push(Episode::new(&request)?);
        }
        let rules = Rules { request, guesses_only, max_steps: max_episode_steps };
        Ok(Self { settings, rules, episodes: Shared::new(episodes), observer: Observer::default() })
    }

    /// Which cells the boards have.
    #[getter]
    fn shape(&self) -> Shape {
        Shape(self.settings.shape())
    }

    /// The number of mines on each board.
    #[getter]
    fn mines(&self) -> u32 {
        self.settings.mine_count
    }

    /// Sets the seed of each board's next episode.
    fn reseed(&self, py: Python<'_>, seeds: Vec<u64>) -> PyResult<()> {
        let episodes = &mut *self.episodes.turn(py)?;
        for (episode, seed) in episodes.iter_mut().zip(seeds) {
            episode.next_seed = seed;
        }
        Ok(())
    }

    /// Begins an episode on board `index`: that of `seed`, or else the next. A `layout` stands in
    /// for its mines.
    #[pyo3(signature = (index, seed=None, layout=None))]
    fn reset(
        &self,
        py: Python<'_>,
        index: usize,
        seed: Option<u64>,
        layout: Option<&Layout>,
    ) -> PyResult<()> {
        let episodes = &mut *self.episodes.turn(py)?;
        let episode = episodes.get_mut(index).ok_or_else(|| Error::new_err("no such board"))?;
        episode.next_seed = seed.unwrap_or(episode.next_seed);
        episode.begin();
        layout.map_or(Ok(()), |layout| episode.board().set_layout(&layout.0)).or_raise()
    }

    /// Reveals a cell on each board, or begins its next episode if the last has ended. Returns the
    /// observation, the rewards, and which episodes are terminated and truncated. If it raises, no
    /// board has moved.
    fn step<'py>(
        &self,
        py: Python<'py>,
        actions: &Bound<'py, PyAny>,
    ) -> PyResult<(Observed<'py>, Each<'py, f64>, Flags<'py>, Flags<'py>)> {
        let episodes = &mut *self.episodes.turn(py)?;
        let rules = &self.rules;
        let count = episodes.len();
        let targets = self.targets(actions, count)?;
        let mut observation = self.observer.begin(count, self.size())?;
        let mut rewards = arrays::room(count, 1)?;
        let mut terminated = arrays::room(count, 1)?;
        let mut truncated = arrays::room(count, 1)?;
        let mut searched = self.search(py, episodes, &targets)?.into_iter().peekable();
        py.detach(|| {
            // One pass does everything, so that each board comes into the cache once.
            for (index, (episode, pos)) in episodes.iter_mut().zip(targets).enumerate() {
                if searched.peek().is_some_and(|&(board, ..)| board == index)
                    && let Some((_, copy, reward)) = searched.next()
                {
                    *episode = copy;
                    rewards.push(reward);
                } else {
                    rewards.push(episode.step(pos, rules)?);
                }
                terminated.push(episode.state().is_over());
                truncated.push(episode.is_truncated(rules));
                observation.add(episode);
            }
            Ok::<_, minesweeper::Error>(())
        })
        .or_raise()?;
        Ok((
            self.observer.finish(py, observation, self.size())?,
            PyArray1::from_slice(py, &rewards),
            PyArray1::from_slice(py, &terminated),
            PyArray1::from_slice(py, &truncated),
        ))
    }

    fn observe<'py>(&self, py: Python<'py>) -> PyResult<Observed<'py>> {
        let episodes = &*self.episodes.turn(py)?;
        let mut observation = self.observer.begin(episodes.len(), self.size())?;
        episodes.iter().for_each(|episode| observation.add(episode));
        self.observer.finish(py, observation, self.size())
    }

    /// What board `index` shows, with its mines after a loss.
    fn cells<'py>(&self, py: Python<'py>, index: usize) -> PyResult<arrays::Grid<'py, u8>> {
        let episodes = &mut *self.episodes.turn(py)?;
        let episode = episodes.get_mut(index).ok_or_else(|| Error::new_err("no such board"))?;
        arrays::codes(py, episode.board().view())
    }

    /// Every board's exact risks.
    fn risks<'py>(&self, py: Python<'py>, threads: usize) -> PyResult<Bound<'py, PyArray3<f32>>> {
        let episodes = &mut *self.episodes.turn(py)?;
        let cells = self.size().cell_count() as usize;
        let mut risks = arrays::room(episodes.len(), cells)?;
        risks.resize(episodes.len() * cells, f32::NAN);
        let jobs = episodes.iter_mut().zip(risks.chunks_exact_mut(cells));
        let label = |solver: &mut Solver, job: (&mut Episode, &mut [f32]), cancel: Cancel<'_>| {
            let (episode, risks) = job;
            episode.risks(&self.rules, solver, risks, cancel)
        };
        detached(py, |cancel| threads::share(threads, jobs, Solver::new, label, cancel))?;
        let [height, width] = arrays::shape(self.size());
        arrays::array(py, risks, [episodes.len(), height, width])
    }

    /// The bot's action on each board, or 0 where the game is over.
    fn bot_actions<'py>(
        &self,
        py: Python<'py>,
        strength: &str,
        threads: usize,
    ) -> PyResult<Each<'py, i64>> {
        let episodes = &mut *self.episodes.turn(py)?;
        let strength = strength.parse().or_raise()?;
        let mut actions = arrays::room(episodes.len(), 1)?;
        actions.resize(episodes.len(), 0);
        let jobs = episodes.iter_mut().zip(&mut actions);
        let choose = |bot: &mut Bot, job: (&mut Episode, &mut i64), cancel: Cancel<'_>| {
            let (episode, action) = job;
            let board = episode.board();
            let choice = bot.choose_with(board.view(), cancel).or_raise()?;
            let index = choice.and_then(|choice| board.size().index_of(choice.pos()));
            *action = index.unwrap_or(0) as i64;
            Ok(())
        };
        detached(py, |cancel| {
            threads::share(threads, jobs, || Bot::new(strength), choose, cancel)
        })?;
        Ok(PyArray1::from_vec(py, actions))
    }

    /// Tree search copies often, and this is far quicker than a pickle.
    fn __deepcopy__(&self, memo: &Bound<'_, PyAny>) -> PyResult<Self> {
        let py = memo.py();
        let episodes = &*self.episodes.turn(py)?;
        let mut copies = arrays::room(episodes.len(), 1)?;
        for episode in episodes.iter() {
            copies.push(episode.try_clone()?);
        }
        Ok(Self {
            settings: self.settings.clone(),
            rules: self.rules.clone(),
            episodes: Shared::new(copies),
            observer: Observer::default(),
        })
    }

    fn __getnewargs_ex__<'py>(&self, py: Python<'py>) -> PyResult<((usize,), Bound<'py, PyDict>)> {
        let episodes = &*self.episodes.turn(py)?;
        let options = PyDict::new(py);
        options.set_item("shape", self.shape())?;
        options.set_item("mines", self.mines())?;
        options.set_item("first_click", self.settings.first_click.name())?;
        options.set_item("no_guess", self.settings.no_guess)?;
        options.set_item("difficulty", self.settings.difficulty.map(|grade| grade.name()))?;
        options.set_item("guesses_only", self.rules.guesses_only)?;
        options.set_item("max_episode_steps", self.rules.max_steps)?;
        Ok(((episodes.len(),), options))
    }

    fn __getstate__(&self, py: Python<'_>) -> PyResult<Vec<Saved<Layout>>> {
        let episodes = &mut *self.episodes.turn(py)?;
        episodes.iter_mut().map(Episode::save).collect()
    }

    fn __setstate__(&self, py: Python<'_>, state: Vec<Saved<Bound<'_, Layout>>>) -> PyResult<()> {
        let episodes = &mut *self.episodes.turn(py)?;
        for (episode, saved) in episodes.iter_mut().zip(state) {
            let (seed, next_seed, steps, layout, cells) = saved;
            let layout = layout.as_ref().map(|layout| &layout.get().0);
            episode.restore((seed, next_seed, steps, layout, cells))?;
        }
        Ok(())
    }
}
