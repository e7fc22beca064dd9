//! Where a player's time and clicks went.

use alloc::vec::Vec;

use serde::Serialize;

use super::clicks::{Click, click};
use crate::grid::{Error, Pos, memory};
use crate::solver::{Pattern, Reason};
use crate::{replay, stats};

/// How many pauses a report lists.
const LONGEST_PAUSES: usize = 5;

/// The report of a [`replay::Pause`], which says more of each field.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Pause {
    /// The move that ended it.
    pub action: Click,
    /// The time since the board last changed.
    pub length_ms: u64,
    /// The kind of deduction that the move needed, or `None` if the budget ran out.
    pub reason: Option<Reason>,
    /// The pattern of that deduction, if it has one.
    pub pattern: Option<Pattern>,
    /// What the game's clock showed at the move.
    pub time_ms: u64,
    /// The move's place among the recording's events or the game's moves.
    pub step: usize,
}

impl Pause {
    fn new(pause: &replay::Pause) -> Self {
        Self {
            action: click(pause.action),
            length_ms: pause.length_ms,
            reason: pause.reason,
            pattern: pause.pattern,
            time_ms: pause.time_ms,
            step: pause.step,
        }
    }
}

/// The report of a [`replay::WastedClick`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct WastedClick<P = (u32, u32)> {
    /// The name of its [`replay::Waste`].
    pub kind: &'static str,
    /// Its cell, unless it was on none.
    pub cell: Option<P>,
    /// What the game's clock showed.
    pub time_ms: u64,
}

/// The report of a [`replay::Pace`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Pace<P = (u32, u32)> {
    /// The five longest pauses, the longest first.
    pub pauses: Vec<Pause>,
    /// Each wasted click, in order.
    pub wasted: Vec<WastedClick<P>>,
    /// The clicks of the shortest win that was found, if the game was won from a blank board.
    pub fewest_clicks: Option<usize>,
    /// Whether no win is shorter than that.
    pub fewest_clicks_exact: Option<bool>,
}

impl<P: From<Pos>> Pace<P> {
    /// Reports a pace, with the `shortest` win of its [layout](replay::Pace::won_layout).
    ///
    /// # Errors
    /// If memory runs out.
    pub fn new(pace: &replay::Pace, shortest: Option<&stats::Clicks>) -> Result<Self, Error> {
        let wasted = pace.wasted_clicks().iter().map(|click| WastedClick {
            kind: click.kind.name(),
            cell: click.cell.map(P::from),
            time_ms: click.time_ms,
        });
        Ok(Self {
            pauses: memory::collect(pace.pauses().iter().take(LONGEST_PAUSES).map(Pause::new))?,
            wasted: memory::collect(wasted)?,
            fewest_clicks: shortest.map(|win| win.moves().len()),
            fewest_clicks_exact: shortest.map(stats::Clicks::is_exact),
        })
    }
}
