//! The library's results as the dataclasses of `results.py`.

use minesweeper::{Pos, replay, report, solver};
use pyo3::prelude::*;
use serde::Serialize;

use crate::errors::Raise;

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

/// One of the library's reports as the dataclass that is named `class`.
pub fn dataclass<'py>(py: Python<'py>, class: &str, report: &impl Serialize) -> Object<'py> {
    let results = py.import("minesweeper.results")?;
    results.call_method1("_build", (results.getattr(class)?, pythonize::pythonize(py, report)?))
}

pub fn pairs(cells: &[Pos]) -> Vec<(u32, u32)> {
    cells.iter().copied().map(Pos::into).collect()
}

pub fn hint(py: Python<'_>, hint: Option<solver::Hint>) -> Object<'_> {
    let Some(hint) = hint else { return Ok(py.None().into_bound(py)) };
    let hint: report::Hint = report::Hint::new(&hint).or_raise()?;
    dataclass(py, "Hint", &hint)
}

pub fn review(py: Python<'_>, review: replay::Review) -> Object<'_> {
    let review: report::Review = report::Review::new(&review).or_raise()?;
    dataclass(py, "Review", &review)
}

pub fn explanation(py: Python<'_>, explanation: Option<solver::Explanation>) -> Object<'_> {
    let Some(explanation) = explanation else { return Ok(py.None().into_bound(py)) };
    let explanation: report::Explanation = report::Explanation::new(&explanation).or_raise()?;
    dataclass(py, "Explanation", &explanation)
}

pub fn advice(py: Python<'_>, advice: Option<solver::Advice>) -> Object<'_> {
    let Some(advice) = advice else { return Ok(py.None().into_bound(py)) };
    let advice: report::Advice = report::Advice::new(&advice);
    dataclass(py, "Advice", &advice)
}
