//! A player that sees only what a person would.

mod choice;
mod endgame;
mod guess;
mod player;
mod region;
mod score;
mod tosses;

pub(super) use choice::opening_choice;
pub use choice::{Choice, Strength};
pub(super) use guess::Guesser;
pub use player::Bot;
