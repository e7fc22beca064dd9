//! Many cells as one argument. The type of the items tells a list from a mask, never the shape.

use minesweeper::{Pos, Size};
use numpy::{PyArrayDescrMethods, PyArrayMethods, PyUntypedArray, PyUntypedArrayMethods};
use pyo3::exceptions::{PyOverflowError, PyTypeError};
use pyo3::prelude::*;
use pyo3::types::PyTuple;

use crate::arrays::{self, Grid};
use crate::errors::Error;

const EXPECTED: &str = "cells must be a sequence or an array of integer (x, y), or a boolean mask";

/// The cells of a list of (x, y) in its order, or those of a mask in reading order.
pub fn read(value: &Bound<'_, PyAny>, size: Size) -> PyResult<Vec<Pos>> {
    if is_from_nonzero(value) {
        let advice = "not a tuple of rows and columns: pass the mask itself";
        return Err(PyTypeError::new_err(format!("{EXPECTED}, {advice}")));
    }
    let array = numpy::get_array_module(value.py())?.call_method1("asarray", (value,))?;
    let array = array.cast::<PyUntypedArray>()?;
    let refuse = |found| Err(PyTypeError::new_err(format!("{EXPECTED}, not {found}")));
    match (array.dtype().kind(), array.shape()) {
        (_, []) => refuse(value.get_type().name()?.to_string()),
        (b'b', _) => of_mask(array, size),
        // NumPy takes an empty list for one of floats.
        (_, [0] | [0, 2]) => Ok(Vec::new()),
        (b'i' | b'u', [_, 2]) => of_pairs(array),
        (b'i' | b'u', _) => {
            let shape = array.getattr("shape")?;
            Err(Error::new_err(format!("{EXPECTED}, not integers of shape {shape}")))
        }
        _ => refuse(format!("items of type {}", array.dtype())),
    }
}

/// Whether it has the form that `np.nonzero` and `np.where` give. With two cells, that has the shape
/// of two pairs.
fn is_from_nonzero(value: &Bound<'_, PyAny>) -> bool {
    let parts = value.cast::<PyTuple>().ok().filter(|parts| parts.len() == 2);
    parts.is_some_and(|parts| parts.iter().all(|part| part.is_instance_of::<PyUntypedArray>()))
}

fn of_mask(mask: &Bound<'_, PyUntypedArray>, size: Size) -> PyResult<Vec<Pos>> {
    let [height, width] = arrays::shape(size);
    if mask.shape() != [height, width] {
        let shape = mask.getattr("shape")?;
        return Err(Error::new_err(format!(
            "a mask is indexed [y, x], so its shape must be ({height}, {width}), not {shape}"
        )));
    }
    // NumPy's booleans may hold any byte, and Rust's may not.
    let bytes: Grid<'_, u8> = mask.call_method1("view", ("uint8",))?.cast_into()?;
    let bytes = bytes.readonly();
    let bytes = bytes.as_array();
    let mut cells = arrays::room(1, bytes.iter().filter(|&&byte| byte != 0).count())?;
    cells.extend(size.cells().zip(bytes).filter_map(|(pos, &byte)| (byte != 0).then_some(pos)));
    Ok(cells)
}

fn of_pairs(pairs: &Bound<'_, PyUntypedArray>) -> PyResult<Vec<Pos>> {
    let (_, numbers) = arrays::integers("cells", pairs, 2)?;
    let mut cells = arrays::room(1, numbers.len() / 2)?;
    for (index, &[x, y]) in numbers.as_chunks().0.iter().enumerate() {
        let (Ok(x), Ok(y)) = (x.try_into(), y.try_into()) else {
            let pair = pairs.get_item(index)?.call_method0("tolist")?;
            let message = format!("cells[{index}] is {pair}, which is negative or too large");
            return Err(PyOverflowError::new_err(message));
        };
        cells.push(Pos::new(x, y));
    }
    Ok(cells)
}
