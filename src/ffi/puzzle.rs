//! Puzzles
//!
//! A pencil puzzle shows some of a layout's numbers, its givens. They leave one solution even
//! without the mine count.

use alloc::boxed::Box;
use core::ffi::c_void;

use super::board::layout::ms_layout;
use super::board::position::ms_position;
use super::error::{ms_error, ms_status};
use super::generate::{ms_difficulty, ms_report, ms_request, read_request, reporter};
use super::glue::{Code, Out, make, need};
use crate::generate::Puzzle;

/// A puzzle and its solution. ms_game_from_puzzle plays it.
pub type ms_puzzle = Puzzle;

/// Makes a puzzle with no clue to spare or, if the request has a grade, one of that grade. The
/// start, the first-click rule and no-guess do not count. `report` is optional.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ms_request_puzzle(
    request: *const ms_request,
    report: ms_report,
    context: *mut c_void,
    puzzle: Out<Box<ms_puzzle>>,
    error: Out<ms_error>,
) -> ms_status {
    make(puzzle, "puzzle", error, || {
        // SAFETY: the contracts on structs and callbacks.
        let (request, report) = unsafe { (read_request(request)?, reporter(report, context)) };
        Ok(request.puzzle_with(report)?)
    })
}

/// Frees a puzzle.
#[unsafe(no_mangle)]
pub extern "C" fn ms_puzzle_free(puzzle: Option<Box<ms_puzzle>>) {
    drop(puzzle);
}

/// Makes a position with the givens open, and no mine count.
#[unsafe(no_mangle)]
pub extern "C" fn ms_puzzle_position(
    puzzle: Option<&ms_puzzle>,
    position: Out<Box<ms_position>>,
    error: Out<ms_error>,
) -> ms_status {
    make(position, "position", error, || {
        need!(puzzle);
        Ok(puzzle.position()?)
    })
}

/// The solution. It lasts as long as the puzzle.
#[unsafe(no_mangle)]
pub extern "C" fn ms_puzzle_layout(puzzle: Option<&ms_puzzle>) -> Option<&ms_layout> {
    puzzle.map(Puzzle::layout)
}

/// The lowest grade whose arguments, with those below it, settle every cell from the givens alone.
#[unsafe(no_mangle)]
pub extern "C" fn ms_puzzle_difficulty(puzzle: Option<&ms_puzzle>) -> Code<ms_difficulty> {
    puzzle.map(Puzzle::difficulty).into()
}
