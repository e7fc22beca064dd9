//! A player that sees only what a person would.

#[allow(clippy::module_inception, reason = "a file is named for the type that it holds")]
mod bot;
mod choice;
mod endgame;
mod guess;
mod listing;
mod lookahead;
mod perfect;
mod region;
mod score;
mod tosses;
mod weights;

pub use bot::Bot;
pub use choice::{Choice, Strength};
pub(super) use guess::Guesser;
pub use perfect::PerfectPlay;
