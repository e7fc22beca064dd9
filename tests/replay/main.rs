//! Replay files, their scores and reviews. Every file here is made by the tests themselves.

#[path = "../support/any_shape.rs"]
mod any_shape;
#[path = "../support/mod.rs"]
mod support;

mod coaching;
mod files;
mod games;
mod model;
mod reading;
mod refusals;
mod review;
mod scores;
mod writing;
