//! What boards, games and positions have in common.

use minesweeper::{Snapshot, View};
use pyo3::prelude::*;

use crate::arrays::{self, Grid};
use crate::board::Board;
use crate::errors::Raise;
use crate::game::Game;
use crate::position::Position;
use crate::results::Object;
use crate::shape::Shape;

pub fn describe(view: View<'_>) -> String {
    let mines = view.mine_total().map_or("no mine total".into(), |total| format!("{total} mines"));
    let text = format!("{} with {mines}, {}", view.shape(), view.state());
    match view.lives_left() {
        0 | 1 => text,
        lives => format!("{text}, {lives} lives left"),
    }
}

/// An argument that may be any of the three.
#[derive(FromPyObject)]
pub enum Viewed<'py> {
    Board(Bound<'py, Board>),
    Position(Bound<'py, Position>),
    Game(Bound<'py, Game>),
}

impl Viewed<'_> {
    /// A copy for the solver. A game that is not over counts as assisted from then on.
    pub fn consult(self) -> PyResult<Snapshot> {
        match self {
            Self::Board(board) => Snapshot::from_view(board.get().turn(board.py())?.view()),
            Self::Position(position) => Snapshot::from_view(position.get().0.view()),
            Self::Game(game) => {
                let mut game = game.get().turn(game.py())?;
                if !game.state().is_over() {
                    game.mark_assisted();
                }
                Snapshot::from_view(game.view())
            }
        }
        .or_raise()
    }
}

macro_rules! view_methods {
    ($($class:ident),+) => {$(
        #[pymethods]
        impl $class {
            /// The number of columns.
            #[getter]
            fn width(&self, py: Python<'_>) -> PyResult<u32> {
                Ok(self.turn(py)?.view().size().width())
            }

            /// The number of rows.
            #[getter]
            fn height(&self, py: Python<'_>) -> PyResult<u32> {
                Ok(self.turn(py)?.view().size().height())
            }

            /// The number of mines, flagged ones included. None for a position without a total.
            #[getter]
            fn mines(&self, py: Python<'_>) -> PyResult<Option<u32>> {
                Ok(self.turn(py)?.view().mine_total())
            }

            /// Which cells there are, and which of them touch.
            #[getter]
            fn shape(&self, py: Python<'_>) -> PyResult<Shape> {
                Ok(Shape(self.turn(py)?.view().shape().clone()))
            }

            /// The number of mines that were hit.
            #[getter]
            fn hits(&self, py: Python<'_>) -> PyResult<u32> {
                Ok(self.turn(py)?.view().hits())
            }

            /// "undealt", "playing", "won" or "lost".
            #[getter]
            fn state(&self, py: Python<'_>) -> PyResult<&'static str> {
                Ok(self.turn(py)?.view().state().name())
            }

            /// A new array of what each cell shows, at [y, x]: its number, or else a `Cell`.
            #[getter]
            fn cells<'py>(&self, py: Python<'py>) -> PyResult<Grid<'py, u8>> {
                arrays::codes(py, self.turn(py)?.view())
            }

            fn __str__(&self, py: Python<'_>) -> PyResult<String> {
                Ok(self.turn(py)?.view().to_string())
            }

            fn __repr__(&self, py: Python<'_>) -> PyResult<String> {
                Ok(format!("<{} {}>", stringify!($class), describe(self.turn(py)?.view())))
            }

            fn _repr_html_<'py>(&self, py: Python<'py>) -> Object<'py> {
                arrays::picture(self.cells(py)?, &self.shape(py)?.0)
            }
        }
    )+};
}

view_methods!(Board, Game, Position);
