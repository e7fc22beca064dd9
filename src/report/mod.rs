//! Results as plain data to serialise. The command, Python and JavaScript convert these, so a
//! field that is added here reaches all three, once `results.py` and `types.d.ts` declare its type.
//! Later releases may add fields.
//!
//! A report that names cells holds each as a `P`: `(u32, u32)` is `[x, y]` in JSON, and
//! [`Pos`](crate::Pos) is `{"x": x, "y": y}`.
//!
//! ```
//! use minesweeper::{Layout, report};
//!
//! // * 1 0 1 * 1
//! // 1 1 0 1 1 1
//! let layout = Layout::<6, 2>::from_mines([(0, 0), (4, 0)])?;
//! assert_eq!(
//!     serde_json::to_string(&report::Statistics::new(&layout)?)?,
//!     r#"{"bbbv":5,"openings":1,"islands":2,"zini":5,"human_zini":5}"#
//! );
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod advice;
mod clicks;
mod explanation;
mod hint;
mod pace;
mod review;
mod scores;
mod statistics;
mod trend;

pub use advice::Advice;
pub use clicks::{Click, Clicks};
pub use explanation::{Explanation, Step};
pub use hint::Hint;
pub use pace::{Pace, Pause, WastedClick};
pub use review::{Guess, Review};
pub use scores::{ReplayScores, Scores};
pub use statistics::Statistics;
pub use trend::{PatternTime, Played, Speed, Trend, Win};
