//! Players' replay files, their scores, and the review of a game. `docs/replays.md` is the guide.
//!
//! A [`Recording`] is a layout and the mouse events that were played on it. It comes from an AVF,
//! EVF, RMV, MVF or RAWVF file, or from a [`Game`](crate::game::Game).
//!
//! ```
//! use minesweeper::State;
//! use minesweeper::replay::{Format, Recording};
//!
//! let file = "Width: 5\nHeight: 1\nMines: 1\nBoard:\n00*00\n\
//!             0.00 lc (8 8)\n0.10 lr (8 8)\n\
//!             0.50 lc (72 8)\n0.60 lr (72 8)\n";
//! let recording = Recording::read(file.as_bytes())?;
//! let scores = recording.scores();
//! assert_eq!((scores.state, scores.time_ms, scores.clicks.left), (State::Won, 500, 2));
//! assert_eq!(scores.bbbv_per_second(), Some(4.0));
//!
//! let evf = recording.write(Format::Evf)?;
//! assert_eq!(Recording::read(&evf)?.scores(), scores);
//! # Ok::<(), minesweeper::replay::Error>(())
//! ```

mod cost;
mod date;
mod error;
mod format;
mod from_game;
mod guess;
mod hindsight;
mod judge;
mod mode;
mod moved_mines;
mod name;
mod outset;
mod pace;
mod path;
mod playback;
mod proof;
mod read;
mod recording;
mod review;
mod scorer;
mod scores;
mod step;
mod waste;
mod write;

pub use error::Error;
pub use format::Format;
pub use guess::{Guess, GuessKind, Lesson};
pub use pace::{Pace, Pause};
pub use playback::Playback;
pub use read::Recordings;
pub use recording::Recording;
pub use review::Review;
pub use scores::Scores;
pub use waste::{Waste, WastedClick};
