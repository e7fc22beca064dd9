//! The moves that changed the board, from a recording or from a game.

use super::{Error, Recording};
use crate::board::{Move, Outcome};
use crate::game::Game;

/// A move that changed the board, with its place and time in the game.
#[derive(Clone, Copy)]
pub(super) struct Step {
    pub(super) step: usize,
    pub(super) time_ms: u64,
    pub(super) action: Move,
}

pub(super) fn of_recording(recording: &Recording) -> Result<impl Iterator<Item = Step>, Error> {
    let mut scorer = recording.scorer()?;
    Ok(recording.events().iter().enumerate().filter_map(move |(step, &event)| {
        let action = match scorer.step(event)? {
            (_, Outcome::Ignored(_)) => return None,
            (action, Outcome::Marked(mark)) => Move::SetMark(action.pos(), mark),
            (action, _) => action,
        };
        Some(Step { step, time_ms: scorer.clock_ms(), action })
    }))
}

/// The moves that stand.
pub(super) fn of_game(game: &Game) -> impl Iterator<Item = Step> {
    let moves = game.moves().iter().enumerate();
    moves.map(|(step, made)| Step { step, time_ms: made.time_ms, action: made.action })
}
