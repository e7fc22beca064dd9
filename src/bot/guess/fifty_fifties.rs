//! 50/50s: two ways to place some mines that no clue will ever tell apart.
//!
//! A *forced* 50/50 is certain to be there. It must be guessed some time, so it is best guessed at
//! once, while its clue can still help. One that is only possible makes its cells cheaper to guess:
//! half of the layouts that have it would be lost anyway.

use alloc::vec::Vec;
use core::iter::once;

use arrayvec::ArrayVec;

use crate::grid::budget::Budget;
use crate::grid::geometry::{Spot, spots_of};
use crate::grid::memory;
use crate::solver::engine::Engine;
use crate::solver::fifty_fifty::{ARRANGEMENTS, Arrangement};
use crate::solver::knowledge::{Knowledge, Word};
use crate::solver::session::Exact;

/// 50/50s less likely than this are left out.
const NEGLIGIBLE: f64 = 0.003;

/// Chances that are closer than this differ only by rounding.
const ROUNDING: f64 = 1e-9;

/// A 50/50 is left out if more of its walls than this are not yet proved to be mines. On the plain
/// grid, [`in_four`] makes that test.
const MOST_GAPS: usize = 3;

/// One side of a chain. Longer chains are not followed.
type Side = ArrayVec<Spot, 8>;

/// The part of a cell's risk that avoiding the cell would not save, since it lies in 50/50s.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Unavoidable {
    /// The chance that the cell is the mine of a 50/50.
    pub(super) as_mine: f64,
    /// Half the chance that it is one of the mines that wall a 50/50 in.
    pub(super) as_wall: f64,
}

impl Unavoidable {
    pub(super) fn total(self) -> f64 {
        self.as_mine + self.as_wall
    }
}

/// The possible 50/50s of a position.
#[derive(Clone, Debug, Default)]
pub(super) struct FiftyFifties {
    /// Sorted by spot, which may repeat.
    unavoidable: Vec<(Spot, Unavoidable)>,
    /// The cells that are a mine only as part of a 50/50. No guess is better than these. Sorted.
    pub(super) forced: Vec<Spot>,
}

impl FiftyFifties {
    /// Finds the 50/50s, as far as the budget allows.
    pub(super) fn find(
        &mut self,
        position: &mut Exact<'_>,
        budget: &mut Budget,
    ) -> Result<(), crate::Error> {
        let known = position.known;
        self.unavoidable.clear();
        self.forced.clear();
        if known.grid.is_plain() {
            self.weigh_arrangements(position, budget)?;
        } else {
            self.weigh_pairs(position, budget)?;
        }
        self.unavoidable
            .sort_unstable_by_key(|&(spot, it)| (spot, it.as_mine.to_bits(), it.as_wall.to_bits()));
        // A chain may pass through any clue that has one mine in two equally risky cells.
        let Engine { problem, risks, .. } = &*position.engine;
        for (clue, &at) in problem.clues.iter().zip(&position.frontier.clues) {
            if let (2, &[group, _]) = (clue.room, problem.groups_of(clue))
                && (risks[group as usize] - 0.5).abs() < ROUNDING
            {
                for &spot in closed_chain(known, at).iter().flat_map(|sides| &sides[0]) {
                    memory::push(&mut self.forced, spot)?;
                }
            }
        }
        self.forced.sort_unstable();
        self.forced.dedup();
        Ok(())
    }

