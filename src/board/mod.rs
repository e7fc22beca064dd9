//! The rules, and what a player sees.

mod board_of;
mod cell;
mod many;
mod moves;
#[cfg(feature = "alloc")]
mod position;
mod round;
mod rules;
mod slot;
#[cfg(feature = "alloc")]
mod snapshot;
#[cfg(feature = "alloc")]
mod undo;
mod view;

#[cfg(feature = "alloc")]
pub use board_of::DynBoard;
pub use board_of::{Board, BoardOf};
pub use cell::{Cell, Mark, State};
pub use moves::{Ignored, Move, Outcome};
#[cfg(feature = "alloc")]
pub use position::Position;
#[cfg(feature = "alloc")]
pub use snapshot::Snapshot;
pub use view::View;
