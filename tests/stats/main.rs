//! The statistics, against drawn cases and against naive versions.

#![cfg(feature = "alloc")]

#[path = "../support/mod.rs"]
mod support;

mod cases;
mod clicks;
mod naive;
mod properties;
mod shapes;
