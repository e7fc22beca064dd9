//! Searches a list of layouts for the guess that wins the most of them.
//!
//! A position is the set of layouts that still fit. A safe cell whose clue differs among them
//! splits the set at no risk; a guess first gives up the layouts with a mine on its cell. A *leaf*
//! is a set that no safe cell splits further, and a cell is *live* if its clue differs within the
//! set.

use alloc::vec::Vec;
use core::cmp::Reverse;
use core::ops::Range;

use super::listing::{LISTED_CELLS, Listing};
use crate::grid::budget::Budget;
use crate::grid::geometry::Spot;
use crate::grid::{bits, memory};
use crate::solver::knowledge::Knowledge;

/// The table that remembers searched sets has this many slots for each layout.
pub(in crate::bot) const MEMOS_PER_LAYOUT: usize = 16;
/// It stops growing at this many, which take 200 MB, until the layouts themselves are more.
const AMPLE_MEMOS: usize = 1 << 23;

/// A layout, with a bit for each cell of the listing.
#[derive(Clone, Copy, Debug)]
struct Layout {
    mines: u64,
    /// The binary digits of the clues, less the proved mines. They are 0 on a mine.
    clues: [u64; 4],
    /// A hash. The sum of these picks a set's slot among the memos.
    tag: u64,
}

/// Some of the layouts, by their numbers. Those are far cheaper to move about than the layouts.
#[derive(Clone, Copy)]
struct Set<'a> {
    numbers: &'a [u32],
    layouts: &'a [Layout],
}

impl<'a> Set<'a> {
    #[inline(always)]
    fn iter(self) -> impl Iterator<Item = &'a Layout> {
        self.numbers.iter().map(|&number| &self.layouts[number as usize])
    }

    fn len(self) -> usize {
        self.numbers.len()
    }
}

/// What is remembered of a leaf.
///
/// A leaf holds just the layouts that show certain clues on its safe cells. So its risky cells and
/// any one of its layouts tell it from every other leaf.
#[derive(Clone, Copy, Debug, Default)]
struct Memo {
    /// The cells that are a mine in some layout of the leaf.
    risky: u64,
    /// The mines of one of those layouts.
    member: u64,
    wins: u32,
    /// Whether `wins` is the value, and not only an upper bound on it.
    exact: bool,
}

impl Memo {
    /// Whether this is the memo of `leaf`, which has these `risky` cells.
    #[inline(always)]
    fn is_of(&self, leaf: Set<'_>, risky: u64) -> bool {
        self.risky == risky && leaf.iter().any(|layout| layout.mines == self.member)
    }
}

/// The search's workspace.
#[derive(Clone, Debug, Default)]
pub(in crate::bot) struct Endgame {
    pub(in crate::bot) listing: Listing,
    layouts: Vec<Layout>,
    order: Vec<u32>,
    memos: Vec<Memo>,
    leaves: Vec<Leaf>,
}

impl Endgame {
    /// Begins a search of the listing, unless the budget runs out. It tries `breadth` cells for
    /// each guess but the first.
    pub(in crate::bot) fn search<'a, 'b>(
        &'a mut self,
        known: &Knowledge,
        breadth: usize,
        budget: &'a mut Budget<'b>,
    ) -> Result<Option<Search<'a, 'b>>, crate::Error> {
        let Self { listing: Listing { cells, layouts: listed }, layouts, order, memos, leaves } =
            self;
        let wanted = (MEMOS_PER_LAYOUT * listed.len()).min(AMPLE_MEMOS);
        let slots = wanted.max(listed.len()).next_power_of_two();
        if !budget.spend(slots as u64 / 2) {
            return Ok(None);
        }
        let mut neighbours = [0_u64; LISTED_CELLS];
        for (round, &cell) in neighbours.iter_mut().zip(&*cells) {
            let touching = cells.iter().rev().map(|&other| known.grid.touches(cell, other));
            *round = touching.fold(0, |round, touches| round << 1 | u64::from(touches));
        }
        layouts.clear();
        memory::reserve(layouts, listed.len())?;
        layouts.extend(listed.iter().map(|&mines| Layout::new(mines, &neighbours)));
        order.clear();
        memory::reserve(order, listed.len())?;
        order.extend(0..listed.len() as u32);
        memory::refill(memos, slots, Memo::default())?;

        // The leaves that wait share no layout and have at least three each. Besides those, each
        // guess under way has the leaf that it is made in.
        leaves.clear();
        memory::reserve(leaves, listed.len() / 3 + LISTED_CELLS)?;
        Ok(Some(Search { cells, layouts, order, memos, leaves, breadth, budget }))
    }
}

