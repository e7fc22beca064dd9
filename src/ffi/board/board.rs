//! Boards
//!
//! Moves never allocate, and their `outcome` may be NULL. The size, the cells and the mines
//! remaining are read from the board's view.

use alloc::boxed::Box;
use core::ffi::c_void;

use super::cell::{ms_mark, ms_state};
use super::grid::{ms_first_click, ms_level, ms_next_word, ms_pos, read_givens, words};
use super::layout::ms_layout;
use super::moves::{ms_move, ms_outcome, play};
use super::shape::ms_shape;
use crate::ffi::error::{ms_error, ms_status};
use crate::ffi::glue::{
    Buffer, CBool, Code, Out, ViewPointer, call, make, need, put, put_some, read, slice,
};
use crate::{DynBoard, Error, Pos, Size, State};

/// A game of Minesweeper under its rules, with no clock and no history.
pub type ms_board = DynBoard;

/// Makes an undealt board. The seed, the first-click rule and the first reveal decide its mines.
#[unsafe(no_mangle)]
pub extern "C" fn ms_board_new(
    width: u32,
    height: u32,
    mine_count: u32,
    seed: u64,
    board: Out<Box<ms_board>>,
    error: Out<ms_error>,
) -> ms_status {
    make(board, "board", error, || Ok(DynBoard::new(Size::new(width, height)?, mine_count, seed)?))
}

/// Like ms_board_new, for any shape.
#[unsafe(no_mangle)]
pub extern "C" fn ms_board_from_shape(
    shape: Option<&ms_shape>,
    mine_count: u32,
    seed: u64,
    board: Out<Box<ms_board>>,
    error: Out<ms_error>,
) -> ms_status {
    make(board, "board", error, || {
        need!(shape);
        Ok(DynBoard::from_shape(shape.clone(), mine_count, seed)?)
    })
}

/// Makes an undealt board of a standard level.
#[unsafe(no_mangle)]
pub extern "C" fn ms_board_from_level(
    level: Code<ms_level>,
    seed: u64,
    board: Out<Box<ms_board>>,
    error: Out<ms_error>,
) -> ms_status {
    make(board, "board", error, || Ok(DynBoard::from_level(level.get()?, seed)?))
}

/// Makes a board with mines on the given cells. Nothing protects its first click.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ms_board_from_mines(
    width: u32,
    height: u32,
    mines: *const ms_pos,
    mine_count: usize,
    board: Out<Box<ms_board>>,
    error: Out<ms_error>,
) -> ms_status {
    make(board, "board", error, || {
        // SAFETY: the contract on arrays.
        let mines = unsafe { slice(mines, mine_count, "mines") }?.iter().copied();
        Ok(DynBoard::from_mines(Size::new(width, height)?, mines)?)
    })
}

/// Makes a board with a copy of a layout's mines. Nothing protects its first click.
#[unsafe(no_mangle)]
pub extern "C" fn ms_board_from_layout(
    layout: Option<&ms_layout>,
    board: Out<Box<ms_board>>,
    error: Out<ms_error>,
) -> ms_status {
    make(board, "board", error, || {
        need!(layout);
        Ok(DynBoard::from_layout(layout.try_clone()?)?)
    })
}

/// Makes a copy of a board, in the middle of its game if need be.
#[unsafe(no_mangle)]
pub extern "C" fn ms_board_clone(
    board: Option<&ms_board>,
    copy: Out<Box<ms_board>>,
    error: Out<ms_error>,
) -> ms_status {
    make(copy, "copy", error, || {
        need!(board);
        Ok(board.try_clone()?)
    })
}

/// Frees a board.
#[unsafe(no_mangle)]
pub extern "C" fn ms_board_free(board: Option<Box<ms_board>>) {
    drop(board);
}

/// Sets the rule for dealing. Mines that are already placed stay where they are.
#[unsafe(no_mangle)]
pub extern "C" fn ms_board_set_first_click(
    board: Option<&mut ms_board>,
    first_click: Code<ms_first_click>,
    error: Out<ms_error>,
) -> ms_status {
    call(error, || {
        need!(board);
        board.set_first_click(first_click.get()?);
        Ok(())
    })
}

/// Sets whether ms_board_cycle_mark goes through a question mark. At first it does not.
#[unsafe(no_mangle)]
pub extern "C" fn ms_board_set_question_marks(board: Option<&mut ms_board>, enabled: CBool) {
    read(board, (), |board| board.set_question_marks(enabled.into()));
}

