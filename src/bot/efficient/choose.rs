//! Turns a solved position into sites, and the best site into a move.

use alloc::vec::Vec;

use super::score::best_site;
use super::site::{SAMPLES, Site, Status};
use super::weights::WEIGHTS;
use crate::board::View;
use crate::bot::advice::{Advice, Purpose};
use crate::bot::choice::Choice;
use crate::grid::budget::Budget;
use crate::grid::{Pos, memory};
use crate::solver::Error;
use crate::solver::engine::{Dice, Goal};
use crate::solver::session::Session;

/// The most places of a board that is played for efficiency. Each move samples the whole board, so
/// the time of a game grows with the square of this.
pub(in crate::bot) const LARGEST_BOARD: u32 = 10_000;

/// The steps that sampling and weighing take for each place of the board.
const STEPS_PER_PLACE: u64 = 50;

/// The best of the moves that risk nothing in `view`, which `session` holds. `None` if no cell is
/// safe, or the budget does not cover exact risks and the samples.
pub(in crate::bot) fn safe_move(
    view: View<'_>,
    session: &mut Session,
    budget: &mut Budget,
) -> Result<Option<Advice>, Error> {
    let size = view.size();
    let steps = STEPS_PER_PLACE * u64::from(size.cell_count());
    if !(budget.spend(steps) && session.prove(Goal::Risks, budget)?) {
        budget.check()?;
        return Ok(None);
    }
    let sites = sites(view, session)?;
    let Some(best) = best_site(&sites, &WEIGHTS)? else { return Ok(None) };
    let pos = |at: usize| size.pos_at(at).unwrap_or_default();
    let site = &sites[best];
    if site.status == Status::Safe {
        return Ok(Some(Advice::reveal(Choice::safe(view, pos(best)))));
    }
    let cells = site.near().filter(|&at| sites[at].status == Status::Safe).count();
    Ok(Some(match site.missing_flags(&sites).next() {
        Some(mine) => Advice::certain(pos(mine), Purpose::Flag { chord: pos(best) }),
        None => Advice::certain(pos(best), Purpose::Chord { cells }),
    }))
}

/// A site for each place, in reading order. A hole is an open site that touches nothing.
fn sites(view: View<'_>, session: &Session) -> Result<Vec<Site>, crate::Error> {
    let size = view.size();
    let known = session.known();
    let index = |pos: Pos| size.index_of(pos).unwrap_or_default() as u16;
    let mut sites = memory::collect(size.cells().map(|pos| Site {
        status: match session.risk(pos) {
            None => Status::Open,
            Some(0.0) => Status::Safe,
            Some(1.0) => Status::Mine,
            Some(_) => Status::Unknown,
        },
        is_marked: known.holds(known.grid.spot(pos), |word| word.flags | word.hits),
        mines: 0,
        neighbours: view.shape().neighbours(pos).map(index).collect(),
    }))?;
    // A fixed seed gives a view the same move every time, and keeps the samples while flags go up.
    let dice = &mut Dice::new(0);
    for sample in 0..SAMPLES {
        for mine in session.sample(dice)?.iter().flat_map(|layout| layout.mines()) {
            sites[usize::from(index(mine))].mines |= 1 << sample;
        }
    }
    Ok(sites)
}
