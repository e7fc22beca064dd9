//! A file's contents, as bytes or as text.

use pyo3::prelude::*;
use pyo3::pybacked::{PyBackedBytes, PyBackedStr};
use pyo3::types::PyBytes;

#[derive(FromPyObject)]
pub enum Data {
    #[pyo3(annotation = "bytes")]
    Bytes(PyBackedBytes),
    #[pyo3(annotation = "str")]
    Text(PyBackedStr),
}

impl Data {
    /// The contents as an object that the replays of one file can share.
    pub fn to_object(&self, py: Python<'_>) -> PyResult<Py<PyBytes>> {
        let bytes = self.bytes();
        let copy = PyBytes::new_with(py, bytes.len(), |copy| {
            copy.copy_from_slice(bytes);
            Ok(())
        });
        copy.map(Bound::unbind)
    }

    pub fn bytes(&self) -> &[u8] {
        match self {
            Self::Bytes(bytes) => bytes,
            Self::Text(text) => text.as_bytes(),
        }
    }
}
