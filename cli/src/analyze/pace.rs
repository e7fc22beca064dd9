//! The pauses and the wasted clicks of a replay or a saved game.

use std::io::{self, Write};

use minesweeper::file::Contents;
use minesweeper::replay::Pace;
use minesweeper::solver::{Pattern, Reason, Solver};
use minesweeper::{Pos, Size, report};
use serde::Serialize;

use crate::analyze::allowance::{Allowance, Search};
use crate::analyze::{clicks, table};
use crate::common::run::{Failure, Output};

#[derive(Serialize)]
pub struct Report {
    #[serde(flatten)]
    pace: report::Pace,
    #[serde(skip)]
    clicks: u64,
}

/// `None` if `contents` has no moves.
pub fn find(
    contents: &Contents,
    size: Size,
    allowance: &mut Allowance,
) -> Result<Option<Pace>, Failure> {
    let attempt = |steps| {
        let solver = Solver::new().with_budget(steps);
        match contents {
            Contents::Replay(recording) => Pace::of_recording(recording, &solver).map(Some),
            Contents::Save(game) => Pace::of_game(game, &solver).map(Some),
            _ => Ok(None),
        }
    };
    let is_final =
        |found: &Result<Option<Pace>, _>| !matches!(found, Ok(Some(pace)) if !pace.is_exact());
    Ok(allowance.search(Search::review(size), attempt, is_final)??)
}

impl Report {
    /// `None` if `contents` has no moves.
    pub fn new(
        contents: &Contents,
        size: Size,
        allowance: &mut Allowance,
    ) -> Result<Option<Self>, Failure> {
        let clicks = match contents {
            Contents::Replay(recording) => recording.scores().clicks.total(),
            Contents::Save(game) => game.scores(0).clicks,
            _ => return Ok(None),
        };
        let Some(pace) = find(contents, size, allowance)? else { return Ok(None) };
        // Nobody asked for this search by name, so a board that is too large for it goes without.
        let layout = pace.won_layout().filter(|_| allowance.can_begin(Search::fewest_clicks(size)));
        let shortest = layout.map(|layout| clicks::shortest_win(layout, allowance)).transpose()?;
        Ok(Some(Self { pace: report::Pace::new(&pace, shortest.as_ref())?, clicks }))
    }

    pub fn write(&self, out: &mut Output) -> io::Result<()> {
        let pace = &self.pace;
        if !pace.pauses.is_empty() {
            writeln!(out, "\nLongest pauses")?;
        }
        for pause in &pace.pauses {
            let reason = pause.reason.map_or("too hard to judge", Reason::name);
            let (kind, x, y) = pause.action;
            writeln!(
                out,
                "{:>11} {kind} at {}, after a pause of {}: {}",
                table::seconds(pause.time_ms),
                Pos::new(x, y),
                table::seconds(pause.length_ms),
                pause.pattern.map_or(reason, Pattern::name)
            )?;
        }
        if !pace.wasted.is_empty() {
            writeln!(out, "\nWasted clicks")?;
        }
        for click in &pace.wasted {
            let place = click.cell.map_or(String::new(), |cell| format!(" at {}", Pos::from(cell)));
            writeln!(out, "{:>11} {}{place}", table::seconds(click.time_ms), click.kind)?;
        }
        let Some(fewest) = pace.fewest_clicks else { return Ok(()) };
        let bound = if pace.fewest_clicks_exact == Some(true) { "" } else { "at most " };
        writeln!(out, "\nClicks      {}, and the fewest possible is {bound}{fewest}", self.clicks)
    }
}
