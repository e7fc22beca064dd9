//! What the parsers share: the recording that they fill in, and the errors for a place in a file.

use alloc::vec::Vec;
use core::mem;

use crate::format::Location;
use crate::grid::{self, Limits, Size, memory};
use crate::layout::DynLayout;
use crate::mouse::{CELL_SIZE, Event, Input, Point};
use crate::replay::mode::Mode;
use crate::replay::outset::Outset;
use crate::replay::scorer::Scorer;
use crate::replay::{Error, Format, Recording};

/// What a reader has found so far.
pub(super) struct Draft<'a> {
    pub format: Format,
    pub limits: Limits,
    pub cell_size: u32,
    pub question_marks: bool,
    /// Whether a left click on an open cell chords.
    pub has_super_click: bool,
    pub mode: Mode,
    pub program: &'a [u8],
    pub first_encoding: &'a [u8],
    pub player: &'a [u8],
    pub played_at: Option<u64>,
    pub events: Vec<Event>,
}

impl Draft<'_> {
    pub fn new(format: Format, limits: Limits) -> Self {
        Self {
            format,
            limits,
            cell_size: CELL_SIZE,
            question_marks: false,
            has_super_click: false,
            mode: Mode::STANDARD,
            program: &[],
            first_encoding: &[],
            player: &[],
            played_at: None,
            events: Vec::new(),
        }
    }

    #[inline(always)]
    pub fn push(&mut self, time_ms: u64, input: Input, point: Point) -> Result<(), grid::Error> {
        let count = self.events.len();
        if count == self.events.capacity() || count as u64 == self.limits.moves {
            self.limits.check_moves(count as u64 + 1)?;
            self.make_room(1)?;
        }
        self.events.push(Event::new(time_ms, input, point));
        Ok(())
    }

    /// The quick way to [`push`](Self::push) the events of the records of `N` bytes that begin
    /// `bytes`. It stops where `read` gives none or the room runs out, and tells the bytes it took.
    #[inline(always)]
    pub fn push_run<const N: usize>(
        &mut self,
        bytes: &[u8],
        mut read: impl FnMut(&[u8; N]) -> Option<Event>,
    ) -> usize {
        // A local list that cannot grow stays in registers.
        let mut events = mem::take(&mut self.events);
        let before = events.len();
        let (records, _) = bytes.as_chunks();
        let allowed = (self.limits.moves - before as u64).min(records.len() as u64);
        for record in &records[..allowed as usize] {
            if events.len() == events.capacity() {
                break;
            }
            let Some(event) = read(record) else { break };
            events.push(event);
        }
        self.events = events;
        (self.events.len() - before) * N
    }

    /// Makes room for `expected` more events, or for as many as the limits allow.
    #[cold]
    pub fn make_room(&mut self, expected: usize) -> Result<(), grid::Error> {
        memory::reserve(&mut self.events, self.limits.moves.min(expected as u64) as usize)
    }

    pub fn size(&self, at: Place, width: u32, height: u32) -> Result<Size, Error> {
        let size = Size::new(width, height).map_err(|error| at.refuse_board(error))?;
        Ok(self.limits.check_size(size)?)
    }

    pub fn set_cell_size(&mut self, at: Place, pixels: u32) -> Result<(), Error> {
        self.cell_size = pixels;
        if pixels == 0 { Err(at.damaged("the cell size is 0")) } else { Ok(()) }
    }

    pub fn finish(mut self, layout: DynLayout) -> Result<Recording, Error> {
        if self.has_super_click {
            Scorer::new(&layout, &Outset::classic(), self.cell_size, self.question_marks)?
                .shift_super_clicks(&mut self.events);
        }
        let mut recording =
            Recording::new(layout, self.cell_size, self.question_marks, self.events)?;
        recording.format = Some(self.format);
        recording.mode = self.mode;
        recording.played_at = self.played_at;
        recording.program = memory::copied(self.program)?;
        recording.first_encoding = memory::copied(self.first_encoding)?;
        recording.set_player(self.player)?;
        Ok(recording)
    }
}

/// A place in a file, which makes the errors for what stands there.
#[derive(Clone, Copy)]
pub(super) struct Place {
    pub format: Format,
    pub location: Location,
}

impl Place {
    pub fn cut(self) -> Error {
        Error::Cut { format: self.format, location: self.location }
    }

    pub fn damaged(self, reason: &'static str) -> Error {
        Error::Damaged { format: self.format, location: self.location, reason }
    }

    pub fn unsupported(self, reason: &'static str) -> Error {
        Error::Unsupported { format: self.format, location: self.location, reason }
    }

    pub fn unknown_event(self) -> Error {
        self.damaged("an event is of no known kind")
    }

    pub fn cheat_mode(self) -> Error {
        self.unsupported("cheat mode has other rules")
    }

    /// The game mode that EVF and RMV give this number, if it has the usual rules.
    pub fn check_mode(self, number: u16) -> Result<Mode, Error> {
        match (Mode::of_number(number), number) {
            (Some(Mode::CHEAT), _) => Err(self.cheat_mode()),
            (Some(mode), _) => Ok(mode),
            (None, 11..=16) => Err(self.unsupported("recursive chords and flags are other rules")),
            (None, _) => Err(self.unsupported("the game mode is unknown")),
        }
    }

    /// The layout that stands here, if it could be made and has the header's `count` of mines.
    pub fn check_layout(
        self,
        layout: Result<DynLayout, grid::Error>,
        count: u32,
    ) -> Result<DynLayout, Error> {
        let layout = layout.map_err(|error| self.refuse_board(error))?;
        if layout.mine_count() != count {
            return Err(self.damaged("the board has another number of mines than the header"));
        }
        Ok(layout)
    }

    fn refuse_board(self, error: grid::Error) -> Error {
        match error {
            grid::Error::EmptySize { .. } => self.damaged("a side of the board is 0"),
            grid::Error::OffBoard { .. } => self.damaged("a mine is off the board"),
            grid::Error::DuplicateMine { .. } => self.damaged("a mine is listed twice"),
            grid::Error::TooManyMines { .. } => self.damaged("the mines leave no safe cell"),
            grid::Error::SideTooLong { .. } | grid::Error::TooManyCells { .. } => {
                self.unsupported("the board is too large")
            }
            other => other.into(),
        }
    }
}
