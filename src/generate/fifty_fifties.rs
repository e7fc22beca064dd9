//! Finds the [50/50s](crate::solver::fifty_fifty) that force a guess wherever they lie. They
//! reject about half of all Expert layouts before any solving.

use super::strip_board::StripBoard;
use crate::solver::fifty_fifty::{ARRANGEMENTS, Arrangement};

impl StripBoard {
    /// Whether the unknown cells hold a 50/50.
    pub(super) fn has_fifty_fifty(&self) -> bool {
        // The patterns are those of unwrapped squares. A hole walls one in as well as a mine does.
        if !self.shape.lattice().is_plain() {
            return false;
        }
        let [across, down, square] = &ARRANGEMENTS;
        let found = self.mines.windows(4).zip(self.unknown.windows(4)).fold(0, |found, rows| {
            found | starts_of(across, rows) | starts_of(down, rows) | starts_of(square, rows)
        });
        found != 0
    }
}

/// The cells in the second of four rows at which `arrangement` begins a 50/50.
#[inline(always)]
fn starts_of(arrangement: &Arrangement, (mines, unknown): (&[u64], &[u64])) -> u64 {
    // Shifts bring in zeros, so an arrangement that leaves the word is found in the next strip.
    let at = |rows: &[u64], (right, down): (i32, i32)| {
        let row = rows[(1 + down) as usize];
        if right < 0 { row << -right } else { row >> right }
    };
    let first = at(mines, arrangement.side_a[0]);
    let mut found = u64::MAX;
    for &step in arrangement.side_a {
        found &= at(unknown, step) & !(at(mines, step) ^ first);
    }
    for &step in arrangement.side_b {
        found &= at(unknown, step) & (at(mines, step) ^ first);
    }
    arrangement.walls.iter().fold(found, |found, &wall| found & at(mines, wall))
}
