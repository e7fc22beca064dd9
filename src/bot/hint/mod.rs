//! Explanations of certain cells, and hints: the bot's next move, with the easiest argument for it.

mod advise;
mod chain;
mod clue_sets;
mod explainer;
mod explanation;
mod fifty_fifty;
#[allow(clippy::module_inception, reason = "a file is named for the type that it holds")]
mod hint;
mod pairs;
mod pattern;
mod reason;
mod stages;
mod step;
mod topic;
mod tracker;
mod words;

pub use explanation::Explanation;
#[cfg(feature = "serde")]
pub(crate) use hint::Grounds;
pub use hint::Hint;
pub use pattern::Pattern;
pub use reason::Reason;
pub use step::Step;
pub use topic::Topic;
pub use tracker::Tracker;
pub(crate) use words::Percent;
