//! The arguments that say what to deal.

use minesweeper::game::Settings;
use minesweeper::solver::{self, Solver};
use minesweeper::{Level, Limits, Size};
use pyo3::prelude::*;

use crate::errors::{Error, Raise};
use crate::shape::Shape;

/// A level, or else a mine count with a width and height or a shape. With none, a beginner's board.
pub fn board(
    level: Option<&str>,
    custom: [Option<u32>; 3],
    shape: Option<&Shape>,
    first_click: &str,
) -> PyResult<Settings> {
    let mut settings = match (level, custom, shape) {
        (None, [None, None, None], None) => Settings::from_level(Level::Beginner),
        (Some(level), [None, None, None], None) => Settings::from_level(level.parse().or_raise()?),
        (None, [Some(width), Some(height), Some(mines)], None) => {
            Settings::new(Size::new(width, height).or_raise()?, mines)
        }
        (None, [None, None, Some(mines)], Some(shape)) => {
            Settings::from_shape(shape.0.clone(), mines)
        }
        _ => {
            let choices =
                "give either level, or all of width, height and mines, or shape and mines";
            return Err(Error::new_err(choices));
        }
    };
    settings.first_click = first_click.parse().or_raise()?;
    Ok(settings)
}

/// Sets what the deal must meet.
pub fn demand(
    settings: &mut Settings,
    no_guess: bool,
    difficulty: Option<&str>,
    bbbv: Option<(u32, u32)>,
) -> PyResult<()> {
    settings.no_guess = no_guess;
    settings.difficulty = difficulty.map(str::parse).transpose().or_raise()?;
    settings.bbbv = bbbv.map(|(least, most)| least..=most);
    Ok(())
}

pub fn seed_or_random(seed: Option<u64>) -> PyResult<u64> {
    seed.map_or_else(minesweeper::os_seed, Ok).or_raise()
}

/// From a `results.Limits`. What it leaves out keeps its default.
pub fn limits(given: Option<&Bound<'_, PyAny>>) -> PyResult<Limits> {
    let mut limits = Limits::default();
    if let Some(given) = given {
        let get = |name| given.getattr(name)?.extract::<Option<u64>>();
        limits = get("cells")?.into_iter().fold(limits, Limits::with_cells);
        limits = get("moves")?.into_iter().fold(limits, Limits::with_moves);
        limits = get("steps")?.into_iter().fold(limits, Limits::with_steps);
    }
    Ok(limits)
}

/// The steps of a `results.Limits`, unless it leaves them to the default.
pub fn step_limit(given: Option<&Bound<'_, PyAny>>) -> PyResult<Option<u64>> {
    given.map_or(Ok(None), |given| given.getattr("steps")?.extract())
}

pub fn solver(budget: Option<u64>) -> Solver {
    Solver::new().with_budget(budget.unwrap_or(solver::DEFAULT_BUDGET))
}
