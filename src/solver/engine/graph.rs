//! Sweeps: every layout of a component, as the paths through a layered graph.
//!
//! A node is a [`Key`] after some steps, and an edge is a choice of how many mines the next group
//! holds. Partial layouts with the same key share a node, so the graph grows with the number of
//! half-done clues and not with the number of layouts.

use alloc::vec::Vec;
use core::ops::Range;

use super::problem::GROUP_CELLS;
use super::step::{KEY_MINES, Key, SweepStep};
use crate::grid::budget::Budget;
use crate::grid::memory;

/// `CHOOSE[n][k]` is the number of ways to pick `k` of `n` cells.
static CHOOSE: [[u8; 9]; 9] = {
    let mut table = [[1, 0, 0, 0, 0, 0, 0, 0, 0]; 9];
    let mut at = 9;
    while at < 81 {
        let n = at / 9;
        let k = at % 9;
        if k > 0 {
            table[n][k] = table[n - 1][k - 1] + table[n - 1][k];
        }
        at += 1;
    }
    table
};

/// Node numbers and table stamps stay below this, whatever the budget, so that they fit 32 bits.
const MAX_NODES: u64 = 1 << 30;

/// A choice of `mines` mines and `safe` safe cells in `group`, which can be made in `ways` ways.
#[derive(Clone, Copy, Debug)]
pub(super) struct Edge {
    pub(super) from: u32,
    pub(super) to: u32,
    pub(super) group: u32,
    pub(super) ways: u8,
    pub(super) mines: u8,
    pub(super) safe: u8,
}

/// A node after a sweep's last step.
#[derive(Clone, Copy, Debug)]
pub(super) struct End {
    pub(super) node: u32,
    pub(super) mines: u32,
    pub(super) seen: u8,
}

/// One component's part of the graph.
#[derive(Clone, Debug, Default)]
pub(super) struct Sweep {
    pub(super) steps: Range<usize>,
    pub(super) nodes: Range<usize>,
    pub(super) edges: Range<usize>,
    /// Empty if no layout meets the clues.
    pub(super) ends: Range<usize>,
    /// The fewest mines in any of its layouts.
    pub(super) fewest: u32,
    /// The most mines in any of its layouts.
    pub(super) most: u32,
}

/// The sweeps of a position, one after another.
#[derive(Clone, Debug, Default)]
pub(super) struct Graph {
    pub(super) steps: Vec<SweepStep>,
    pub(super) edges: Vec<Edge>,
    pub(super) ends: Vec<End>,
    pub(super) node_count: usize,
    layer: Vec<Key>,
    next_layer: Vec<Key>,
    /// Finds a key in `next_layer`. An entry is its index there plus `stamp`, so that raising the
    /// stamp empties the table.
    table: Vec<u32>,
    stamp: u32,
}

impl Graph {
    /// Where the next sweep will begin.
    pub(super) fn next_sweep(&self) -> Sweep {
        Sweep {
            steps: self.steps.len()..0,
            nodes: self.node_count..0,
            edges: self.edges.len()..0,
            ends: self.ends.len()..0,
            fewest: u32::MAX,
            most: 0,
        }
    }

    /// Removes `sweep` and all that came after it.
    pub(super) fn truncate(&mut self, sweep: &Sweep) {
        self.steps.truncate(sweep.steps.start);
        self.edges.truncate(sweep.edges.start);
        self.ends.truncate(sweep.ends.start);
        self.node_count = sweep.nodes.start;
    }

    /// Sweeps the steps from `first_step` on. If the budget runs out, removes them.
    pub(super) fn sweep(
        &mut self,
        first_step: usize,
        budget: &mut Budget,
    ) -> Result<Option<Sweep>, crate::Error> {
        let mut sweep = Sweep { steps: first_step..self.steps.len(), ..self.next_sweep() };
        self.layer.clear();
        memory::push(&mut self.layer, Key::default())?;
        self.node_count += 1;
        for at in sweep.steps.clone() {
            if sweep.steps.len() > KEY_MINES / GROUP_CELLS
                || !self.advance(self.steps[at], budget)?
            {
                self.truncate(&sweep);
                return Ok(None);
            }
        }
        memory::reserve(&mut self.ends, self.layer.len())?;
        for (node, key) in ((self.node_count - self.layer.len()) as u32..).zip(&self.layer) {
            self.ends.push(End { node, mines: key.mines(), seen: key.seen() });
            sweep.fewest = sweep.fewest.min(key.mines());
            sweep.most = sweep.most.max(key.mines());
        }
        sweep.nodes.end = self.node_count;
        sweep.edges.end = self.edges.len();
        sweep.ends.end = self.ends.len();
        Ok(Some(sweep))
    }

    /// Adds the layer after `step`, if the budget allows.
    #[inline(always)]
    fn advance(&mut self, step: SweepStep, budget: &mut Budget) -> Result<bool, crate::Error> {
        let choices = self.layer.len() as u64 * (u64::from(step.size) + 1);
        // Building a layer takes more memory for a moment than the layer keeps.
        if 4 * choices > budget.left().min(MAX_NODES - self.node_count as u64) {
            return Ok(false);
        }
        let slots = (2 * choices as usize).next_power_of_two().max(64);
        self.prepare_table(slots)?;
        self.next_layer.clear();
        memory::reserve(&mut self.next_layer, choices as usize)?;
        memory::reserve(&mut self.edges, choices as usize)?;

        let Self { layer, next_layer, edges, .. } = self;
        let table = &mut self.table[..slots];
        let shift = 64 - slots.trailing_zeros();
        let first_new = self.node_count as u32;
        let stamp = self.stamp;
        let choose = &CHOOSE[usize::from(step.size)];
        for (from, &key) in (first_new - layer.len() as u32..).zip(layer.iter()) {
            step.follow(key, |mines, next| {
                let mut slot = (next.hash() >> shift) as usize;
                let index = loop {
                    let index = table[slot].wrapping_sub(stamp);
                    match next_layer.get(index as usize) {
                        Some(&found) if found == next => break index,
                        Some(_) => slot = (slot + 1) & (slots - 1),
                        None => {
                            let index = next_layer.len() as u32;
                            table[slot] = stamp + index;
                            next_layer.push(next);
                            break index;
                        }
                    }
                };
                let ways = choose[usize::from(mines)];
                let safe = step.size - mines;
                edges.push(Edge {
                    from,
                    to: first_new + index,
                    group: step.group,
                    ways,
                    mines,
                    safe,
                });
            });
        }
        core::mem::swap(layer, next_layer);
        self.node_count += layer.len();
        self.stamp += layer.len() as u32;
        budget.charge(choices + layer.len() as u64);
        Ok(true)
    }

    #[inline(always)]
    fn prepare_table(&mut self, slots: usize) -> Result<(), crate::Error> {
        if self.table.len() < slots || u64::from(self.stamp) > MAX_NODES {
            memory::refill(&mut self.table, slots, 0)?;
            self.stamp = 1;
        }
        Ok(())
    }
}
