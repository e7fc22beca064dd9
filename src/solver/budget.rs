//! The count of steps that bounds a call's time and memory.

/// The steps that a call has left.
#[derive(Clone, Copy, Debug)]
pub(super) struct Budget(pub(super) u64);

impl Budget {
    /// Takes `steps` if that many are left, and tells whether they were.
    #[inline]
    #[must_use]
    pub(super) fn spend(&mut self, steps: u64) -> bool {
        let affordable = steps <= self.0;
        if affordable {
            self.0 -= steps;
        }
        affordable
    }

    /// Takes `steps` for work that is already done.
    #[inline]
    pub(super) fn charge(&mut self, steps: u64) {
        self.0 = self.0.saturating_sub(steps);
    }
}
