//! Finds the [shapes](crate::solver::TOSS_SHAPES) that force a guess wherever they lie. They reject
//! about half of all Expert layouts before any solving.

use super::sheet::Sheet;
use crate::solver::{Shape, TOSS_SHAPES};

impl Sheet {
    /// Whether the unknown cells hold a toss.
    pub(super) fn has_toss(&self) -> bool {
        let [across, down, square] = &TOSS_SHAPES;
        let found = self.mines.windows(4).zip(self.unknown.windows(4)).fold(0, |found, rows| {
            found | tosses(across, rows) | tosses(down, rows) | tosses(square, rows)
        });
        found != 0
    }
}

/// The cells in the second of four rows at which `shape` begins a toss.
#[inline(always)]
fn tosses(shape: &Shape, (mines, unknown): (&[u64], &[u64])) -> u64 {
    // Shifts bring in zeros, so a shape that leaves the word is found in the next strip.
    let at = |rows: &[u64], (right, down): (i32, i32)| {
        let row = rows[(1 + down) as usize];
        if right < 0 { row << -right } else { row >> right }
    };
    let first = at(mines, shape.heads[0]);
    let mut found = u64::MAX;
    for &head in shape.heads {
        found &= at(unknown, head) & !(at(mines, head) ^ first);
    }
    for &tail in shape.tails {
        found &= at(unknown, tail) & (at(mines, tail) ^ first);
    }
    shape.walls.iter().fold(found, |found, &wall| found & at(mines, wall))
}
