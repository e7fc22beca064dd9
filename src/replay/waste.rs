//! Each click that did nothing for the game.

use alloc::vec::Vec;

use super::{Error, Recording};
use crate::board::{Cell, Mark, Move, Outcome};
use crate::game::{Event, Game, with_standing};
use crate::grid::names::names;
use crate::grid::{Pos, memory};

/// Why a click was wasted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Waste {
    /// A left or right click that changed nothing.
    IdleClick,
    /// A chord that opened nothing.
    IdleChord,
    /// A flag on a safe cell.
    WrongFlag,
    /// A flag on a mine that had had one. In a game in play, any flag that was taken off again.
    SpareFlag,
    /// Taking a flag or a question mark off, or putting a question mark down.
    Unflag,
    /// A click on a mine.
    Mine,
    /// A move that was taken back.
    Undone,
}

names!(Waste, "kind of wasted click", {
    IdleClick => "idle-click",
    IdleChord => "idle-chord",
    WrongFlag => "wrong-flag",
    SpareFlag => "spare-flag",
    Unflag => "unflag",
    Mine => "mine",
    Undone => "undone",
});

/// A click that was not [effective](super::Scores::effective), or was undone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct WastedClick {
    /// Why it was wasted.
    pub kind: Waste,
    /// Its cell, unless it was on none.
    pub cell: Option<Pos>,
    /// What the game's clock showed.
    pub time_ms: u64,
}

/// The wasted clicks of `recording`. If its mines are `secret`, just the flags that stand are right.
pub(super) fn of_recording(recording: &Recording, secret: bool) -> Result<Vec<WastedClick>, Error> {
    let mut scorer = recording.scorer()?;
    let mut wasted: Vec<WastedClick> = Vec::new();
    let mut idle_right_click = None;
    for &event in recording.events() {
        let before = scorer.mouse.clicks();
        let effective_before = scorer.effective();
        let made = scorer.step(event);
        let after = scorer.mouse.clicks();
        if after.total() == 0 {
            // The counts start afresh whenever the board is blank.
            wasted.clear();
            idle_right_click = None;
        } else if after.right < before.right
            && let Some(at) = idle_right_click.take()
        {
            // It has turned out to be the start of a chord.
            wasted.remove(at);
        }
        let is_right_click = after.right > before.right;
        if !is_right_click && after.left <= before.left && after.double <= before.double {
            continue;
        }
        let kind = match made {
            Some((_, Outcome::Marked(Mark::Flag))) if secret => Waste::SpareFlag,
            _ if scorer.effective() > effective_before => continue,
            Some((action, outcome)) => kind_of(action, outcome, recording),
            None => Waste::IdleClick,
        };
        if is_right_click {
            idle_right_click = Some(wasted.len());
        }
        let cell = made.map(|(action, _)| action.pos());
        memory::push(&mut wasted, WastedClick { kind, cell, time_ms: scorer.clock_ms() })?;
    }
    if secret {
        // The last flag on a cell is the one that stands.
        wasted.reverse();
        wasted.retain(|click| match (click.kind, click.cell) {
            (Waste::SpareFlag, Some(pos)) if scorer.board.cell(pos) == Some(Cell::Flag) => {
                scorer.board.play(Move::SetMark(pos, Mark::None)).is_err()
            }
            _ => true,
        });
        wasted.reverse();
    }
    Ok(wasted)
}

/// The kind of a move that was not effective.
fn kind_of(action: Move, outcome: Outcome, recording: &Recording) -> Waste {
    match outcome {
        Outcome::Marked(Mark::Flag) if recording.layout().is_mine(action.pos()) => Waste::SpareFlag,
        Outcome::Marked(Mark::Flag) => Waste::WrongFlag,
        Outcome::Marked(Mark::None | Mark::Question) => Waste::Unflag,
        Outcome::Hit(_) | Outcome::Lost => Waste::Mine,
        Outcome::Ignored(_) | Outcome::Opened(_) | Outcome::Won | Outcome::Flagged(_) => {
            idle(action)
        }
    }
}

fn idle(action: Move) -> Waste {
    if matches!(action, Move::Chord(_)) { Waste::IdleChord } else { Waste::IdleClick }
}

/// Adds the clicks that the recording of a game with undo leaves out: those that changed nothing,
/// and those that were taken back.
pub(super) fn add_unrecorded(game: &Game, wasted: &mut Vec<WastedClick>) -> Result<(), Error> {
    let mut clock_ms = 0;
    let mut last_ms = 0;
    let mut is_running = false;
    for (entry, stands) in with_standing(game.record())? {
        if is_running && entry.event != Event::Resume {
            clock_ms += entry.elapsed_ms.saturating_sub(last_ms);
        }
        last_ms = entry.elapsed_ms;
        let click =
            |kind, action: Move| WastedClick { kind, cell: Some(action.pos()), time_ms: clock_ms };
        match entry.event {
            Event::Move { action, changed: false } => {
                memory::push(wasted, click(idle(action), action))?;
            }
            Event::Move { action, changed: true } => {
                if !stands {
                    memory::push(wasted, click(Waste::Undone, action))?;
                }
                is_running |= matches!(action, Move::Reveal(_)) || game.givens().next().is_some();
            }
            Event::ClockHeld => is_running = false,
            Event::Mines(_)
            | Event::Mouse { .. }
            | Event::MouseCancelled
            | Event::Undo
            | Event::Redo
            | Event::Pause
            | Event::Resume
            | Event::QuestionMarks(_)
            | Event::Undecided
            | Event::Totals { .. } => {}
        }
    }
    wasted.sort_unstable_by_key(|click| (click.time_ms, click.cell, click.kind.name()));
    Ok(())
}
