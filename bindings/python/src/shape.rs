//! Which cells a board has, and which of them touch.

use minesweeper::Size;
use pyo3::prelude::*;

use crate::errors::{Error, Raise};
use crate::results::Object;

/// Which cells a board has, and which of them touch.
///
/// `grid` is "square" or "hex", whose odd rows lie half a cell to the right. `wrap` joins opposite
/// edges. Each (x, y) of `holes` is no cell.
#[pyclass(frozen, eq, hash, module = "minesweeper")]
#[derive(PartialEq, Hash)]
pub struct Shape(pub minesweeper::Shape);

impl Shape {
    fn joined(cells: minesweeper::Shape, grid: &str, wrap: bool) -> PyResult<Self> {
        let shape = cells.with_grid(grid.parse().or_raise()?);
        shape.and_then(|shape| shape.with_wrap(wrap)).map(Self).or_raise()
    }
}

/// The shape of an array of this size: the given one, or else the plain grid.
pub fn of_array(size: Size, given: Option<&Shape>) -> PyResult<minesweeper::Shape> {
    match given {
        None => Ok(size.into()),
        Some(Shape(shape)) if shape.size() == size => Ok(shape.clone()),
        Some(Shape(shape)) => {
            Err(Error::new_err(format!("the array is {size}, and the shape is {shape}")))
        }
    }
}

#[pymethods]
impl Shape {
    #[new]
    #[pyo3(signature = (width, height, *, grid="square", wrap=false, holes=Vec::new()))]
    fn new(
        width: u32,
        height: u32,
        grid: &str,
        wrap: bool,
        holes: Vec<(u32, u32)>,
    ) -> PyResult<Self> {
        let plain = minesweeper::Shape::new(Size::new(width, height).or_raise()?);
        Self::joined(plain.with_holes(holes).or_raise()?, grid, wrap)
    }

    /// From a line for each row, with "." for a cell and "#" for a hole. Spaces mean nothing.
    #[staticmethod]
    #[pyo3(signature = (mask, *, grid="square", wrap=false))]
    fn from_mask(mask: &str, grid: &str, wrap: bool) -> PyResult<Self> {
        Self::joined(minesweeper::Shape::from_mask(mask).or_raise()?, grid, wrap)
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

    /// "square" or "hex".
    #[getter]
    fn grid(&self) -> &'static str {
        self.0.grid().name()
    }

    /// Whether opposite edges are joined.
    #[getter]
    fn wrap(&self) -> bool {
        self.0.wraps()
    }

    /// The (x, y) of each hole, in reading order.
    #[getter]
    fn holes(&self) -> Vec<(u32, u32)> {
        self.0.holes().map(Into::into).collect()
    }

    /// The text that `from_mask` reads.
    #[getter]
    fn mask(&self) -> String {
        self.0.mask().to_string()
    }

    /// The number of cells, which leaves out the holes.
    #[getter]
    fn cell_count(&self) -> u32 {
        self.0.cell_count()
    }

    /// The (x, y) of the cell that is nearest to the middle.
    #[getter]
    fn centre(&self) -> (u32, u32) {
        self.0.centre().into()
    }

    /// The (x, y) of each cell that touches this one. A hole or a place off the board has none.
    fn neighbours(&self, x: u32, y: u32) -> Vec<(u32, u32)> {
        self.0.neighbours((x, y)).map(Into::into).collect()
    }

    fn __contains__(&self, cell: (i64, i64)) -> bool {
        let x = u32::try_from(cell.0).ok();
        let y = u32::try_from(cell.1).ok();
        x.zip(y).is_some_and(|pos| self.0.contains(pos))
    }

    fn __repr__(&self) -> String {
        format!("<Shape {}>", self.0)
    }

    fn __getnewargs_ex__<'py>(&self, py: Python<'py>) -> Object<'py> {
        let options = pyo3::types::PyDict::new(py);
        options.set_item("grid", self.grid())?;
        options.set_item("wrap", self.wrap())?;
        options.set_item("holes", self.holes())?;
        Ok(((self.width(), self.height()), options).into_pyobject(py)?.into_any())
    }
}
