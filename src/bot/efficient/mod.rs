//! The efficient style, which flags and chords to win in few clicks.

mod choose;
mod plans;
mod score;
mod site;
mod weights;

pub(super) use choose::{LARGEST_BOARD, safe_move};
