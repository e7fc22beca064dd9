//! A game in play.

use std::sync::LazyLock;
use std::time::Instant;

use minesweeper::replay::Review;
use minesweeper::solver::Solver;
use minesweeper::{Cell, Move, Outcome, Pos, State, game, generate, report};
use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::types::IntoPyDict;

use crate::board::marking;
use crate::errors::Raise;
use crate::interrupt::{interruptible, until};
use crate::layout::Layout;
use crate::position::Position;
use crate::replay::Replay;
use crate::results::{self, Object, record};
use crate::shape::Shape;
use crate::{arrays, settings, topic};

pub fn now() -> u64 {
    static ORIGIN: LazyLock<Instant> = LazyLock::new(Instant::now);
    ORIGIN.elapsed().as_millis() as u64
}

/// A board with a clock, undo, hints, an ID and saves.
///
/// The arguments are those of `deal`. `guesses` is "classic", "forgiving" or "strict".
#[pyclass(module = "minesweeper")]
pub struct Game(pub game::Game);

impl Game {
    pub fn play(&mut self, py: Python<'_>, action: Move) -> PyResult<&'static str> {
        let game = &mut self.0;
        let outcome = interruptible(py, |cancel| {
            if let (Move::Reveal(pos), State::Undealt) = (action, game.state())
                && game.view().cell(pos) != Some(Cell::Flag)
            {
                // Only a deal can be cancelled. It is made on a copy, in case the move then fails.
                let mut dealt = game.try_clone()?;
                dealt.deal_with(pos, generate::DEFAULT_BUDGET, until(cancel))?;
                let outcome = dealt.play(action, now())?;
                *game = dealt;
                return Ok(outcome);
            }
            game.play(action, now())
        });
        outcome.map(Outcome::name)
    }
}

#[pymethods]
impl Game {
    #[new]
    #[pyo3(signature = (
        level=None, *, width=None, height=None, shape=None, mines=None, seed=None,
        first_click="safe", no_guess=false, difficulty=None, bbbv=None, guesses="classic",
        question_marks=false, lives=1,
    ))]
    fn new(
        level: Option<&str>,
        width: Option<u32>,
        height: Option<u32>,
        shape: Option<&Shape>,
        mines: Option<u32>,
        seed: Option<u64>,
        first_click: &str,
        no_guess: bool,
        difficulty: Option<&str>,
        bbbv: Option<(u32, u32)>,
        guesses: &str,
        question_marks: bool,
        lives: u32,
    ) -> PyResult<Self> {
        let mut settings = settings::board(level, [width, height, mines], shape, first_click)?;
        settings::demand(&mut settings, no_guess, difficulty, bbbv)?;
        settings.question_marks = question_marks;
        settings.lives = lives;
        settings.guesses = guesses.parse().or_raise()?;
        game::Game::new(settings, settings::seed_or_random(seed)?).map(Self).or_raise()
    }

    /// The game that an `id` names, before its first move. Begin at its `start`.
    #[staticmethod]
    #[pyo3(signature = (id, *, limits=None))]
    fn from_id(id: &str, limits: Option<&Bound<'_, PyAny>>) -> PyResult<Self> {
        game::Game::from_id_within(id, settings::limits(limits)?).map(Self).or_raise()
    }

    /// A game on these mines, with exactly the (x, y) of `givens` open.
    #[staticmethod]
    #[pyo3(signature = (layout, start=None, *, lives=1, givens=Vec::new()))]
    fn from_layout(
        layout: &Layout,
        start: Option<(u32, u32)>,
        lives: u32,
        givens: Vec<(u32, u32)>,
    ) -> PyResult<Self> {
        let mut setup = game::Setup::new(layout.0.try_clone().or_raise()?);
        setup.start = start.map(Pos::from);
        setup.lives = lives;
        setup.givens = givens.into_iter().map(Pos::from).collect();
        game::Game::from_setup(setup).map(Self).or_raise()
    }

    /// A game on the solution of a `Puzzle`, with its givens open.
    #[staticmethod]
    #[pyo3(signature = (puzzle, *, lives=1))]
    fn from_puzzle(puzzle: &Bound<'_, PyAny>, lives: u32) -> PyResult<Self> {
        if !puzzle.is_instance(&puzzle.py().import("minesweeper.results")?.getattr("Puzzle")?)? {
            return Err(PyTypeError::new_err("puzzle must be a Puzzle, as make_puzzle gives"));
        }
        let layout = puzzle.getattr("layout")?.cast_into::<Layout>()?;
        Self::from_layout(layout.get(), None, lives, puzzle.getattr("givens")?.extract()?)
    }

    /// Like `from_puzzle`, for a position with exactly one solution, such as a puzzle that was read.
    #[staticmethod]
    #[pyo3(signature = (position, *, lives=1))]
    fn from_position(py: Python<'_>, position: &Position, lives: u32) -> PyResult<Self> {
        let solve = || game::Setup::from_position(position.0.view(), &mut Solver::new());
        let mut setup = py.detach(solve).or_raise()?;
        setup.lives = lives;
        game::Game::from_setup(setup).map(Self).or_raise()
    }

    /// The game that `save` wrote. The time in between does not count.
    #[staticmethod]
    #[pyo3(signature = (save, *, limits=None))]
    fn load(py: Python<'_>, save: &[u8], limits: Option<&Bound<'_, PyAny>>) -> PyResult<Self> {
        let limits = settings::limits(limits)?;
        py.detach(|| game::Game::load_within(save, now(), limits)).map(Self).or_raise()
    }

    /// The whole game, as bytes that every later release will `load`.
    fn save(&self) -> PyResult<Vec<u8>> {
        self.0.save(now()).or_raise()
    }

    /// Whether the mines are the seed's: "genuine", "forged", "unseeded" or "undecided".
    #[pyo3(signature = (*, limits=None))]
    fn verify(&self, py: Python<'_>, limits: Option<&Bound<'_, PyAny>>) -> PyResult<&'static str> {
        let limits = settings::limits(limits)?;
        Ok(py.detach(|| self.0.verify_within(limits)).or_raise()?.name())
    }

    /// As for `Board.reveal`. The first starts the clock.
    fn reveal(&mut self, py: Python<'_>, x: u32, y: u32) -> PyResult<&'static str> {
        self.play(py, Move::Reveal(Pos::new(x, y)))
    }

    /// As for `Board.chord`.
    fn chord(&mut self, py: Python<'_>, x: u32, y: u32) -> PyResult<&'static str> {
        self.play(py, Move::Chord(Pos::new(x, y)))
    }

    /// As for `Board.flag_round`.
    fn flag_round(&mut self, py: Python<'_>, x: u32, y: u32) -> PyResult<&'static str> {
        self.play(py, Move::FlagRound(Pos::new(x, y)))
    }

    /// Reveals `start` for the player, and leaves the clock waiting. None if there is none to open.
    fn open_start(&mut self, py: Python<'_>) -> PyResult<Option<&'static str>> {
        Ok(py.detach(|| self.0.open_start(now())).or_raise()?.map(Outcome::name))
    }

    /// As for `Board.mark`.
    #[pyo3(signature = (x, y, mark=None))]
    fn mark(
        &mut self,
        py: Python<'_>,
        x: u32,
        y: u32,
        mark: Option<&str>,
    ) -> PyResult<&'static str> {
        self.play(py, marking(x, y, mark)?)
    }

    /// Takes back the last move, and tells whether there was one.
    fn undo(&mut self) -> PyResult<bool> {
        Ok(self.0.undo(now()).or_raise()?.is_some())
    }

    /// Makes the last undone move again, and tells whether there was one.
    fn redo(&mut self) -> PyResult<bool> {
        Ok(self.0.redo(now()).or_raise()?.is_some())
    }

    /// Stops the clock. Moves raise until `resume`.
    fn pause(&mut self) {
        self.0.pause(now());
    }

    /// Ends a pause.
    fn resume(&mut self) {
        self.0.resume(now());
    }

    /// A safe cell with its reason, or else the best guess. None once the game is over.
    fn hint<'py>(&mut self, py: Python<'py>) -> Object<'py> {
        results::hint(py, py.detach(|| self.0.hint(&mut Solver::new())).or_raise()?)
    }

    /// As for `Solution.explain`. Any answer marks a game that is not over as assisted.
    #[pyo3(signature = (topic, *, budget=None))]
    fn explain<'py>(&mut self, topic: &Bound<'py, PyAny>, budget: Option<u64>) -> Object<'py> {
        let py = topic.py();
        let topic = topic::read(topic)?;
        let explanation = py.detach(|| self.0.explain(&mut settings::solver(budget), topic));
        results::explanation(py, explanation.or_raise()?)
    }

    /// The chance that revealing each cell hits a mine, by the game's first-click rule and its
    /// policy on guesses. It marks a game that is not over as assisted.
    #[pyo3(signature = (*, budget=None))]
    fn odds<'py>(&mut self, py: Python<'py>, budget: Option<u64>) -> Object<'py> {
        let odds = py.detach(|| self.0.risks(&settings::solver(budget))).or_raise()?;
        let risks = arrays::grid(py, odds.size(), arrays::risks(&odds))?;
        record!(py, Odds { risks: risks, exact: odds.is_exact() })
    }

    /// The time, the clicks and the 3BV so far. The total `bbbv` is 0 until the game is over.
    fn scores<'py>(&self, py: Python<'py>) -> Object<'py> {
        results::dataclass(py, "Scores", &report::Scores::new(&self.0.scores(now())))
    }

    /// The guesses so far, and how lucky they were. It may take five times `budget` steps.
    #[pyo3(signature = (*, budget=None))]
    fn review<'py>(&self, py: Python<'py>, budget: Option<u64>) -> Object<'py> {
        let solver = settings::solver(budget);
        results::review(
            py,
            interruptible(py, |cancel| Review::of_game_with(&self.0, &solver, cancel))?,
        )
    }

    /// The longest pauses and the wasted clicks, and for a win the fewest clicks that were found.
    #[pyo3(signature = (*, budget=None))]
    fn pace<'py>(this: &Bound<'py, Self>, budget: Option<u64>) -> Object<'py> {
        crate::pace::of(this.as_any(), budget)
    }

    /// The game so far as a replay, which other programs can open. It holds the hidden mines.
    fn replay(&self) -> PyResult<Replay> {
        Replay::of_game(&self.0)
    }

    /// A short name for this board. None before the first reveal.
    #[getter]
    fn id(&self) -> PyResult<Option<String>> {
        match self.0.id() {
            Err(game::Error::NoIdYet) => Ok(None),
            id => id.map(Some).or_raise(),
        }
    }

    /// None for a game on given mines.
    #[getter]
    fn seed(&self) -> Option<u64> {
        self.0.seed()
    }

    /// The (x, y) that the mines are placed for, once that is known.
    #[getter]
    fn start(&self) -> Option<(u32, u32)> {
        self.0.start().map(Pos::into)
    }

    /// The (x, y) of each cell that was open before the first move.
    #[getter]
    fn givens(&self) -> Vec<(u32, u32)> {
        self.0.givens().map(Pos::into).collect()
    }

    /// The lives that it began with.
    #[getter]
    fn lives(&self) -> u32 {
        self.0.settings().lives
    }

    /// Each mine that is hit costs a life, and the last ends the game.
    #[getter]
    fn lives_left(&self) -> u32 {
        self.0.view().lives_left()
    }

    /// The mines, hidden ones included. None until they are dealt.
    #[getter]
    fn layout(&self) -> PyResult<Option<Layout>> {
        self.0.layout().map(Layout::copied).transpose()
    }

    /// Whether the player has had an undo, or help from the solver or the bot.
    #[getter]
    fn assisted(&self) -> bool {
        self.0.is_assisted()
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<(Bound<'py, PyAny>, (Vec<u8>,))> {
        // The default limit on steps is for strangers' saves, and would refuse a copy a long deal.
        let steps = [("steps", u64::MAX)].into_py_dict(py)?;
        let limits = py.import("minesweeper")?.call_method("Limits", (), Some(&steps))?;
        let options = [("limits", limits)].into_py_dict(py)?;
        let load = py.get_type::<Self>().getattr("load")?;
        let load = py.import("functools")?.call_method("partial", (load,), Some(&options))?;
        Ok((load, (self.save()?,)))
    }
}
