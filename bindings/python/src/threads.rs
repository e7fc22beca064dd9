//! Sharing long work among threads.

use std::sync::{Mutex, OnceLock, PoisonError, mpsc};
use std::thread;
use std::time::Duration;

use minesweeper::solver::Cancel;
use pyo3::prelude::*;

use crate::errors::Error;

/// How often the calling thread asks `cancel` while it waits for the others.
const PATIENCE: Duration = Duration::from_millis(20);

/// Does every job on up to `threads` threads, each with a `tool` of its own, until one fails.
pub fn share<Job, Tool>(
    threads: usize,
    jobs: impl Send + ExactSizeIterator<Item = Job>,
    tool: impl Sync + Fn() -> Tool,
    work: impl Sync + Fn(&mut Tool, Job, Cancel<'_>) -> PyResult<()>,
    cancel: Cancel<'_>,
) -> PyResult<()> {
    if threads == 0 {
        return Err(Error::new_err("threads must be at least 1"));
    }
    let threads = threads.min(jobs.len());
    let jobs = Mutex::new(jobs);
    let failure = OnceLock::new();
    let has_failed = || failure.get().is_some();
    // Only the calling thread sees signals, so it passes them on as a failure.
    let watch = || {
        if cancel() {
            failure.get_or_init(|| Error::new_err("cancelled"));
        }
        has_failed()
    };
    let next_job = || jobs.lock().unwrap_or_else(PoisonError::into_inner).next();
    let drain = |must_stop: Cancel<'_>| {
        let mut tool = tool();
        while let Some(job) = next_job().filter(|_| !must_stop()) {
            if let Err(error) = work(&mut tool, job, must_stop) {
                failure.get_or_init(|| error);
            }
        }
    };
    thread::scope(|scope| {
        // Nothing is sent: the channel closes when the last thread drops its end.
        let (working, all_done) = mpsc::channel::<()>();
        for _ in 1..threads {
            let working = working.clone();
            let worker = || {
                drain(&has_failed);
                drop(working);
            };
            // If the system has no more threads, those that run do the rest.
            if thread::Builder::new().spawn_scoped(scope, worker).is_err() {
                break;
            }
        }
        drop(working);
        drain(&watch);
        while all_done.recv_timeout(PATIENCE) == Err(mpsc::RecvTimeoutError::Timeout) {
            watch();
        }
    });
    failure.into_inner().map_or(Ok(()), Err)
}
