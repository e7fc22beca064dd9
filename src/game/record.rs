//! Everything that happened in a game, kept in the bytes that a save holds. See `docs/saves.md`.

use alloc::vec::Vec;

use super::encoding::{Fault, Mines, Reader, Writer, index_of, pos_at};
use crate::board::{Mark, Move};
use crate::grid::{Error, Pos, Shape, Size, memory};
use crate::layout::{DynLayout, packed};
use crate::mouse::{Input, Point};

/// One thing that happened, from [`Game::record`](super::Game::record).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Entry<'a> {
    /// Milliseconds since the first click or mouse input. Unlike the game's clock, this counts
    /// pauses. It stands while the game is over, and between saving and loading. [`Event::Mines`],
    /// [`Event::QuestionMarks`], [`Event::Undecided`] and [`Event::ClockHeld`] have the time of
    /// the entry before.
    pub elapsed_ms: u64,
    /// What happened.
    pub event: Event<'a>,
}

/// What a game records.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Event<'a> {
    /// The mines were dealt, imported or [moved](super::Guesses), and lie so from here on.
    Mines(Mines<'a>),
    /// A click before the end. One that the mouse made follows its [`Mouse`](Self::Mouse).
    Move {
        /// The move as it was given.
        action: Move,
        /// Whether it changed the board.
        changed: bool,
    },
    /// An input of the [mouse](super::Game::mouse).
    Mouse {
        /// What the player did.
        input: Input,
        /// Where the pointer was.
        point: Point,
    },
    /// The buttons were [put up](super::Game::cancel_mouse) without a move.
    MouseCancelled,
    /// A move was taken back.
    Undo,
    /// A move was made again.
    Redo,
    /// A pause began.
    Pause,
    /// A pause ended.
    Resume,
    /// Whether cycling a mark goes through a question mark from here on. At first it does not.
    QuestionMarks(bool),
    /// The budget was too small for the next move: to judge it, so that it was decided for the
    /// player, or to move the mines in the way that can be verified.
    Undecided,
    /// The clock and the clicks as a save of version 1 stated them, which nothing can check.
    #[non_exhaustive]
    Totals {
        /// The clock, or `None` if it had not started.
        time_ms: Option<u64>,
        /// The clicks.
        clicks: u64,
    },
    /// The reveal before this was [made for the player](super::Game::open_start), so the clock
    /// waits for the next move.
    ClockHeld,
}

impl Event<'_> {
    /// Whether only a save of version 3 can hold it.
    pub(super) fn needs_v3(self) -> bool {
        matches!(self, Self::ClockHeld | Self::Move { action: Move::FlagRound(_), .. })
    }
}

/// The first kinds of move, in the order of their codes. Version 1 has all but the last.
pub(super) const MOVES: [fn(Pos) -> Move; 6] = [
    Move::Reveal,
    Move::Chord,
    |pos| Move::SetMark(pos, Mark::None),
    |pos| Move::SetMark(pos, Mark::Flag),
    |pos| Move::SetMark(pos, Mark::Question),
    Move::CycleMark,
];

/// An entry's code is its kind plus this many times its detail.
const KINDS: u64 = 16;
/// The kinds below this one are the [`MOVES`] that changed the board, and the next as many are
/// those that did not. Their detail is the cell.
const WASTED: u64 = MOVES.len() as u64;
/// Its detail is the input's code.
const MOUSE: u64 = 12;
/// Its detail is a place in [`PLAIN_EVENTS`], or one of the four after them.
const OTHER: u64 = 13;
/// Flagging round the cell that is the detail, and the same when it changed nothing.
const FLAG_ROUND: u64 = 14;
const WASTED_FLAG_ROUND: u64 = 15;
const PLAIN_EVENTS: [Event<'static>; 7] = [
    Event::Redo,
    Event::Pause,
    Event::Resume,
    Event::MouseCancelled,
    Event::QuestionMarks(false),
    Event::QuestionMarks(true),
    Event::Undecided,
];
const UNDO: u64 = 7;
const MINES: u64 = 8;
const TOTALS: u64 = 9;
const CLOCK_HELD: u64 = 10;

