//! The time that games are told.

use std::sync::LazyLock;
use std::time::Instant;

/// Milliseconds since the first call.
pub fn now() -> u64 {
    static ORIGIN: LazyLock<Instant> = LazyLock::new(Instant::now);
    ORIGIN.elapsed().as_millis() as u64
}
