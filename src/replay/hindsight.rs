//! Plays on from the position before a guess, to see whether logic would have settled its cell.

use alloc::vec::Vec;

use super::cost::pay_for_posing;
use super::{Error, Lesson, proof};
use crate::board::{Cell, DynBoard, Mark, Move, View};
use crate::game::Rules;
use crate::grid::budget::Budget;
use crate::grid::{Pos, memory};
use crate::solver::Solver;
use crate::solver::engine::Goal;

/// After this many cells are opened, each turn opens one more before the solver is asked again.
/// A short way is thus found cell by cell, and a long one takes few counts.
const OPENED_PER_EXTRA_CELL: usize = 8;

/// Which hidden cells hindsight may open.
#[derive(Clone, Copy)]
pub(super) enum Sight<'a> {
    /// Any: the mines are no secret.
    All,
    /// Those that are open in this view of a game in play.
    Seen(View<'a>),
    /// None: the game is in play, and it is a secret whether its mines have moved.
    Nothing,
}

impl Sight<'_> {
    fn shows(self, pos: Pos) -> bool {
        match self {
            Self::All => true,
            Self::Seen(view) => matches!(view.cell(pos), Some(Cell::Open(_))),
            Self::Nothing => false,
        }
    }
}

/// Where playing only proved cells leads.
pub(super) enum Ending {
    /// The cell is proved safe or a mine.
    Settled(Lesson),
    /// No safe cell is left, and the cell is still in doubt.
    Stuck,
    /// The safe cells that are left are out of sight.
    OutOfSight,
    OutOfSteps,
}

/// Opens proved cells on `board`, the nearest to `cell` first, until that is settled or none is left.
pub(super) fn play_on(
    mut board: DynBoard,
    cell: Pos,
    rules: Rules,
    sight: Sight<'_>,
    budget: &mut Budget,
) -> Result<Ending, Error> {
    if !fence_off(&mut board, cell, sight, budget)? {
        return Ok(Ending::OutOfSteps);
    }
    let lattice = board.shape().lattice();
    let mut solver = Solver::new();
    let session = solver.load(board.view())?;
    let mut open_first = Vec::new();
    while !board.state().is_over() {
        rules.after_first_click().tell_promise(session, board.view());
        if !pay_for_posing(session, budget) {
            return Ok(Ending::OutOfSteps);
        }
        let has_all_proofs = session.prove(Goal::Proofs, budget)?;
        if matches!(session.risk(cell), Some(0.0 | 1.0)) {
            break;
        }
        let mut safe =
            memory::collect(session.certain(0.0).map(|at| session.known().grid.pos(at)))?;
        budget.charge(safe.len() as u64);
        let is_stuck = safe.is_empty();
        safe.retain(|&pos| sight.shows(pos));
        if safe.is_empty() {
            return Ok(match (has_all_proofs, is_stuck) {
                (false, _) => Ending::OutOfSteps,
                (true, true) => Ending::Stuck,
                (true, false) => Ending::OutOfSight,
            });
        }
        session.record_proofs();
        safe.sort_unstable_by_key(|&pos| (lattice.distance(pos, cell), pos));
        safe.truncate(1 + open_first.len() / OPENED_PER_EXTRA_CELL);
        for pos in safe {
            // An earlier cell's opening may have reached it.
            if board.cell(pos).and_then(Cell::mark).is_some() && !board.state().is_over() {
                board.play(Move::SetMark(pos, Mark::None))?;
                board.play(Move::Reveal(pos))?;
                session.follow(board.view(), board.changes())?;
                memory::push(&mut open_first, pos)?;
            }
        }
    }
    let is_over = board.state().is_over();
    let proof =
        if is_over { None } else { proof::find(&mut solver, board.view(), cell, budget)?.known() };
    Ok(Ending::Settled(Lesson { open_first, proof }))
}

/// Flags the cells that no opening may spread to: `cell`, which is to be proved, and those out of
/// sight. Tells whether there were steps for that.
fn fence_off(
    board: &mut DynBoard,
    cell: Pos,
    sight: Sight<'_>,
    budget: &mut Budget,
) -> Result<bool, Error> {
    board.play(Move::SetMark(cell, Mark::Flag))?;
    if let Sight::Seen(view) = sight {
        if !budget.spend(view.size().cell_count().into()) {
            return Ok(false);
        }
        for (pos, _) in view.cells().filter(|(_, shown)| shown.mark().is_some()) {
            board.play(Move::SetMark(pos, Mark::Flag))?;
        }
    }
    Ok(true)
}