/// Room for all that one call records, but for mines and padding.
const BYTES_PER_CALL: usize = 128;

/// An undo is padded with a byte for this many words that it visits. Without that, a short save
/// could open and close a huge flood over and over, and take hours to load.
const WORDS_PER_PADDING_BYTE: usize = 4;

/// The entries of a game. Saving only copies them.
#[derive(Clone, Default)]
pub(super) struct Record {
    writer: Writer,
    entry_count: u64,
    needs_v3: bool,
}

impl Record {
    pub(super) fn bytes(&self) -> &[u8] {
        &self.writer.0
    }

    pub(super) fn entry_count(&self) -> u64 {
        self.entry_count
    }

    /// Whether it has an entry that [needs](Event::needs_v3) a save of version 3.
    pub(super) fn needs_v3(&self) -> bool {
        self.needs_v3
    }

    /// Makes sure that a call's entries cannot fail once the game has changed.
    pub(super) fn reserve(&mut self) -> Result<(), Error> {
        self.reserve_with(0)
    }

    /// Like [`reserve`](Self::reserve), for placing mines some `times` and then for the move that
    /// needs them.
    pub(super) fn reserve_mines(&mut self, size: Size, times: usize) -> Result<(), Error> {
        self.reserve_with(times * packed::byte_count(size) + BYTES_PER_CALL)
    }

    /// Like [`reserve`](Self::reserve), for an undo that visits this many words.
    pub(super) fn reserve_undo(&mut self, words: usize) -> Result<(), Error> {
        self.reserve_with(words / WORDS_PER_PADDING_BYTE)
    }

    pub(super) fn push_mines(&mut self, layout: &DynLayout) -> Result<(), Error> {
        self.begin(OTHER, MINES, 0)?;
        self.writer.layout(layout)
    }

    pub(super) fn push_undo(&mut self, words: usize, wait_ms: u64) -> Result<(), Error> {
        self.begin(OTHER, UNDO, wait_ms)?;
        let padding = words / WORDS_PER_PADDING_BYTE;
        self.writer.number(padding as u64)?;
        let padded_len = self.writer.0.len() + padding;
        memory::grow(&mut self.writer.0, padded_len, 0)
    }

    pub(super) fn push_move(
        &mut self,
        size: Size,
        action: Move,
        changed: bool,
        wait_ms: u64,
    ) -> Result<(), Error> {
        let pos = action.pos();
        let place = MOVES.iter().take_while(|make| make(pos) != action).count() as u64;
        let kind = match (matches!(action, Move::FlagRound(_)), changed) {
            (false, true) => place,
            (false, false) => WASTED + place,
            (true, true) => FLAG_ROUND,
            (true, false) => WASTED_FLAG_ROUND,
        };
        self.needs_v3 |= Event::Move { action, changed }.needs_v3();
        self.begin(kind, index_of(size, pos), wait_ms)
    }

    pub(super) fn push_mouse(
        &mut self,
        input: Input,
        point: Point,
        wait_ms: u64,
    ) -> Result<(), Error> {
        self.begin(MOUSE, input.code().into(), wait_ms)?;
        self.writer.signed(point.x)?;
        self.writer.signed(point.y)
    }

    pub(super) fn push_totals(
        &mut self,
        time_ms: Option<u64>,
        clicks: u64,
        wait_ms: u64,
    ) -> Result<(), Error> {
        self.begin(OTHER, TOTALS, wait_ms)?;
        self.writer.number(clicks)?;
        self.writer.flags([time_ms.is_some()])?;
        time_ms.map_or(Ok(()), |time_ms| self.writer.number(time_ms))
    }

    pub(super) fn push_clock_held(&mut self) -> Result<(), Error> {
        self.needs_v3 = true;
        self.begin(OTHER, CLOCK_HELD, 0)
    }

    /// Appends one of the [`PLAIN_EVENTS`].
    pub(super) fn push_plain(&mut self, event: Event<'_>, wait_ms: u64) -> Result<(), Error> {
        debug_assert!(PLAIN_EVENTS.contains(&event));
        let place = PLAIN_EVENTS.iter().take_while(|&&plain| plain != event).count();
        self.begin(OTHER, place as u64, wait_ms)
    }

