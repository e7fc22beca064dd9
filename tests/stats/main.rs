//! The statistics, against drawn cases and against naive versions.

#![cfg(feature = "alloc")]

#[path = "../support/any_shape.rs"]
mod any_shape;
#[path = "../support/mod.rs"]
mod support;

mod cases;
mod clicks;
mod naive;
mod properties;
mod shaped;
mod strain;
