//! What the subcommands share: their options, their way of starting and ending, input and display.

pub mod colour;
pub mod fields;
pub mod grid;
pub mod input;
pub mod legend;
pub mod level;
pub mod limits;
pub mod options;
pub mod progress;
pub mod run;
pub mod series;
pub mod words;