    pub(super) fn try_clone(&self) -> Result<Self, Error> {
        Ok(Self { writer: Writer(memory::copied(self.bytes())?), ..*self })
    }

    fn reserve_with(&mut self, more_bytes: usize) -> Result<(), Error> {
        memory::reserve(&mut self.writer.0, BYTES_PER_CALL + more_bytes)
    }

    fn begin(&mut self, kind: u64, detail: u64, wait_ms: u64) -> Result<(), Error> {
        self.entry_count += 1;
        self.writer.number(detail * KINDS + kind)?;
        self.writer.number(wait_ms)
    }
}

/// The entries in some of a record's bytes, timed from where those begin.
pub(super) fn read_entries<'a>(
    bytes: &'a [u8],
    shape: &'a Shape,
) -> impl Iterator<Item = Entry<'a>> + Clone {
    let mut reader = Reader(bytes);
    let mut elapsed_ms = 0_u64;
    core::iter::from_fn(move || {
        let (wait_ms, event) = read_entry(&mut reader, shape).ok()?;
        elapsed_ms = elapsed_ms.saturating_add(wait_ms);
        Some(Entry { elapsed_ms, event })
    })
}

/// Each entry of a whole `record`, and whether it is a move that stands: one that changed the
/// board, and was not undone for good.
pub(crate) fn with_standing<'a>(
    record: impl Iterator<Item = Entry<'a>> + Clone,
) -> Result<impl Iterator<Item = (Entry<'a>, bool)>, Error> {
    // The places in the record of the moves that stand, and then of those that can be redone.
    let mut places = Vec::new();
    let mut standing = 0_usize;
    for (place, entry) in record.clone().enumerate() {
        if matches!(entry.event, Event::Move { changed: true, .. }) {
            places.truncate(standing);
            memory::push(&mut places, place)?;
            standing += 1;
        } else if entry.event == Event::Undo {
            standing = standing.saturating_sub(1);
        } else if entry.event == Event::Redo {
            standing = places.len().min(standing + 1);
        }
    }
    let mut places = places.into_iter().take(standing).peekable();
    Ok(record.enumerate().map(move |(place, entry)| (entry, places.next_if_eq(&place).is_some())))
}

/// The next event, and the milliseconds that passed before it.
pub(super) fn read_entry<'a>(
    reader: &mut Reader<'a>,
    shape: &'a Shape,
) -> Result<(u64, Event<'a>), Fault> {
    let size = shape.size();
    let (code, wait_ms): (u64, u64) = (reader.number()?, reader.number()?);
    let event = match (code % KINDS, code / KINDS) {
        (kind @ ..MOUSE, cell) => {
            let action = MOVES[(kind % WASTED) as usize](pos_at(size, cell)?);
            Event::Move { action, changed: kind < WASTED }
        }
        (MOUSE, input) => Event::Mouse {
            input: u8::try_from(input).ok().and_then(Input::from_code).ok_or(Fault::Newer)?,
            point: Point::new(reader.signed()?, reader.signed()?),
        },
        (OTHER, place @ ..UNDO) => PLAIN_EVENTS[place as usize],
        (OTHER, UNDO) => {
            let padding = reader.number()?;
            reader.bytes(padding)?;
            Event::Undo
        }
        (OTHER, MINES) => Event::Mines(Mines { shape, bytes: reader.plane(size)? }),
        (OTHER, TOTALS) => {
            let clicks = reader.number()?;
            let [started] = reader.flags()?;
            Event::Totals { time_ms: started.then(|| reader.number()).transpose()?, clicks }
        }
        (OTHER, CLOCK_HELD) => Event::ClockHeld,
        (kind @ (FLAG_ROUND | WASTED_FLAG_ROUND), cell) => Event::Move {
            action: Move::FlagRound(pos_at(size, cell)?),
            changed: kind == FLAG_ROUND,
        },
        _ => return Err(Fault::Newer),
    };
    Ok((wait_ms, event))
}