/// Sets the lives that a game begins with, which at first are 1. Each mine that is hit costs one and
/// stays open, and the last ends the game. They must be more than the mines hit so far.
#[unsafe(no_mangle)]
pub extern "C" fn ms_board_set_lives(
    board: Option<&mut ms_board>,
    lives: u32,
    error: Out<ms_error>,
) -> ms_status {
    call(error, || {
        need!(board);
        Ok(board.set_lives(lives)?)
    })
}

/// Opens exactly these safe cells of a board in MS_STATE_PLAYING, as a puzzle's clues are open. No
/// zero floods, and ms_board_changes lists nothing. A restart hides them again.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ms_board_open_givens(
    board: Option<&mut ms_board>,
    givens: *const ms_pos,
    given_count: usize,
    error: Out<ms_error>,
) -> ms_status {
    call(error, || {
        need!(board);
        // SAFETY: the contract on arrays.
        Ok(board.open_givens(&unsafe { read_givens(givens, given_count) }?)?)
    })
}

/// Deals an undealt board a copy of these mines in place of its seed's. Its marks stay.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ms_board_set_layout(
    board: Option<&mut ms_board>,
    layout: *const ms_layout,
    error: Out<ms_error>,
) -> ms_status {
    call(error, || {
        need!(board);
        if !layout.is_null() && board.state() != State::Undealt {
            return Err(Error::AlreadyDealt.into());
        }
        // SAFETY: the contract on handles. It is not this board's own, which an undealt one lacks.
        let layout = unsafe { layout.as_ref() };
        need!(layout);
        Ok(board.set_layout(layout)?)
    })
}

/// Starts a new game with the same settings and another seed, without allocating.
#[unsafe(no_mangle)]
pub extern "C" fn ms_board_reset(board: Option<&mut ms_board>, seed: u64) {
    read(board, (), |board| board.reset(seed));
}

/// Starts the same game again: every cell is hidden and unmarked, and the mines stay.
#[unsafe(no_mangle)]
pub extern "C" fn ms_board_restart(board: Option<&mut ms_board>) {
    read(board, (), DynBoard::restart);
}

/// Opens a cell that is not flagged, dealing the mines first if the board is undealt. A zero
/// floods: it opens its neighbours, and so on, through question marks but not through flags.
#[unsafe(no_mangle)]
pub extern "C" fn ms_board_reveal(
    mut board: Option<&mut ms_board>,
    x: u32,
    y: u32,
    outcome: Out<ms_outcome>,
    error: Out<ms_error>,
) -> ms_status {
    // Most reveals cannot fail, and take less time than the frame that reports failures.
    let Some(opened) = board.as_mut().and_then(|board| board.reveal_number(Pos { x, y })) else {
        return reveal_in_frame(board, x, y, outcome, error);
    };
    static OUTCOMES: [ms_outcome; 2] = [ms_outcome::ALREADY_OPEN, ms_outcome::OPENED_ONE];
    put(outcome, OUTCOMES[usize::from(opened)]);
    ms_status::MS_OK
}

/// It has the arguments and the ABI of its caller, which can therefore jump to it.
#[inline(never)]
extern "C" fn reveal_in_frame(
    board: Option<&mut ms_board>,
    x: u32,
    y: u32,
    outcome: Out<ms_outcome>,
    error: Out<ms_error>,
) -> ms_status {
    play(board, "board", outcome, error, |board| Ok(board.reveal((x, y))?))
}

/// Like ms_board_reveal, but an undealt board takes its mines from the caller's generator in place
/// of its seed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ms_board_reveal_with(
    board: Option<&mut ms_board>,
    x: u32,
    y: u32,
    next_word: ms_next_word,
    context: *mut c_void,
    outcome: Out<ms_outcome>,
    error: Out<ms_error>,
) -> ms_status {
    play(board, "board", outcome, error, |board| {
        // SAFETY: the contract on callbacks.
        Ok(board.reveal_with((x, y), unsafe { words(next_word, context) }?)?)
    })
}

/// Leaves the board as ms_board_reveal on each of `cells` in turn would, as one move. They may be
/// what ms_deductions_safe listed. The outcome and the changes are those of all the cells together:
/// MS_OUTCOME_OPENED with 0 if none was left to open. If one is no cell, none is opened.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ms_board_reveal_all(
    board: Option<&mut ms_board>,
    cells: *const ms_pos,
    count: usize,
    outcome: Out<ms_outcome>,
    error: Out<ms_error>,
) -> ms_status {
    play(board, "board", outcome, error, |board| {
        // SAFETY: the contract on arrays.
        Ok(board.reveal_all(unsafe { slice(cells, count, "cells") }?)?)
    })
}

