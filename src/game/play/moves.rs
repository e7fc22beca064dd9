//! Moves, undo and pauses: each changes the game, and then its record and its clock.

use crate::board::{Ignored, Mark, Move, Outcome, State};
use crate::game::{Error, Event, Game, TimedMove};
use crate::grid::Pos;
use crate::grid::budget::Budget;
use crate::{generate, mouse};

impl Game {
    /// Makes a move by the [board's rules](crate::BoardOf::play) and the game's
    /// [policy on guesses](crate::game::Guesses). The first reveal deals, within the default budget, and
    /// starts the clock. A move that changes the board drops the moves that could be redone.
    ///
    /// # Errors
    /// If the place is no cell, the game is paused, dealing fails, a search is past the
    /// game's [limit](Self::load_within), or memory runs out. Also if a guess on a huge tangle of
    /// clues can be neither judged nor made safe. The game is left as it was, undealt too. Only a
    /// guess that is refused for its steps marks it as assisted, since that tells of the mines.
    pub fn play(&mut self, action: Move, now_ms: u64) -> Result<Outcome, Error> {
        self.refuse_if_paused()?;
        self.settle_mines(action)?;
        Ok(self.make(action, now_ms)?)
    }

    /// [Plays](Self::play) [`Move::Reveal`].
    ///
    /// # Errors
    /// As for `play`.
    pub fn reveal(&mut self, pos: impl Into<Pos>, now_ms: u64) -> Result<Outcome, Error> {
        self.play(Move::Reveal(pos.into()), now_ms)
    }

    /// [Plays](Self::play) [`Move::Chord`].
    ///
    /// # Errors
    /// As for `play`.
    pub fn chord(&mut self, pos: impl Into<Pos>, now_ms: u64) -> Result<Outcome, Error> {
        self.play(Move::Chord(pos.into()), now_ms)
    }

    /// [Plays](Self::play) [`Move::CycleMark`].
    ///
    /// # Errors
    /// As for `play`.
    pub fn cycle_mark(&mut self, pos: impl Into<Pos>, now_ms: u64) -> Result<Outcome, Error> {
        self.play(Move::CycleMark(pos.into()), now_ms)
    }

    /// [Plays](Self::play) [`Move::SetMark`].
    ///
    /// # Errors
    /// As for `play`.
    pub fn set_mark(
        &mut self,
        pos: impl Into<Pos>,
        mark: Mark,
        now_ms: u64,
    ) -> Result<Outcome, Error> {
        self.play(Move::SetMark(pos.into(), mark), now_ms)
    }

    /// [Plays](Self::play) [`Move::FlagRound`], which is one click and one step of undo.
    ///
    /// # Errors
    /// As for `play`.
    pub fn flag_round(&mut self, pos: impl Into<Pos>, now_ms: u64) -> Result<Outcome, Error> {
        self.play(Move::FlagRound(pos.into()), now_ms)
    }

    /// Reveals the [`start`](Self::start) for the player, as for a game from an ID. It counts as
    /// the first click, but the clock waits for the player's own first move.
    ///
    /// Returns `None` if there is no hidden start or a move has been made. So it does if the start
    /// is a mine, and since that tells of the mines, it marks the game as assisted.
    ///
    /// ```
    /// use minesweeper::game::Game;
    ///
    /// let mut game = Game::from_id("MS041GJ28A0M3JG3N8")?;
    /// assert!(game.open_start(0)?.is_some());
    /// assert_eq!(game.time_ms(60_000), 0);
    /// # Ok::<(), minesweeper::game::Error>(())
    /// ```
    ///
    /// # Errors
    /// As for [`play`](Self::play).
    pub fn open_start(&mut self, now_ms: u64) -> Result<Option<Outcome>, Error> {
        let is_new = !self.started && self.undo_stack.moves().is_empty();
        let can_open = |&start: &Pos| is_new && mouse::would_open(self.board().cell(start));
        let Some(start) = self.start().filter(can_open) else { return Ok(None) };
        self.settle_mines(Move::Reveal(start))?;
        if self.layout().is_some_and(|layout| layout.is_mine(start)) {
            self.assisted = true;
            return Ok(None);
        }
        let outcome = self.make(Move::Reveal(start), now_ms)?;
        self.hold_clock(now_ms)?;
        Ok(Some(outcome))
    }

