//! Opening whatever a user hands over: a board or a position in any [`format`](mod@crate::format), a
//! game ID, a saved game or a replay.
//!
//! ```
//! use minesweeper::Pos;
//! use minesweeper::file::{self, Contents};
//!
//! let contents = file::open("MS041GJ28A0M3JG3N8")?;
//! assert!(matches!(contents, Contents::Id(_)));
//! assert_eq!(contents.layout().map(|layout| layout.mine_count()), Some(10));
//! assert_eq!(contents.start(), Some(Pos::new(4, 4)));
//!
//! assert_eq!(file::open("1*10\n1110")?.format_name(), "numbered");
//! # Ok::<(), file::Error>(())
//! ```

mod contents;
mod error;
mod id;
mod open;

pub use contents::Contents;
pub use error::Error;
pub use open::{open, open_within};
