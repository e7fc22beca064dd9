//! The library's results as the dataclasses of `results.py`.

use minesweeper::{Outcome, Pos, replay, solver};
use pyo3::prelude::*;

pub type Object<'py> = PyResult<Bound<'py, PyAny>>;

/// Calls a dataclass with keyword arguments.
macro_rules! record {
    ($py:expr, $class:ident { $($field:ident: $value:expr),* $(,)? }) => {{
        let fields = pyo3::types::PyDict::new($py);
        $(fields.set_item(stringify!($field), $value)?;)*
        $py.import("minesweeper.results")?.call_method(stringify!($class), (), Some(&fields))
    }};
}
pub(crate) use record;

pub fn pair(pos: Pos) -> (u32, u32) {
    (pos.x, pos.y)
}

pub fn pairs(cells: &[Pos]) -> Vec<(u32, u32)> {
    cells.iter().copied().map(pair).collect()
}

pub fn outcome(outcome: Outcome) -> &'static str {
    match outcome {
        Outcome::Opened(_) => "opened",
        Outcome::Won => "won",
        Outcome::Lost => "lost",
        Outcome::Marked(_) => "marked",
        _ => "ignored",
    }
}

pub fn hint(py: Python<'_>, hint: Option<solver::Hint>) -> Object<'_> {
    let Some(hint) = hint else { return Ok(py.None().into_bound(py)) };
    record!(
        py,
        Hint {
            cell: pair(hint.pos()),
            reason: hint.reason().name(),
            risk: hint.risk(),
            exact: hint.is_exact(),
            clues: pairs(hint.clues()),
            mines: pairs(hint.mines()),
            text: hint.to_string(),
        }
    )
}

pub fn review(py: Python<'_>, review: replay::Review) -> Object<'_> {
    let guesses = review.guesses().iter().map(|guess| {
        record!(
            py,
            Guess {
                cell: pair(guess.cell),
                risk: guess.risk,
                least_risk: guess.least_risk,
                safest: pair(guess.safest),
                forced: guess.forced,
                exact: guess.exact,
                hit_mine: guess.hit_mine,
                time_ms: guess.time_ms,
            }
        )
    });
    record!(
        py,
        Review {
            guesses: guesses.collect::<PyResult<Vec<_>>>()?,
            survival_chance: review.survival_chance(),
            luck: review.luck(),
            avoidable_guesses: review.avoidable_guesses(),
            wasted_clicks: review.wasted_clicks(),
            exact: review.is_exact(),
        }
    )
}
