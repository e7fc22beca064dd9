//! What a player sees, with no mines behind it.

use minesweeper::{Cell, format};
use pyo3::prelude::*;

use crate::arrays;
use crate::errors::{Error, Raise};
use crate::results::Object;
use crate::shape::{self, Shape};

/// A game in progress whose mines are not known, or a pencil puzzle.
///
/// `cells[y, x]` is an open cell's number, `Cell.HIDDEN`, `Cell.FLAG`, `Cell.HOLE`, or
/// `Cell.EXPLODED` for a mine that cost a life. `mines` is None if there is no total. Without
/// `shape`, the cells are squares and the edges are not joined.
#[pyclass(frozen, eq, hash, module = "minesweeper")]
#[derive(PartialEq, Hash)]
pub struct Position(pub minesweeper::Position);

impl Position {
    /// As for a board or a game, though a position never changes and so nobody waits for it.
    pub fn turn(&self, _py: Python<'_>) -> PyResult<&minesweeper::Position> {
        Ok(&self.0)
    }
}

#[pymethods]
impl Position {
    #[new]
    #[pyo3(signature = (cells, mines, shape=None))]
    fn new(cells: &Bound<'_, PyAny>, mines: Option<u32>, shape: Option<&Shape>) -> PyResult<Self> {
        let (size, codes) = arrays::board("cells", cells)?;
        let places = size.cells().zip(codes.iter().copied());
        let is_hole = |code| code == i64::from(Cell::HOLE_CODE);
        let mut holes = places.clone().filter(|&(_, code)| is_hole(code)).map(|(pos, _)| pos);
        let mut whole = shape::of_array(size, shape)?;
        if shape.is_none() {
            whole = whole.with_holes(holes).or_raise()?;
        } else if let Some(pos) = holes.find(|&pos| whole.contains(pos)) {
            return Err(Error::new_err(format!("the shape has no hole at {pos}")));
        }
        let mut position = minesweeper::Position::from_shape(whole, mines).or_raise()?;
        for (pos, code) in places.filter(|&(_, code)| !is_hole(code)) {
            let cell = u8::try_from(code).ok().and_then(Cell::from_code);
            let cell = cell.ok_or_else(|| Error::new_err(format!("{code} at {pos} is no cell")))?;
            if cell == Cell::Exploded {
                position.set_hit(pos).or_raise()?;
            } else {
                position.set(pos, cell).or_raise()?;
            }
        }
        Ok(Self(position))
    }

    /// A file in the format "position", or the clues alone as "puzz-link" or "pzprv3".
    #[pyo3(signature = (format="position"))]
    fn write(&self, format: &str) -> PyResult<Vec<u8>> {
        match format {
            "position" => format::write_position(self.0.view()).or_raise(),
            name => format::write_puzzle(self.0.view(), name.parse().or_raise()?).or_raise(),
        }
    }

    fn __getnewargs__<'py>(&self, py: Python<'py>) -> Object<'py> {
        let view = self.0.view();
        let arguments = (arrays::codes(py, view)?, view.mine_total(), Shape(view.shape().clone()));
        Ok(arguments.into_pyobject(py)?.into_any())
    }
}
