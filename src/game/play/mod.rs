//! What changes a game: dealing, moves, the mouse and help.

mod dealing;
mod help;
mod many;
mod mouse;
mod moves;
mod risks;
