//! A stopwatch that is told the time.

/// Counts the milliseconds between timestamps, whatever their origin. A timestamp that lies before
/// the previous one adds nothing, and counting goes on from there.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Clock {
    counted_ms: u64,
    /// The timestamp up to which time is counted, while the clock runs.
    running_from: Option<u64>,
}

impl Clock {
    pub(super) fn stopped_at(counted_ms: u64) -> Self {
        Self { counted_ms, running_from: None }
    }

    pub(super) fn read(self, now_ms: u64) -> u64 {
        let uncounted = self.running_from.map_or(0, |from| now_ms.saturating_sub(from));
        self.counted_ms.saturating_add(uncounted)
    }

    /// Counts up to `now_ms`, and from then on runs or stands.
    pub(super) fn update(&mut self, now_ms: u64, running: bool) {
        *self = Self { counted_ms: self.read(now_ms), running_from: running.then_some(now_ms) };
    }
}
