//! Mines without a game.

use minesweeper::{Cell, DynLayout, Limits, Pos, format, generate, report, stats};
use pyo3::prelude::*;

use crate::arrays::{self, Grid};
use crate::errors::{Error, Raise};
use crate::interrupt::{Length, abandonable, interruptible, until};
use crate::results::{self, Object};
use crate::settings;
use crate::shape::{self, Shape};

/// Deals the mines for a first click at `start`, which is the centre unless it is given.
///
/// Give `level`, or else `mines` with `width` and `height` or with `shape`. Without `seed` it takes
/// a random one.
/// `first_click` is "any", "safe" or "opening". With `no_guess`, logic alone clears the board; a
/// `difficulty` also says the hardest step that this takes. `bbbv` is the lowest and highest 3BV.
#[pyfunction]
#[pyo3(signature = (
    level=None, *, width=None, height=None, shape=None, mines=None, seed=None, start=None, first_click="safe",
    no_guess=false, difficulty=None, bbbv=None, budget=None,
))]
pub fn deal(
    py: Python<'_>,
    level: Option<&str>,
    width: Option<u32>,
    height: Option<u32>,
    shape: Option<&Shape>,
    mines: Option<u32>,
    seed: Option<u64>,
    start: Option<(u32, u32)>,
    first_click: &str,
    no_guess: bool,
    difficulty: Option<&str>,
    bbbv: Option<(u32, u32)>,
    budget: Option<u64>,
) -> PyResult<Layout> {
    let mut settings = settings::board(level, [width, height, mines], shape, first_click)?;
    settings::demand(&mut settings, no_guess, difficulty, bbbv)?;
    let request = settings
        .request(settings::seed_or_random(seed)?)
        .with_budget(budget.unwrap_or(generate::DEFAULT_BUDGET));
    let request = match start {
        Some(start) => request.with_start(start),
        None => request,
    };
    interruptible(py, |cancel| request.generate_with(until(cancel))).map(Layout)
}

/// Where the mines are. `mask[y, x]` is true or 1 for a mine. Without `shape` it is the plain grid.
#[pyclass(frozen, eq, hash, module = "minesweeper")]
#[derive(PartialEq, Hash)]
pub struct Layout(pub DynLayout);

impl Layout {
    pub fn copied(layout: &DynLayout) -> PyResult<Self> {
        layout.try_clone().map(Self).or_raise()
    }
}

#[pymethods]
impl Layout {
    #[new]
    #[pyo3(signature = (mask, shape=None))]
    fn new(mask: &Bound<'_, PyAny>, shape: Option<&Shape>) -> PyResult<Self> {
        let (size, cells) = arrays::board("mask", mask)?;
        if let Some((pos, value)) =
            size.cells().zip(&cells).find(|(_, value)| !(0..=1).contains(*value))
        {
            return Err(Error::new_err(format!("the mask has {value} at {pos}, not 0 or 1")));
        }
        let mines = size.cells().zip(cells).filter_map(|(pos, value)| (value == 1).then_some(pos));
        DynLayout::from_shape_and_mines(shape::of_array(size, shape)?, mines).map(Self).or_raise()
    }

    /// Which cells there are, and which of them touch.
    #[getter]
    fn shape(&self) -> Shape {
        Shape(self.0.shape().clone())
    }

    /// The number of columns.
    #[getter]
    fn width(&self) -> u32 {
        self.0.size().width()
    }

    /// The number of rows.
    #[getter]
    fn height(&self) -> u32 {
        self.0.size().height()
    }

    /// The number of mines.
    #[getter]
    fn mines(&self) -> u32 {
        self.0.mine_count()
    }

