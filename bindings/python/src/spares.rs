//! Memory that comes back once Python has dropped the array that lay in it.
//!
//! The allocator hands large blocks back to the system, and fresh pages cost several times as much
//! as the step that fills them.

use std::sync::{Arc, Weak};

use numpy::ndarray::{ArrayViewMut, Dimension, IntoDimension};
use numpy::{Element, PyArray};
use parking_lot::Mutex;
use pyo3::prelude::*;

use crate::arrays;
use crate::errors::Error;

/// A step that resets boards at once observes them twice.
const MOST_SPARES: usize = 2;

#[derive(Default)]
pub struct Spares<T>(Arc<Mutex<Vec<Vec<T>>>>);

impl<T: Element + 'static> Spares<T> {
    /// An empty vector with room for `count` times `each` items, which must be the same every time.
    pub fn take(&self, count: usize, each: usize) -> PyResult<Vec<T>> {
        let spare = self.0.lock().pop();
        spare.map_or_else(|| arrays::room(count, each), Ok)
    }

    /// An array of `items`, whose memory becomes a spare when nothing refers to it any more.
    pub fn lend<'py, D: Dimension>(
        &self,
        py: Python<'py>,
        mut items: Vec<T>,
        shape: impl IntoDimension<Dim = D>,
    ) -> PyResult<Bound<'py, PyArray<T, D>>> {
        let view = ArrayViewMut::from_shape(shape.into_dimension(), &mut items);
        let view = view.map_err(|error| Error::new_err(error.to_string()))?.raw_view_mut();
        let loan = Loan { items, lender: Arc::downgrade(&self.0) };
        let base = Bound::new(py, ArrayBase { _loan: Box::new(loan) })?;
        // SAFETY: The view was checked against the items, and moving a vector leaves them in place.
        // `base` owns them now, and nothing reaches them through it until it is dropped. The array
        // keeps its base alive, and whatever shares the array's memory keeps the array alive.
        Ok(unsafe { PyArray::borrow_from_array(&view.deref_into_view(), base.into_any()) })
    }
}

/// What NumPy holds on to for as long as it uses the memory.
#[pyclass(frozen, module = "minesweeper._engine")]
struct ArrayBase {
    _loan: Box<dyn Send + Sync>,
}

struct Loan<T> {
    items: Vec<T>,
    lender: Weak<Mutex<Vec<Vec<T>>>>,
}

impl<T> Drop for Loan<T> {
    fn drop(&mut self) {
        let Some(lender) = self.lender.upgrade() else { return };
        let mut spares = lender.lock();
        if spares.len() < MOST_SPARES {
            // The borrower may have written anything into them.
            self.items.clear();
            spares.push(std::mem::take(&mut self.items));
        }
    }
}
