//! A game's record

use alloc::boxed::Box;
use core::marker::PhantomData;

use super::game::ms_game;
use super::mouse::{ms_input, ms_point};
use crate::ffi::board::layout::ms_layout;
use crate::ffi::board::moves::ms_move;
use crate::ffi::error::{ms_error, ms_status};
use crate::ffi::glue::{Buffer, Code, Out, call, make_some, need, read};
use crate::game::{Entry, Event, Game};
use crate::{Move, Pos};

/// The kinds of entry in a game's record.
#[repr(i32)]
pub enum ms_entry_kind {
    /// The mines were dealt, imported or moved. See ms_game_layout_at.
    MS_ENTRY_MINES = 0,
    /// A click before the end. One that the mouse made comes right after its MS_ENTRY_MOUSE.
    MS_ENTRY_MOVE = 1,
    MS_ENTRY_MOUSE = 2,
    MS_ENTRY_MOUSE_CANCELLED = 3,
    MS_ENTRY_UNDO = 4,
    MS_ENTRY_REDO = 5,
    MS_ENTRY_PAUSE = 6,
    MS_ENTRY_RESUME = 7,
    /// Cycling a mark no longer goes through a question mark. At first it does not.
    MS_ENTRY_QUESTION_MARKS_OFF = 8,
    MS_ENTRY_QUESTION_MARKS_ON = 9,
    /// The budget was too small to judge the next move, or to move the mines verifiably.
    MS_ENTRY_UNDECIDED = 10,
    /// The clock and the clicks were taken on trust from a save of version 1.
    MS_ENTRY_TOTALS = 11,
    /// The reveal before this was made for the player, so the clock waits for the next move.
    MS_ENTRY_CLOCK_HELD = 12,
}

/// One thing that happened in a game. A field that does not belong to the kind is 0.
#[repr(C)]
pub struct ms_entry {
    /// Milliseconds since the first click or mouse input, pauses included.
    pub elapsed_ms: u64,
    pub kind: ms_entry_kind,
    /// For MS_ENTRY_MOVE, the move as it was given.
    pub action: ms_move,
    /// For MS_ENTRY_MOVE, whether it changed the board.
    pub changed: bool,
    /// For MS_ENTRY_MOUSE, what the player did.
    pub input: Code<ms_input>,
    /// For MS_ENTRY_MOUSE, where the pointer was.
    pub point: ms_point,
    pub reserved: [u32; 5],
}

impl From<Entry<'_>> for ms_entry {
    fn from(Entry { elapsed_ms, event }: Entry<'_>) -> Self {
        use ms_entry_kind::*;
        let plain = |kind| Self {
            elapsed_ms,
            kind,
            action: Move::Reveal(Pos::new(0, 0)).into(),
            changed: false,
            input: Code(0, PhantomData),
            point: ms_point::default(),
            reserved: [0; 5],
        };
        match event {
            Event::Mines(_) => plain(MS_ENTRY_MINES),
            Event::Move { action, changed } => {
                Self { action: action.into(), changed, ..plain(MS_ENTRY_MOVE) }
            }
            Event::Mouse { input, point } => {
                Self { input: input.into(), point: point.into(), ..plain(MS_ENTRY_MOUSE) }
            }
            Event::MouseCancelled => plain(MS_ENTRY_MOUSE_CANCELLED),
            Event::Undo => plain(MS_ENTRY_UNDO),
            Event::Redo => plain(MS_ENTRY_REDO),
            Event::Pause => plain(MS_ENTRY_PAUSE),
            Event::Resume => plain(MS_ENTRY_RESUME),
            Event::QuestionMarks(false) => plain(MS_ENTRY_QUESTION_MARKS_OFF),
            Event::QuestionMarks(true) => plain(MS_ENTRY_QUESTION_MARKS_ON),
            Event::Undecided => plain(MS_ENTRY_UNDECIDED),
            Event::Totals { .. } => plain(MS_ENTRY_TOTALS),
            Event::ClockHeld => plain(MS_ENTRY_CLOCK_HELD),
        }
    }
}

/// Lists all that happened, oldest first.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ms_game_record(
    game: Option<&ms_game>,
    buffer: *mut ms_entry,
    capacity: usize,
    needed: Out<usize>,
    error: Out<ms_error>,
) -> ms_status {
    call(error, || {
        need!(game);
        // SAFETY: the contract on buffers.
        unsafe { Buffer::new(buffer, capacity, needed) }.list(game.record())
    })
}

/// Makes a copy of the mines as they lay after this many entries of the record, or after the last
/// if there are fewer. It is NULL if they were not dealt by then.
#[unsafe(no_mangle)]
pub extern "C" fn ms_game_layout_at(
    game: Option<&ms_game>,
    entries: usize,
    layout: Out<Option<Box<ms_layout>>>,
    error: Out<ms_error>,
) -> ms_status {
    make_some(layout, "layout", error, || {
        need!(game);
        let placed = game.record().take(entries).filter_map(|entry| {
            if let Event::Mines(mines) = entry.event { Some(mines) } else { None }
        });
        Ok(placed.last().map(|mines| mines.to_layout()).transpose()?)
    })
}

/// Whether the clock and the clicks follow from the record alone. They do unless the game was begun
/// in a save of version 1, whose totals are taken on trust.
#[unsafe(no_mangle)]
pub extern "C" fn ms_game_has_whole_record(game: Option<&ms_game>) -> bool {
    read(game, false, Game::has_whole_record)
}
