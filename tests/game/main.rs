//! The game layer: dealing, the clock, undo, scores, replays, the mouse, guesses, IDs and saves.

#[path = "../support/mod.rs"]
mod support;

#[path = "../support/any_shape.rs"]
mod any_shape;
mod clock;
mod dealing;
mod extras;
mod fixtures;
mod following;
mod forge;
mod games;
mod guesses;
mod history;
mod ids;
mod leaks;
mod limits;
mod many;
mod mouse;
mod record;
mod risks;
mod saves;
mod saves_v1;
mod shapes;
mod variants;
mod verify;
