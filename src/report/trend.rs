//! How a player's speed changes over many games, and which deductions take them longest.

use alloc::vec::Vec;
use core::cmp::Reverse;

use serde::Serialize;

use super::Scores;
use crate::grid::{Error, memory};
use crate::replay::Pace;

/// One game of a [`Trend`].
#[derive(Clone, Copy, Debug)]
pub struct Played<'a> {
    /// Whether it was won.
    pub won: bool,
    /// When, as in [`Recording::played_at`](crate::replay::Recording::played_at).
    pub played_at: Option<u64>,
    /// Its scores.
    pub scores: &'a Scores,
    /// Its pauses.
    pub pace: &'a Pace,
}

/// What compares from one won game to the next, or the means of that over several.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Speed {
    /// The clock, in milliseconds.
    pub time_ms: f64,
    /// 3BV per second, or `None` if the clock showed 0.
    pub bbbv_per_second: Option<f64>,
    /// 3BV per click.
    pub efficiency: Option<f64>,
}

/// A won game of a [`Trend`].
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Win {
    /// Its place among the games that were given, from 0.
    pub game: usize,
    /// When it was played, in seconds since 1970.
    pub played_at: Option<u64>,
    /// These fields are serialised beside the others.
    #[serde(flatten)]
    pub speed: Speed,
}

/// The pauses before the moves that needed one kind of deduction.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct PatternTime {
    /// The name of the pattern, or else of the [`Reason`](crate::solver::Reason).
    pub pattern: &'static str,
    /// How many moves needed it.
    pub moves: usize,
    /// The median pause, which one break for tea does not move.
    pub median_ms: u64,
    /// All the pauses together.
    pub total_ms: u64,
}

/// The trend of games that compare: those of one player, on one level and by the same rules.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Trend {
    /// How many games there are, won or not.
    pub games: usize,
    /// The won games. Only their times and rates compare.
    pub wins: Vec<Win>,
    /// Whether the wins are in the order played. If one has no date, they are in the order given.
    pub by_date: bool,
    /// The means of the first half of the wins, if there are at least two.
    pub earlier: Option<Speed>,
    /// The means of the last half. The middle one of an odd number is in neither.
    pub later: Option<Speed>,
    /// The pauses of all the games, by what the next move needed. The slowest comes first.
    pub patterns: Vec<PatternTime>,
    /// The moves that are left out of those because the budget ran out.
    pub undecided_moves: usize,
}

impl Trend {
    /// Reports the trend of `games`.
    ///
    /// # Errors
    /// If memory runs out.
    pub fn new(games: &[Played<'_>]) -> Result<Self, Error> {
        let won = games.iter().enumerate().filter(|(_, played)| played.won);
        let mut wins = memory::collect(won.map(|(game, played)| Win {
            game,
            played_at: played.played_at,
            speed: Speed {
                time_ms: played.scores.time_ms as f64,
                bbbv_per_second: played.scores.bbbv_per_second,
                efficiency: played.scores.efficiency,
            },
        }))?;
        let by_date = wins.iter().all(|win| win.played_at.is_some());
        if by_date {
            wins.sort_unstable_by_key(|win| (win.played_at, win.game));
        }
        let half = wins.len() / 2;
        let pauses = games.iter().flat_map(|played| played.pace.pauses());
        Ok(Self {
            games: games.len(),
            by_date,
            earlier: means(&wins[..half]),
            later: means(&wins[wins.len() - half..]),
            wins,
            patterns: pattern_times(games)?,
            undecided_moves: pauses.filter(|pause| pause.reason.is_none()).count(),
        })
    }
}

fn means(wins: &[Win]) -> Option<Speed> {
    let mean = |figure: fn(&Speed) -> Option<f64>| {
        let values = wins.iter().filter_map(|win| figure(&win.speed));
        let count = values.clone().count();
        (count > 0).then(|| values.sum::<f64>() / count as f64)
    };
    Some(Speed {
        time_ms: mean(|speed| Some(speed.time_ms))?,
        bbbv_per_second: mean(|speed| speed.bbbv_per_second),
        efficiency: mean(|speed| speed.efficiency),
    })
}

fn pattern_times(games: &[Played<'_>]) -> Result<Vec<PatternTime>, Error> {
    let pauses = games.iter().flat_map(|played| played.pace.pauses());
    let mut lengths = memory::collect(pauses.filter_map(|pause| {
        let name = pause.pattern.map_or(pause.reason?.name(), |pattern| pattern.name());
        Some((name, pause.length_ms))
    }))?;
    lengths.sort_unstable();
    let mut times = memory::collect(lengths.chunk_by(|a, b| a.0 == b.0).map(|same| PatternTime {
        pattern: same[0].0,
        moves: same.len(),
        median_ms: same[(same.len() - 1) / 2].1.midpoint(same[same.len() / 2].1),
        total_ms: same.iter().fold(0, |sum, &(_, length_ms)| length_ms.saturating_add(sum)),
    }))?;
    times.sort_unstable_by_key(|time| (Reverse(time.median_ms), time.pattern));
    Ok(times)
}