    /// Stops the clock at 0 until the next move, if the start has only just been opened.
    pub(in crate::game) fn hold_clock(&mut self, now_ms: u64) -> Result<(), crate::Error> {
        let is_start = |made: &TimedMove| Some(made.action) == self.start().map(Move::Reveal);
        let only_start_is_open = matches!(self.moves(), [made] if is_start(made));
        let is_fresh = self.started && self.time_ms(now_ms) == 0 && self.state() == State::Playing;
        if only_start_is_open && is_fresh {
            self.record.push_clock_held()?;
            self.started = false;
            self.update_clock(now_ms);
        }
        Ok(())
    }

    /// Takes back the last move, even one that ended the game, and marks the game as assisted.
    /// Returns that move, or `None` if there is none. The mines, the clock and the clicks stay,
    /// and a life that the move cost comes back.
    ///
    /// # Errors
    /// If the game is paused, or memory runs out.
    pub fn undo(&mut self, now_ms: u64) -> Result<Option<TimedMove>, Error> {
        self.refuse_if_paused()?;
        let words = self.undo_stack.words_to_undo();
        self.record.reserve_undo(words)?;
        let made = self.undo_stack.undo();
        if made.is_some() {
            self.follower.go_back_to(self.undo_stack.opened().len());
            self.assisted = true;
            self.record.push_undo(words, self.clock.take_wait_ms(now_ms))?;
        }
        self.update_clock(now_ms);
        Ok(made)
    }

    /// Makes the last undone move again. Returns that move, or `None` if there is none.
    ///
    /// # Errors
    /// If the game is paused, or memory runs out.
    pub fn redo(&mut self, now_ms: u64) -> Result<Option<TimedMove>, Error> {
        self.refuse_if_paused()?;
        if !self.undone_moves().is_empty() {
            self.record_plain(Event::Redo, now_ms)?;
        }
        let made = self.undo_stack.redo();
        self.update_clock(now_ms);
        Ok(made)
    }

    /// Stops the clock, puts the mouse's buttons up, and refuses moves until
    /// [`resume`](Self::resume). Does nothing before the clock starts or after the end, when it
    /// stands anyway, or if there is no memory to record the pause.
    pub fn pause(&mut self, now_ms: u64) {
        if self.is_clock_running() && self.record_plain(Event::Pause, now_ms).is_ok() {
            self.paused = true;
            self.mouse.cancel();
        }
        self.update_clock(now_ms);
    }

    /// Ends a pause, if there is one and there is memory to record that.
    pub fn resume(&mut self, now_ms: u64) {
        if self.paused && self.record_plain(Event::Resume, now_ms).is_ok() {
            self.paused = false;
        }
        self.update_clock(now_ms);
    }

    /// Deals or moves the mines, if `action` calls for that. If it does, the move cannot fail.
    pub(in crate::game) fn settle_mines(&mut self, action: Move) -> Result<(), Error> {
        self.settle_mines_within(action, &mut Budget::new(self.step_limit()))
    }

