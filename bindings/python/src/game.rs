//! A game in play.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use minesweeper::mouse::{CELL_SIZE, Input, Point};
use minesweeper::replay::Review;
use minesweeper::solver::Solver;
use minesweeper::{Cell, Move, Outcome, Pos, State, game, generate, report};
use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::pybacked::PyBackedBytes;
use pyo3::types::{IntoPyDict, PyBytes};

use crate::board::marking;
use crate::clock::now;
use crate::errors::{Error, Exception, Raise};
use crate::interrupt::{Length, abandonable, changing, interruptible, until};
use crate::layout::Layout;
use crate::position::Position;
use crate::replay::Replay;
use crate::results::{self, Object, record};
use crate::shape::Shape;
use crate::turn::{Shared, Turn};
use crate::{arrays, cells, settings, topic};

/// A board with a clock, undo, hints, an ID and saves.
///
/// The arguments are those of `deal`. `guesses` is "classic", "forgiving" or "strict".
#[pyclass(frozen, module = "minesweeper")]
pub struct Game {
    game: Shared<game::Game>,
    /// The `Limits.steps` that it was opened with, which a save does not hold.
    step_limit: Option<u64>,
}

impl From<game::Game> for Game {
    /// For a game that was made here, and so has no limit.
    fn from(game: game::Game) -> Self {
        Self::opened(game, Some(u64::MAX))
    }
}

/// How long the game's next move may take, with a hint for it or a search for its mines.
pub fn move_length(game: &game::Game) -> Length {
    let settings = game.settings();
    if game.state() == State::Undealt && (settings.no_guess || settings.bbbv.is_some()) {
        return Length::Long;
    }
    Length::of_question(settings.size.cell_count(), None)
}

/// Runs `work`, which makes or plans one move.
///
/// Ctrl-C in a search for the mines changes nothing. Later moves are too many to copy a huge game
/// for each, so one that is interrupted keeps the turn, and ends within the solver's budget.
pub fn one_move<T: Send + 'static>(
    py: Python<'_>,
    mut game: Turn<game::Game>,
    length: Length,
    work: impl Send + 'static + FnOnce(&mut game::Game) -> Result<T, game::Error>,
) -> PyResult<T> {
    if game.state() == State::Undealt {
        return changing(py, length, &mut *game, copy, |game, _| work(game));
    }
    let mut game = game.hand_over();
    abandonable(py, length, move |_| work(&mut game))
}

pub fn copy(game: &game::Game) -> PyResult<game::Game> {
    game.try_clone().or_raise()
}

impl Game {
    pub fn opened(game: game::Game, step_limit: Option<u64>) -> Self {
        Self { game: Shared::new(game), step_limit }
    }

    pub fn turn(&self, py: Python<'_>) -> PyResult<Turn<game::Game>> {
        self.game.turn(py)
    }

    /// Asks the solver about the game, within `budget`.
    fn ask<T: Send + 'static, E: Exception + Send + 'static>(
        &self,
        py: Python<'_>,
        budget: Option<u64>,
        question: impl Send + 'static + FnOnce(&mut game::Game, &mut Solver) -> Result<T, E>,
    ) -> PyResult<T> {
        let game = &mut *self.turn(py)?;
        let length = Length::of_question(game.settings().size.cell_count(), budget);
        changing(py, length, game, copy, move |game, _| {
            question(game, &mut settings::solver(budget))
        })
    }

    fn play(&self, py: Python<'_>, action: Move) -> PyResult<&'static str> {
        let mut game = self.turn(py)?;
        if let (Move::Reveal(pos), State::Undealt) = (action, game.state())
            && game.view().cell(pos) != Some(Cell::Flag)
        {
            return deal_and(py, &mut game, pos, |dealt| dealt.play(action, now()))
                .map(Outcome::name);
        }
        let opens = matches!(action, Move::Reveal(_) | Move::Chord(_));
        let is_judged = opens && game.settings().guesses != game::Guesses::Classic;
        let length = if is_judged { move_length(&game) } else { Length::Short };
        one_move(py, game, length, move |game| game.play(action, now())).map(Outcome::name)
    }
}

/// Deals for `start` and makes the first move. It works on a copy, in case that move fails.
fn deal_and<T: Send>(
    py: Python<'_>,
    game: &mut game::Game,
    start: Pos,
    first_move: impl Send + FnOnce(&mut game::Game) -> Result<T, game::Error>,
) -> PyResult<T> {
    interruptible(py, |cancel| {
        let mut dealt = game.try_clone()?;
        dealt.deal_with(start, generate::DEFAULT_BUDGET, until(cancel))?;
        let outcome = first_move(&mut dealt)?;
        *game = dealt;
        Ok::<_, game::Error>(outcome)
    })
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
        game::Game::new(settings, settings::seed_or_random(seed)?).map(Self::from).or_raise()
    }

