//! The engine for Python. This crate only converts arguments and results.

#![allow(clippy::too_many_arguments, reason = "they are keyword arguments")]
#![allow(clippy::type_complexity, reason = "a tuple of arrays is what Python expects")]

mod arrays;
mod batch;
mod board;
mod bot;
mod cells;
mod clock;
mod constraints;
mod data;
mod episode;
mod equality;
mod errors;
mod file;
mod game;
mod interrupt;
mod layout;
mod observation;
mod pace;
mod position;
mod puzzle;
mod replay;
mod results;
mod settings;
mod shape;
mod solution;
mod spares;
mod threads;
mod topic;
mod turn;
mod view;

#[pyo3::pymodule]
mod _engine {
    #[pymodule_export]
    use crate::{
        batch::Batch,
        board::Board,
        bot::Bot,
        constraints::{ConstraintSolution, solve_constraints},
        file::read,
        game::Game,
        layout::{Layout, deal},
        pace::trend,
        position::Position,
        puzzle::make_puzzle,
        replay::Replay,
        shape::Shape,
        solution::{Solution, solve},
    };

    #[pymodule_export]
    #[allow(non_upper_case_globals, reason = "it is Python's name")]
    const __version__: &str = env!("CARGO_PKG_VERSION");
}