    /// Like [`settle_mines`](Self::settle_mines), as a part of a longer call.
    pub(in crate::game) fn settle_mines_within(
        &mut self,
        action: Move,
        budget: &mut Budget,
    ) -> Result<(), Error> {
        let size = self.recipe.settings.size;
        let pos = self.board().shape().check(action.pos())?;
        let mut deal = None;
        if self.would_deal(action) {
            deal = self.find_deal(pos, generate::DEFAULT_BUDGET, budget)?;
        }
        let ruling = self.judge(action, deal.as_ref().map(|deal| &deal.layout), budget)?;
        let layouts = usize::from(deal.is_some()) + usize::from(ruling.layout.is_some());
        if layouts == 0 && ruling.is_decided {
            return Ok(());
        }
        // Nothing takes mines back, so all that can fail comes before they are placed.
        self.undo_stack.reserve(action)?;
        self.record.reserve_mines(size, layouts)?;
        deal.map_or(Ok(()), |deal| self.accept_deal(&deal))?;
        if !ruling.is_decided {
            self.record.push_plain(Event::Undecided, 0)?;
        }
        if let Some(layout) = ruling.layout {
            let fits = self.move_mines(&layout)?;
            debug_assert!(fits, "the layout was drawn to fit the view");
        }
        Ok(())
    }

    /// Makes and records a move on the mines as they lie.
    pub(in crate::game) fn make(
        &mut self,
        action: Move,
        now_ms: u64,
    ) -> Result<Outcome, crate::Error> {
        let outcome = self.make_unrecorded(action, now_ms)?;
        self.record_move(action, outcome, now_ms)?;
        Ok(outcome)
    }

    /// The half of [`make`](Self::make) that can fail. It leaves room in the record for the rest.
    pub(in crate::game) fn make_unrecorded(
        &mut self,
        action: Move,
        now_ms: u64,
    ) -> Result<Outcome, crate::Error> {
        self.record.reserve()?;
        let outcome = self.undo_stack.play(action, self.time_ms(now_ms))?;
        if matches!(action, Move::CycleMark(_)) && outcome != Outcome::Ignored(Ignored::GameOver) {
            self.record_question_marks()?;
        }
        Ok(outcome)
    }

    pub(in crate::game) fn record_move(
        &mut self,
        action: Move,
        outcome: Outcome,
        now_ms: u64,
    ) -> Result<(), crate::Error> {
        if outcome != Outcome::Ignored(Ignored::GameOver) {
            let size = self.board().size();
            let changed = !matches!(outcome, Outcome::Ignored(_));
            self.record.push_move(size, action, changed, self.clock.take_wait_ms(now_ms))?;
            self.clicks = self.clicks.saturating_add(1);
            // A mark starts the clock only if there is something to go by.
            self.started |= changed && mouse::has_open_cell(self.board());
            self.after_entry(now_ms);
        }
        Ok(())
    }

    /// Changing the setting cannot fail, so it is recorded only when a move depends on it.
    pub(in crate::game) fn record_question_marks(&mut self) -> Result<(), crate::Error> {
        let enabled = self.recipe.settings.question_marks;
        if enabled != core::mem::replace(&mut self.recorded_question_marks, enabled) {
            self.record.push_plain(Event::QuestionMarks(enabled), 0)?;
        }
        Ok(())
    }

    /// Records an event that has no fields, or changes nothing.
    pub(in crate::game) fn record_plain(
        &mut self,
        event: Event<'_>,
        now_ms: u64,
    ) -> Result<(), crate::Error> {
        self.record.reserve()?;
        self.record.push_plain(event, self.clock.take_wait_ms(now_ms))
    }

    /// Like [`update_clock`](Self::update_clock), after an entry that may be the record's first.
    pub(in crate::game) fn after_entry(&mut self, now_ms: u64) {
        self.is_timed = true;
        self.update_clock(now_ms);
    }

    pub(in crate::game) fn update_clock(&mut self, now_ms: u64) {
        let is_over = self.state().is_over();
        self.clock.update(now_ms, self.is_clock_running(), self.is_timed && !is_over);
        if is_over {
            // No input is taken from here on, so a button would still be down after an undo.
            self.mouse.cancel();
        }
    }

    pub(in crate::game) fn refuse_if_paused(&self) -> Result<(), Error> {
        if self.paused { Err(Error::Paused) } else { Ok(()) }
    }

    fn is_clock_running(&self) -> bool {
        self.started && !self.paused && !self.state().is_over()
    }
}
