//! One sitting at a board: dealing, a clock, undo, scores, the mouse, fair guesses, an ID to share,
//! and saves that can be verified.
//!
//! Start at [`Game`]. `docs/saves.md` specifies the ID and the save format.

mod clock;
mod encoding;
mod error;
mod fair;
#[allow(clippy::module_inception, reason = "a file is named for the type that it holds")]
mod game;
mod givens;
mod guesses;
mod id;
mod play;
mod record;
mod replay;
mod rules;
mod save;
mod scores;
mod settings;
mod setup;
mod summary;
mod undo_stack;

pub use encoding::Mines;
pub use error::Error;
pub(crate) use fair::cells_to_open;
pub use fair::{Verdict, verify_save_within};
pub use game::Game;
pub(crate) use givens::Givens;
pub use guesses::Guesses;
pub(crate) use record::with_standing;
pub use record::{Entry, Event};
pub use replay::Replay;
pub(crate) use rules::{Fate, Promise, Rules};
pub use scores::Scores;
pub use settings::Settings;
pub use setup::Setup;
pub use summary::Summary;
pub use undo_stack::TimedMove;
