//! How well a game was played.

/// A game's scores so far, from [`Game::scores`](super::Game::scores). The rates count solved 3BV,
/// so they are fair to a game that is lost or unfinished.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Scores {
    /// The clock, in milliseconds.
    pub time_ms: u64,
    /// Every move up to the end, those that did nothing or were undone included. Flagging round a
    /// number is one.
    pub clicks: u64,
    /// The layout's 3BV: the fewest reveals that clear it. 0 until the game is over, since it tells
    /// of the hidden mines. What a game's givens solve is left out, here and in the solved 3BV.
    pub bbbv: u32,
    /// The part of the 3BV that is cleared. Until the game is over, an open number counts unless it
    /// touches an open zero, so the figure can fall when an opening reaches it.
    pub solved_bbbv: u32,
    /// The mines that were hit, and not taken back by an undo.
    pub hits: u32,
}

impl Scores {
    /// Solved 3BV per second, or `None` while the clock shows 0.
    #[must_use]
    pub fn bbbv_per_second(&self) -> Option<f64> {
        (self.time_ms > 0).then(|| f64::from(self.solved_bbbv) * 1000.0 / self.time_ms as f64)
    }

    /// Solved 3BV per click, or `None` before the first click. Chords can take it above 1.
    #[must_use]
    pub fn efficiency(&self) -> Option<f64> {
        (self.clicks > 0).then(|| f64::from(self.solved_bbbv) / self.clicks as f64)
    }
}
