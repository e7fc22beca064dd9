//! The count of steps that bounds a call's time and memory, and the caller's way to stop it early.

use super::Error;

/// The steps that a call may take unless the caller says otherwise. No position up to 1000x1000
/// then needs more than a few seconds or 512 MiB.
pub const DEFAULT_BUDGET: u64 = 10_000_000;

/// The steps between two questions to a [`Cancel`]: about a millisecond's work.
const STEPS_PER_POLL: u64 = 1 << 16;

/// Tells whether to stop a long call, which then fails with [`Error::Cancelled`]. It is asked on
/// the calling thread when the call begins, and then every few milliseconds.
pub type Cancel<'a> = &'a dyn Fn() -> bool;

/// Lets every call finish.
pub(super) const NEVER: Cancel<'static> = &|| false;

/// The steps that a call has left. Cancelling takes them all away, so a search needs only one way
/// to stop, and the call's last act is to [`check`](Self::check) which it was.
pub(super) struct Budget<'a> {
    allowed: u64,
    left: u64,
    until_poll: u64,
    cancel: Cancel<'a>,
    cancelled: bool,
}

impl<'a> Budget<'a> {
    pub(super) fn new(steps: u64, cancel: Cancel<'a>) -> Self {
        let mut budget =
            Self { allowed: steps, left: steps, until_poll: 0, cancel, cancelled: false };
        budget.poll();
        budget
    }

    /// As many steps again, for a further stage of the same call.
    pub(super) fn renewed(&self) -> Self {
        Self { left: if self.cancelled { 0 } else { self.allowed }, ..*self }
    }

    /// The steps that the call began with.
    pub(super) fn allowed(&self) -> u64 {
        self.allowed
    }

    #[inline]
    pub(super) fn left(&self) -> u64 {
        self.left
    }

    /// Takes `steps` if that many are left, and tells whether they were.
    #[inline]
    #[must_use]
    pub(super) fn spend(&mut self, steps: u64) -> bool {
        let affordable = steps <= self.left;
        if affordable {
            self.charge(steps);
        }
        affordable
    }

    /// Takes `steps` for work that is already done.
    #[inline]
    pub(super) fn charge(&mut self, steps: u64) {
        self.left = self.left.saturating_sub(steps);
        match self.until_poll.checked_sub(steps) {
            Some(later) => self.until_poll = later,
            None => self.poll(),
        }
    }

    /// Lets `work` take up to `steps`, and returns how many it took. Charging is up to the caller.
    #[inline]
    pub(super) fn trying<T>(&mut self, steps: u64, work: impl FnOnce(&mut Self) -> T) -> (T, u64) {
        let steps = if self.cancelled { 0 } else { steps };
        let all = core::mem::replace(&mut self.left, steps);
        let result = work(self);
        let spent = steps - self.left;
        self.left = if self.cancelled { 0 } else { all };
        (result, spent)
    }

    /// Asks the caller whether to stop.
    #[cold]
    pub(super) fn poll(&mut self) {
        self.until_poll = STEPS_PER_POLL;
        self.cancelled = self.cancelled || (self.cancel)();
        if self.cancelled {
            self.left = 0;
        }
    }

    /// The error for a call that has no answer to give without more steps.
    pub(super) fn spent(&self) -> Error {
        Error::BudgetSpent { budget: self.allowed }
    }

    /// Fails if the caller has cancelled.
    #[inline]
    pub(super) fn check(&self) -> Result<(), Error> {
        if self.cancelled { Err(Error::Cancelled) } else { Ok(()) }
    }
}
