//! Counts the groups of a set of cells on any lattice, in one pass down the rows, without a heap.
//!
//! An [outline](super::outline) need not close where the edges are joined, so this pass merges
//! *runs*: the unbroken stretches of cells within a word. Each run starts as a group of its own, and
//! each contact between two groups leaves one fewer.
//!
//! ```text
//! above   a a . . b . c
//! below   . d d d d . .      4 runs, less the merges a-d and b-d, are 2 groups
//! ```
//!
//! The groups are a union-find forest. Its nodes are numbered in this order:
//!
//! ```text
//! SPOILED | the first row | the row below | the row above
//! ```
//!
//! A parent never has a higher number than its child, so no other row leads to the row above, and
//! it can be forgotten. Where the edges are joined, the first row comes again after the last.

use crate::grid::bits::ones;
use crate::grid::{Lattice, Size};

/// Runs start at least two cells apart.
const RUNS_PER_WORD: usize = 32;
/// The node of a group that is not counted, and that takes in every spoiled run.
const SPOILED: usize = 0;

/// The rows that have nodes, in the order of their numbers.
#[derive(Clone, Copy)]
enum Row {
    First,
    Below,
    Above,
}

/// The groups without a spoiled cell. `words` gives the cells, a word at a time with clear padding,
/// and those of them that are spoiled.
pub(super) fn count_unspoiled_groups(lattice: Lattice, words: &dyn Fn(usize) -> (u64, u64)) -> u32 {
    const MOST_WORDS: usize = Size::MAX_SIDE as usize / 64;
    // Clearing the largest buffers would outweigh a small board.
    match lattice.size.words_per_row() {
        1 => with_buffers::<1>(lattice, words),
        2..=32 => with_buffers::<32>(lattice, words),
        _ => with_buffers::<MOST_WORDS>(lattice, words),
    }
}

#[inline(never)]
fn with_buffers<const WORDS: usize>(lattice: Lattice, words: &dyn Fn(usize) -> (u64, u64)) -> u32 {
    let mut parents = [[0; 1 + 3 * RUNS_PER_WORD]; WORDS];
    let mut rows = [[0; WORDS]; 2];
    let [above, below] = rows.each_mut().map(|row| &mut row[..lattice.size.words_per_row()]);
    Sweep { lattice, above, below, parents: parents.as_flattened_mut(), groups: 0 }.count(words)
}

struct Sweep<'a> {
    lattice: Lattice,
    above: &'a mut [u64],
    below: &'a mut [u64],
    parents: &'a mut [u16],
    groups: u32,
}

impl Sweep<'_> {
    fn count(mut self, words: &dyn Fn(usize) -> (u64, u64)) -> u32 {
        let Lattice { size, wraps, .. } = self.lattice;
        let height = size.height() as usize;
        let stride = size.words_per_row();
        for turn in 0..height + usize::from(wraps) {
            let y = turn % height;
            for column in 0..stride {
                let (cells, spoiled) = words(y * stride + column);
                self.below[column] = cells;
                for x in run_starts(column, cells) {
                    self.add(self.node(Row::Below, x));
                    if wraps && turn == 0 {
                        self.add(self.node(Row::First, x));
                    }
                    if wraps && y == 0 {
                        self.merge(self.node(Row::First, x), self.node(Row::Below, x));
                    }
                }
                for x in run_starts(column, spoiled) {
                    self.merge(SPOILED, self.node(Row::Below, x));
                }
            }
            (0..stride).for_each(|column| self.merge_contacts(y, column));
            self.step_down();
        }
        self.groups
    }

    /// Merges the runs of one word of row `y` with those that they touch on the left and above.
    fn merge_contacts(&mut self, y: usize, column: usize) {
        let width = self.lattice.size.width() as usize;
        let (touches_left, touches_right) = self.lattice.diagonals(y);
        let [left, cells, right] = self.lattice.across::<true>(column, |at| self.below[at]);
        let [up_left, up, up_right] = self.lattice.across::<true>(column, |at| self.above[at]);
        // Each has the row and the step to the right, modulo the width, of the cell that is touched.
        // A diagonal contact is needed only where no cell leads round the corner.
        let contacts = [
            (left & 1, Row::Below, width - 1),
            (up_left & touches_left & !(up | left), Row::Above, width - 1),
            (up, Row::Above, 0),
            (up_right & touches_right & !(up | right), Row::Above, 1),
        ];
        for (touching, row, step) in contacts {
            for x in run_starts(column, cells & touching) {
                self.merge(self.node(Row::Below, x), self.node(row, (x + step) % width));
            }
        }
    }

    /// Makes the row below the row above.
    fn step_down(&mut self) {
        let first_below = self.first_node(Row::Below);
        let shift = self.first_node(Row::Above) - first_below;
        for column in 0..self.below.len() {
            for x in run_starts(column, self.below[column]) {
                let node = self.node(Row::Below, x);
                let parent = usize::from(self.parents[node]);
                let moved = if parent >= first_below { parent + shift } else { parent };
                self.parents[node + shift] = moved as u16;
            }
        }
        core::mem::swap(&mut self.above, &mut self.below);
    }

    fn first_node(&self, row: Row) -> usize {
        1 + row as usize * self.below.len() * RUNS_PER_WORD
    }

    /// The node of the run that holds cell `x`. The first row is asked for only while it is below.
    fn node(&self, row: Row, x: usize) -> usize {
        let cells = match row {
            Row::First | Row::Below => self.below[x / 64],
            Row::Above => self.above[x / 64],
        };
        let len_so_far = (cells << (63 - x % 64)).leading_ones() as usize;
        self.first_node(row) + (x + 1 - len_so_far) / 2
    }

    fn add(&mut self, node: usize) {
        self.parents[node] = node as u16;
        self.groups += 1;
    }

    fn merge(&mut self, one: usize, other: usize) {
        let one = self.root(one);
        let other = self.root(other);
        self.parents[one.max(other)] = one.min(other) as u16;
        self.groups -= u32::from(one != other);
    }

    /// It halves the path on its way, which keeps later searches short.
    fn root(&mut self, mut node: usize) -> usize {
        while usize::from(self.parents[node]) != node {
            self.parents[node] = self.parents[usize::from(self.parents[node])];
            node = self.parents[node].into();
        }
        node
    }
}

/// The x at which each run of `cells` starts, when they are a row's word number `column`.
fn run_starts(column: usize, cells: u64) -> impl Iterator<Item = usize> {
    ones(cells & !(cells << 1)).map(move |bit| column * 64 + bit as usize)
}
