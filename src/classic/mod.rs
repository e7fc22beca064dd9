//! The game of the C tutorials: its rules on two arrays, and its dialogue with the player.
//!
//! Nothing here does I/O. The C header lends the program's own `stdio` as a [`Host`].

mod advice;
mod arrays;
mod console;
mod dialogue;
mod input;
mod laying;
mod messages;
mod moves;
mod options;
mod stop;

pub(crate) use arrays::{Array, Arrays, HIDDEN, SAFE, cell_at, clue, hidden_symbol, position};
pub(crate) use console::{Console, Host, Stream};
pub(crate) use dialogue::{choose, play, show_menu};
pub(crate) use laying::{check_mine_count, lay, lay_no_guess};
pub(crate) use moves::play_move;
pub(crate) use options::Options;
pub(crate) use stop::Stop;
