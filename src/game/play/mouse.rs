//! Playing a game with the mouse.

use crate::board::{Move, Outcome};
use crate::game::{Error, Event, Game};
use crate::grid::Pos;
use crate::mouse::{CELL_SIZE, Input, Mouse, Point};

impl Game {
    /// Takes a press, a release or a move of the [mouse](crate::mouse), records it, and
    /// [plays](Self::play) the move that it makes, if any. A cell is [`CELL_SIZE`] pixels wide, and
    /// a [`Pos`] stands for its cell. Hexagons lie as [`Point::cell_of`] says. Once the game is
    /// over, inputs are dropped.
    ///
    /// ```
    /// use minesweeper::game::Game;
    /// use minesweeper::mouse::Input;
    /// use minesweeper::{DynLayout, Outcome, Pos, Size};
    ///
    /// // . . * . .
    /// let mut game = Game::from_layout(DynLayout::from_mines(Size::new(5, 1)?, [(2, 0)])?, None)?;
    /// assert_eq!(game.mouse(Input::LeftDown, Pos::new(2, 0), 0)?, None);
    /// game.mouse(Input::Move, Pos::new(0, 0), 300)?;
    /// assert!(game.pressed_cells().eq([Pos::new(0, 0)]));
    /// assert_eq!(game.mouse(Input::LeftUp, Pos::new(0, 0), 400)?, Some(Outcome::Opened(2)));
    /// assert_eq!(game.mouse_state().clicks().left, 1);
    /// # Ok::<(), minesweeper::game::Error>(())
    /// ```
    ///
    /// # Errors
    /// As for `play`, but a point may lie off the board. The input is then dropped, so a button
    /// whose release failed is still down.
    pub fn mouse(
        &mut self,
        input: Input,
        point: impl Into<Point>,
        now_ms: u64,
    ) -> Result<Option<Outcome>, Error> {
        self.refuse_if_paused()?;
        let point = point.into();
        let (mouse, action) = self.mouse_after(input, point);
        action.map_or(Ok(()), |action| self.settle_mines(action))?;
        Ok(self.make_with_mouse(mouse, input, point, action, now_ms)?)
    }

    /// Puts every button up without a move. Call it when releases may have been missed: on losing
    /// the focus, and after loading a game. Does nothing if there is no memory to record it.
    pub fn cancel_mouse(&mut self, now_ms: u64) {
        let mut released = self.mouse;
        released.cancel();
        if released != self.mouse && self.record_plain(Event::MouseCancelled, now_ms).is_ok() {
            self.mouse = released;
            self.update_clock(now_ms);
        }
    }

    /// The cells to draw as pressed, in reading order.
    pub fn pressed_cells(&self) -> impl Iterator<Item = Pos> + Clone {
        self.mouse.pressed(self.view())
    }

    /// The mouse's pointer and click counts. A copy of it tells which move an input would make.
    #[must_use]
    pub fn mouse_state(&self) -> &Mouse {
        &self.mouse
    }

    /// The mouse as it would be after `input`, and the move that it would make.
    pub(in crate::game) fn mouse_after(&self, input: Input, point: Point) -> (Mouse, Option<Move>) {
        let mut mouse = self.mouse;
        let action =
            mouse.handle(input, point.cell_of(self.board().shape(), CELL_SIZE), self.board());
        (mouse, action)
    }

    /// Like [`make`](Self::make), for an input and what [`mouse_after`](Self::mouse_after) said.
    pub(in crate::game) fn make_with_mouse(
        &mut self,
        mouse: Mouse,
        input: Input,
        point: Point,
        action: Option<Move>,
        now_ms: u64,
    ) -> Result<Option<Outcome>, crate::Error> {
        if self.state().is_over() {
            return Ok(None);
        } else if input == Input::SwitchMarks {
            self.set_question_marks(!self.settings().question_marks);
            return Ok(None);
        }
        self.record.reserve()?;
        let outcome = action.map(|action| self.make_unrecorded(action, now_ms)).transpose()?;
        self.mouse = mouse;
        self.record.push_mouse(input, point, self.clock.take_wait_ms(now_ms))?;
        match action.zip(outcome) {
            Some((action, outcome)) => self.record_move(action, outcome, now_ms)?,
            None => self.after_entry(now_ms),
        }
        Ok(outcome)
    }
}
