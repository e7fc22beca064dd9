//! The two-button mouse of the classic game: presses and releases go in, and moves, pressed cells
//! and click counts come out. `docs/rules.md` has its table of states.
//!
//! ```
//! use minesweeper::mouse::{Input, Mouse};
//! use minesweeper::{Board, Pos};
//!
//! // * . .
//! // . . .
//! let mut board = Board::<3, 2>::from_mines([(0, 0)])?;
//! let mut mouse = Mouse::new();
//! for (input, x, y) in [
//!     (Input::LeftDown, 1, 1),
//!     (Input::LeftUp, 1, 1),    // opens the 1
//!     (Input::RightDown, 0, 0), // flags the mine
//!     (Input::LeftDown, 1, 1),  // both buttons are down on the 1
//! ] {
//!     if let Some(action) = mouse.handle(input, Some(Pos::new(x, y)), &board) {
//!         board.play(action)?;
//!     }
//! }
//! assert_eq!(board.to_string(), "FHH\n\
//!                                H1H");
//! assert_eq!(mouse.pressed(board.view()).count(), 4);
//! assert_eq!(mouse.clicks().total(), 2);
//! # Ok::<(), minesweeper::Error>(())
//! ```

mod buttons;
mod event;
mod state;

#[cfg(feature = "alloc")]
pub(crate) use buttons::Buttons;
pub use event::{CELL_SIZE, Event, Input, Point};
pub use state::{Clicks, Mouse};
#[cfg(feature = "alloc")]
pub(crate) use state::{has_open_cell, would_open};