impl Layout {
    fn new(mines: u64, neighbours: &[u64; LISTED_CELLS]) -> Self {
        let mut clues = [0; 4];
        for mine in bits::ones(mines) {
            let mut carry = neighbours[mine as usize] & !mines;
            for digit in &mut clues {
                (*digit, carry) = (*digit ^ carry, *digit & carry);
            }
        }
        Self { mines, clues, tag: mix(mix(mix(mines))).rotate_left(32) }
    }

    /// Whether a cell that is safe in both tells the two apart.
    #[inline(always)]
    fn differs_from(&self, other: &Self) -> bool {
        let digits = self.clues.iter().zip(&other.clues);
        digits.fold(0, |cells, (a, b)| cells | a ^ b) & !(self.mines | other.mines) != 0
    }
}

/// Scrambles a word, most thoroughly in its high bits. No two words give the same.
#[inline(always)]
pub(in crate::bot) fn mix(word: u64) -> u64 {
    (word ^ word >> 31).wrapping_mul(0x9e37_79b9_7f4a_7c15)
}

/// How the layouts of a set differ.
struct Survey {
    /// The cells that are a mine in some layout.
    risky: u64,
    /// By digit: the cells where it is not the same in all the layouts in which they are safe.
    varying: [u64; 4],
    tag: u64,
}

impl Survey {
    #[inline(always)]
    fn of(set: Set<'_>) -> Self {
        let mut risky = 0;
        let mut tag = 0_u64;
        let mut some = [0; 4];
        let mut all = [u64::MAX; 4];
        for layout in set.iter() {
            risky |= layout.mines;
            tag = tag.wrapping_add(layout.tag);
            for digit in 0..4 {
                some[digit] |= layout.clues[digit];
                all[digit] &= layout.clues[digit] | layout.mines;
            }
        }
        some.iter_mut().zip(all).for_each(|(some, all)| *some &= !all);
        Self { risky, varying: some, tag }
    }

    /// The cells whose clue would tell something.
    fn live(&self) -> u64 {
        self.varying.iter().fold(0, |live, cells| live | cells)
    }
}

/// A set that needs a guess, as a range of the order.
#[derive(Clone, Debug)]
struct Leaf {
    set: Range<usize>,
    live: u64,
    slot: usize,
    memo: Memo,
}

/// A search under way. Its methods give `None` once the budget runs out.
pub(in crate::bot) struct Search<'a, 'b> {
    pub(in crate::bot) cells: &'a [Spot],
    layouts: &'a [Layout],
    /// The layouts' numbers. A set is a range of these.
    order: &'a mut [u32],
    memos: &'a mut [Memo],
    /// The leaves of each guess under way. Each has at least three layouts.
    leaves: &'a mut Vec<Leaf>,
    /// The cells that are searched for each guess but the first.
    breadth: usize,
    budget: &'a mut Budget<'b>,
}

impl Search<'_, '_> {
    /// The best cell, when none is safe.
    pub(in crate::bot) fn best_guess(&mut self) -> Option<Spot> {
        // If no cell is live only one layout can be won, and the safest cell will do.
        let survey = Survey::of(self.set(0..self.layouts.len()));
        let choices = if survey.live() == 0 { survey.risky } else { survey.live() };
        let (_, cell) = self.best(0..self.layouts.len(), choices, 0, LISTED_CELLS)?;
        Some(self.cells[cell as usize])
    }

