//! What a player sees, with no mines behind it.

use minesweeper::Cell;
use pyo3::prelude::*;

use crate::arrays;
use crate::errors::{Error, Raise};
use crate::results::Object;

/// A game in progress whose mines are not known.
///
/// `cells[y, x]` is an open cell's number, `Cell.HIDDEN` or `Cell.FLAG`.
#[pyclass(frozen, module = "minesweeper")]
pub struct Position(pub minesweeper::Position);

#[pymethods]
impl Position {
    #[new]
    fn new(cells: &Bound<'_, PyAny>, mines: u32) -> PyResult<Self> {
        let (size, codes) = arrays::board("cells", cells)?;
        let mut position = minesweeper::Position::new(size, mines).or_raise()?;
        for (pos, code) in size.cells().zip(codes) {
            let cell = u8::try_from(code).ok().and_then(Cell::from_code);
            let cell = cell.ok_or_else(|| Error::new_err(format!("{code} at {pos} is no cell")))?;
            position.set(pos, cell).or_raise()?;
        }
        Ok(Self(position))
    }

    fn __getnewargs__<'py>(&self, py: Python<'py>) -> Object<'py> {
        let view = self.0.view();
        Ok((arrays::codes(py, view)?, view.mine_count()).into_pyobject(py)?.into_any())
    }
}
