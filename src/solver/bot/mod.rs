//! A player that sees only what a person would.

#[allow(clippy::module_inception, reason = "a file is named for the type that it holds")]
mod bot;
mod choice;
mod deep;
mod endgame;
mod fitted;
mod guess;
mod listing;
mod lookahead;
mod perfect;
mod recall;
mod region;
mod rivals;
mod score;
mod terms;
mod tosses;
mod tuning;
mod weights;

pub use bot::Bot;
pub use choice::{Choice, Strength};
pub(super) use guess::Guesser;
pub use perfect::PerfectPlay;
