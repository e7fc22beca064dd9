//! The counting engine: counts the layouts that fit a [`Problem`], and so finds every cell's risk.
//! It knows sets of cells, and no grid. `docs/solver.md` describes the method.

mod beliefs;
mod count;
mod dice;
#[allow(clippy::module_inception, reason = "a file is named for the type that it holds")]
mod engine;
mod estimate;
mod graph;
mod lots;
mod plan;
mod problem;
mod sample;
mod step;
mod totals;
mod trial;
mod weights;
mod window;

pub(crate) use self::count::Huge;
pub(crate) use self::dice::Dice;
pub(crate) use self::engine::{Engine, Goal, is_certain};
pub(crate) use self::lots::{Lot, Lottery};
pub(crate) use self::problem::{Fault, NEIGHBOURS, Problem, Rest};
pub(crate) use self::step::{Key, SweepStep};
pub(crate) use self::trial::Trial;
