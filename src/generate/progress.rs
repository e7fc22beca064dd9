//! The budget of a search, and its reports to the caller.

use core::ops::ControlFlow;

use super::Error;

/// The steps that a search may take unless the caller says otherwise. They last a few seconds on
/// boards of ordinary size, and over a minute on the slowest: see `docs/generation.md`.
pub const DEFAULT_BUDGET: u64 = 200_000_000;

/// The steps from one report to the next: about a millisecond's work.
const STEPS_PER_REPORT: u64 = 1 << 16;

/// How far a search has come. It may end at any moment, so this bounds the wait but does not
/// predict it. The numbers may differ between releases.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Progress {
    /// The layouts dealt so far.
    pub candidates: u64,
    /// The steps taken so far.
    pub steps: u64,
    /// The steps allowed.
    pub budget: u64,
}

impl Progress {
    /// The part of the budget that is spent, from 0 to 1.
    #[must_use]
    pub fn fraction(self) -> f64 {
        self.steps as f64 / self.budget.max(1) as f64
    }
}

type Report<'a> = &'a mut dyn FnMut(Progress) -> ControlFlow<()>;

/// Counts the steps of a search, and stops it when they run out or the caller cancels.
pub(super) struct Meter<'a> {
    pub(super) progress: Progress,
    next_report: u64,
    report: Option<Report<'a>>,
}

impl<'a> Meter<'a> {
    pub(super) fn new(budget: u64, report: Option<Report<'a>>) -> Self {
        Self { progress: Progress { candidates: 0, steps: 0, budget }, next_report: 0, report }
    }

    pub(super) fn left(&self) -> u64 {
        self.progress.budget - self.progress.steps
    }

    pub(super) fn spent(&self) -> Error {
        Error::BudgetSpent { budget: self.progress.budget }
    }

    #[inline]
    pub(super) fn spend(&mut self, steps: u64) -> Result<(), Error> {
        if steps > self.left() {
            return Err(self.spent());
        }
        self.progress.steps += steps;
        if self.progress.steps >= self.next_report { self.report() } else { Ok(()) }
    }

    #[cold]
    fn report(&mut self) -> Result<(), Error> {
        self.next_report = self.progress.steps.saturating_add(STEPS_PER_REPORT);
        let cancelled = self.report.as_mut().is_some_and(|report| report(self.progress).is_break());
        if cancelled { Err(Error::Cancelled) } else { Ok(()) }
    }
}
