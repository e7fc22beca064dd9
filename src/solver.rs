//! Certain cells, exact probabilities, counts, samples, hints and a bot.
//!
//! Everything here reads a [`View`](crate::View), of a board or of a
//! [`Position`](crate::Position), and so cannot reach a hidden mine. Start with [`Solver`] or
//! [`Bot`]. A budget of steps bounds each call's time and memory, and the same call gives the same
//! answer on every platform.

// This file only names things. `solver/` is the solver's layer, and `bot/` the layer above it.
// Users find both here, but nothing in `solver/` may use what comes from `bot/`.

mod answers;
mod constraints;
pub(crate) mod engine;
mod error;
pub(crate) mod fifty_fifty;
pub(crate) mod knowledge;
pub(crate) mod session;
mod solved;
#[allow(clippy::module_inception, reason = "a file is named for the type that it holds")]
mod solver;

pub use self::answers::{Deductions, LayoutCount, Outcomes, Probabilities, Risks};
pub use self::constraints::{Constraints, SolvedConstraints};
pub use self::error::Error;
pub use self::solved::Solved;
pub use self::solver::{DEFAULT_BUDGET, Solver};
#[doc(hidden)]
pub use crate::bot::fitting;
pub use crate::bot::{
    Advice, Bot, Choice, Explanation, Hint, Pattern, PerfectPlay, Reason, Step, Strength, Style,
    Topic, Tracker,
};
pub use crate::grid::budget::Cancel;
