//! Calls that can take long.

use std::cell::{Cell, OnceCell};
use std::ops::ControlFlow;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc;
use std::time::{Duration, Instant};
use std::{panic, thread};

use minesweeper::Size;
use minesweeper::generate::Progress;
use minesweeper::solver::Cancel;
use pyo3::prelude::*;

use crate::errors::{Exception, Raise};

/// Looking for a signal needs the GIL, which another thread may be slow to give up.
const INTERVAL: Duration = Duration::from_millis(50);

/// Runs `work` without the GIL. Its `Cancel` turns true once a signal handler has raised, as that
/// of Ctrl-C does.
pub fn interruptible<T: Send, E: Exception + Send>(
    py: Python<'_>,
    work: impl Send + FnOnce(Cancel<'_>) -> Result<T, E>,
) -> PyResult<T> {
    let (result, raised) = py.detach(|| {
        let raised = OnceCell::new();
        let looked = Cell::new(Instant::now());
        let result = work(&|| {
            if raised.get().is_none() && looked.get().elapsed() > INTERVAL {
                if let Some(Err(error)) = Python::try_attach(|py| py.check_signals()) {
                    raised.get_or_init(|| error);
                }
                looked.set(Instant::now());
            }
            raised.get().is_some()
        });
        (result, raised.into_inner())
    });
    raised.map_or_else(|| result.or_raise(), Err)
}

/// Repeats `attempt` without the GIL until it succeeds or a signal handler raises. It is told how
/// long it may block.
pub fn wait_for<T: Send>(
    py: Python<'_>,
    mut attempt: impl Send + FnMut(Duration) -> Option<T>,
) -> PyResult<T> {
    loop {
        if let Some(value) = py.detach(|| attempt(INTERVAL)) {
            return Ok(value);
        }
        py.check_signals()?;
    }
}

/// How long work may take.
#[derive(Clone, Copy)]
pub enum Length {
    /// Well under a second, and often less than it takes to start a thread.
    Short,
    Long,
}

impl Length {
    pub fn long_if(is_long: bool) -> Self {
        if is_long { Self::Long } else { Self::Short }
    }

    /// For reading a file of so many bytes.
    pub fn of_file(byte_count: usize) -> Self {
        const SHORT_FILE: usize = 4096;
        Self::long_if(byte_count > SHORT_FILE)
    }

    /// For one question to the solver, with the default budget unless one is given.
    pub fn of_question(cell_count: u32, budget: Option<u64>) -> Self {
        const QUICKLY_SOLVED: u32 = 100 * 100;
        Self::long_if(cell_count > QUICKLY_SOLVED || budget.is_some())
    }

    /// For work that plays a whole board of this size, with the default budget unless one is given.
    pub fn on_board(size: Size, budget: Option<u64>) -> Self {
        const SMALL_BOARD: u32 = 30 * 16;
        Self::long_if(size.cell_count() > SMALL_BOARD || budget.is_some())
    }
}

/// Like [`interruptible`], for work that the library cannot cancel at every point. If it is long it
/// runs on a thread of its own, and Ctrl-C leaves that thread to end by itself.
pub fn abandonable<T: Send + 'static, E: Exception + Send + 'static>(
    py: Python<'_>,
    length: Length,
    work: impl Send + 'static + FnOnce(Cancel<'_>) -> Result<T, E>,
) -> PyResult<T> {
    if let Length::Short = length {
        return interruptible(py, work);
    }
    let is_abandoned = Arc::new(AtomicBool::new(false));
    let flag = Arc::clone(&is_abandoned);
    let (sender, receiver) = mpsc::channel();
    thread::Builder::new().spawn(move || {
        let work = panic::AssertUnwindSafe(|| work(&|| flag.load(Ordering::Relaxed)));
        // Nobody listens for abandoned work.
        sender.send(panic::catch_unwind(work)).ok();
    })?;
    let ended = wait_for(py, move |patience| receiver.recv_timeout(patience).ok());
    is_abandoned.store(true, Ordering::Relaxed);
    ended?.unwrap_or_else(|cause| panic::resume_unwind(cause)).or_raise()
}

/// Like [`abandonable`], for work that changes `value`. Long work gets a `copy`, which takes the
/// value's place only if it succeeds, so that nothing changes after Ctrl-C.
pub fn changing<V: Send + 'static, T: Send + 'static, E: Exception + Send + 'static>(
    py: Python<'_>,
    length: Length,
    value: &mut V,
    copy: impl FnOnce(&V) -> PyResult<V>,
    work: impl Send + 'static + FnOnce(&mut V, Cancel<'_>) -> Result<T, E>,
) -> PyResult<T> {
    if let Length::Short = length {
        return interruptible(py, |cancel| work(value, cancel));
    }
    let mut copy = copy(value)?;
    let (result, changed) =
        abandonable(py, length, move |cancel| work(&mut copy, cancel).map(|done| (done, copy)))?;
    *value = changed;
    Ok(result)
}

/// `cancel` in the form that the generator takes.
pub fn until(cancel: Cancel<'_>) -> impl FnMut(Progress) -> ControlFlow<()> {
    move |_| if cancel() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
}
