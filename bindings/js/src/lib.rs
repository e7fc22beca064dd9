//! The engine for JavaScript. This crate only converts arguments and results.

mod arguments;
mod file;
mod game;
mod layout;
mod position;
mod puzzle;
mod replay;
mod report;
mod results;
mod settings;
mod shape;
mod trend;

use wasm_bindgen::prelude::*;

type Result<T> = std::result::Result<T, JsValue>;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = include_str!("types.d.ts");

/// What `cells()` holds for a cell that is not open. An open cell has its number, 0 to 8.
#[wasm_bindgen]
pub enum Cell {
    Hidden = 9,
    Flag = 10,
    Question = 11,
    /// A mine that is shown after a loss.
    Mine = 12,
    Exploded = 13,
    WrongFlag = 14,
    /// A place without a cell.
    Hole = 15,
}

/// Turns the library's errors into exceptions.
trait Throw<T> {
    fn or_throw(self) -> Result<T>;
}

impl<T, E: std::error::Error> Throw<T> for std::result::Result<T, E> {
    fn or_throw(self) -> Result<T> {
        self.map_err(|error| JsError::from(error).into())
    }
}
