//! The solver, its hints and the bot.

#[path = "../support/any_shape.rs"]
mod any_shape;
mod bot;
mod brute;
mod budget;
mod cancel;
mod cases;
mod constraints;
mod counting;
mod efficient;
mod exact;
mod explanations;
mod following;
mod hints;
mod perfect;
mod positions;
mod shapes;
#[path = "../support/mod.rs"]
mod support;
mod tracker;
