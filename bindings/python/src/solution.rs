//! The solver.

use std::hash::{DefaultHasher, Hasher};

use minesweeper::solver::{self, Solved, Solver};
use minesweeper::{Cell, DynBoard, Pos, Position, Snapshot, State, View};
use numpy::PyArray3;
use pyo3::IntoPyObjectExt;
use pyo3::prelude::*;

use crate::arrays::{self, Grid};
use crate::board::Board;
use crate::equality::shows_the_same;
use crate::errors::Raise;
use crate::interrupt::interruptible;
use crate::results::{self, Object, pairs, record};
use crate::settings::{self, seed_or_random};
use crate::topic;
use crate::turn::Shared;
use crate::view::{Viewed, describe};

/// Solves what a player sees of a `Board`, a `Game` or a `Position`.
///
/// `budget` bounds the steps of each call. With `trust_flags`, a flag counts as a mine. Raises
/// `ImpossibleError` if no layout fits. It knows nothing of a game's rules, which `Game.odds` follows.
#[pyfunction]
#[pyo3(signature = (board, *, budget=None, trust_flags=false))]
pub fn solve(
    py: Python<'_>,
    board: Viewed<'_>,
    budget: Option<u64>,
    trust_flags: bool,
) -> PyResult<Solution> {
    let solver = settings::solver(budget).with_trusted_flags(trust_flags);
    Solution::new(py, board.consult()?, solver, Conditions::default())
}

/// The cells that are taken to be safe, and to be mines.
#[derive(Clone, Default, PartialEq)]
struct Conditions {
    safe: Vec<(u32, u32)>,
    mines: Vec<(u32, u32)>,
}

impl Conditions {
    fn and(&self, safe: &[(u32, u32)], mines: &[(u32, u32)]) -> Self {
        Self { safe: [&self.safe, safe].concat(), mines: [&self.mines, mines].concat() }
    }

    fn apply<'a>(&self, solved: Solved<'a>) -> Result<Solved<'a>, solver::Error> {
        let solved = self.safe.iter().copied().try_fold(solved, Solved::given_safe)?;
        self.mines.iter().copied().try_fold(solved, Solved::given_mine)
    }
}

/// What `solve` found. If it is not `exact`, the risks are estimates and what cannot be estimated
/// raises `BudgetError`.
#[pyclass(frozen, module = "minesweeper")]
pub struct Solution {
    /// It holds the solution.
    solver: Shared<Solver>,
    budget: u64,
    trust_flags: bool,
    seen: Snapshot,
    conditions: Conditions,
}

impl Solution {
    fn new(
        py: Python<'_>,
        seen: Snapshot,
        solver: Solver,
        conditions: Conditions,
    ) -> PyResult<Self> {
        let solution = Self {
            budget: solver.budget(),
            trust_flags: solver.trusts_flags(),
            solver: Shared::new(solver),
            seen,
            conditions,
        };
        solution.ask(py, |_| Ok(()))?;
        Ok(solution)
    }

    /// A solver with the same settings, for work that would replace the solution.
    fn spare_solver(&self) -> Solver {
        Solver::new().with_budget(self.budget).with_trusted_flags(self.trust_flags)
    }

    /// Solves only if the solver does not hold the solution already.
    fn ask<T: Send>(
        &self,
        py: Python<'_>,
        question: impl Send + FnOnce(Solved<'_>) -> Result<T, solver::Error>,
    ) -> PyResult<T> {
        let solver = &mut *self.solver.turn(py)?;
        interruptible(py, |cancel| match solver.solved() {
            Some(solved) => question(solved.with_cancel(cancel)),
            None => question(self.conditions.apply(solver.solve_with(self.seen.view(), cancel)?)?),
        })
    }
}

#[pymethods]
impl Solution {
    /// Whether the budget was enough.
    #[getter]
    fn exact(&self, py: Python<'_>) -> PyResult<bool> {
        self.ask(py, |solved| Ok(solved.is_exact()))
    }

