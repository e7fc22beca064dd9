//! A player that sees only what a person would.

mod choice;
mod guess;
mod player;

pub(super) use choice::opening_choice;
pub use choice::{Choice, Strength};
pub(super) use guess::Guesser;
pub use player::Bot;
