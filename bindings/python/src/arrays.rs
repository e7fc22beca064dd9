//! NumPy arrays in and out. A board's axes are `[y, x]`.

use minesweeper::solver::Probabilities;
use minesweeper::{Shape, Size, View};
use numpy::ndarray::{Dimension, IntoDimension};
use numpy::{Element, PyArray, PyArray2, PyArrayDyn, PyArrayMethods, PyUntypedArrayMethods};
use pyo3::exceptions::PyMemoryError;
use pyo3::prelude::*;
use pyo3::types::IntoPyDict;

use crate::errors::{Error, Raise};

pub type Grid<'py, T> = Bound<'py, PyArray2<T>>;

/// An empty vector with room for `count` times `each` items, where `Vec` itself would abort.
pub fn room<T>(count: usize, each: usize) -> PyResult<Vec<T>> {
    let mut items = Vec::new();
    let refused = |_| PyMemoryError::new_err(format!("no room for {count} boards"));
    items.try_reserve_exact(count.saturating_mul(each)).map_err(refused)?;
    Ok(items)
}

pub fn shape(size: Size) -> [usize; 2] {
    [size.height() as usize, size.width() as usize]
}

pub fn array<T: Element, D: Dimension>(
    py: Python<'_>,
    items: Vec<T>,
    shape: impl IntoDimension<Dim = D>,
) -> PyResult<Bound<'_, PyArray<T, D>>> {
    let array = numpy::ndarray::Array::from_shape_vec(shape.into_dimension(), items);
    Ok(PyArray::from_owned_array(py, array.map_err(|error| Error::new_err(error.to_string()))?))
}

pub fn grid<T: Element>(
    py: Python<'_>,
    size: Size,
    cells: impl Iterator<Item = T>,
) -> PyResult<Grid<'_, T>> {
    let mut items = room(1, size.cell_count() as usize)?;
    items.extend(cells);
    array(py, items, shape(size))
}

pub fn codes<'py>(py: Python<'py>, view: View<'_>) -> PyResult<Grid<'py, u8>> {
    let mut codes = room(1, view.size().cell_count() as usize)?;
    codes.resize(view.size().cell_count() as usize, 0);
    view.copy_codes(&mut codes).or_raise()?;
    array(py, codes, shape(view.size()))
}

pub fn picture<'py>(codes: Grid<'py, u8>, shape: &Shape) -> PyResult<Bound<'py, PyAny>> {
    codes.py().import("minesweeper.picture")?.call_method1("html", (codes, shape.grid().name()))
}

/// In reading order, with NaN for an open cell or a hole.
pub fn risks(odds: &Probabilities) -> impl Iterator<Item = f64> {
    odds.size().cells().map(|pos| odds.get(pos).unwrap_or(f64::NAN))
}

/// Anything that NumPy takes for integers or booleans, as a copy with `axes` axes.
pub fn integers(
    name: &str,
    value: &Bound<'_, PyAny>,
    axes: usize,
) -> PyResult<(Vec<usize>, Vec<i64>)> {
    let array = match value.cast::<PyArrayDyn<i64>>() {
        Ok(array) if array.is_c_contiguous() && array.is_aligned() => array.clone(),
        _ => converted(value)?,
    };
    if array.ndim() != axes {
        return Err(Error::new_err(format!("{name} has {} axes, not {axes}", array.ndim())));
    }
    let mut items = room(1, array.len())?;
    items.extend_from_slice(array.try_readonly()?.as_slice()?);
    Ok((array.shape().to_vec(), items))
}

fn converted<'py>(value: &Bound<'py, PyAny>) -> PyResult<Bound<'py, PyArrayDyn<i64>>> {
    let py = value.py();
    let options = [("casting", "same_kind"), ("order", "C")].into_py_dict(py)?;
    let array = numpy::get_array_module(py)?.call_method1("array", (value,))?;
    Ok(array.call_method("astype", ("int64",), Some(&options))?.cast_into()?)
}

/// The size and the cells of a board that is given as an array.
pub fn board(name: &str, value: &Bound<'_, PyAny>) -> PyResult<(Size, Vec<i64>)> {
    let (shape, cells) = integers(name, value, 2)?;
    let side = |axis: usize| u32::try_from(shape[axis]).unwrap_or(u32::MAX);
    Ok((Size::new(side(1), side(0)).or_raise()?, cells))
}
