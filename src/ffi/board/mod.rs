//! Cells, layouts, boards, and the views of them.

pub(super) mod cell;
pub(super) mod grid;
pub(super) mod shape;

pub(super) mod layout;
pub(super) mod limits;
pub(super) mod moves;
mod view;

#[allow(clippy::module_inception, reason = "the file is named after its handle")]
pub(super) mod board;
pub(super) mod position;
