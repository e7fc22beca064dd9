//! The progress of a run.

use std::io::{self, IsTerminal, Write};
use std::ops::ControlFlow;
use std::time::{Duration, Instant};

use indicatif::ProgressBar;
use minesweeper::generate::Progress;

use crate::common::progress;
use crate::common::run::{Failure, Output};

/// The progress bar, which appears only once the run has taken a while.
pub struct Status {
    bar: ProgressBar,
    began: Instant,
    flushed: Instant,
    /// Whether the boards go to a terminal, where the bar has to make way for them.
    shares_screen: bool,
}

impl Status {
    const PATIENCE: Duration = Duration::from_millis(200);

    pub fn new(count: u64) -> Self {
        let bar = progress::bar(count, "boards");
        let now = Instant::now();
        Self { bar, began: now, flushed: now, shares_screen: io::stdout().is_terminal() }
    }

    fn is_shown(&self) -> bool {
        !self.bar.is_hidden() && self.began.elapsed() > Self::PATIENCE
    }

    pub fn search(&self, done: u64, progress: Progress) -> ControlFlow<()> {
        if self.is_shown() {
            let tried = progress.candidates;
            let spent = 100.0 * progress.fraction();
            self.bar.set_position(done);
            self.bar.set_message(format!("({tried} tried, {spent:.0}% of the budget)"));
        }
        ControlFlow::Continue(())
    }

    /// Prints a board with `write`, and does not keep a reader waiting for a full buffer.
    pub fn print(
        &mut self,
        done: u64,
        out: &mut Output,
        write: impl FnOnce(&mut Output) -> Result<(), Failure>,
    ) -> Result<(), Failure> {
        let is_shown = self.is_shown();
        if is_shown {
            self.bar.set_position(done);
        }
        let print = || {
            write(out)?;
            if self.shares_screen || self.flushed.elapsed() > Self::PATIENCE {
                out.flush()?;
                self.flushed = Instant::now();
            }
            Ok(())
        };
        if is_shown && self.shares_screen { self.bar.suspend(print) } else { print() }
    }
}
