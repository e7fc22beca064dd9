//! Scores

use super::game::ms_game;
use crate::ffi::error::{ms_error, ms_status};
use crate::ffi::glue::{Out, give, need};
use crate::game::Scores;

/// How well a game was played. The rates count solved 3BV, so they are fair to an unfinished game.
#[repr(C)]
pub struct ms_scores {
    /// The clock.
    pub time_ms: u64,
    /// Every reveal, chord and mark up to the end, those that did nothing or were undone included.
    pub clicks: u64,
    /// The layout's 3BV. 0 until the game is over.
    pub bbbv: u32,
    /// The part of it that is cleared. Until the game is over, an open number counts unless it
    /// touches an open zero.
    pub solved_bbbv: u32,
    /// Solved 3BV per second. -1 while the clock shows 0.
    pub bbbv_per_second: f64,
    /// Solved 3BV per click, which chords can take above 1. -1 before the first click.
    pub efficiency: f64,
    /// The mines that were hit, and not taken back by an undo.
    pub hits: u32,
    pub reserved: [u32; 21],
}

impl From<Scores> for ms_scores {
    fn from(scores: Scores) -> Self {
        let Scores { time_ms, clicks, bbbv, solved_bbbv, hits, .. } = scores;
        let [bbbv_per_second, efficiency] =
            [scores.bbbv_per_second(), scores.efficiency()].map(|rate| rate.unwrap_or(-1.0));
        Self {
            time_ms,
            clicks,
            bbbv,
            solved_bbbv,
            bbbv_per_second,
            efficiency,
            hits,
            reserved: [0; 21],
        }
    }
}

/// The scores so far. Until the game is over they tell only what the view does. This reads the
/// whole board; ms_game_time_ms does not.
#[unsafe(no_mangle)]
pub extern "C" fn ms_game_scores(
    game: Option<&ms_game>,
    now_ms: u64,
    scores: Out<ms_scores>,
    error: Out<ms_error>,
) -> ms_status {
    give(scores, "scores", error, || {
        need!(game);
        Ok(game.scores(now_ms).into())
    })
}