    /// The game that an `id` names, before its first move. Begin at its `start`.
    #[staticmethod]
    #[pyo3(signature = (id, *, limits=None))]
    fn from_id(id: &str, limits: Option<&Bound<'_, PyAny>>) -> PyResult<Self> {
        let game = game::Game::from_id_within(id, settings::limits(limits)?).or_raise()?;
        Ok(Self::opened(game, settings::step_limit(limits)?))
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
        game::Game::from_setup(setup).map(Self::from).or_raise()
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
    fn from_position(py: Python<'_>, position: Py<Position>, lives: u32) -> PyResult<Self> {
        let length = Length::on_board(position.get().0.view().size(), None);
        let mut setup = abandonable(py, length, move |_| {
            game::Setup::from_position(position.get().0.view(), &mut Solver::new())
        })?;
        setup.lives = lives;
        game::Game::from_setup(setup).map(Self::from).or_raise()
    }

    /// The game that `save` wrote. The time in between does not count.
    #[staticmethod]
    #[pyo3(signature = (save, *, limits=None))]
    fn load(
        py: Python<'_>,
        save: Py<PyBytes>,
        limits: Option<&Bound<'_, PyAny>>,
    ) -> PyResult<Self> {
        let step_limit = settings::step_limit(limits)?;
        let limits = settings::limits(limits)?;
        let save = PyBackedBytes::from(save.into_bound(py));
        let length = Length::of_file(save.len());
        let game = abandonable(py, length, move |_| game::Game::load_within(&save, now(), limits))?;
        Ok(Self::opened(game, step_limit))
    }

    /// The whole game, as bytes that every later release will `load`.
    fn save(&self, py: Python<'_>) -> PyResult<Vec<u8>> {
        self.turn(py)?.save(now()).or_raise()
    }

    /// Whether the mines are the seed's: "genuine", "forged", "unseeded" or "undecided".
    #[pyo3(signature = (*, limits=None))]
    fn verify(&self, py: Python<'_>, limits: Option<&Bound<'_, PyAny>>) -> PyResult<&'static str> {
        let limits = settings::limits(limits)?;
        // It checks a copy, so that the game is free at once after Ctrl-C.
        let game = self.turn(py)?.try_clone().or_raise()?;
        Ok(abandonable(py, Length::Long, move |_| game.verify_within(limits))?.name())
    }

    /// As for `Board.reveal`. The first starts the clock.
    fn reveal(&self, py: Python<'_>, x: u32, y: u32) -> PyResult<&'static str> {
        self.play(py, Move::Reveal(Pos::new(x, y)))
    }

    /// As for `Board.reveal_all`, but each cell is a click of its own, which is recorded, judged and
    /// undone like any other. If a guess cannot be judged, the reveals before it stand.
    fn reveal_all(&self, py: Python<'_>, cells: &Bound<'_, PyAny>) -> PyResult<&'static str> {
        // Reading the cells may run the caller's code, which may use the game.
        let size = self.turn(py)?.settings().size;
        let cells = cells::read(cells, size)?;
        let game = self.turn(py)?;
        let is_judged = game.settings().guesses != game::Guesses::Classic;
        let length = match move_length(&game) {
            Length::Short if is_judged => Length::on_board(size, None),
            length => length,
        };
        one_move(py, game, length, move |game| game.reveal_all(&cells, now())).map(Outcome::name)
    }

