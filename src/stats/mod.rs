//! Measures of a layout: 3BV, openings, islands, ZiNi and the fewest clicks.
//! `docs/generation.md` defines them, on every [shape](crate::Shape).
//!
//! ```
//! use minesweeper::{Layout, stats};
//!
//! // * 1 0 1 * 1
//! // 1 1 0 1 1 1
//! let layout = Layout::<6, 2>::from_mines([(0, 0), (4, 0)])?;
//! assert_eq!(stats::openings(&layout), 1);
//! assert_eq!(stats::islands(&layout), 2);
//! assert_eq!(stats::bbbv(&layout), 5);
//! assert_eq!(stats::zini(&layout)?, 5);
//! # Ok::<(), minesweeper::Error>(())
//! ```

mod bbbv;
mod block;
mod clicks;
mod euler;
mod outline;
mod runs;
mod zini;

#[cfg(feature = "alloc")]
pub(crate) use bbbv::seen_bbbv;
pub use bbbv::{bbbv, islands, openings, solved_bbbv};
pub use clicks::{Clicks, DEFAULT_BUDGET, FREE_CELLS, fewest_clicks, fewest_clicks_with};
pub use zini::{human_zini, zini};
