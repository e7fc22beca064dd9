//! Which games count towards the best times, and what a win does to them.

use minesweeper::State;

use super::App;
use crate::common::run::Failure;
use crate::play::best_times::Category;

/// How a game stands towards the best times.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Standing {
    /// The player may have seen its mines: it came from a seed, an ID, a file or a save, or its
    /// ID was shown.
    KnownBoard,
    /// It is dealt from a seed that nobody has seen.
    FreshBoard,
    /// It set a record, and beat this time if there was one.
    Record { beaten_ms: Option<u64> },
}

impl App {
    /// The best time for games like this one.
    pub fn best_ms(&self) -> Option<u64> {
        self.best_times.best_ms(Category::of(self.game.settings())?)
    }

    /// Keeps the game's time, if the move just made has set a record.
    pub(super) fn note_record(&mut self) -> Result<(), Failure> {
        let game = &self.game;
        let is_earned = self.standing == Standing::FreshBoard && !game.is_assisted();
        // A win by the first click takes no time, and could never be beaten.
        let is_timed_win = game.state() == State::Won && game.time_ms(self.now_ms) > 0;
        let category = Category::of(game.settings()).filter(|_| is_earned && is_timed_win);
        let Some(category) = category else { return Ok(()) };
        // If the file cannot be read this may be a record, so it is kept all the same.
        let reread = self.best_times.reread();
        let beaten_ms = self.best_times.best_ms(category);
        if beaten_ms.is_none_or(|best_ms| game.time_ms(self.now_ms) < best_ms) {
            self.best_times.add(category, game, self.now_ms)?;
            if reread.is_ok() {
                self.standing = Standing::Record { beaten_ms };
            }
        }
        self.best_times.write().and(reread)
    }
}
