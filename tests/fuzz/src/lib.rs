//! What the fuzz targets check. A check panics when the library is wrong.

#[path = "../../support/any_shape.rs"]
mod any_shape;
#[path = "../../support/lockstep.rs"]
mod lockstep;
#[path = "../../support/model.rs"]
mod model;

pub mod c_calls;
pub mod formats;
pub mod games;
pub mod generate;
mod input;
pub mod moves;
pub mod replays;
pub mod solver;
