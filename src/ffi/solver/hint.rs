//! Hints

use alloc::boxed::Box;
use core::ffi::c_char;

use crate::ffi::board::grid::{ms_pos, parse};
use crate::ffi::board::moves::ms_move;
use crate::ffi::error::{ms_error, ms_status};
use crate::ffi::glue::{Buffer, Code, Out, call, enumeration, give, name_of, need, read};
use crate::solver::{Hint, Reason};

/// A cell to reveal next, and why. It comes from ms_solver_hint or ms_game_hint.
pub type ms_hint = Hint;

/// The kind of argument behind a hint, or behind a step of an explanation.
#[derive(Clone, Copy)]
#[repr(i32)]
pub enum ms_reason {
    /// No cell is known to be safe, and this one gives the best chance of winning.
    MS_REASON_GUESS = 0,
    /// The cell is the first click, which the deal protects.
    MS_REASON_FIRST_CLICK = 1,
    /// One clue already touches all its mines, or has just enough cells for them.
    MS_REASON_ONE_CLUE = 2,
    /// One clue's mines must all lie among the cells that it shares with another.
    MS_REASON_TWO_CLUES = 3,
    /// No way of meeting a set of clues has the cell otherwise.
    MS_REASON_CLUE_SET = 4,
    /// The clues decide the cell only together with the board's number of mines.
    MS_REASON_MINE_COUNT = 5,
}

enumeration!(ms_reason = Reason {
    MS_REASON_GUESS = Guess,
    MS_REASON_FIRST_CLICK = FirstClick,
    MS_REASON_ONE_CLUE = OneClue,
    MS_REASON_TWO_CLUES = TwoClues,
    MS_REASON_CLUE_SET = ClueSet,
    MS_REASON_MINE_COUNT = MineCount,
});

/// A reason's name, such as "one-clue", or NULL if there is no such reason. The string is static.
#[unsafe(no_mangle)]
pub extern "C" fn ms_reason_name(reason: Code<ms_reason>) -> *const c_char {
    name_of!(reason: Reason)
}

/// Reads a reason's name, in any case.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ms_reason_parse(
    text: *const c_char,
    reason: Out<ms_reason>,
    error: Out<ms_error>,
) -> ms_status {
    // SAFETY: the contract on text.
    give(reason, "reason", error, || Ok(unsafe { parse::<Reason>(text) }?.into()))
}

/// Frees a hint.
#[unsafe(no_mangle)]
pub extern "C" fn ms_hint_free(hint: Option<Box<ms_hint>>) {
    drop(hint);
}

/// The cell to reveal. If it is flagged, the flag has to come off first.
#[unsafe(no_mangle)]
pub extern "C" fn ms_hint_pos(hint: Option<&ms_hint>) -> ms_pos {
    read(hint, ms_pos::default(), |hint| hint.pos().into())
}

/// Writes the move to make: revealing the cell, or taking its flag off if it has one.
#[unsafe(no_mangle)]
pub extern "C" fn ms_hint_to_move(
    hint: Option<&ms_hint>,
    action: Out<ms_move>,
    error: Out<ms_error>,
) -> ms_status {
    give(action, "action", error, || {
        need!(hint);
        Ok(hint.to_move().into())
    })
}

/// The chance that revealing the cell loses: 0 unless it is a guess. -1 for NULL.
#[unsafe(no_mangle)]
pub extern "C" fn ms_hint_risk(hint: Option<&ms_hint>) -> f64 {
    read(hint, -1.0, Hint::risk)
}

/// Whether the risk is exact. It is an estimate if the budget ran out before a guess, and then a
/// safe cell may have been missed.
#[unsafe(no_mangle)]
pub extern "C" fn ms_hint_is_exact(hint: Option<&ms_hint>) -> bool {
    read(hint, false, Hint::is_exact)
}

/// The kind of argument.
#[unsafe(no_mangle)]
pub extern "C" fn ms_hint_reason(hint: Option<&ms_hint>) -> ms_reason {
    read(hint, Reason::Guess, Hint::reason).into()
}

/// Lists the open cells that the argument rests on. Of two, the one that touches the cell is first.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ms_hint_clues(
    hint: Option<&ms_hint>,
    buffer: *mut ms_pos,
    capacity: usize,
    needed: Out<usize>,
    error: Out<ms_error>,
) -> ms_status {
    call(error, || {
        need!(hint);
        // SAFETY: the contract on buffers.
        unsafe { Buffer::new(buffer, capacity, needed) }.copy(hint.clues())
    })
}

/// Lists the mines that the argument takes as known. Each is certain or a trusted flag.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ms_hint_mines(
    hint: Option<&ms_hint>,
    buffer: *mut ms_pos,
    capacity: usize,
    needed: Out<usize>,
    error: Out<ms_error>,
) -> ms_status {
    call(error, || {
        need!(hint);
        // SAFETY: the contract on buffers.
        unsafe { Buffer::new(buffer, capacity, needed) }.copy(hint.mines())
    })
}

/// Writes the reason in English for a player. The wording may change.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ms_hint_text(
    hint: Option<&ms_hint>,
    buffer: *mut c_char,
    capacity: usize,
    needed: Out<usize>,
    error: Out<ms_error>,
) -> ms_status {
    call(error, || {
        need!(hint);
        // SAFETY: the contract on buffers.
        unsafe { Buffer::new(buffer, capacity, needed) }.text(hint)
    })
}

/// Lists the flags on cells that are proved safe. A tracker does not look for them.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ms_hint_wrong_flags(
    hint: Option<&ms_hint>,
    buffer: *mut ms_pos,
    capacity: usize,
    needed: Out<usize>,
    error: Out<ms_error>,
) -> ms_status {
    call(error, || {
        need!(hint);
        // SAFETY: the contract on buffers.
        unsafe { Buffer::new(buffer, capacity, needed) }.copy(hint.wrong_flags())
    })
}

/// With a guess, lists the cells of a true 50/50 if one is found. They can be filled in just two
/// ways, which nothing outside them will ever tell apart, so waiting gains nothing.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ms_hint_fifty_fifty(
    hint: Option<&ms_hint>,
    buffer: *mut ms_pos,
    capacity: usize,
    needed: Out<usize>,
    error: Out<ms_error>,
) -> ms_status {
    call(error, || {
        need!(hint);
        // SAFETY: the contract on buffers.
        unsafe { Buffer::new(buffer, capacity, needed) }.copy(hint.fifty_fifty())
    })
}
