//! Choosing a move: the bot, hints and perfect play. They see only what a person would, and ask the
//! solver's [session](crate::solver::session::Session). Users find them in [`crate::solver`].

mod advice;
#[allow(clippy::module_inception, reason = "a file is named for the type that it holds")]
mod bot;
mod choice;
mod efficient;
mod endgame;
pub mod fitting;
mod guess;
pub(crate) mod hint;

pub use advice::{Advice, Style};
pub use bot::Bot;
pub use choice::{Choice, Strength};
pub use endgame::PerfectPlay;
pub use hint::{Explanation, Hint, Pattern, Reason, Step, Topic, Tracker};