    /// The layouts that have no mine on the cells of `clear`.
    pub(in crate::bot) fn layouts_without(&self, clear: u64) -> u32 {
        self.layouts.iter().filter(|it| it.mines & clear == 0).count() as u32
    }

    /// How many of those are won by a player who knows that `clear` is safe. If that is no more
    /// than `to_beat`, any upper bound that shows so.
    pub(in crate::bot) fn wins_without(&mut self, clear: u64, to_beat: u32) -> Option<u32> {
        self.budget.spend(self.layouts.len() as u64).then_some(())?;
        let safe = self.split(0..self.layouts.len(), |it| it.mines & clear == 0);
        self.leaves.clear();
        let bound = if safe == 0 { 0 } else { self.expand(0..safe)? };
        self.refine(0, bound, to_beat)
    }

    /// The layouts that the best guess in `set` wins, and its cell. If no guess wins more than
    /// `to_beat`, any upper bound that shows so.
    ///
    /// Each cell has a bound on its wins, and the cell with the highest is worked on next. The
    /// first bound counts the layouts that survive the guess, the second those that could survive
    /// the next guess too, and only then is the cell searched.
    fn best(
        &mut self,
        set: Range<usize>,
        mut cells: u64,
        to_beat: u32,
        mut breadth: usize,
    ) -> Option<(u32, u32)> {
        self.budget.spend(4 + set.len() as u64).then_some(())?;
        let mut bounds = survivors(self.set(set.clone()), cells);
        let mut expanded = 0_u64;
        let mut best = (0, 0);
        loop {
            let highest = |cells: u64| {
                bits::ones(cells).map(|cell| (bounds[cell as usize], Reverse(cell))).max()
            };
            let Some((bound, Reverse(cell))) = highest(cells).filter(|_| breadth > 0) else {
                return Some(best);
            };
            let threshold = to_beat.max(best.0);
            if bound <= threshold {
                return Some((bound.max(best.0), best.1));
            }
            let runner_up = highest(cells & !(1 << cell)).map_or(0, |(bound, _)| bound);
            let safe = self.split(set.clone(), |it| it.mines >> cell & 1 == 0);
            let first_leaf = self.leaves.len();
            let mut wins = self.expand(set.start..set.start + safe)?;
            if wins >= runner_up || expanded >> cell & 1 != 0 {
                wins = self.refine(first_leaf, wins, threshold)?;
                cells &= !(1 << cell);
                breadth -= 1;
                best = if wins > best.0 { (wins, cell) } else { best };
            }
            self.leaves.truncate(first_leaf);
            bounds[cell as usize] = wins;
            expanded |= 1 << cell;
        }
    }

    /// Splits `set` by every safe cell's clue, lists the leaves, and returns a bound on the wins.
    #[inline(always)]
    fn expand(&mut self, set: Range<usize>) -> Option<u32> {
        let layout = |number: u32| &self.layouts[number as usize];
        match self.order[set.clone()] {
            [_] => Some(1),
            [a, b] => Some(1 + u32::from(layout(a).differs_from(layout(b)))),
            _ => self.expand_many(set),
        }
    }

    /// The same for at least three layouts.
    fn expand_many(&mut self, set: Range<usize>) -> Option<u32> {
        let layouts = Set { numbers: &self.order[set.clone()], layouts: self.layouts };
        self.budget.spend(1 + layouts.len() as u64 / 2).then_some(())?;
        let survey = Survey::of(layouts);
        if let Some(digit) = survey.varying.iter().position(|cells| cells & !survey.risky != 0) {
            let cell = (survey.varying[digit] & !survey.risky).trailing_zeros();
            let middle = set.start + self.split(set.clone(), |it| it.clues[digit] >> cell & 1 != 0);
            return Some(self.expand(set.start..middle)? + self.expand(middle..set.end)?);
        }
        let live = survey.live();
        let slot = survey.tag as usize & (self.memos.len() - 1);
        let memo = &mut self.memos[slot];
        if live == 0 {
            return Some(1);
        } else if !memo.is_of(layouts, survey.risky) {
            self.budget.charge(2 + layouts.len() as u64 / 2);
            let wins = most_survivors(layouts, live);
            let member = self.layouts[layouts.numbers[0] as usize].mines;
            *memo = Memo { risky: survey.risky, member, wins, exact: wins == 1 };
        }
        if !memo.exact {
            self.leaves.push(Leaf { set, live, slot, memo: *memo });
        }
        Some(memo.wins)
    }

