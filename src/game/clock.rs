//! Stopwatches that are told the time.

/// The game's clock, and the wait since the latest entry of its record.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Clock {
    game: Stopwatch,
    wait: Stopwatch,
}

impl Clock {
    pub(super) fn time_ms(&self, now_ms: u64) -> u64 {
        self.game.read(now_ms)
    }

    pub(super) fn wait_ms(&self, now_ms: u64) -> u64 {
        self.wait.read(now_ms)
    }

    /// Returns the wait for a new entry, and counts from 0 again.
    pub(super) fn take_wait_ms(&mut self, now_ms: u64) -> u64 {
        self.wait.update(now_ms, self.wait.running_from.is_some());
        core::mem::take(&mut self.wait.counted_ms)
    }

    /// Counts up to `now_ms`, and sets which of the two run from then on.
    pub(super) fn update(&mut self, now_ms: u64, game_runs: bool, wait_runs: bool) {
        self.game.update(now_ms, game_runs);
        self.wait.update(now_ms, wait_runs);
    }

    /// Counts up to `now_ms`, and calls that moment `origin_ms` from then on.
    pub(super) fn shift(&mut self, now_ms: u64, origin_ms: u64) {
        for watch in [&mut self.game, &mut self.wait] {
            watch.counted_ms = watch.read(now_ms);
            watch.running_from = watch.running_from.and(Some(origin_ms));
        }
    }

    /// Stops the game's clock at this reading.
    pub(super) fn set_time_ms(&mut self, time_ms: u64) {
        self.game = Stopwatch { counted_ms: time_ms, running_from: None };
    }
}

/// Counts the milliseconds between timestamps, whatever their origin. A timestamp that lies before
/// the previous one adds nothing, and counting goes on from there.
#[derive(Clone, Copy, Debug, Default)]
struct Stopwatch {
    counted_ms: u64,
    /// The timestamp up to which time is counted, while it runs.
    running_from: Option<u64>,
}

impl Stopwatch {
    fn read(self, now_ms: u64) -> u64 {
        let uncounted = self.running_from.map_or(0, |from| now_ms.saturating_sub(from));
        self.counted_ms.saturating_add(uncounted)
    }

    fn update(&mut self, now_ms: u64, running: bool) {
        *self = Self { counted_ms: self.read(now_ms), running_from: running.then_some(now_ms) };
    }
}
