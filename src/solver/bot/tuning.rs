//! What `benches/fit.rs` and `benches/bot.rs` need of the bot. None of it is public API.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use super::recall::Recall;
use super::{Bot, Choice, fitted, weights};
use crate::board::{DynBoard, View};
use crate::grid::Pos;
use crate::solver::Error;

#[doc(hidden)]
impl Bot {
    /// Makes one choice and the safe moves that plainly follow, as `play` does again and again.
    pub fn tuning_step(&mut self, board: &mut DynBoard) -> Result<Option<Choice>, Error> {
        let choice = self.choose(board.view())?;
        choice.map(|choice| self.follow(board, choice).map(|()| choice)).transpose()
    }

    /// The name of each term of the strong score, and its weight in the default score.
    pub fn tuning_terms() -> Vec<(String, f64)> {
        let named = fitted::STRONG.iter().map(|&(term, _)| {
            let default = weights::DEFAULT.iter().find(|it| it.0 as u8 == term as u8);
            (format!("{term:?}"), default.map_or(0.0, |it| it.1))
        });
        named.collect()
    }

    /// The guesses that the strong bot compares deeply, each with those terms. No weight of the
    /// strong score has a say in either.
    pub fn tuning_rivals(&mut self, view: View<'_>) -> Result<Vec<(Pos, Vec<f64>)>, Error> {
        self.guesser.finalists.clear();
        self.guesser.recall = Recall::default();
        self.choose(view)?;
        let rivals = self.guesser.finalists.iter().map(|rival| {
            let terms = fitted::STRONG.iter().map(|&(term, _)| rival.terms[term]);
            (self.work.known.grid.pos(rival.spot), terms.collect())
        });
        Ok(rivals.collect())
    }
}