    /// A new array that is true at [y, x] for a mine.
    #[getter]
    fn mask<'py>(&self, py: Python<'py>) -> PyResult<Grid<'py, bool>> {
        arrays::grid(py, self.0.size(), self.0.size().cells().map(|pos| self.0.is_mine(pos)))
    }

    /// A new array of each cell's number, `Cell.MINE` or `Cell.HOLE`, at [y, x].
    #[getter]
    fn cells<'py>(&self, py: Python<'py>) -> PyResult<Grid<'py, u8>> {
        let no_clue = |pos| if self.0.is_mine(pos) { Cell::Mine.code() } else { Cell::HOLE_CODE };
        let codes =
            self.0.size().cells().map(|pos| self.0.clue(pos).unwrap_or_else(|| no_clue(pos)));
        arrays::grid(py, self.0.size(), codes)
    }

    /// 3BV, openings, islands and both kinds of ZiNi at once.
    fn statistics<'py>(this: Py<Self>, py: Python<'py>) -> Object<'py> {
        let length = Length::on_board(this.get().0.size(), None);
        let statistics = abandonable(py, length, move |_| report::Statistics::new(&this.get().0))?;
        results::dataclass(py, "Statistics", &statistics)
    }

    /// 3BV: the fewest reveals that win without a chord.
    fn bbbv(&self) -> u32 {
        stats::bbbv(&self.0)
    }

    /// The number of connected groups of zeros.
    fn openings(&self) -> u32 {
        stats::openings(&self.0)
    }

    /// The number of connected groups of numbers that touch no zero.
    fn islands(&self) -> u32 {
        stats::islands(&self.0)
    }

    /// Greedy or human ZiNi: an estimate of the fewest clicks that win with flags and chords.
    #[pyo3(signature = (*, human=false))]
    fn zini(this: Py<Self>, py: Python<'_>, human: bool) -> PyResult<u32> {
        let zini = if human { stats::human_zini } else { stats::zini };
        abandonable(py, Length::on_board(this.get().0.size(), None), move |_| zini(&this.get().0))
    }

    /// The shortest win, or the best that is found within the `budget` of steps.
    #[pyo3(signature = (*, budget=None))]
    fn fewest_clicks<'py>(&self, py: Python<'py>, budget: Option<u64>) -> Object<'py> {
        let budget = budget.unwrap_or(stats::DEFAULT_BUDGET);
        let clicks =
            interruptible(py, |cancel| stats::fewest_clicks_with(&self.0, budget, cancel))?;
        results::dataclass(py, "Clicks", &report::Clicks::new(&clicks).or_raise()?)
    }

    /// The hardest kind of step that logic needs from (x, y). None if it needs a guess.
    ///
    /// The default `budget` of steps lasts a few seconds on any board.
    #[pyo3(signature = (x, y, *, budget=None))]
    fn difficulty(
        this: Py<Self>,
        py: Python<'_>,
        x: u32,
        y: u32,
        budget: Option<u64>,
    ) -> PyResult<Option<&'static str>> {
        let length = Length::on_board(this.get().0.size(), budget);
        let budget = budget.unwrap_or(Limits::default().steps);
        let grade =
            abandonable(py, length, move |_| generate::grade(&this.get().0, (x, y), budget))?;
        Ok(grade.map(|grade| grade.difficulty().name()))
    }

    /// A file in a format such as "text", "mbf", "pttacg", "tatham" or "discord". The last two use
    /// `start`.
    #[pyo3(signature = (format="text", *, start=None))]
    fn write(&self, format: &str, start: Option<(u32, u32)>) -> PyResult<Vec<u8>> {
        format::write_layout(&self.0, start.map(Pos::from), format.parse().or_raise()?).or_raise()
    }

    fn __str__(&self) -> String {
        self.0.to_string()
    }

    fn __repr__(&self) -> String {
        format!("<Layout {} with {} mines>", self.0.shape(), self.0.mine_count())
    }

    fn _repr_html_<'py>(&self, py: Python<'py>) -> Object<'py> {
        arrays::picture(self.cells(py)?, self.0.shape())
    }

    fn __getnewargs__<'py>(&self, py: Python<'py>) -> PyResult<(Grid<'py, bool>, Shape)> {
        Ok((self.mask(py)?, self.shape()))
    }
}
