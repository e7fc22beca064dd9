//! One sitting at a board: dealing, a clock, undo, scores, a replay, an ID to share, and saves.
//!
//! Start at [`Game`]. `docs/game.md` specifies the ID and the save format.

mod clock;
mod encoding;
mod error;
#[allow(clippy::module_inception)]
mod game;
mod history;
mod id;
mod recipe;
mod replay;
mod save;
mod scores;
mod settings;

pub use error::Error;
pub use game::Game;
pub use history::TimedMove;
pub use replay::Replay;
pub use scores::Scores;
pub use settings::Settings;
