//! Replay files: reading and writing them, playing them back, and reviewing the play.

pub(super) mod recording;

mod playback;
mod review;

mod pace;
