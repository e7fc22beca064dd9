//! Choosing a cell when none is safe. [`guesser`] has the stages, and `docs/bot.md` the reasons.

mod cache;
mod candidates;
mod deep;
mod fifty_fifties;
pub(super) mod fitted;
mod guesser;
mod lookahead;
mod region;
mod score;
mod terms;
pub(super) mod weights;

pub(super) use fifty_fifties::closed_chain;
pub(super) use guesser::Guesser;
