//! Plays events on a board, and keeps the score.

use alloc::vec::Vec;

use super::Scores;
use super::outset::Outset;
use super::path::Path;
use crate::board::{Cell, DynBoard, Mark, Move, Outcome};
use crate::game::Settings;
use crate::grid::{Error, Pos, memory};
use crate::layout::DynLayout;
use crate::mouse::{Buttons, CELL_SIZE, Event, Input, Mouse, Point};
use crate::stats;

/// A board and a mouse, part of the way through some events.
#[derive(Clone, Debug)]
pub(super) struct Scorer {
    pub(super) board: DynBoard,
    pub(super) mouse: Mouse,
    cell_size: u32,
    has_givens: bool,
    /// The 3BV that they solve.
    given_bbbv: u32,
    tally: Tally,
    path: Path,
    /// For each word of cells, the mines that have had a flag, and the [`Tally::round`] in which
    /// they had it. A new round thus forgets them all without a pass over the board.
    flagged: Vec<(u64, u64)>,
}

#[derive(Clone, Copy, Debug, Default)]
struct Tally {
    /// The cell of the move that started the clock, and when that was.
    start: Option<(Pos, u64)>,
    /// The time of the last event that counted.
    latest_ms: u64,
    effective: u64,
    flags: u32,
    /// How often the counts have started afresh.
    round: u64,
}

impl Scorer {
    pub(super) fn new(
        layout: &DynLayout,
        outset: &Outset,
        cell_size: u32,
        marks: bool,
    ) -> Result<Self, Error> {
        let board = outset.board(layout)?.with_question_marks(marks);
        Ok(Self {
            has_givens: !outset.givens.is_empty(),
            given_bbbv: outset.givens.bbbv(&board),
            board,
            mouse: Mouse::new(),
            cell_size,
            tally: Tally::default(),
            path: Path::new(layout.size(), cell_size),
            flagged: memory::filled((0, 0), layout.size().word_count())?,
        })
    }

    /// Goes back to before the first event, when question marks were as `marks` says.
    pub(super) fn restart(&mut self, outset: &Outset, marks: bool) {
        self.board.restart();
        outset.givens.open_on(&mut self.board);
        self.board.set_question_marks(marks);
        self.mouse = Mouse::new();
        self.tally = Tally { round: self.tally.round + 1, ..Tally::default() };
        self.path = Path::new(self.board.size(), self.cell_size);
    }

    /// Plays an event, and returns the move that it made and what came of that.
    ///
    /// Nearly all events make no move. The mouse is not told their cell, since finding it would take
    /// most of the time. See [`Self::point_at`].
    #[inline(always)]
    pub(super) fn step(&mut self, event: Event) -> Option<(Move, Outcome)> {
        let is_over = self.board.state().is_over();
        if !is_over {
            self.tally.latest_ms = event.time_ms;
        }
        let made =
            if event.input == Input::Move { None } else { self.handle(event.input, event.point) };
        if !is_over && self.tally.start.is_some() && event.input != Input::SwitchMarks {
            self.path.extend(event.point);
        }
        made
    }

    /// Plays all the events of a recording. Each time that is lower than the one before it is raised
    /// to that one, and all are shifted so that the first is 0.
    #[inline(never)]
    pub(super) fn step_all(&mut self, mut events: &mut [Event]) {
        let first_ms = events.first().map_or(0, |event| event.time_ms);
        let mut latest_ms = first_ms;
        let mut mend_time = |event: &mut Event| {
            latest_ms = latest_ms.max(event.time_ms);
            event.time_ms = latest_ms - first_ms;
        };
        while let Some(event) = events.split_off_first_mut() {
            mend_time(event);
            self.step(*event);
            if event.input == Input::Move && self.is_clock_running() {
                let count = self.path.follow(events, &mut mend_time);
                let (moves, rest) = events.split_at_mut(count);
                self.tally.latest_ms = moves.last().unwrap_or(event).time_ms;
                events = rest;
            }
        }
    }

    /// Plays `events` by the rule that a left click on an open cell chords, and gives each such
    /// click's press a Shift. They then mean the same under the usual rules, in any file.
    pub(super) fn shift_super_clicks(mut self, events: &mut [Event]) {
        let mut press = 0;
        for index in 0..events.len() {
            let event = events[index];
            match (self.mouse.buttons(), event.input, self.shown_under(event.point)) {
                (Buttons::Idle, Input::LeftDown, _) => press = index,
                (Buttons::Left, Input::LeftUp, Some(Cell::Open(_))) => {
                    events[press].input = Input::ShiftLeftDown;
                    self.mouse.cancel();
                    self.step(events[press]);
                }
                _ => {}
            }
            self.step(event);
        }
    }

