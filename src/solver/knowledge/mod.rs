//! A position on a grid: what is known of each cell, the cheap rules that add to it, and the
//! frontier that they leave for the engine. Only this part of the solver knows a cell's neighbours.

mod follow;
mod frontier;
mod planes;
mod rules;
mod vicinity;

pub(crate) use frontier::Frontier;
pub(crate) use planes::{Knowledge, List, Word};
pub(crate) use vicinity::{STEPS_PER_GATHERED_CLUE, Vicinity};
