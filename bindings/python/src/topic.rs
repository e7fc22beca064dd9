//! What `explain` is asked about.

use minesweeper::solver::Topic;
use pyo3::prelude::*;

use crate::errors::Error;

/// Reads an (x, y), "mine" or "wrong-flag".
pub fn read(topic: &Bound<'_, PyAny>) -> PyResult<Topic> {
    let Ok(name) = topic.extract::<String>() else {
        return topic.extract::<(u32, u32)>().map(Topic::from);
    };
    match name.as_str() {
        "mine" => Ok(Topic::Mine),
        "wrong-flag" => Ok(Topic::WrongFlag),
        _ => Err(Error::new_err("a topic is (x, y), \"mine\" or \"wrong-flag\"")),
    }
}
