//! A replay's scores.

use std::io::{self, Write};

use minesweeper::replay::Recording;
use minesweeper::report::ReplayScores;
use serde::Serialize;

use crate::analyze::names;
use crate::analyze::table::{self, Row};
use crate::common::run::Output;

#[derive(Serialize)]
pub struct Report {
    player: String,
    #[serde(flatten, serialize_with = "names::scores")]
    scores: ReplayScores,
}

impl Report {
    pub fn new(recording: &Recording) -> Self {
        Self {
            player: recording.player_text().to_string(),
            scores: ReplayScores::new(recording.scores()),
        }
    }

    pub fn write(&self, out: &mut Output) -> io::Result<()> {
        let scores = &self.scores;
        let ReplayScores { left, right, double, effective, .. } = scores;
        writeln!(out)?;
        if !self.player.is_empty() {
            writeln!(out, "Player      {}", self.player)?;
        }
        writeln!(out, "Outcome     {}", scores.outcome)?;
        writeln!(out, "Time        {}", table::seconds(scores.game.time_ms))?;
        writeln!(out, "Solved 3BV  {}", scores.game.solved_bbbv)?;
        writeln!(
            out,
            "Clicks      {left} left, {right} right, {double} double; {effective} effective"
        )?;
        writeln!(out, "Flags       {}", scores.flags)?;
        writeln!(out, "Path        {:.0} pixels", scores.path)?;
        if let Some(speed) = scores.game.bbbv_per_second {
            writeln!(out, "3BV/s       {speed:.3}")?;
        }
        if let Some(efficiency) = scores.game.efficiency {
            writeln!(out, "Efficiency  {}", table::percent(efficiency))?;
        }
        for (label, score) in [
            ("Correctness", scores.correctness),
            ("Throughput", scores.throughput),
            ("Est. time", scores.estimated_seconds),
            ("RQP", scores.rqp),
            ("STNB", scores.stnb),
        ] {
            score.map_or(Ok(()), |score| writeln!(out, "{label:12}{score:.3}"))?;
        }
        Ok(())
    }

    pub fn summarise(&self, row: &mut Row) {
        let scores = &self.scores;
        row.set("Outcome", scores.outcome);
        row.set("Time", table::seconds(scores.game.time_ms));
        if let Some(speed) = scores.game.bbbv_per_second {
            row.set("3BV/s", format_args!("{speed:.3}"));
        }
    }
}
