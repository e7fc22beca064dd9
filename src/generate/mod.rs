//! Layouts that need no guess, that have a chosen [`Difficulty`], or whose 3BV lies in a range, on
//! any shape, and pencil [`Puzzle`]s.
//!
//! A [`Request`] names the layout for ever and on every platform. `docs/generation.md` is the
//! guide, and `docs/seeds.md` specifies the search.
//!
//! ```
//! use minesweeper::generate::{self, DEFAULT_BUDGET, Request};
//! use minesweeper::{DynBoard, Size};
//!
//! let request = Request::new(Size::new(8, 4)?, 6, 1).with_no_guess(true).with_start((0, 0));
//! let layout = request.generate()?;
//! assert_eq!(layout.to_string(), "........\n\
//!                                 ..**..*.\n\
//!                                 ......*.\n\
//!                                 .....**.");
//! assert!(generate::is_no_guess(&layout, (0, 0), DEFAULT_BUDGET)?);
//!
//! let mut board = DynBoard::from_layout(layout)?;
//! board.reveal(request.start())?;
//! # Ok::<(), generate::Error>(())
//! ```

mod census;
mod difficulty;
mod error;
mod fifty_fifties;
mod grade;
mod judge;
mod numbering;
mod puzzle;
mod request;
mod rival;
mod rules;
mod seams;
mod search;
mod strip_board;
mod strips;
mod tariff;
mod v1;
mod version;
mod window;
mod worklist;

pub use difficulty::Difficulty;
pub use error::Error;
pub use grade::{Grade, grade};
pub use judge::is_no_guess;
pub use puzzle::Puzzle;
pub use request::{DEFAULT_BUDGET, Request};
pub(crate) use tariff::Tariff;
pub use version::Version;

pub use crate::grid::budget::Progress;
