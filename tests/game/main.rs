//! The game layer: dealing, the clock, undo, scores, replays, IDs and saves.

#[path = "../support/mod.rs"]
mod support;

mod clock;
mod dealing;
mod fixtures;
mod forge;
mod games;
mod history;
mod ids;
mod saves;
