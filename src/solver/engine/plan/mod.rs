//! Splits a problem into components, and orders each so that few clues are half done at a time.

mod few_clues;

use alloc::vec::Vec;
use core::ops::Range;

use super::problem::{Clue, Problem};
use super::step::{Key, SLOTS, SweepStep};
use crate::grid::memory;

/// Up to this many half-done clues, a sweep costs less than trying other orders.
const NARROW: u32 = 7;

/// The half-done clues that are compared when choosing the next. A limit keeps the cost linear.
const SHORTLIST: usize = 32;

/// How far a clue has come.
#[derive(Clone, Copy, Debug, Default)]
struct Progress {
    /// The groups that are not in the order yet.
    groups_left: u32,
    /// Whether any group is.
    is_begun: bool,
    /// The cells that have no step yet; 0 before the clue's first step too.
    cells_left: u32,
    /// Where its need lies in a key, and how many slots it takes there.
    slot: u8,
    slots: u8,
}

impl Progress {
    /// A bit for each of its slots.
    #[inline(always)]
    fn slot_set(self) -> u32 {
        ((1 << self.slots) - 1) << self.slot
    }
}

/// A problem's groups in the order of their sweeps.
#[derive(Clone, Debug, Default)]
pub(super) struct Plan {
    order: Vec<u32>,
    /// Each component's part of `order`.
    pub(super) components: Vec<Range<usize>>,
    /// By group: its component.
    pub(super) component_of: Vec<u32>,
    progress: Vec<Progress>,
    half_done: Vec<u32>,
    other_order: Vec<u32>,
    /// A step for each group of `order` if there are few clues, and otherwise none.
    ready_steps: Vec<SweepStep>,
}

impl Plan {
    const UNPLACED: u32 = u32::MAX;

    /// Finds the components. Each grows by finishing the clue that has the fewest groups left.
    pub(super) fn build(&mut self, problem: &Problem) -> Result<(), crate::Error> {
        if self.build_for_few_clues(problem)? { Ok(()) } else { self.build_for_any(problem) }
    }

    /// Forgets the last plan, and makes room for one of `groups` groups.
    #[inline(always)]
    fn clear(&mut self, groups: usize) -> Result<(), crate::Error> {
        self.order.clear();
        self.components.clear();
        self.ready_steps.clear();
        memory::reserve(&mut self.order, groups)?;
        memory::refill(&mut self.component_of, groups, Self::UNPLACED)
    }

    fn build_for_any(&mut self, problem: &Problem) -> Result<(), crate::Error> {
        let clues = &problem.clues;
        self.clear(problem.groups.len())?;
        self.progress.clear();
        self.half_done.clear();
        memory::reserve(&mut self.progress, clues.len())?;
        memory::reserve(&mut self.half_done, clues.len() + 1)?;
        self.progress.extend(
            (clues.iter()).map(|clue| Progress {
                groups_left: clue.groups.len() as u32,
                ..Progress::default()
            }),
        );
        for first in 0..clues.len() {
            if self.progress[first].groups_left == 0 {
                continue;
            }
            let start = self.order.len();
            let mut next = Some(first);
            while let Some(clue) = next {
                for &group in problem.groups_of(&clues[clue]) {
                    self.place(problem, group);
                }
                next = self.nearest_to_done();
            }
            memory::push(&mut self.components, start..self.order.len())?;
        }
        Ok(())
    }

    #[inline(always)]
    fn place(&mut self, problem: &Problem, group: u32) {
        if self.component_of[group as usize] != Self::UNPLACED {
            return;
        }
        self.component_of[group as usize] = self.components.len() as u32;
        self.order.push(group);
        for &clue in problem.clues_of(group) {
            let progress = &mut self.progress[clue as usize];
            if !core::mem::replace(&mut progress.is_begun, true) {
                self.half_done.push(clue);
            }
            progress.groups_left -= 1;
        }
    }

