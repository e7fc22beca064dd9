//! Draws hidden mines afresh, uniformly among the layouts that fit a view.
//!
//! Each cell is drawn from its exact chance given the cells before it. That is slower than the
//! solver's own sampler, but it is defined by the position alone, so a seed draws the same layout
//! however the solver comes to count. It is frozen: see `docs/seeds.md`.

use alloc::vec::Vec;

use arrayvec::ArrayVec;

use crate::board::View;
use crate::grid::budget::Budget;
use crate::grid::random::Stream;
use crate::grid::{Error, Pos, bits, memory};
use crate::layout::DynLayout;
use crate::solver::engine::{Lot, Lottery};
use crate::solver::knowledge::Word;
use crate::solver::session::{Exact, Session};

/// How a draw ended.
pub(super) enum Redeal {
    Drawn(DynLayout),
    /// No layout has the fixed cells.
    NoLayout,
    BudgetSpent,
}

/// Makes each `fixed` cell a mine or safe, draws the cells beside a clue in reading order, and then
/// the others. `session` must have the exact risks of `view`, and loses them. The fixed cells must
/// be unknown to it.
pub(super) fn redeal(
    view: View<'_>,
    session: &mut Session,
    fixed: &[(Pos, bool)],
    stream: &mut Stream,
    budget: &mut Budget,
) -> Result<Redeal, Error> {
    let Some(Exact { known, frontier, engine }) = session.exact() else {
        return Ok(Redeal::BudgetSpent);
    };
    let size = view.size();
    let words = 0..size.word_count();
    let mut mines = memory::collect(words.clone().map(|index| view.hit_word(index)))?;
    let mut undrawn =
        memory::collect(words.map(|index| view.shape().cell_word(index) & !mines[index]))?;
    let mut lay =
        |pos: Pos, is_mine| mines[size.word_of(pos)] |= if is_mine { pos.bit() } else { 0 };
    let mut fixed_groups = ArrayVec::<_, 8>::new();
    for &(pos, is_mine) in fixed {
        undrawn[size.word_of(pos)] &= !pos.bit();
        lay(pos, is_mine);
        fixed_groups.push((frontier.group_at(known.grid.spot(pos)), is_mine));
    }

    let mut lots = Vec::new();
    let mut cells_of_lots = Vec::new();
    for (index, word) in undrawn.iter_mut().enumerate() {
        let near_clues = view.shape().surroundings(index, |index| view.open_word(index));
        for pos in size.cells_of(index, *word & near_clues & !view.open_word(index)) {
            // A certain cell takes a word too.
            let fraction = next_fraction(stream);
            let spot = known.grid.spot(pos);
            match frontier.group_at(spot).filter(|_| known.holds(spot, Word::unknown)) {
                Some(group) => {
                    memory::push(&mut lots, Lot { group, fraction, is_mine: false })?;
                    memory::push(&mut cells_of_lots, pos)?;
                }
                None => lay(pos, known.holds(spot, |word| word.mines)),
            }
        }
        *word &= !near_clues;
    }
    match engine.draw_lots(&fixed_groups, &mut lots, budget)? {
        Lottery::Drawn => {
            lots.iter().zip(cells_of_lots).for_each(|(lot, pos)| lay(pos, lot.is_mine))
        }
        Lottery::NoLayout => return Ok(Redeal::NoLayout),
        Lottery::BudgetSpent => return Ok(Redeal::BudgetSpent),
    }

    // No clue sees the rest, so each of them is as likely as another.
    let mut mines_left = view.mine_count() - bits::count(&mines);
    let mut cells_left = bits::count(&undrawn);
    for (index, &word) in undrawn.iter().enumerate() {
        for pos in size.cells_of(index, word) {
            if next_fraction(stream) < f64::from(mines_left) / f64::from(cells_left) {
                mines[index] |= pos.bit();
                mines_left -= 1;
            }
            cells_left -= 1;
        }
    }
    let mut layout = DynLayout::from_shape(view.shape().clone())?;
    layout.set_bitmap(&mines)?;
    Ok(Redeal::Drawn(layout))
}

/// The highest 53 bits of the next word, as a fraction below 1.
fn next_fraction(stream: &mut Stream) -> f64 {
    const DIGITS: u32 = f64::MANTISSA_DIGITS;
    (stream.next_word() >> (u64::BITS - DIGITS)) as f64 / (1_u64 << DIGITS) as f64
}
