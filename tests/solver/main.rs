//! The solver, its hints and the bot.

mod bot;
mod brute;
mod budget;
mod cases;
mod exact;
mod hints;
mod positions;
#[path = "../support/mod.rs"]
mod support;
