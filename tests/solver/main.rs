//! The solver, its hints and the bot.

mod bot;
mod brute;
mod budget;
mod cancel;
mod cases;
mod constraints;
mod counting;
mod exact;
mod hints;
mod perfect;
mod positions;
#[path = "../support/mod.rs"]
mod support;
mod tracker;
