//! A parser and a writer for each kind of board.
//!
//! A parser is shown where its board begins. It reads to the board's end or refuses it, and uses no
//! other parser. Which of them runs is decided in [`sniff`](super::sniff).

pub(super) mod board_file;
pub(super) mod chat;
pub(super) mod contest;
pub(super) mod grid;
pub(super) mod headed;
pub(super) mod mbf;
pub(super) mod pencil;
pub(super) mod position;
pub(super) mod pttacg;
pub(super) mod tatham;
