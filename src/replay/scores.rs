//! A recording's scores, as the ranking sites define them.

use crate::board::State;
use crate::layout::Level;
use crate::mouse::Clicks;

/// What came of playing a recording's events. No figure is taken from a file's header.
///
/// The rates count solved 3BV, so they are fair to a game that is lost or unfinished. Each is
/// `None` where it would divide by 0.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Scores {
    /// Won, lost, or [`State::Playing`] if the events ran out first.
    pub state: State,
    /// Milliseconds from the first open cell to the end of the game, or else to the last event.
    pub time_ms: u64,
    /// The layout's 3BV, less what a game's givens solve.
    pub bbbv: u32,
    /// The part of [`bbbv`](Self::bbbv) that is cleared.
    pub solved_bbbv: u32,
    /// The clicks of each kind.
    pub clicks: Clicks,
    /// The clicks that opened a safe cell, chorded something open, or first flagged a mine.
    pub effective: u64,
    /// The flags that the player left standing. A win adds none.
    pub flags: u32,
    /// How far the pointer went on the board while the clock ran, in sixteenths of a cell.
    pub path: f64,
    /// The level that has this size and mine count, if one does, on the plain grid without givens.
    pub level: Option<Level>,
    /// The mines that were hit.
    pub hits: u32,
}

impl Scores {
    /// The [`state`](Self::state) as `won`, `lost` or `unfinished`.
    #[must_use]
    pub const fn outcome(&self) -> &'static str {
        match self.state {
            State::Won => "won",
            State::Lost => "lost",
            State::Undealt | State::Playing => "unfinished",
        }
    }

    /// 3BV/s: solved 3BV per second.
    #[must_use]
    pub fn bbbv_per_second(&self) -> Option<f64> {
        quotient(self.solved(), self.seconds())
    }

    /// IOE: solved 3BV per click.
    #[must_use]
    pub fn efficiency(&self) -> Option<f64> {
        quotient(self.solved(), self.clicks.total() as f64)
    }

    /// The share of clicks that were effective.
    #[must_use]
    pub fn correctness(&self) -> Option<f64> {
        quotient(self.effective as f64, self.clicks.total() as f64)
    }

    /// Solved 3BV per effective click.
    #[must_use]
    pub fn throughput(&self) -> Option<f64> {
        quotient(self.solved(), self.effective as f64)
    }

    /// The seconds that the whole board would take at this pace.
    #[must_use]
    pub fn estimated_seconds(&self) -> Option<f64> {
        quotient(self.seconds() * f64::from(self.bbbv), self.solved())
    }

    /// RQP: the seconds divided by 3BV/s. Lower is better.
    #[must_use]
    pub fn rqp(&self) -> Option<f64> {
        quotient(self.seconds() * self.seconds(), self.solved())
    }

    /// STNB, a speed that compares across 8x8 Beginner, Intermediate and Expert. It has no value on
    /// other boards.
    #[must_use]
    pub fn stnb(&self) -> Option<f64> {
        const TIME_EXPONENT: f64 = 1.7;
        let weight = match self.level? {
            Level::Beginner8 => 36.0,
            Level::Intermediate => 162.0,
            Level::Expert => 435.0,
            Level::Beginner => return None,
        };
        let speed = quotient(self.solved(), libm::pow(self.seconds(), TIME_EXPONENT))?;
        Some(weight * speed * libm::sqrt(quotient(self.solved(), self.bbbv.into())?))
    }

    fn solved(&self) -> f64 {
        self.solved_bbbv.into()
    }

    fn seconds(&self) -> f64 {
        self.time_ms as f64 / 1000.0
    }
}

fn quotient(dividend: f64, divisor: f64) -> Option<f64> {
    (divisor != 0.0).then(|| dividend / divisor)
}
