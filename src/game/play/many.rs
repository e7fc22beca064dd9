//! Many reveals in one call.

use crate::board::{Ignored, Move, Outcome, State};
use crate::game::{Error, Game};
use crate::grid::Pos;
use crate::grid::budget::Budget;

impl Game {
    /// [Reveals](Self::reveal) each of `cells` in turn. Each is a click of its own, which is
    /// recorded, judged and undone like any other, so one on an open cell counts too.
    ///
    /// The outcome and the [changes](Self::changes) are those of all the cells together, as for
    /// [a board](crate::BoardOf::reveal_all).
    ///
    /// ```
    /// use minesweeper::game::Game;
    /// use minesweeper::{DynLayout, Outcome, Size};
    ///
    /// // . * . * .
    /// let layout = DynLayout::from_mines(Size::new(5, 1)?, [(1, 0), (3, 0)])?;
    /// let mut game = Game::from_layout(layout, None)?;
    /// assert_eq!(game.reveal_all(&[(0, 0), (2, 0)], 0)?, Outcome::Opened(2));
    /// assert_eq!(game.changes().count(), 2);
    /// game.undo(0)?;
    /// assert_eq!(game.view().to_string(), "1HHHH");
    /// # Ok::<(), minesweeper::game::Error>(())
    /// ```
    ///
    /// # Errors
    /// If the game is paused or any of the places is no cell, and then none is opened. If a reveal
    /// fails for [another reason](Self::play), those before it stand, and `changes` lists them.
    /// The reveals share the game's [limit](Self::load_within) on steps.
    pub fn reveal_all(
        &mut self,
        cells: &[impl Into<Pos> + Copy],
        now_ms: u64,
    ) -> Result<Outcome, Error> {
        self.refuse_if_paused()?;
        let mut positions = cells.iter().map(|&cell| cell.into());
        self.board().shape().check_all(positions.clone())?;
        if self.state().is_over() {
            self.undo_stack.forget_changes();
            return Ok(Outcome::Ignored(Ignored::GameOver));
        }

        let words_before = self.undo_stack.opened().len();
        let safe_before = self.board().safe_remaining();
        let hits_before = self.view().hits();
        let budget = &mut Budget::new(self.step_limit());
        let played = positions.try_for_each(|pos| {
            self.settle_mines_within(Move::Reveal(pos), budget)?;
            self.make(Move::Reveal(pos), now_ms)?;
            Ok::<_, Error>(())
        });
        self.undo_stack.list_changes_since(words_before);
        played?;

        let hits = self.view().hits() - hits_before;
        Ok(match self.state() {
            State::Won => Outcome::Won,
            State::Lost => Outcome::Lost,
            State::Playing if hits > 0 => Outcome::Hit(hits),
            State::Playing | State::Undealt => {
                Outcome::Opened(safe_before - self.board().safe_remaining())
            }
        })
    }
}
