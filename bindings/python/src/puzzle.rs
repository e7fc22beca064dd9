//! Making pencil puzzles.

use minesweeper::generate;
use pyo3::prelude::*;

use crate::errors::Raise;
use crate::interrupt::{interruptible, until};
use crate::layout::Layout;
use crate::position::Position;
use crate::results::{Object, pairs, record};
use crate::settings;
use crate::shape::Shape;

/// Makes a pencil puzzle: clues that leave one solution, even without the mine count.
///
/// Without a `difficulty`, no clue is spare. The arguments are those of `deal`.
#[pyfunction]
#[pyo3(signature = (
    level=None, *, width=None, height=None, shape=None, mines=None, seed=None, difficulty=None,
    bbbv=None, budget=None,
))]
pub fn make_puzzle<'py>(
    py: Python<'py>,
    level: Option<&str>,
    width: Option<u32>,
    height: Option<u32>,
    shape: Option<&Shape>,
    mines: Option<u32>,
    seed: Option<u64>,
    difficulty: Option<&str>,
    bbbv: Option<(u32, u32)>,
    budget: Option<u64>,
) -> Object<'py> {
    let mut settings = settings::board(level, [width, height, mines], shape, "any")?;
    settings::demand(&mut settings, false, difficulty, bbbv)?;
    let request = settings
        .request(settings::seed_or_random(seed)?)
        .with_budget(budget.unwrap_or(generate::DEFAULT_BUDGET));
    let puzzle = interruptible(py, |cancel| request.puzzle_with(until(cancel)))?;
    record!(
        py,
        Puzzle {
            position: Position(puzzle.position().or_raise()?),
            layout: Layout::copied(puzzle.layout())?,
            givens: pairs(puzzle.givens()),
            difficulty: puzzle.difficulty().name(),
        }
    )
}