    /// A new array of each cell's chance of a mine, at [y, x]. An open cell or a hole has NaN.
    #[getter]
    fn risks<'py>(&self, py: Python<'py>) -> PyResult<Grid<'py, f64>> {
        let odds = self.ask(py, |solved| solved.probabilities())?;
        arrays::grid(py, odds.size(), arrays::risks(&odds))
    }

    /// The (x, y) of each hidden cell that is proved safe.
    #[getter]
    fn safe(&self, py: Python<'_>) -> PyResult<Vec<(u32, u32)>> {
        self.ask(py, |solved| Ok(pairs(solved.deductions()?.safe())))
    }

    /// The (x, y) of each cell that is proved a mine.
    #[getter]
    fn mines(&self, py: Python<'_>) -> PyResult<Vec<(u32, u32)>> {
        self.ask(py, |solved| Ok(pairs(solved.deductions()?.mines())))
    }

    /// The number of layouts that fit. Past a float's range it is infinite: use `layouts_log10`.
    #[getter]
    fn layouts(&self, py: Python<'_>) -> PyResult<f64> {
        self.ask(py, |solved| Ok(solved.layouts()?.to_f64()))
    }

    /// The base-10 logarithm of the number of layouts that fit.
    #[getter]
    fn layouts_log10(&self, py: Python<'_>) -> PyResult<f64> {
        self.ask(py, |solved| Ok(solved.layouts()?.log10()))
    }

    /// The solution of only those layouts in which each (x, y) of `safe` is safe and each of `mines`
    /// a mine. Raises `ImpossibleError` if there are none.
    ///
    /// `hint` and `explain` rest on what the position shows, and so ignore these conditions.
    #[pyo3(signature = (*, safe=Vec::new(), mines=Vec::new()))]
    fn given(
        &self,
        py: Python<'_>,
        safe: Vec<(u32, u32)>,
        mines: Vec<(u32, u32)>,
    ) -> PyResult<Self> {
        let seen = Snapshot::from_view(self.seen.view()).or_raise()?;
        Self::new(py, seen, self.spare_solver(), self.conditions.and(&safe, &mines))
    }

    /// The safe cell with the simplest reason, or else the best guess. None if the game is over.
    fn hint<'py>(&self, py: Python<'py>) -> Object<'py> {
        let mut solver = self.spare_solver();
        results::hint(py, interruptible(py, |cancel| solver.hint_with(self.seen.view(), cancel))?)
    }

    /// The steps that settle a cell, or None if it is not certain.
    ///
    /// `topic` is its (x, y), or "mine" for the unflagged mine that is easiest to prove, or
    /// "wrong-flag" for the flag that is easiest to prove wrong.
    fn explain<'py>(&self, py: Python<'py>, topic: &Bound<'py, PyAny>) -> Object<'py> {
        let topic = topic::read(topic)?;
        let mut solver = self.spare_solver();
        let view = self.seen.view();
        let explanation = interruptible(py, |cancel| solver.explain_with(view, topic, cancel))?;
        results::explanation(py, explanation)
    }

    /// The chances that a hidden cell is safe and shows 0 to 8, and whether it is dead.
    fn outcomes<'py>(&self, py: Python<'py>, x: u32, y: u32) -> Object<'py> {
        let outcomes = self.ask(py, |mut solved| solved.outcomes(Pos::new(x, y)))?;
        record!(py, Outcomes { chances: outcomes.chances(), dead: outcomes.is_dead() })
    }

    /// Masks of mines at [sample, y, x], drawn uniformly from the layouts that fit.
    ///
    /// Those are only the layouts in which each (x, y) of `safe` is safe and each of `mines` a mine.
    #[pyo3(signature = (count, *, seed=None, safe=Vec::new(), mines=Vec::new()))]
    fn samples<'py>(
        &self,
        py: Python<'py>,
        count: usize,
        seed: Option<u64>,
        safe: Vec<(u32, u32)>,
        mines: Vec<(u32, u32)>,
    ) -> PyResult<Bound<'py, PyArray3<bool>>> {
        let seed = seed_or_random(seed)?;
        let size = self.seen.view().size();
        let mut masks = arrays::room(count, size.cell_count() as usize)?;
        let conditions = self.conditions.and(&safe, &mines);
        // A condition changes a solution, so it gets one of its own.
        let mut solver = self.spare_solver();
        interruptible(py, |cancel| {
            let solved = conditions.apply(solver.solve_with(self.seen.view(), cancel)?)?;
            for layout in solved.samples(seed).take(count).take_while(|_| !cancel()) {
                let layout = layout?;
                masks.extend(size.cells().map(|pos| layout.is_mine(pos)));
            }
            Ok::<_, solver::Error>(())
        })?;
        let [height, width] = arrays::shape(size);
        arrays::array(py, masks, [count, height, width])
    }

    /// The exact chance of winning, and the reveals that keep it. For endgames and small boards.
    fn perfect_play<'py>(&self, py: Python<'py>) -> Object<'py> {
        let best = self.ask(py, |mut solved| solved.perfect_play())?;
        record!(py, PerfectPlay { win_chance: best.win_chance(), moves: pairs(best.moves()) })
    }

    fn __repr__(&self) -> String {
        format!("<Solution of {}>", describe(self.seen.view()))
    }

    fn __eq__(&self, other: &Self) -> bool {
        self.budget == other.budget
            && self.conditions == other.conditions
            && self.trust_flags == other.trust_flags
            && shows_the_same(self.seen.view(), other.seen.view())
    }

    fn __hash__(&self) -> u64 {
        let mut hasher = DefaultHasher::new();
        self.seen.view().cells().for_each(|(_, cell)| hasher.write_u8(cell.code()));
        hasher.finish()
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> Object<'py> {
        let view = self.seen.view();
        // A position is always in play, and knows no first-click rule.
        let seen = if view.state() == State::Playing {
            crate::position::Position(Position::from_view(view).or_raise()?).into_bound_py_any(py)
        } else {
            Board::showing(view)?.into_bound_py_any(py)
        };
        let Conditions { safe, mines } = &self.conditions;
        let arguments = (seen?, self.budget, self.trust_flags, view.lives_left(), safe, mines);
        (py.get_type::<Self>().getattr("_restore")?, arguments).into_bound_py_any(py)
    }

    /// Pickles name this, so any new argument needs a default.
    #[staticmethod]
    #[pyo3(signature = (board, budget, trust_flags, lives_left=1, safe=Vec::new(), mines=Vec::new()))]
    fn _restore(
        py: Python<'_>,
        board: Viewed<'_>,
        budget: u64,
        trust_flags: bool,
        lives_left: u32,
        safe: Vec<(u32, u32)>,
        mines: Vec<(u32, u32)>,
    ) -> PyResult<Self> {
        let mut seen = board.consult()?;
        if seen.view().state() == State::Playing && lives_left > 1 {
            seen = with_lives_left(seen.view(), lives_left).or_raise()?;
        }
        let solver = Solver::new().with_budget(budget).with_trusted_flags(trust_flags);
        Self::new(py, seen, solver, Conditions { safe, mines })
    }
}

/// A position gets lives only from a board, so this draws `view` on that of an empty one.
fn with_lives_left(view: View<'_>, lives_left: u32) -> Result<Snapshot, minesweeper::Error> {
    let empty = DynBoard::from_shape(view.shape().clone(), view.mine_total().unwrap_or(0), 0)?;
    let mut position = Position::from_view(empty.with_lives(lives_left)?.view())?;
    for (pos, cell) in view.cells() {
        if cell == Cell::Exploded {
            position.set_hit(pos)?;
        } else {
            position.set(pos, cell)?;
        }
    }
    Snapshot::from_view(position.view())
}