    /// Tells the mouse where the pointer is, for a caller that draws it.
    pub(super) fn point_at(&mut self, point: Point) {
        self.mouse.handle(Input::Move, self.cell_under(point), &self.board);
    }

    #[inline]
    pub(super) fn cell_under(&self, point: Point) -> Option<Pos> {
        point.cell_of(self.board.shape(), self.cell_size)
    }

    /// What the cell under `point` shows.
    pub(super) fn shown_under(&self, point: Point) -> Option<Cell> {
        self.board.cell(self.cell_under(point)?)
    }

    /// The clicks so far that were effective.
    pub(super) fn effective(&self) -> u64 {
        self.tally.effective
    }

    /// The cell of the move that started the clock, and the time of that event.
    pub(super) fn start(&self) -> Option<(Pos, u64)> {
        self.tally.start
    }

    fn is_clock_running(&self) -> bool {
        self.tally.start.is_some() && !self.board.state().is_over()
    }

    pub(super) fn clock_ms(&self) -> u64 {
        self.tally.start.map_or(0, |(_, start_ms)| self.tally.latest_ms.saturating_sub(start_ms))
    }

    pub(super) fn scores(&self) -> Scores {
        let settings = Settings::from_shape(self.board.shape().clone(), self.board.mine_count());
        Scores {
            state: self.board.state(),
            time_ms: self.clock_ms(),
            bbbv: self.board.layout().map_or(0, stats::bbbv) - self.given_bbbv,
            solved_bbbv: stats::solved_bbbv(&self.board) - self.given_bbbv,
            clicks: self.mouse.clicks(),
            effective: self.tally.effective,
            flags: self.tally.flags,
            path: self.path.pixels() * f64::from(CELL_SIZE) / f64::from(self.cell_size),
            level: settings.level().filter(|_| !self.has_givens),
            hits: self.board.view().hits(),
        }
    }

    #[inline(always)]
    fn handle(&mut self, input: Input, point: Point) -> Option<(Move, Outcome)> {
        if input == Input::SwitchMarks {
            self.board.set_question_marks(!self.board.question_marks());
        }
        if self.mouse.handle_anywhere(input) { None } else { self.handle_at(input, point) }
    }

    #[inline(never)]
    fn handle_at(&mut self, input: Input, point: Point) -> Option<(Move, Outcome)> {
        let action = self.mouse.handle(input, self.cell_under(point), &self.board)?;
        Some((action, self.play(action)?))
    }

    /// The mouse names only cells of the board, so the move cannot fail.
    fn play(&mut self, action: Move) -> Option<Outcome> {
        let outcome = self.board.play(action).ok()?;
        let (is_effective, starts_clock) = match outcome {
            // The mouse never flags round a number.
            Outcome::Ignored(_) | Outcome::Flagged(_) => (false, false),
            Outcome::Marked(mark) => {
                let found = self.board.mine_count() as i32 - self.board.mines_remaining();
                self.tally.flags = found as u32 - self.board.view().hits();
                (mark == Mark::Flag && self.is_first_flag_on_mine(action.pos()), self.has_givens)
            }
            Outcome::Opened(_) | Outcome::Won => (true, true),
            Outcome::Hit(_) | Outcome::Lost => (matches!(action, Move::Chord(_)), true),
        };
        if starts_clock {
            self.tally.start.get_or_insert((action.pos(), self.tally.latest_ms));
        }
        self.tally.effective += u64::from(is_effective);
        if self.tally.start.is_none() && !self.mouse.has_marks() {
            self.tally.effective = 0;
            self.tally.round += 1;
        }
        Some(outcome)
    }

    fn is_first_flag_on_mine(&mut self, pos: Pos) -> bool {
        let (cells, round) = &mut self.flagged[self.board.size().word_of(pos)];
        let earlier = if *round == self.tally.round { *cells } else { 0 };
        *cells = earlier | pos.bit();
        *round = self.tally.round;
        earlier & pos.bit() == 0 && self.board.layout().is_some_and(|layout| layout.is_mine(pos))
    }
}
