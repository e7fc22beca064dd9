//! Moves one mine at a time until a layout is as hard as was asked.
//!
//! Repair gives layouts that two clues at a time clear. Harder arguments need a knot: a patch where
//! mines and safe cells are both common, best where few clues see it, against an edge or round the
//! start. So each move flips a cell of one small patch, and a cell of the other kind anywhere. That
//! draws the patch towards half mines at any density, and leaves the rest as even as it was.

use core::ops::Range;

use super::candidates::Candidates;
use crate::generate::judge::Judge;
use crate::generate::{Difficulty, Error};
use crate::grid::budget::Budget;
use crate::grid::random::Stream;
use crate::grid::{Pos, memory};
use crate::layout::DynLayout;

/// The `purpose` of the stream that walks draw from.
const WALK: u64 = 2;
/// The moves after which a candidate is given up.
const MOVES: u32 = 256;
/// The width and height of a patch, and of one that has the start's opening in its middle.
const SIDE: u32 = 5;
const START_SIDE: u32 = 7;
/// One patch in this many lies round the start.
const START_ODDS: u32 = 8;
/// Along each axis, one in this many of the other patches is not pushed to an edge.
const INLAND_ODDS: u32 = 4;

/// Walks the candidates of one request.
pub(super) struct Walker {
    stream: Stream,
    wanted: Difficulty,
}

impl Walker {
    pub(super) fn new(seed: u64, wanted: Difficulty) -> Self {
        Self { stream: Stream::new(seed, WALK), wanted }
    }

    /// Turns a candidate that is in the 3BV range and no harder than is wanted into one of exactly
    /// that grade, or returns false.
    pub(super) fn walk(
        &mut self,
        candidate: &mut Candidates<'_>,
        judge: &mut Judge,
        budget: &mut Budget,
    ) -> Result<bool, Error> {
        let wanted = self.wanted;
        if judge.meets(&candidate.layout, Some(wanted), budget)? {
            return Ok(true);
        }
        let request = candidate.request;
        let size = candidate.request.shape.size();
        let [columns, rows] = self.draw_patch(&candidate.layout, request.start);
        let mut bitmap = memory::copied(candidate.layout.planes().mines)?;
        for _ in 0..MOVES {
            budget.pay(candidate.steps_to_read())?;
            let near = Pos::new(self.draw(columns.clone()), self.draw(rows.clone()));
            let far = self.draw_among(&candidate.layout, !candidate.layout.is_mine(near));
            if !(request.has_room_at(near) && request.has_room_at(far)) {
                continue;
            }
            let mut swap = |layout: &mut DynLayout| {
                [near, far].iter().for_each(|&pos| bitmap[size.word_of(pos)] ^= pos.bit());
                layout.set_bitmap(&bitmap)
            };
            swap(&mut candidate.layout)?;
            let found = match candidate.is_in_range() {
                true => judge.difficulty(&candidate.layout, wanted, budget)?,
                false => None,
            };
            match found {
                Some(difficulty) if difficulty == wanted => return Ok(true),
                Some(_) => {}
                None => swap(&mut candidate.layout)?,
            }
        }
        Ok(false)
    }

    fn draw(&mut self, range: Range<u32>) -> u32 {
        range.start + (self.stream.next_word() % range.len() as u64) as u32
    }

    /// The columns and the rows of a patch.
    fn draw_patch(&mut self, layout: &DynLayout, start: Pos) -> [Range<u32>; 2] {
        let (width, height) = (layout.size().width(), layout.size().height());
        if self.draw(0..START_ODDS) == 0 {
            return [span(start.x, START_SIDE, width), span(start.y, START_SIDE, height)];
        }
        // On a very dense board, a patch round any cell would lie in solid mines.
        let safe = self.draw_among(layout, false);
        let mut middle = [safe.x, safe.y];
        for (axis, len) in [width, height].into_iter().enumerate() {
            if self.draw(0..INLAND_ODDS) != 0 {
                let step = if middle[axis] < len / 2 { -1 } else { 1 };
                let mut next = middle;
                while layout.shape().contains((next[0], next[1])) {
                    middle = next;
                    next[axis] = next[axis].wrapping_add_signed(step);
                }
            }
        }
        [span(middle[0], SIDE, width), span(middle[1], SIDE, height)]
    }

    /// One of the mines, or else one of the safe cells. The layout has both.
    fn draw_among(&mut self, layout: &DynLayout, mines: bool) -> Pos {
        let size = layout.size();
        let mine_count = layout.mine_count();
        let count = if mines { mine_count } else { layout.shape().cell_count() - mine_count };
        let mut skip = self.draw(0..count);
        let found = layout.bitmap().enumerate().find_map(|(index, word)| {
            let cells = if mines { word } else { !word & layout.shape().cell_word(index) };
            if skip < cells.count_ones() {
                return size.cells_of(index, cells).nth(skip as usize);
            }
            skip -= cells.count_ones();
            None
        });
        found.unwrap_or_default()
    }
}

/// The `side` of `len` rows or columns that are most nearly centred on `middle`, or all of them.
fn span(middle: u32, side: u32, len: u32) -> Range<u32> {
    let first = middle.saturating_sub(side / 2).min(len.saturating_sub(side));
    first..len.min(first + side)
}