    /// Finds the pairs and squares of the plain grid, a word at a time. A hole is a wall.
    fn weigh_arrangements(
        &mut self,
        position: &mut Exact<'_>,
        budget: &mut Budget,
    ) -> Result<(), crate::Error> {
        let known = position.known;
        let frontier = position.frontier;
        let interior = |at| frontier.interior_word(known, at);
        // Every edge is lined with pairs that need four mines in the interior.
        let risk = position.engine.interior_risk;
        let four_are_unlikely = risk * risk * risk * risk < NEGLIGIBLE;
        for (_, at, _) in known.grid.words().filter(|word| known.words[word.1].unknown() != 0) {
            for arrangement in &ARRANGEMENTS {
                let mut starts = arrangement.matches(known, at);
                if starts != 0 && four_are_unlikely {
                    let mines = arrangement.side_a.iter().chain(arrangement.walls);
                    starts &= !in_four(mines.map(|&by| known.grid.shifted(at, by, interior)));
                }
                for first in spots_of(at, starts) {
                    let cells = |steps: &'static [(i32, i32)]| {
                        let spots =
                            steps.iter().map(move |&step| known.grid.as_plain().step(first, step));
                        spots.filter(|&spot| known.holds(spot, Word::unknown))
                    };
                    let sides = [cells(arrangement.side_a), cells(arrangement.side_b)];
                    self.weigh(position, sides, cells(arrangement.walls), budget)?;
                }
            }
        }
        Ok(())
    }

    /// Finds the pairs of neighbours on any lattice, one by one.
    fn weigh_pairs(
        &mut self,
        position: &mut Exact<'_>,
        budget: &mut Budget,
    ) -> Result<(), crate::Error> {
        let known = position.known;
        // Two cells have too many gaps unless one lies by a mine, a hole or an edge, or they see
        // all the way round the board.
        let size = known.grid.size;
        let is_narrow = size.width().min(size.height()) <= 3;
        let seers = |cell| known.block(cell, |word| word.open | word.unknown()).len() - 1;
        let may_be_walled = |cell| is_narrow || seers(cell) < known.grid.most_neighbours();
        for a in known.all(Word::unknown).filter(|&a| may_be_walled(a)) {
            for b in known.near(a, Word::unknown).filter(|&b| a < b || !may_be_walled(b)) {
                if let Some(walls) = unknown_walls(known, a, b) {
                    self.weigh(position, [once(a), once(b)], walls.iter().copied(), budget)?;
                }
            }
        }
        Ok(())
    }

    /// Records the 50/50 that two sides make if their unknown `walls` are mines.
    fn weigh(
        &mut self,
        position: &mut Exact<'_>,
        [side_a, side_b]: [impl Iterator<Item = Spot> + Clone; 2],
        mut walls: impl Iterator<Item = Spot> + Clone,
        budget: &mut Budget,
    ) -> Result<(), crate::Error> {
        let frontier = position.frontier;
        let mine = |spot| (frontier.group_at(spot), true);
        let mines = side_a.clone().map(mine).chain(walls.clone().map(mine));
        let all = mines.chain(side_b.clone().map(|spot| (frontier.group_at(spot), false)));
        let chance = position.engine.joint_chance(all, NEGLIGIBLE, budget);
        if chance < NEGLIGIBLE {
            return Ok(());
        }
        for spot in side_a.chain(side_b) {
            memory::push(
                &mut self.unavoidable,
                (spot, Unavoidable { as_mine: chance, as_wall: 0.0 }),
            )?;
            if (chance / position.risk_at(spot) - 1.0).abs() < ROUNDING {
                memory::push(&mut self.forced, spot)?;
            }
        }
        walls.try_for_each(|spot| {
            memory::push(
                &mut self.unavoidable,
                (spot, Unavoidable { as_mine: 0.0, as_wall: chance }),
            )
        })
    }

    /// The sum over all the 50/50s that `spot` may be part of.
    pub(super) fn unavoidable_at(&self, spot: Spot) -> Unavoidable {
        let later = &self.unavoidable[self.unavoidable.partition_point(|entry| entry.0 < spot)..];
        later.iter().take_while(|entry| entry.0 == spot).fold(
            Unavoidable::default(),
            |sum, (_, it)| Unavoidable {
                as_mine: sum.as_mine + it.as_mine,
                as_wall: sum.as_wall + it.as_wall,
            },
        )
    }
}

impl Arrangement {
    /// The cells of word `at` where the arrangement could start, with at most three of its walls
    /// not yet proved to be mines.
    #[inline(always)]
    fn matches(&self, known: &Knowledge, at: usize) -> u64 {
        let sides = self.side_a.iter().chain(self.side_b);
        let mut starts =
            sides.fold(u64::MAX, |all, &by| all & known.shifted(at, by, Word::unknown));
        for &by in self.walls {
            starts &= !known.shifted(at, by, |word| word.open);
        }
        if starts == 0 {
            return 0;
        }
        starts & !in_four(self.walls.iter().map(|&by| known.shifted(at, by, Word::unknown)))
    }
}

/// The bits that are set in at least four of `words`.
#[inline(always)]
fn in_four(words: impl Iterator<Item = u64>) -> u64 {
    let tally = |[one, two, three, four]: [u64; 4], word: u64| {
        [one | word, two | one & word, three | two & word, four | three & word]
    };
    words.fold([0; 4], tally)[3]
}

/// The unknown cells that touch just one of `a` and `b`, if they are few and no clue does.
fn unknown_walls(known: &Knowledge, a: Spot, b: Spot) -> Option<ArrayVec<Spot, MOST_GAPS>> {
    let mut walls = ArrayVec::new();
    for (cell, other) in [(a, b), (b, a)] {
        let seers = known.near(cell, |word| word.open | word.unknown());
        for wall in seers.filter(|&it| !known.grid.touches(it, other)) {
            if known.holds(wall, |word| word.open) {
                return None;
            }
            walls.try_push(wall).ok()?;
        }
    }
    Some(walls)
}

/// The two sides of the chain through `clue`, if nothing outside can tell them apart. A chain's
/// links are clues with one mine in two cells, so one side is all mines and the other all safe.
pub(in crate::bot) fn closed_chain(known: &Knowledge, clue: Spot) -> Option<[Side; 2]> {
    let mut sides = [Side::new(), Side::new()];
    sides[0].push(known.near(clue, Word::unknown).next()?);
    let mut followed = [0, 0];
    while let Some(side) = (0..2).find(|&side| followed[side] < sides[side].len()) {
        let cell = sides[side][followed[side]];
        followed[side] += 1;
        let links = known.near(cell, |word| word.active);
        for link in links.filter(|&link| known.block(link, Word::unknown).len() == 2) {
            let other = known.near(link, Word::unknown).find(|&other| other != cell)?;
            if sides[1 - side].is_full() {
                return None;
            } else if !sides[1 - side].contains(&other) {
                sides[1 - side].push(other);
            }
        }
    }
    let cells = || sides.iter().flat_map(|side| side.iter().copied());
    let sees_no_difference = |neighbour: Spot| {
        let [a, b] = sides
            .each_ref()
            .map(|side| side.iter().filter(|&&it| known.grid.touches(neighbour, it)).count());
        a == b || cells().any(|cell| cell == neighbour)
    };
    let mut neighbours =
        cells().flat_map(|cell| known.near(cell, |word| word.open | word.unknown()));
    (sides[0].len() == sides[1].len() && neighbours.all(sees_no_difference)).then_some(sides)
}
