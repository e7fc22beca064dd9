//! The engine for JavaScript. This crate only converts arguments and results.
//!
//! No exception may cross a Rust frame, so an object gets here only as the plain copy that
//! `entry/arguments.js` makes of it.

mod arguments;
#[cfg(feature = "full")]
mod constraints;
mod errors;
#[cfg(feature = "full")]
mod file;
mod game;
mod layout;
mod position;
mod puzzle;
#[cfg(feature = "full")]
mod replay;
mod report;
mod results;
mod settings;
mod shape;
#[cfg(feature = "full")]
mod trend;
mod values;

use wasm_bindgen::prelude::*;

use crate::errors::Throw;

type Result<T> = std::result::Result<T, JsValue>;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = include_str!("types.d.ts");

#[cfg(feature = "full")]
#[wasm_bindgen(typescript_custom_section)]
const FULL_TYPES: &str = include_str!("full.d.ts");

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
