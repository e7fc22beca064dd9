//! Replay files, their scores and reviews. Every file here is made by the tests themselves.

#[path = "../support/mod.rs"]
mod support;

mod files;
mod games;
mod model;
mod reading;
mod refusals;
mod review;
mod scores;
mod writing;
