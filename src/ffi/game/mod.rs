//! A game: its moves, its clock, and all that it keeps.

mod settings;

#[allow(clippy::module_inception, reason = "the file is named after its handle")]
pub(super) mod game;
mod play;

mod help;
mod save;
mod scores;
mod undo;

pub(super) mod mouse;
mod record;
mod verify;
