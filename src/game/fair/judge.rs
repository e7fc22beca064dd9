//! Fair guesses: when the mines move. The rules are frozen: see `docs/game.md`.

use arrayvec::ArrayVec;

use super::inquiry::{Inquiry, Ruling};
use crate::board::{Cell, Move, State, View};
use crate::game::{Error, Game, Guesses};
use crate::grid::Pos;
use crate::grid::budget::Budget;
use crate::grid::random::Stream;
use crate::layout::DynLayout;
use crate::solver::session::Follower;
use crate::{mouse, solver};

/// The purpose of the random stream that moves the mines the first time. Each later time adds 1.
const FIRST_MOVE_OF_MINES: u64 = 1 << 32;

/// The steps for proving a move safe from the clues near it.
const NEARBY_STEPS: u64 = 200_000;

impl Game {
    /// What the policy does before `action`. If that is the reveal which deals, `dealt` has the
    /// mines. This changes nothing that shows, but for the mark after a refusal.
    pub(in crate::game) fn judge(
        &mut self,
        action: Move,
        dealt: Option<&DynLayout>,
        budget: &mut Budget,
    ) -> Result<Ruling, Error> {
        let policy = self.settings().guesses;
        let board = self.undo_stack.board();
        let (Some(seed), Some(layout), true) =
            (self.seed(), dealt.or(board.layout()), policy != Guesses::Classic)
        else {
            return Ok(Ruling::AS_DEALT);
        };
        let view = board.view();
        let targets = match dealt {
            Some(_) => ArrayVec::from_iter([action.pos()]),
            None => cells_to_open(view, action),
        };
        let hits_mine = targets.iter().any(|&pos| layout.is_mine(pos));
        if targets.is_empty() || policy == Guesses::Forgiving && !hits_mine {
            return Ok(Ruling::AS_DEALT);
        }

        let follower = &mut self.follower;
        let mut rule = || {
            follower.catch_up(view, self.undo_stack.opened(), budget)?;
            if is_plain(follower, &targets, hits_mine, budget)? {
                return Ok(Some(Ruling::AS_DEALT));
            }
            let stream = Stream::new(seed, FIRST_MOVE_OF_MINES + self.mine_moves);
            let inquiry = Inquiry::new(view, follower, stream, budget)?;
            if hits_mine {
                inquiry.spare(&targets, layout)
            } else {
                inquiry.punish(&targets).map(Some)
            }
        };
        let refusal = match rule() {
            Ok(Some(ruling)) => return Ok(ruling),
            // To play it as dealt could lose a forced guess.
            Ok(None) => solver::Error::BudgetSpent { budget: Inquiry::REPAIR_STEPS }.into(),
            Err(solver::Error::BudgetSpent { .. }) => Error::over_step_limit(budget),
            Err(error) => return Err(error.into()),
        };
        // The steps depend on whether the move hits a mine, so a refusal tells of the hidden cells,
        // unless those are still to be chosen.
        self.assisted |= dealt.is_none() || self.start().is_some();
        Err(refusal)
    }
}

/// Whether it shows without a count of the whole position that the mines stay.
fn is_plain(
    follower: &mut Follower,
    targets: &[Pos],
    hits_mine: bool,
    budget: &mut Budget,
) -> Result<bool, solver::Error> {
    if hits_mine {
        return Ok(
            follower.first_safe().is_some() || targets.iter().any(|&it| follower.is_mine(it))
        );
    }
    // If a caller's limit cuts this short, the count proves the same or refuses the move.
    budget.share(NEARBY_STEPS, |share| follower.proves_safe(targets, share))
}

/// The cells that `action` would open itself, not by flooding, in reading order.
pub(crate) fn cells_to_open(view: View<'_>, action: Move) -> ArrayVec<Pos, 8> {
    let would_open = |&pos: &Pos| mouse::would_open(view.cell(pos));
    let around = view.shape().neighbours(action.pos());
    let is_found = |&pos: &Pos| matches!(view.cell(pos), Some(Cell::Flag | Cell::Exploded));
    let found_mines = || around.clone().filter(is_found).count();
    match action {
        _ if view.state() != State::Playing => ArrayVec::new(),
        Move::Reveal(pos) => Some(pos).into_iter().filter(would_open).collect(),
        Move::Chord(pos) if view.cell(pos) == Some(Cell::Open(found_mines() as u8)) => {
            around.filter(would_open).collect()
        }
        Move::Chord(_) | Move::CycleMark(_) | Move::SetMark(..) | Move::FlagRound(_) => {
            ArrayVec::new()
        }
    }
}
