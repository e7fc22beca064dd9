//! Does again what a save records, without the generator or the solver.

use crate::board::{Move, State};
use crate::game::encoding::Recipe;
use crate::game::encoding::{Fault, Mines, ensure};
use crate::game::{Error, Event, Game, Guesses};
use crate::layout::DynLayout;

impl Game {
    /// A game to [`restore`](Self::restore) a save's events in. Between them, its time is 0.
    pub(super) fn for_loading(recipe: Recipe, layout: Option<DynLayout>) -> Result<Self, Fault> {
        ensure(recipe.seed.is_some() || layout.is_some(), "it has neither a seed nor a layout")?;
        let mut game = Self::from_recipe(recipe, layout)?;
        game.set_question_marks(false);
        Ok(game)
    }

    /// Makes `event` happen after `wait_ms`. The caller checks that it had the recorded effect.
    pub(super) fn restore(&mut self, event: Event<'_>, wait_ms: u64) -> Result<(), Fault> {
        ensure(!self.paused || event == Event::Resume, "it moves in a pause")?;
        match event {
            Event::Mines(mines) => self.restore_mines(mines)?,
            Event::Move { action, .. } => {
                self.refuse_deal(action)?;
                self.make(action, wait_ms)?;
            }
            Event::Mouse { input, point } => {
                let (mouse, action) = self.mouse_after(input, point);
                action.map_or(Ok(()), |action| self.refuse_deal(action))?;
                self.make_with_mouse(mouse, input, point, action, wait_ms)?;
            }
            Event::MouseCancelled => self.cancel_mouse(wait_ms),
            Event::Undo => _ = self.undo(wait_ms)?,
            Event::Redo => _ = self.redo(wait_ms)?,
            Event::Pause => self.pause(wait_ms),
            Event::Resume => self.resume(wait_ms),
            Event::QuestionMarks(enabled) => {
                self.set_question_marks(enabled);
                self.record_question_marks()?;
            }
            Event::Undecided => {
                self.check_mines_may_move()?;
                self.record.push_plain(event, 0)?;
            }
            Event::ClockHeld => self.hold_clock(wait_ms)?,
            Event::Totals { time_ms, clicks } => self.restore_totals(time_ms, clicks, wait_ms)?,
        }
        self.clock.shift(wait_ms, 0);
        Ok(())
    }

    fn restore_mines(&mut self, mines: Mines<'_>) -> Result<(), Fault> {
        let layout = self.recipe.checked_layout(mines.bytes)?;
        if self.state() == State::Undealt {
            return Ok(self.place_mines(&layout)?);
        }
        self.check_mines_may_move()?;
        ensure(self.move_mines(&layout)?, "moved mines change an open cell")
    }

    fn restore_totals(
        &mut self,
        time_ms: Option<u64>,
        clicks: u64,
        wait_ms: u64,
    ) -> Result<(), Fault> {
        ensure(!self.recipe.is_newer_than_v1(), "it has totals but newer settings")?;
        ensure(time_ms.is_none() || self.layout().is_some(), "the clock runs before the deal")?;
        let recorded_ms = self.started.then(|| self.time_ms(wait_ms));
        ensure(time_ms >= recorded_ms && clicks >= self.clicks, "its totals are too low")?;
        self.record.push_totals(time_ms, clicks, self.clock.take_wait_ms(wait_ms))?;
        self.clock.set_time_ms(time_ms.unwrap_or(0));
        self.started = time_ms.is_some();
        self.clicks = clicks;
        self.has_totals = true;
        self.after_entry(wait_ms);
        Ok(())
    }

    fn check_mines_may_move(&self) -> Result<(), Fault> {
        let is_fair = self.settings().guesses != Guesses::Classic;
        ensure(is_fair && self.state() == State::Playing, "a guess is judged where none can be")
    }

    fn refuse_deal(&self, action: Move) -> Result<(), Fault> {
        ensure(!self.would_deal(action), "a cell opens before the deal")
    }
}

/// Undo and redo fail only in the core, or in a pause.
impl From<Error> for Fault {
    fn from(error: Error) -> Self {
        match error {
            Error::Core(error) => error.into(),
            Error::Paused => Self::Invalid("it moves in a pause"),
            _ => Self::Invalid("it breaks the rules of a game"),
        }
    }
}
