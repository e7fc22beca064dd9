//! One sitting at a board: dealing, a clock, undo, scores, a replay, an ID to share, and saves.
//!
//! Start at [`Game`]. `docs/game.md` specifies the ID and the save format.

mod bytes;
mod checksum;
mod clock;
mod error;
mod history;
mod id;
mod recipe;
mod replay;
mod save;
mod scores;
mod settings;
mod sitting;

pub use error::Error;
pub use history::TimedMove;
pub use replay::Replay;
pub use scores::Scores;
pub use settings::Settings;
pub use sitting::Game;
