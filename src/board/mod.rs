//! The rules, and what a player sees.

mod cell;
mod flood;
mod moves;
#[cfg(feature = "alloc")]
mod position;
#[cfg(feature = "alloc")]
mod restore;
mod rules;
mod slot;
mod table;
mod view;

pub use cell::{Cell, Mark, State};
pub use moves::{Ignored, Move, Outcome};
#[cfg(feature = "alloc")]
pub use position::Position;
#[cfg(feature = "alloc")]
pub use table::DynBoard;
pub use table::{Board, BoardOf};
pub use view::View;
