//! No-guess, graded and 3BV-ranged layouts, against brute force, the specification and golden vectors.

#![cfg(feature = "alloc")]

#[path = "../support/any_shape.rs"]
mod any_shape;
#[path = "../support/model.rs"]
mod model;
#[path = "../support/mod.rs"]
mod support;

mod brute;
mod cases;
mod golden;
mod grades;
mod limits;
mod player;
mod puzzles;
mod quality;
mod shaped;
mod specification;
mod verdicts;

use minesweeper::generate::{self, Difficulty, Request};
use minesweeper::{DynLayout, Pos};

/// A no-guess request from the centre.
fn no_guess(width: u32, height: u32, mine_count: u32, seed: u64) -> Request {
    Request::new(support::size(width, height), mine_count, seed).with_no_guess(true)
}

/// A graded request from the centre, with seed 0.
fn graded(width: u32, height: u32, mine_count: u32, difficulty: Difficulty) -> Request {
    Request::new(support::size(width, height), mine_count, 0).with_difficulty(difficulty)
}

fn is_no_guess(layout: &DynLayout, start: impl Into<Pos>) -> bool {
    generate::is_no_guess(layout, start, generate::DEFAULT_BUDGET).unwrap()
}