    /// As for `Board.chord`.
    fn chord(&self, py: Python<'_>, x: u32, y: u32) -> PyResult<&'static str> {
        self.play(py, Move::Chord(Pos::new(x, y)))
    }

    /// As for `Board.flag_round`.
    fn flag_round(&self, py: Python<'_>, x: u32, y: u32) -> PyResult<&'static str> {
        self.play(py, Move::FlagRound(Pos::new(x, y)))
    }

    /// Reveals `start` for the player, and leaves the clock waiting. None if there is none to open.
    fn open_start(&self, py: Python<'_>) -> PyResult<Option<&'static str>> {
        let mut game = self.turn(py)?;
        let open = |game: &mut game::Game| game.open_start(now());
        let outcome = match game.start() {
            Some(start)
                if game.state() == State::Undealt
                    && game.view().cell(start) != Some(Cell::Flag) =>
            {
                deal_and(py, &mut game, start, open)?
            }
            _ => open(&mut game).or_raise()?,
        };
        Ok(outcome.map(Outcome::name))
    }

    /// As for `Board.mark`.
    #[pyo3(signature = (x, y, mark=None))]
    fn mark(&self, py: Python<'_>, x: u32, y: u32, mark: Option<&str>) -> PyResult<&'static str> {
        self.play(py, marking(x, y, mark)?)
    }

    /// Follows the two-button mouse, and returns the outcome if that made a move.
    ///
    /// `input` is an `Input`. The pointer is measured in cells, so (2.5, 0.5) is the middle of the
    /// third, and it may be off the board.
    fn mouse(&self, py: Python<'_>, input: u8, x: f64, y: f64) -> PyResult<Option<&'static str>> {
        let unknown = || Error::new_err(format!("{input} is no Input"));
        let input = Input::from_code(input).ok_or_else(unknown)?;
        if !x.is_finite() || !y.is_finite() {
            return Err(Error::new_err("the pointer's x and y must be finite"));
        }
        let pixels = |cells: f64| (cells * f64::from(CELL_SIZE)).floor() as i32;
        let point = Point::new(pixels(x), pixels(y));
        let game = self.turn(py)?;
        let length = if input == Input::Move { Length::Short } else { move_length(&game) };
        let outcome = one_move(py, game, length, move |game| game.mouse(input, point, now()))?;
        Ok(outcome.map(Outcome::name))
    }

    /// Puts every button up without a move, as when the window loses the focus.
    fn cancel_mouse(&self, py: Python<'_>) -> PyResult<()> {
        self.turn(py)?.cancel_mouse(now());
        Ok(())
    }

    /// The (x, y) of each cell to draw as pressed.
    #[getter]
    fn pressed(&self, py: Python<'_>) -> PyResult<Vec<(u32, u32)>> {
        Ok(self.turn(py)?.pressed_cells().map(Pos::into).collect())
    }

    /// Takes back the last move, and tells whether there was one.
    fn undo(&self, py: Python<'_>) -> PyResult<bool> {
        Ok(self.turn(py)?.undo(now()).or_raise()?.is_some())
    }

    /// Makes the last undone move again, and tells whether there was one.
    fn redo(&self, py: Python<'_>) -> PyResult<bool> {
        Ok(self.turn(py)?.redo(now()).or_raise()?.is_some())
    }

    /// Stops the clock. Moves raise until `resume`.
    fn pause(&self, py: Python<'_>) -> PyResult<()> {
        self.turn(py)?.pause(now());
        Ok(())
    }

    /// Ends a pause.
    fn resume(&self, py: Python<'_>) -> PyResult<()> {
        self.turn(py)?.resume(now());
        Ok(())
    }

    /// Whether it is between `pause` and `resume`.
    #[getter]
    fn paused(&self, py: Python<'_>) -> PyResult<bool> {
        Ok(self.turn(py)?.is_paused())
    }

    /// A safe cell with its reason, or else the best guess. None once the game is over.
    fn hint<'py>(&self, py: Python<'py>) -> Object<'py> {
        results::hint(py, self.ask(py, None, |game, solver| game.hint(solver))?)
    }

    /// As for `Solution.explain`. Any answer marks a game that is not over as assisted.
    #[pyo3(signature = (topic, *, budget=None))]
    fn explain<'py>(&self, topic: &Bound<'py, PyAny>, budget: Option<u64>) -> Object<'py> {
        let py = topic.py();
        let topic = topic::read(topic)?;
        let explanation = self.ask(py, budget, move |game, solver| game.explain(solver, topic))?;
        results::explanation(py, explanation)
    }

    /// The chance that revealing each cell hits a mine, by the game's first-click rule and its
    /// policy on guesses. It marks a game that is not over as assisted.
    #[pyo3(signature = (*, budget=None))]
    fn odds<'py>(&self, py: Python<'py>, budget: Option<u64>) -> Object<'py> {
        let odds = self.ask(py, budget, |game, solver| game.risks(solver))?;
        let risks = arrays::grid(py, odds.size(), arrays::risks(&odds))?;
        record!(py, Odds { risks: risks, exact: odds.is_exact() })
    }

    /// The time, the clicks and the 3BV so far. The total `bbbv` is 0 until the game is over.
    fn scores<'py>(&self, py: Python<'py>) -> Object<'py> {
        results::dataclass(py, "Scores", &report::Scores::new(&self.turn(py)?.scores(now())))
    }

    /// The guesses so far, and how lucky they were. It may take five times `budget` steps.
    #[pyo3(signature = (*, budget=None))]
    fn review<'py>(&self, py: Python<'py>, budget: Option<u64>) -> Object<'py> {
        let solver = settings::solver(budget);
        let game = &*self.turn(py)?;
        results::review(
            py,
            interruptible(py, |cancel| Review::of_game_with(game, &solver, cancel))?,
        )
    }

    /// The game so far as a replay, which other programs can open. It holds the hidden mines.
    fn replay(&self, py: Python<'_>) -> PyResult<Replay> {
        Replay::of_game(&*self.turn(py)?)
    }

    /// A short name for this board. None before the first reveal.
    #[getter]
    fn id(&self, py: Python<'_>) -> PyResult<Option<String>> {
        match self.turn(py)?.id() {
            Err(game::Error::NoIdYet) => Ok(None),
            id => id.map(Some).or_raise(),
        }
    }

    /// None for a game on given mines.
    #[getter]
    fn seed(&self, py: Python<'_>) -> PyResult<Option<u64>> {
        Ok(self.turn(py)?.seed())
    }

    /// The (x, y) that the mines are placed for, once that is known.
    #[getter]
    fn start(&self, py: Python<'_>) -> PyResult<Option<(u32, u32)>> {
        Ok(self.turn(py)?.start().map(Pos::into))
    }

    /// The (x, y) of each cell that was open before the first move.
    #[getter]
    fn givens(&self, py: Python<'_>) -> PyResult<Vec<(u32, u32)>> {
        Ok(self.turn(py)?.givens().map(Pos::into).collect())
    }

    /// The lives that it began with.
    #[getter]
    fn lives(&self, py: Python<'_>) -> PyResult<u32> {
        Ok(self.turn(py)?.settings().lives)
    }

    /// Each mine that is hit costs a life, and the last ends the game.
    #[getter]
    fn lives_left(&self, py: Python<'_>) -> PyResult<u32> {
        Ok(self.turn(py)?.view().lives_left())
    }

    /// The mines, hidden ones included. None until they are dealt.
    #[getter]
    fn layout(&self, py: Python<'_>) -> PyResult<Option<Layout>> {
        self.turn(py)?.layout().map(Layout::copied).transpose()
    }

    /// Whether the player has had an undo, or help from the solver or the bot.
    #[getter]
    fn assisted(&self, py: Python<'_>) -> PyResult<bool> {
        Ok(self.turn(py)?.is_assisted())
    }

    /// Equal games have the same rules and history, so a game equals its loaded save. The time since
    /// the last move and the limits are left out.
    fn __eq__(&self, py: Python<'_>, other: &Self) -> PyResult<bool> {
        // One turn at a time, or `a == b` and `b == a` could wait for each other.
        let ours = self.turn(py)?.try_clone().or_raise()?;
        let theirs = other.turn(py)?;
        Ok(ours.settings() == theirs.settings()
            && ours.seed() == theirs.seed()
            && ours.start() == theirs.start()
            && ours.layout() == theirs.layout()
            && ours.givens().eq(theirs.givens())
            && ours.is_assisted() == theirs.is_assisted()
            && ours.is_paused() == theirs.is_paused()
            && ours.record().eq(theirs.record()))
    }

    fn __hash__(&self, py: Python<'_>) -> PyResult<u64> {
        let game = self.turn(py)?;
        // No move may change the hash. A seed's mines come late, and a policy on guesses moves them.
        let is_fixed = game.seed().is_none() && game.settings().guesses == game::Guesses::Classic;
        let origin = (game.seed(), game.layout().filter(|_| is_fixed));
        Ok(BuildHasherDefault::<DefaultHasher>::new().hash_one(origin))
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<(Bound<'py, PyAny>, (Vec<u8>,))> {
        let steps = [("steps", self.step_limit)].into_py_dict(py)?;
        let limits = py.import("minesweeper")?.call_method("Limits", (), Some(&steps))?;
        let options = [("limits", limits)].into_py_dict(py)?;
        let load = py.get_type::<Self>().getattr("load")?;
        let load = py.import("functools")?.call_method("partial", (load,), Some(&options))?;
        Ok((load, (self.save(py)?,)))
    }
}
