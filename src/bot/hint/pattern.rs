//! The rows of clues that players learn by heart.

use crate::grid::geometry::Spot;
use crate::grid::names::names;
use crate::solver::knowledge::Knowledge;

/// Clues side by side in a row or a column of squares, named for the mines that each still needs.
/// So 2-3-2 with a known mine beside each is 1-2-1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Pattern {
    /// One 1 touches all the cells of the other, so its further cells are safe.
    OneOne,
    /// The 2 has one cell that the 1 does not touch, which is a mine.
    OneTwo,
    /// A 1-2 from both sides: the cell in the middle is safe.
    OneTwoOne,
    /// A 1-2 from both ends: the two cells in the middle are mines.
    OneTwoTwoOne,
}

names!(Pattern, "pattern", {
    OneOne => "1-1",
    OneTwo => "1-2",
    OneTwoOne => "1-2-1",
    OneTwoTwoOne => "1-2-2-1",
});

impl Pattern {
    /// The pattern of a pair of clues that settles a cell, when the hidden cells that were not yet
    /// known are those that `was_unknown` holds for.
    pub(super) fn of(
        known: &Knowledge,
        [met, full]: [Spot; 2],
        was_unknown: impl Fn(Spot) -> bool,
    ) -> Option<Self> {
        let grid = known.grid;
        let way = grid.way(met, full);
        if grid.most_neighbours() != 8 || way.0.abs() + way.1.abs() != 1 {
            return None;
        }
        let need = |clue: Spot| {
            let mines = known.near(clue, |word| word.mines).filter(|&mine| !was_unknown(mine));
            known.clue(clue).wrapping_sub(mines.count() as u8)
        };
        let next =
            |clue| Some(grid.step(clue, way)).filter(|&it| known.holds(it, |word| word.open));
        let is_one_two = |one: Spot, two: Spot| {
            let cells = known.near(two, |word| word.hidden).filter(|&cell| was_unknown(cell));
            need(one) == 1
                && need(two) == 2
                && cells.filter(|&it| !grid.touches(it, one)).count() == 1
        };
        if !is_one_two(met, full) {
            return (need(met) == 1 && need(full) == 1).then_some(Self::OneOne);
        }
        let third = next(full);
        Some(match (third, third.and_then(next)) {
            (Some(third), _) if is_one_two(third, full) => Self::OneTwoOne,
            (Some(third), Some(fourth)) if is_one_two(fourth, third) => Self::OneTwoTwoOne,
            _ => Self::OneTwo,
        })
    }
}