    #[inline(always)]
    fn nearest_to_done(&mut self) -> Option<usize> {
        loop {
            let start = self.half_done.len().saturating_sub(SHORTLIST);
            let mut kept = start;
            let mut best = u64::MAX;
            let half_done = &mut self.half_done[..];
            let progress = &self.progress[..];
            for at in start..half_done.len() {
                let clue = half_done[at];
                let left = progress[clue as usize].groups_left;
                half_done[kept] = clue;
                kept += usize::from(left != 0);
                // Finished clues wrap round to the top. Ties go to the first in reading order.
                best = best.min(u64::from(left.wrapping_sub(1)) << 32 | u64::from(clue));
            }
            self.half_done.truncate(kept);
            if kept > start {
                return Some(best as u32 as usize);
            } else if kept == 0 {
                return None;
            }
        }
    }

    /// A component's groups.
    pub(super) fn groups(&self, component: usize) -> &[u32] {
        &self.order[self.components[component].clone()]
    }

    /// Appends a component's steps, and tells whether its half-done clues always fit in a key.
    pub(super) fn write_steps(
        &mut self,
        problem: &Problem,
        component: usize,
        steps: &mut Vec<SweepStep>,
    ) -> Result<bool, crate::Error> {
        let order = &mut self.order[self.components[component].clone()];
        let start = steps.len();
        memory::reserve(steps, order.len())?;
        if let Some(ready) = self.ready_steps.get(self.components[component].clone()) {
            steps.extend_from_slice(ready);
            return Ok(true);
        }
        let mut best = steps_for(problem, order, &mut self.progress, steps);
        if best.widest <= NARROW {
            return Ok(true);
        }
        // Clues spread over an area, not along a line, are swept best by rows or by columns.
        self.other_order.clear();
        memory::reserve(&mut self.other_order, order.len())?;
        self.other_order.extend_from_slice(order);
        for by_columns in [false, true] {
            self.other_order.sort_unstable_by_key(|&group| {
                let cell = problem.cells_of(group)[0];
                (if by_columns { cell % problem.row } else { 0 }, cell)
            });
            steps.truncate(start);
            let cost = steps_for(problem, &self.other_order, &mut self.progress, steps);
            if cost.states < best.states {
                best = cost;
                order.copy_from_slice(&self.other_order);
            }
        }
        steps.truncate(start);
        Ok(steps_for(problem, order, &mut self.progress, steps).widest <= SLOTS)
    }
}

/// What a sweep in some order would take.
struct Cost {
    /// The most slots in use at a time.
    widest: u32,
    /// A rough measure of the states.
    states: u64,
}

/// Appends a step for each group of `order`. A clue holds a slot from its first step to its last.
fn steps_for(
    problem: &Problem,
    order: &[u32],
    all_progress: &mut [Progress],
    steps: &mut Vec<SweepStep>,
) -> Cost {
    let mut taken = 0_u32;
    let mut width = 0;
    let mut cost = Cost { widest: 0, states: 0 };
    for &group in order {
        let mut step = SweepStep::free(group, problem.cells_of(group).len() as u8);
        let mut freed = 0;
        let mut finished = 0;
        for &clue in problem.clues_of(group) {
            let progress = &mut all_progress[clue as usize];
            if progress.cells_left == 0 {
                let Clue { need, room, .. } = problem.clues[clue as usize];
                let slots = Key::slots_for(need);
                let slot = (1..slots).fold(!taken, |free, _| free & free >> 1).trailing_zeros();
                if slot + slots > SLOTS {
                    return abandon(problem, order, all_progress);
                }
                progress.slot = slot as u8;
                progress.slots = slots as u8;
                progress.cells_left = room;
                taken |= progress.slot_set();
                width += slots;
                step.start(progress.slot, need);
            }
            progress.cells_left -= u32::from(step.size);
            step.constrain(progress.slot, progress.slots, progress.cells_left);
            if progress.cells_left == 0 {
                freed |= progress.slot_set();
                finished += u32::from(progress.slots);
            }
        }
        cost.widest = cost.widest.max(width);
        cost.states = cost.states.saturating_add(1 << (3 * width / 2));
        taken &= !freed;
        width -= finished;
        steps.push(step);
    }
    cost
}

/// Gives up an order that does not fit a key, and leaves its clues ready for another.
#[cold]
fn abandon(problem: &Problem, order: &[u32], progress: &mut [Progress]) -> Cost {
    let clues = order.iter().flat_map(|&group| problem.clues_of(group));
    clues.for_each(|&clue| progress[clue as usize].cells_left = 0);
    Cost { widest: u32::MAX, states: u64::MAX }
}
