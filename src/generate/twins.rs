//! Small patterns that force a guess wherever they lie. They reject about half of all Expert
//! layouts before any solving.
//!
//! Swap `a` and `b`, of which one kind are mines, and no other cell's clue changes, since each `#`
//! is a mine or off the board. So nothing tells the two layouts apart until one of those cells has
//! been guessed.
//!
//! ```text
//! # . . #      # # #      # . . #
//! # a b #      . a .      . a b .
//! # . . #      . b .      . b a .
//!              # # #      # . . #
//! ```

use super::sheet::Sheet;

impl Sheet {
    /// Whether the unknown cells hold one of the patterns.
    pub(super) fn has_twin(&self) -> bool {
        let rows = self.mines.windows(4).zip(self.unknown.windows(4));
        let found = rows.fold(0, |found, (mines, unknown)| {
            let differ = |a: u64, b: u64, both_unknown: u64| (a ^ b) & both_unknown;
            let across =
                |row: usize| differ(mines[row], mines[row] >> 1, unknown[row] & unknown[row] >> 1);
            let down = differ(mines[1], mines[2], unknown[1] & unknown[2]);
            // Shifts bring in zeros, so a pattern that leaves the word is found in the next strip.
            let either_side = |walls: u64| walls << 1 & walls >> 2;
            let (columns, lids) = (mines[0] & mines[1] & mines[2], mines[0] & mines[3]);
            found
                | across(1) & either_side(columns)
                | down & lids << 1 & lids & lids >> 1
                | across(1) & across(2) & down & either_side(lids)
        });
        found != 0
    }
}
