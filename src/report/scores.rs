//! How well a game was played.

use serde::Serialize;

use crate::{game, replay};

/// The report of [`game::Scores`], with its rates.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Scores {
    /// The clock, in milliseconds.
    pub time_ms: u64,
    /// The clicks of all kinds.
    pub clicks: u64,
    /// The layout's 3BV. Of a game in play it is 0.
    pub bbbv: u32,
    /// The part of the 3BV that is cleared.
    pub solved_bbbv: u32,
    /// Solved 3BV per second, or `None` while the clock shows 0.
    pub bbbv_per_second: Option<f64>,
    /// Solved 3BV per click, or `None` before the first click.
    pub efficiency: Option<f64>,
    /// The mines that were hit.
    pub hits: u32,
}

impl Scores {
    /// Reports a game's scores.
    #[must_use]
    pub fn new(scores: &game::Scores) -> Self {
        Self {
            time_ms: scores.time_ms,
            clicks: scores.clicks,
            bbbv: scores.bbbv,
            solved_bbbv: scores.solved_bbbv,
            bbbv_per_second: scores.bbbv_per_second(),
            efficiency: scores.efficiency(),
            hits: scores.hits,
        }
    }
}

/// The report of [`replay::Scores`], which defines each figure and says when a rate is `None`.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct ReplayScores {
    /// `won`, `lost` or `unfinished`.
    pub outcome: &'static str,
    /// What any game has. These fields are serialised beside the others.
    #[serde(flatten)]
    pub game: Scores,
    /// The left clicks.
    pub left: u64,
    /// The right clicks.
    pub right: u64,
    /// The chords.
    pub double: u64,
    /// The clicks that did something useful.
    pub effective: u64,
    /// The flags that the player left standing.
    pub flags: u32,
    /// How far the pointer went, in sixteenths of a cell.
    pub path: f64,
    /// The share of clicks that were effective.
    pub correctness: Option<f64>,
    /// Solved 3BV per effective click.
    pub throughput: Option<f64>,
    /// The seconds that the whole board would take at this pace.
    pub estimated_seconds: Option<f64>,
    /// The seconds divided by 3BV/s.
    pub rqp: Option<f64>,
    /// A speed that compares across levels.
    pub stnb: Option<f64>,
}

impl ReplayScores {
    /// Reports a recording's scores.
    #[must_use]
    pub fn new(scores: &replay::Scores) -> Self {
        Self {
            outcome: scores.outcome(),
            game: Scores {
                time_ms: scores.time_ms,
                clicks: scores.clicks.total(),
                bbbv: scores.bbbv,
                solved_bbbv: scores.solved_bbbv,
                bbbv_per_second: scores.bbbv_per_second(),
                efficiency: scores.efficiency(),
                hits: scores.hits,
            },
            left: scores.clicks.left,
            right: scores.clicks.right,
            double: scores.clicks.double,
            effective: scores.effective,
            flags: scores.flags,
            path: scores.path,
            correctness: scores.correctness(),
            throughput: scores.throughput(),
            estimated_seconds: scores.estimated_seconds(),
            rqp: scores.rqp(),
            stnb: scores.stnb(),
        }
    }
}