/// On an open cell with exactly as many neighbouring flags as its clue, reveals every other
/// neighbour. A mine that was hit counts as a flag. If a flag is wrong, the chord opens a mine.
#[unsafe(no_mangle)]
pub extern "C" fn ms_board_chord(
    board: Option<&mut ms_board>,
    x: u32,
    y: u32,
    outcome: Out<ms_outcome>,
    error: Out<ms_error>,
) -> ms_status {
    play(board, "board", outcome, error, |board| Ok(board.chord((x, y))?))
}

/// On an open cell whose hidden neighbours must all be mines by its clue, flags them.
#[unsafe(no_mangle)]
pub extern "C" fn ms_board_flag_round(
    board: Option<&mut ms_board>,
    x: u32,
    y: u32,
    outcome: Out<ms_outcome>,
    error: Out<ms_error>,
) -> ms_status {
    play(board, "board", outcome, error, |board| Ok(board.flag_round((x, y))?))
}

/// Gives a cell that is not open its next mark: none, flag, question mark if enabled, none.
#[unsafe(no_mangle)]
pub extern "C" fn ms_board_cycle_mark(
    board: Option<&mut ms_board>,
    x: u32,
    y: u32,
    outcome: Out<ms_outcome>,
    error: Out<ms_error>,
) -> ms_status {
    play(board, "board", outcome, error, |board| Ok(board.cycle_mark((x, y))?))
}

/// Puts a mark on a cell that is not open.
#[unsafe(no_mangle)]
pub extern "C" fn ms_board_set_mark(
    board: Option<&mut ms_board>,
    x: u32,
    y: u32,
    mark: Code<ms_mark>,
    outcome: Out<ms_outcome>,
    error: Out<ms_error>,
) -> ms_status {
    play(board, "board", outcome, error, |board| Ok(board.set_mark((x, y), mark.get()?)?))
}

/// Makes a move that is given as data.
#[unsafe(no_mangle)]
pub extern "C" fn ms_board_play(
    board: Option<&mut ms_board>,
    action: Option<&ms_move>,
    outcome: Out<ms_outcome>,
    error: Out<ms_error>,
) -> ms_status {
    play(board, "board", outcome, error, |board| {
        need!(action);
        Ok(board.play(action.get()?)?)
    })
}

/// Lists the cells that look different since the last move, restart or reset. After the move that
/// ends the game they include the mines and the wrong flags that it showed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ms_board_changes(
    board: Option<&ms_board>,
    buffer: *mut ms_pos,
    capacity: usize,
    needed: Out<usize>,
    error: Out<ms_error>,
) -> ms_status {
    call(error, || {
        need!(board);
        // SAFETY: the contract on buffers.
        unsafe { Buffer::new(buffer, capacity, needed) }.list(board.changes())
    })
}

/// What the player sees. Hand this, not the board, to a solver or a renderer.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ms_board_view(board: *const ms_board) -> ViewPointer {
    // SAFETY: the contract on views.
    unsafe { ViewPointer::of(board, |board| board) }
}

/// The mines, hidden ones included, or NULL while the board is undealt. The layout belongs to the
/// board, and lasts until the board is next changed or freed.
#[unsafe(no_mangle)]
pub extern "C" fn ms_board_layout(board: Option<&ms_board>) -> Option<&ms_layout> {
    board?.layout()
}

/// How far the game has come.
#[unsafe(no_mangle)]
pub extern "C" fn ms_board_state(board: Option<&ms_board>) -> ms_state {
    read(board, State::Undealt, DynBoard::state).into()
}

/// The safe cells that are not open yet.
#[unsafe(no_mangle)]
pub extern "C" fn ms_board_safe_remaining(board: Option<&ms_board>) -> u32 {
    read(board, 0, DynBoard::safe_remaining)
}

/// Whether the mines come from a seed and not from the caller. If so, writes `seed` (optional).
#[unsafe(no_mangle)]
pub extern "C" fn ms_board_seed(board: Option<&ms_board>, seed: Out<u64>) -> bool {
    put_some(seed, board.and_then(DynBoard::seed))
}

/// The lives that a game begins with. ms_view_lives_left tells how many are left.
#[unsafe(no_mangle)]
pub extern "C" fn ms_board_lives(board: Option<&ms_board>) -> u32 {
    read(board, 0, DynBoard::lives)
}

/// Whether ms_board_cycle_mark goes through a question mark.
#[unsafe(no_mangle)]
pub extern "C" fn ms_board_question_marks(board: Option<&ms_board>) -> bool {
    read(board, false, DynBoard::question_marks)
}

/// Whether two boards have the same settings, seed, mines, open cells and marks.
#[unsafe(no_mangle)]
pub extern "C" fn ms_board_equal(board: Option<&ms_board>, other: Option<&ms_board>) -> bool {
    read(board.zip(other), false, |(board, other)| board == other)
}
