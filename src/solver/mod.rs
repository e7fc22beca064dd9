//! Certain cells, exact probabilities, hints and a bot.
//!
//! Everything here reads a [`View`](crate::View), of a board or of a
//! [`Position`](crate::Position), and so cannot reach a hidden mine. Start with [`Solver`] or
//! [`Bot`]. A budget of steps bounds each call's time and memory, and the same call gives the same
//! answer on every platform.

mod analysis;
mod bot;
mod budget;
mod deductions;
mod error;
mod exact;
mod explain;
mod hint;
mod knowledge;
mod pairs;
mod probabilities;
mod prover;
mod rules;

pub use analysis::{DEFAULT_BUDGET, Solver};
pub use bot::{Bot, Choice, Strength};
pub use deductions::Deductions;
pub use error::Error;
pub use hint::{Hint, Reason};
pub use probabilities::Probabilities;
pub(crate) use prover::{Proof, Prover, Seen};
