//! The solver, its hints and the bot.

mod brute;
mod cases;
mod exact;
mod hints;
mod positions;
#[path = "../support/mod.rs"]
mod support;
