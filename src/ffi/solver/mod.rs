//! Hints, risks, and the other questions that the solver answers.

pub(super) mod hint;
#[allow(clippy::module_inception, reason = "the file is named after its handle")]
pub(super) mod solver;

pub(super) mod explanation;
mod solved;

mod constraints;
mod perfect;
mod tracker;
