//! Measures of a layout.
