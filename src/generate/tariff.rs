//! What a search's work costs in steps.

use super::Request;
use crate::grid::Shape;

/// The cells that are drawn in the time of one step.
const CELLS_PER_STEP: u64 = 8;
/// A draw that misses the board slows those that hit it too, so it is charged this many times.
const MISS_WEIGHT: u64 = 4;

/// What the steps are counted against.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Tariff {
    /// A budget that once found a layout must always find it, so these prices never rise.
    Budget,
    /// A [limit](crate::Limits::steps) must bound the time, whatever the board.
    Limit,
}

impl Tariff {
    /// The steps that it takes to draw one candidate's cells.
    pub(super) fn steps_to_draw(self, request: &Request<Shape>) -> u64 {
        let size = request.shape.size();
        let hits = u64::from(request.rarer_cells());
        // The sampler draws from a grid whose sides are powers of two, or on a shape from one row.
        let cells = request.shape.cell_count();
        let grid = match request.shape.is_plain() {
            true => size.width().next_power_of_two() * size.height().next_power_of_two(),
            false => cells.next_power_of_two(),
        };
        let misses = hits * u64::from(grid - cells) / u64::from(cells);
        match self {
            Self::Budget => hits / CELLS_PER_STEP,
            Self::Limit => hits / CELLS_PER_STEP + MISS_WEIGHT * (misses / CELLS_PER_STEP),
        }
    }
}

impl<S: Clone + Into<Shape>> Request<S> {
    /// The search's steps that make one step of a limit. They are quicker on a smaller board.
    pub(crate) fn steps_per_limit_step(&self) -> u64 {
        match self.size().cell_count() {
            ..=480 => 3,
            481..=65_536 => 2,
            _ => 1,
        }
    }
}
