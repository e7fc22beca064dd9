//! The lowest layer: cells, sizes and shapes, words of cells, the random stream and the core's error.

pub(crate) mod bits;
#[cfg(feature = "alloc")]
pub(crate) mod budget;
mod error;
pub(crate) mod flood;
pub(crate) mod geometry;
mod lattice;
mod limits;
#[cfg(feature = "alloc")]
pub(crate) mod memory;
pub(crate) mod names;
mod pos;
pub(crate) mod random;
mod shape;
mod size;
pub(crate) mod storage;
mod text;

pub use error::Error;
pub use lattice::Grid;
#[cfg(feature = "alloc")]
pub(crate) use lattice::Lattice;
#[cfg(feature = "alloc")]
pub(crate) use limits::DEFAULT_STEPS;
pub use limits::Limits;
pub use pos::Pos;
#[cfg(feature = "os-seed")]
pub use random::os_seed;
pub use shape::Shape;
pub use size::Size;
#[cfg(feature = "alloc")]
pub use storage::Dynamic;
pub use storage::{Fixed, Storage};
