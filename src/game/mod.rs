//! One sitting at a board: dealing, a clock, undo, scores, the mouse, fair guesses, an ID to share,
//! and saves that can be verified.
//!
//! Start at [`Game`]. `docs/saves.md` specifies the ID and the save format.

mod clock;
mod dealing;
mod encoding;
mod error;
#[allow(clippy::module_inception)]
mod game;
mod guesses;
mod header;
mod help;
mod history;
mod id;
mod mouse;
mod moves;
mod recipe;
mod record;
mod redeal;
mod repeat;
mod replay;
mod save;
mod save_v1;
mod scores;
mod settings;
mod summary;
mod verify;

pub use encoding::Mines;
pub use error::Error;
pub use game::Game;
pub use guesses::Guesses;
pub(crate) use guesses::cells_to_open;
pub use history::TimedMove;
pub use record::{Entry, Event};
pub use replay::Replay;
pub use scores::Scores;
pub use settings::Settings;
pub use summary::Summary;
pub use verify::{Verdict, verify_save_within};
