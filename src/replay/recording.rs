//! A layout with the mouse events that were played on it.

use alloc::vec::Vec;
use core::fmt;

use super::mode::Mode;
use super::name::Harmless;
use super::outset::Outset;
use super::scorer::Scorer;
use super::{Error, Format, Playback, Scores};
use crate::game::Rules;
use crate::grid::{Pos, memory};
use crate::layout::DynLayout;
use crate::mouse::Event;

/// What a replay file holds: a layout, a player, and the events that were played. See the
/// [module](super) for an example.
#[derive(Clone, Debug, PartialEq)]
pub struct Recording {
    pub(super) format: Option<Format>,
    pub(super) mode: Mode,
    /// The program that it was played in, if its file says.
    pub(super) program: Vec<u8>,
    /// The encoding that the name had before its file was converted, if the file says.
    pub(super) first_encoding: Vec<u8>,
    pub(super) played_at: Option<u64>,
    layout: DynLayout,
    cell_size: u32,
    question_marks: bool,
    player: Vec<u8>,
    events: Vec<Event>,
    start: Option<(Pos, u64)>,
    scores: Scores,
    /// Those of the game that it was made from. No file holds them.
    pub(super) rules: Rules,
    pub(super) outset: Outset,
}

impl Recording {
    /// A recording of these events, whose points count `cell_size` pixels to a cell. A size of 0
    /// is taken as 1. `question_marks` says whether those are on at first.
    ///
    /// A time that is lower than the one before it is raised to that one, and all are shifted so
    /// that the first is 0.
    ///
    /// # Errors
    /// If memory runs out.
    pub fn new(
        layout: DynLayout,
        cell_size: u32,
        question_marks: bool,
        events: Vec<Event>,
    ) -> Result<Self, Error> {
        Self::from_outset(layout, Outset::classic(), cell_size, question_marks, events)
    }

    /// Like [`new`](Self::new), with lives or givens.
    pub(super) fn from_outset(
        layout: DynLayout,
        outset: Outset,
        cell_size: u32,
        question_marks: bool,
        mut events: Vec<Event>,
    ) -> Result<Self, Error> {
        let cell_size = cell_size.max(1);
        let mut scorer = Scorer::new(&layout, &outset, cell_size, question_marks)?;
        scorer.step_all(&mut events);
        Ok(Self {
            format: None,
            mode: Mode::STANDARD,
            program: Vec::new(),
            first_encoding: Vec::new(),
            played_at: None,
            layout,
            cell_size,
            question_marks,
            player: Vec::new(),
            events,
            start: scorer.start(),
            scores: scorer.scores(),
            rules: Rules::default(),
            outset,
        })
    }

    /// The format that the recording was read from, if it was read.
    #[must_use]
    pub fn format(&self) -> Option<Format> {
        self.format
    }

    /// When the game was played, in seconds since 1970, if its file says. AVF, MVF and RAWVF give
    /// the player's local time, and that is taken as UTC.
    #[must_use]
    pub fn played_at(&self) -> Option<u64> {
        self.played_at
    }

    /// The name of the game's mode as RAWVF has it, such as `upk` for a replayed board, unless the
    /// mode is the standard one.
    #[must_use]
    pub fn special_mode(&self) -> Option<&'static str> {
        (self.mode != Mode::STANDARD).then(|| self.mode.word())
    }

    /// The mines.
    #[must_use]
    pub fn layout(&self) -> &DynLayout {
        &self.layout
    }

    /// The first cell that was opened, if any was and the game had no givens.
    #[must_use]
    pub fn start(&self) -> Option<Pos> {
        self.start.map(|(pos, _)| pos).filter(|_| self.outset.givens.is_empty())
    }

    /// The time of the event that started the clock: it opened the [`start`](Self::start), or was
    /// the first move after givens.
    #[must_use]
    pub fn start_ms(&self) -> Option<u64> {
        self.start.map(|(_, time_ms)| time_ms)
    }

    /// The side of a cell in the events' pixels.
    #[must_use]
    pub fn cell_size(&self) -> u32 {
        self.cell_size
    }

    /// Whether question marks are on before the first event.
    #[must_use]
    pub fn question_marks(&self) -> bool {
        self.question_marks
    }

    /// The events. Their times start at 0 and never fall.
    #[must_use]
    pub fn events(&self) -> &[Event] {
        &self.events
    }

    /// The time of the last event.
    #[must_use]
    pub fn duration_ms(&self) -> u64 {
        self.events.last().map_or(0, |event| event.time_ms)
    }

    /// The player's name as the file has it: bytes of unknown encoding, which may hold anything.
    /// Show [`player_text`](Self::player_text) instead.
    #[must_use]
    pub fn player(&self) -> &[u8] {
        &self.player
    }

    /// The player's name as one line of text that cannot act on a terminal. Its encoding is
    /// detected, and control characters print as `\u{1b}`. A web page must still insert it as text,
    /// not as HTML.
    #[must_use]
    pub fn player_text(&self) -> impl fmt::Display + use<'_> {
        Harmless(&self.player)
    }

    /// Replaces the player's name.
    ///
    /// # Errors
    /// If memory runs out.
    pub fn set_player(&mut self, name: &[u8]) -> Result<(), Error> {
        self.player = memory::copied(name)?;
        Ok(())
    }

    /// The outcome, the time and the counts.
    #[must_use]
    pub fn scores(&self) -> &Scores {
        &self.scores
    }

    /// A copy to go through event by event.
    ///
    /// # Errors
    /// If memory runs out.
    pub fn playback(&self) -> Result<Playback, Error> {
        Ok(Playback::new(self.try_clone()?, self.scorer()?))
    }

    /// Like `clone`, which aborts the process when memory runs out.
    ///
    /// # Errors
    /// If memory runs out.
    pub fn try_clone(&self) -> Result<Self, Error> {
        Ok(Self {
            layout: self.layout.try_clone()?,
            program: memory::copied(&self.program)?,
            first_encoding: memory::copied(&self.first_encoding)?,
            player: memory::copied(&self.player)?,
            events: memory::copied(&self.events)?,
            outset: self.outset.try_clone()?,
            ..*self
        })
    }

    /// The board and the mouse before the first event.
    pub(super) fn scorer(&self) -> Result<Scorer, crate::Error> {
        Scorer::new(&self.layout, &self.outset, self.cell_size, self.question_marks)
    }
}
