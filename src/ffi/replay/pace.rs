//! Pace

use alloc::boxed::Box;
use core::ffi::{c_char, c_void};

use super::recording::ms_recording;
use crate::ffi::board::grid::ms_pos;
use crate::ffi::board::layout::ms_layout;
use crate::ffi::board::moves::ms_move;
use crate::ffi::error::{ms_error, ms_status};
use crate::ffi::game::game::ms_game;
use crate::ffi::glue::{Buffer, Code, Out, call, enumeration, make, name_of, need};
use crate::ffi::solver::explanation::ms_pattern;
use crate::ffi::solver::hint::ms_reason;
use crate::ffi::solver::solver::{canceller, ms_cancel, ms_solver};
use crate::replay::{Pace, Pause, Waste, WastedClick};
use crate::solver::Reason;

/// Where a player's time and clicks went in one game.
pub type ms_pace = Pace;

/// The time before a move that opened or flagged something, and what that move needed.
#[repr(C)]
pub struct ms_pause {
    /// The time since the board last changed.
    pub length_ms: u64,
    /// What the game's clock showed at the move.
    pub time_ms: u64,
    /// The move's place, as in ms_guess.
    pub seek_step: usize,
    /// The move that ended the pause.
    pub action: ms_move,
    /// The hardest step in the move's easiest proof, apart from those whose mines were flagged
    /// already. It is MS_REASON_GUESS if no proof was found.
    pub reason: ms_reason,
    /// The pattern of that step.
    pub pattern: Code<ms_pattern>,
    /// Whether the reason is known. If the budget ran out, a proof may have been missed.
    pub exact: bool,
    pub reserved: [u32; 7],
}

impl From<Pause> for ms_pause {
    fn from(pause: Pause) -> Self {
        Self {
            length_ms: pause.length_ms,
            time_ms: pause.time_ms,
            seek_step: pause.step,
            action: pause.action.into(),
            reason: pause.reason.unwrap_or(Reason::Guess).into(),
            pattern: pause.pattern.into(),
            exact: pause.reason.is_some(),
            reserved: [0; 7],
        }
    }
}

/// Why a click was wasted.
#[derive(Clone, Copy)]
#[repr(i32)]
pub enum ms_waste {
    /// A left or right click that changed nothing.
    MS_WASTE_IDLE_CLICK = 0,
    /// A chord that opened nothing.
    MS_WASTE_IDLE_CHORD = 1,
    /// A flag on a safe cell.
    MS_WASTE_WRONG_FLAG = 2,
    /// A flag on a mine that had had one. In a game in play, any flag that was taken off again.
    MS_WASTE_SPARE_FLAG = 3,
    /// Taking a flag or a question mark off, or putting a question mark down.
    MS_WASTE_UNFLAG = 4,
    /// A click on a mine.
    MS_WASTE_MINE = 5,
    /// A move that was taken back.
    MS_WASTE_UNDONE = 6,
}

enumeration!(ms_waste = Waste {
    MS_WASTE_IDLE_CLICK = IdleClick,
    MS_WASTE_IDLE_CHORD = IdleChord,
    MS_WASTE_WRONG_FLAG = WrongFlag,
    MS_WASTE_SPARE_FLAG = SpareFlag,
    MS_WASTE_UNFLAG = Unflag,
    MS_WASTE_MINE = Mine,
    MS_WASTE_UNDONE = Undone,
});

/// A click that was not effective, or was undone.
#[repr(C)]
pub struct ms_wasted_click {
    /// What the game's clock showed.
    pub time_ms: u64,
    /// Why it was wasted.
    pub kind: ms_waste,
    /// Its cell, if `has_cell`.
    pub cell: ms_pos,
    /// Whether it was on a cell.
    pub has_cell: bool,
    pub reserved: [u32; 6],
}

impl From<WastedClick> for ms_wasted_click {
    fn from(click: WastedClick) -> Self {
        Self {
            time_ms: click.time_ms,
            kind: click.kind.into(),
            cell: click.cell.map(ms_pos::from).unwrap_or_default(),
            has_cell: click.cell.is_some(),
            reserved: [0; 6],
        }
    }
}

/// A waste's name, such as "idle-chord", or NULL if there is no such waste. The string is static.
#[unsafe(no_mangle)]
pub extern "C" fn ms_waste_name(waste: Code<ms_waste>) -> *const c_char {
    name_of!(waste: Waste)
}

/// Goes through a recording, with a budget as large as its review's. `cancel` is optional.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ms_pace_of_recording(
    recording: Option<&ms_recording>,
    solver: Option<&ms_solver>,
    cancel: ms_cancel,
    context: *mut c_void,
    pace: Out<Box<ms_pace>>,
    error: Out<ms_error>,
) -> ms_status {
    make(pace, "pace", error, || {
        need!(recording, solver);
        // SAFETY: the contract on callbacks.
        let cancel = unsafe { canceller(cancel, context) };
        Ok(Pace::of_recording_with(recording, solver, &cancel)?)
    })
}

/// Like ms_pace_of_recording, for a game. Until the game is over it tells only what the view does.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ms_pace_of_game(
    game: Option<&ms_game>,
    solver: Option<&ms_solver>,
    cancel: ms_cancel,
    context: *mut c_void,
    pace: Out<Box<ms_pace>>,
    error: Out<ms_error>,
) -> ms_status {
    make(pace, "pace", error, || {
        need!(game, solver);
        // SAFETY: the contract on callbacks.
        let cancel = unsafe { canceller(cancel, context) };
        Ok(Pace::of_game_with(game, solver, &cancel)?)
    })
}

/// Frees a pace.
#[unsafe(no_mangle)]
pub extern "C" fn ms_pace_free(pace: Option<Box<ms_pace>>) {
    drop(pace);
}

/// Lists the pauses, the longest first. The move that started the clock has none.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ms_pace_pauses(
    pace: Option<&ms_pace>,
    buffer: *mut ms_pause,
    capacity: usize,
    needed: Out<usize>,
    error: Out<ms_error>,
) -> ms_status {
    call(error, || {
        need!(pace);
        // SAFETY: the contract on buffers.
        unsafe { Buffer::new(buffer, capacity, needed) }.copy(pace.pauses())
    })
}

/// Lists the wasted clicks, in order.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ms_pace_wasted_clicks(
    pace: Option<&ms_pace>,
    buffer: *mut ms_wasted_click,
    capacity: usize,
    needed: Out<usize>,
    error: Out<ms_error>,
) -> ms_status {
    call(error, || {
        need!(pace);
        // SAFETY: the contract on buffers.
        unsafe { Buffer::new(buffer, capacity, needed) }.copy(pace.wasted_clicks())
    })
}

/// The mines of a game that was won from a blank board, or else NULL. Only such a game's clicks
/// compare with ms_stats_fewest_clicks. The layout lasts as long as the pace.
#[unsafe(no_mangle)]
pub extern "C" fn ms_pace_won_layout(pace: Option<&ms_pace>) -> Option<&ms_layout> {
    pace.and_then(Pace::won_layout)
}
