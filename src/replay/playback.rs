//! A recording's events, to step and seek through.

use super::scorer::Scorer;
use super::{Error, Recording, Scores};
use crate::board::View;
use crate::mouse::{Event, Input, Mouse, Point};
use crate::solver::{Explanation, Hint, Probabilities, Solver, Topic};

/// A recording's board and mouse as they were after each event, from [`Recording::playback`]. It
/// starts before the first event.
///
/// ```
/// use minesweeper::Pos;
/// use minesweeper::replay::Recording;
///
/// let file = b"Width: 3\nHeight: 1\nMines: 1\n0*0\n1.0 lc (8 8)\n1.2 lr (8 8)\n";
/// let mut playback = Recording::read(file)?.playback()?;
/// playback.seek_time(100);
/// assert!(playback.mouse().pressed(playback.view()).eq([Pos::new(0, 0)]));
/// playback.seek_time(200);
/// assert_eq!(playback.view().to_string(), "1HH");
/// # Ok::<(), minesweeper::replay::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Playback {
    recording: Recording,
    scorer: Scorer,
    events_shown: usize,
    pointer: Option<Point>,
}

impl Playback {
    pub(super) fn new(recording: Recording, scorer: Scorer) -> Self {
        Self { recording, scorer, events_shown: 0, pointer: None }
    }

    /// Plays the next event and returns it, or `None` after the last.
    pub fn forward(&mut self) -> Option<Event> {
        let event = *self.recording.events().get(self.events_shown)?;
        self.scorer.step(event);
        self.events_shown += 1;
        if event.input != Input::SwitchMarks {
            self.pointer = Some(event.point);
            self.scorer.point_at(event.point);
        }
        Some(event)
    }

    /// Goes to the board after this many events, or after the last if there are fewer. Going back
    /// plays from the beginning again.
    pub fn seek(&mut self, events_shown: usize) {
        if events_shown < self.events_shown {
            self.scorer.restart(&self.recording.outset, self.recording.question_marks());
            self.events_shown = 0;
            self.pointer = None;
        }
        while self.events_shown < events_shown && self.forward().is_some() {}
    }

    /// Goes to the board after every event up to and at `time_ms`. Call it for each frame to show a
    /// recording at its own speed, from 0 to its [duration](Recording::duration_ms).
    pub fn seek_time(&mut self, time_ms: u64) {
        self.seek(self.recording.events().partition_point(|event| event.time_ms <= time_ms));
    }

    /// How many of the recording's events the board shows.
    #[must_use]
    pub fn events_shown(&self) -> usize {
        self.events_shown
    }

    /// The time of the last event shown, or 0 before the first.
    #[must_use]
    pub fn time_ms(&self) -> u64 {
        self.recording.events()[..self.events_shown].last().map_or(0, |event| event.time_ms)
    }

    /// What the game's clock showed at that event: 0 until a cell opens.
    #[must_use]
    pub fn clock_ms(&self) -> u64 {
        self.scorer.clock_ms()
    }

    /// What the player saw.
    #[must_use]
    pub fn view(&self) -> View<'_> {
        self.board().view()
    }

    pub(crate) fn board(&self) -> &crate::DynBoard {
        &self.scorer.board
    }

    /// Where the pointer was in the recording's pixels, or `None` before any event says.
    #[must_use]
    pub fn pointer(&self) -> Option<Point> {
        self.pointer
    }

    /// The mouse, for the cell under the pointer, the pressed cells and the clicks.
    #[must_use]
    pub fn mouse(&self) -> &Mouse {
        &self.scorer.mouse
    }

    /// The scores so far. This reads the whole board.
    #[must_use]
    pub fn scores(&self) -> Scores {
        self.scorer.scores()
    }

    /// The chance that revealing each hidden cell would have hit a mine. A recording made
    /// [from a game](Recording::from_game) follows its rules, as in
    /// [`Game::risks`](crate::game::Game::risks).
    ///
    /// # Errors
    /// If memory runs out.
    pub fn risks(&self, solver: &mut Solver) -> Result<Probabilities, Error> {
        let rules = self.recording.rules.after_first_click();
        Ok(rules.risks(self.view(), solver)?)
    }

    /// The solver's [hint](Solver::hint), under the same rules as the [`risks`](Self::risks).
    ///
    /// # Errors
    /// If the solver trusts flags that cannot be right, or memory runs out.
    pub fn hint(&self, solver: &mut Solver) -> Result<Option<Hint>, Error> {
        let rules = self.recording.rules.after_first_click();
        Ok(solver.hint(self.view())?.map(|hint| rules.amend_hint(hint, self.view())))
    }

    /// The solver's [explanation](Solver::explain), as [`Game::explain`](crate::game::Game::explain)
    /// would have given it.
    ///
    /// # Errors
    /// As for [`Solver::explain`].
    pub fn explain(
        &self,
        solver: &mut Solver,
        topic: impl Into<Topic>,
    ) -> Result<Option<Explanation>, Error> {
        let rules = self.recording.rules.after_first_click();
        Ok(rules.explain(solver, self.view(), topic.into())?)
    }

    /// The recording that is played.
    #[must_use]
    pub fn recording(&self) -> &Recording {
        &self.recording
    }
}
