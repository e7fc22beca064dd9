//! Objects that change, and so serve one thread at a time.
//!
//! Such a class is `frozen` and keeps its state in a [`Shared`]. A call that needs two of them takes
//! the bot's turn before the board's, so that no two calls wait for each other.

use std::cell::RefCell;
use std::ops::{Deref, DerefMut};
use std::sync::Arc;

use parking_lot::{ArcMutexGuard, Mutex, RawMutex};
use pyo3::exceptions::PyRuntimeError;
use pyo3::prelude::*;

use crate::interrupt::wait_for;

thread_local! {
    /// The addresses of the objects whose turn this thread has.
    static HELD: RefCell<Vec<usize>> = const { RefCell::new(Vec::new()) };
}

pub struct Shared<T>(Arc<Mutex<T>>);

impl<T: Send> Shared<T> {
    pub fn new(value: T) -> Self {
        Self(Arc::new(Mutex::new(value)))
    }

    /// Waits until no other call uses the value. It waits without the GIL, which that call needs
    /// in order to end, and Ctrl-C stops the wait.
    pub fn turn(&self, py: Python<'_>) -> PyResult<Turn<T>> {
        let address = Arc::as_ptr(&self.0).addr();
        let guard = match self.0.try_lock_arc() {
            Some(guard) => guard,
            // A signal handler runs inside the call that it interrupts, and would wait for ever.
            None if HELD.with_borrow(|held| held.contains(&address)) => {
                return Err(PyRuntimeError::new_err("this thread is inside a call on the object"));
            }
            None => wait_for(py, |patience| self.0.try_lock_arc_for(patience))?,
        };
        HELD.with_borrow_mut(|held| held.push(address));
        Ok(Turn { guard, _held: Held(address) })
    }
}

/// The sole use of a [`Shared`] value, until it is dropped.
pub struct Turn<T> {
    guard: ArcMutexGuard<RawMutex, T>,
    _held: Held,
}

impl<T> Turn<T> {
    /// The turn in a form that another thread can finish.
    pub fn hand_over(self) -> ArcMutexGuard<RawMutex, T> {
        self.guard
    }
}

impl<T> Deref for Turn<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.guard
    }
}

impl<T> DerefMut for Turn<T> {
    fn deref_mut(&mut self) -> &mut T {
        &mut self.guard
    }
}

/// An entry of `HELD`.
struct Held(usize);

impl Drop for Held {
    fn drop(&mut self) {
        HELD.with_borrow_mut(|held| held.retain(|&address| address != self.0));
    }
}
