//! Certain cells, exact probabilities, counts, samples, hints and a bot.
//!
//! Everything here reads a [`View`](crate::View), of a board or of a
//! [`Position`](crate::Position), and so cannot reach a hidden mine. Start with [`Solver`] or
//! [`Bot`]. A budget of steps bounds each call's time and memory, and the same call gives the same
//! answer on every platform.

mod bot;
mod budget;
mod constraints;
mod deductions;
mod engine;
mod error;
mod explain;
mod frontier;
mod hint;
mod knowledge;
mod layout_count;
mod outcomes;
mod pairs;
mod probabilities;
mod prover;
mod rules;
mod shapes;
mod solution;
mod solved;
mod solved_constraints;
#[allow(clippy::module_inception, reason = "a file is named for the type that it holds")]
mod solver;
mod tracker;

pub use bot::{Bot, Choice, PerfectPlay, Strength};
pub use budget::{Cancel, DEFAULT_BUDGET};
pub use constraints::Constraints;
pub use deductions::Deductions;
pub use error::Error;
pub use hint::{Hint, Reason};
pub use layout_count::LayoutCount;
pub use outcomes::Outcomes;
pub use probabilities::{Probabilities, Risks};
pub(crate) use prover::{Prover, Seen};
pub(crate) use shapes::{Shape, TOSS_SHAPES};
pub use solved::Solved;
pub use solved_constraints::SolvedConstraints;
pub use solver::Solver;
pub use tracker::Tracker;
