//! The solver on boards that no `Shape` describes.

use minesweeper::solver::{self, Constraints, SolvedConstraints};
use numpy::{PyArray1, PyArray2};
use pyo3::IntoPyObjectExt;
use pyo3::prelude::*;

use crate::arrays;
use crate::errors::Raise;
use crate::interrupt::{Length, abandonable, interruptible};
use crate::results::Object;
use crate::settings::{self, seed_or_random};

/// Solves cells that are numbered from 0 to `cell_count - 1`, on a board of any kind.
///
/// Each of `constraints` is a pair: some cells, and how many mines they hold. `mines` is the total,
/// if it is known. Raises `ImpossibleError` if no layout fits, and `BudgetError` rather than estimate.
#[pyfunction]
#[pyo3(signature = (cell_count, constraints, mines=None, *, budget=None))]
pub fn solve_constraints(
    cell_count: u32,
    constraints: &Bound<'_, PyAny>,
    mines: Option<u32>,
    budget: Option<u64>,
) -> PyResult<ConstraintSolution> {
    let py = constraints.py();
    let mut given = Constraints::new(cell_count).or_raise()?;
    given.set_total(mines);
    for constraint in constraints.try_iter()? {
        py.check_signals()?;
        let [cells, mines]: [Bound<'_, PyAny>; 2] = constraint?.extract()?;
        // A longer list has a fault among these already, and may have no end.
        let cells = cells.try_iter()?.take(cell_count as usize + 1);
        let cells: Vec<u32> = cells.map(|cell| cell?.extract()).collect::<PyResult<_>>()?;
        given.add(cells, mines.extract()?).or_raise()?;
    }
    let solver = settings::solver(budget);
    abandonable(py, Length::of_question(cell_count, budget), move |cancel| {
        let solved = solver.solve_constraints_with(&given, cancel);
        solved.map(|solved| ConstraintSolution { given, solved })
    })
}

/// What `solve_constraints` found. It is exact.
#[pyclass(frozen, module = "minesweeper")]
pub struct ConstraintSolution {
    given: Constraints,
    solved: SolvedConstraints,
}

impl ConstraintSolution {
    fn cells_with_risk(&self, wanted: f64) -> Vec<usize> {
        let risks = self.solved.risks().iter().enumerate();
        risks.filter_map(|(cell, &risk)| (risk == wanted).then_some(cell)).collect()
    }
}

#[pymethods]
impl ConstraintSolution {
    /// A new array of each cell's chance of a mine.
    #[getter]
    fn risks<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyArray1<f64>>> {
        let count = self.solved.risks().len();
        let mut risks = arrays::room(1, count)?;
        risks.extend_from_slice(self.solved.risks());
        arrays::array(py, risks, [count])
    }

    /// The cells that are proved safe.
    #[getter]
    fn safe(&self) -> Vec<usize> {
        self.cells_with_risk(0.0)
    }

    /// The cells that are proved mines.
    #[getter]
    fn mines(&self) -> Vec<usize> {
        self.cells_with_risk(1.0)
    }

    /// The number of layouts that fit. Past a float's range it is infinite: use `layouts_log10`.
    #[getter]
    fn layouts(&self) -> f64 {
        self.solved.layouts().to_f64()
    }

    /// The base-10 logarithm of the number of layouts that fit.
    #[getter]
    fn layouts_log10(&self) -> f64 {
        self.solved.layouts().log10()
    }

    /// Masks of mines at [sample, cell], drawn uniformly from the layouts that fit.
    #[pyo3(signature = (count, *, seed=None))]
    fn samples<'py>(
        &self,
        py: Python<'py>,
        count: usize,
        seed: Option<u64>,
    ) -> PyResult<Bound<'py, PyArray2<bool>>> {
        let seed = seed_or_random(seed)?;
        let cell_count = self.given.cell_count() as usize;
        let mut masks = arrays::room(count, cell_count)?;
        interruptible(py, |cancel| {
            for index in (0..count as u64).take_while(|_| !cancel()) {
                // Seeds this far apart keep the samples of seed 1 from repeating those of seed 0.
                let mines = self.solved.sample(seed.wrapping_add(index << 32))?;
                let first = masks.len();
                masks.resize(first + cell_count, false);
                for cell in mines {
                    masks[first + cell as usize] = true;
                }
            }
            Ok::<_, solver::Error>(())
        })?;
        arrays::array(py, masks, [count, cell_count])
    }

    fn __repr__(&self) -> String {
        format!("<ConstraintSolution of {} cells>", self.given.cell_count())
    }

    fn __eq__(&self, other: &Self) -> bool {
        self.given == other.given
    }

    fn __hash__(&self) -> u64 {
        self.solved.layouts().log10().to_bits()
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> Object<'py> {
        let constraints: Vec<_> = self.given.iter().collect();
        let arguments = (self.given.cell_count(), constraints, self.given.total());
        (py.get_type::<Self>().getattr("_restore")?, arguments).into_bound_py_any(py)
    }

    /// Pickles name this, so its arguments must not change.
    #[staticmethod]
    fn _restore(
        cell_count: u32,
        constraints: &Bound<'_, PyAny>,
        mines: Option<u32>,
    ) -> PyResult<Self> {
        // It was solved once, so no budget may refuse it now.
        solve_constraints(cell_count, constraints, mines, Some(u64::MAX))
    }
}