    /// Lowers `bound` by searching the leaves from `first` on, until it is exact or at most
    /// `threshold`.
    fn refine(&mut self, first: usize, mut bound: u32, threshold: u32) -> Option<u32> {
        self.leaves[first..].sort_unstable_by_key(|leaf| (Reverse(leaf.set.len()), leaf.set.start));
        for at in first..self.leaves.len() {
            if bound <= threshold {
                break;
            }
            let Leaf { set, live, slot, memo } = self.leaves[at].clone();
            let others = bound - memo.wins;
            let to_beat = threshold.saturating_sub(others);
            let wins = self.best(set, live, to_beat, self.breadth)?.0.min(memo.wins);
            self.memos[slot] = Memo { wins, exact: wins > to_beat, ..memo };
            bound = others + wins;
        }
        Some(bound)
    }

    #[inline(always)]
    fn set(&self, set: Range<usize>) -> Set<'_> {
        Set { numbers: &self.order[set], layouts: self.layouts }
    }

    /// Moves the layouts that pass `test` to the front of `set`, and returns their number.
    #[inline(always)]
    fn split(&mut self, set: Range<usize>, test: impl Fn(&Layout) -> bool) -> usize {
        let numbers = &mut self.order[set];
        let mut passed = 0;
        for at in 0..numbers.len() {
            let passes = test(&self.layouts[numbers[at] as usize]);
            numbers.swap(passed, at);
            passed += usize::from(passes);
        }
        passed
    }
}

/// For each of `cells`, the layouts in which it is safe.
#[inline(always)]
fn survivors(set: Set<'_>, cells: u64) -> [u32; LISTED_CELLS] {
    let mut counts = [set.len() as u32; LISTED_CELLS];
    for layout in set.iter() {
        bits::ones(layout.mines & cells).for_each(|cell| counts[cell as usize % LISTED_CELLS] -= 1);
    }
    counts
}

/// The largest of those counts. The mines are added up as binary digits, one word to a digit.
#[inline(always)]
fn most_survivors(set: Set<'_>, mut cells: u64) -> u32 {
    let mut digits = [0_u64; 32];
    let digits = &mut digits[..=set.len().ilog2() as usize];
    for layout in set.iter() {
        let mut carry = layout.mines;
        digits.iter_mut().for_each(|digit| (*digit, carry) = (*digit ^ carry, *digit & carry));
    }
    let fewest = digits.iter().rev().fold(0, |fewest, &digit| {
        let all_set = cells & !digit == 0;
        cells &= if all_set { cells } else { !digit };
        2 * fewest + u32::from(all_set)
    });
    set.len() as u32 - fewest
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::solver::session::Session;
    use crate::{Position, Size};

    #[test]
    fn the_wins_are_right_even_if_every_hash_is_the_same() {
        let position = Position::new(Size::new(4, 4).unwrap(), 3).unwrap();
        let budget = &mut Budget::new(u64::MAX);
        let mut session = Session::default();
        session.load(position.view(), false).unwrap();
        session.solve(budget).unwrap();
        let mut endgame = Endgame::default();
        endgame.perfect_play(&session.exact().unwrap(), budget).unwrap();

        let mut search = endgame.search(session.known(), LISTED_CELLS, budget).unwrap().unwrap();
        let untagged: Vec<_> = search.layouts.iter().map(|&it| Layout { tag: 0, ..it }).collect();
        search.layouts = &untagged;
        let best = (0..16).filter_map(|cell| search.wins_without(1 << cell, 0)).max();
        assert_eq!(best, Some(400));
    }
}
