//! Counts, outcomes and samples
//!
//! A position is solved once, and then answers any number of questions. If the budget ran out, its
//! risks are estimates, and counts, outcomes and samples fail with MS_ERROR_BUDGET_SPENT.

use alloc::boxed::Box;
use core::ffi::c_void;
use core::ptr::{null, null_mut};

use super::solver::{
    NO_PROBABILITY, canceller, ms_cancel, ms_deductions, ms_probabilities, ms_solver,
};
use crate::ffi::board::board::ms_board;
use crate::ffi::board::grid::ms_pos;
use crate::ffi::board::layout::ms_layout;
use crate::ffi::error::{ms_error, ms_status};
use crate::ffi::glue::{Failure, Out, ViewPointer, give, make, need, read, slice};
use crate::solver::{LayoutCount, Solved, Solver};

/// A position whose layouts have been counted. Later moves do not change it. Its questions use its
/// working memory, so each thread needs its own.
pub struct ms_solved {
    solver: Solver,
}

impl ms_solved {
    fn get(&mut self) -> Result<Solved<'_>, Failure> {
        // The handle is made by solving, and nothing gives its solver other work.
        self.solver.solved().ok_or(Failure::Panic)
    }
}

/// A number of layouts: at least 1, of any size, and right to about ten digits.
#[repr(C)]
pub struct ms_layout_count {
    /// The logarithm to base 10.
    pub log10: f64,
    /// The number, or infinity from about 1.8e308 on.
    pub value: f64,
    /// The number to its last digit if it is below 1e10, and otherwise 0.
    pub whole: u64,
    pub reserved: [u32; 4],
}

impl From<LayoutCount> for ms_layout_count {
    fn from(count: LayoutCount) -> Self {
        let whole = count.to_u64().unwrap_or(0);
        Self { log10: count.log10(), value: count.to_f64(), whole, reserved: [0; 4] }
    }
}

/// What a hidden cell would show if it were revealed.
#[repr(C)]
pub struct ms_outcomes {
    /// The chance that the cell is safe and shows 0, 1, ... 8. They add up to 1 less its risk.
    pub chances: [f64; 9],
    /// Whether it can show just one number, and so would tell nothing. A certain mine is not dead.
    pub is_dead: bool,
    pub reserved: [u32; 5],
}

/// Counts the layouts that fit a view, with the solver's settings.
#[unsafe(no_mangle)]
pub extern "C" fn ms_solver_solve(
    solver: Option<&ms_solver>,
    view: ViewPointer,
    solved: Out<Box<ms_solved>>,
    error: Out<ms_error>,
) -> ms_status {
    // SAFETY: the arrays are empty, and there is no callback.
    unsafe {
        ms_solver_solve_with(solver, view, null(), 0, null(), 0, None, null_mut(), solved, error)
    }
}

/// Like ms_solver_solve, for only the layouts in which the cells of `safe` are safe and those of
/// `mines` are mines, and unless `cancel` (optional) stops it. Each of those cells costs another
/// solving. If one cannot be as asked, the status is MS_ERROR_IMPOSSIBLE_CLUES.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ms_solver_solve_with(
    solver: Option<&ms_solver>,
    view: ViewPointer,
    safe: *const ms_pos,
    safe_count: usize,
    mines: *const ms_pos,
    mine_count: usize,
    cancel: ms_cancel,
    context: *mut c_void,
    solved: Out<Box<ms_solved>>,
    error: Out<ms_error>,
) -> ms_status {
    make(solved, "solved", error, || {
        need!(solver);
        // SAFETY: the contracts on arrays and callbacks.
        let (safe, mines, cancel) = unsafe {
            (
                slice(safe, safe_count, "safe")?,
                slice(mines, mine_count, "mines")?,
                canceller(cancel, context),
            )
        };
        let mut own = solver.clone();
        let solved = own.solve_with(view.need()?, &cancel)?;
        let solved = safe.iter().try_fold(solved, |solved, &pos| solved.given_safe(pos))?;
        mines.iter().try_fold(solved, |solved, &pos| solved.given_mine(pos)).map(drop)?;
        Ok(ms_solved { solver: own })
    })
}

/// Frees a solved position.
#[unsafe(no_mangle)]
pub extern "C" fn ms_solved_free(solved: Option<Box<ms_solved>>) {
    drop(solved);
}

/// Whether the budget was enough. If not, all risks but 0 and 1 are estimates.
#[unsafe(no_mangle)]
pub extern "C" fn ms_solved_is_exact(solved: Option<&mut ms_solved>) -> bool {
    read(solved, false, |solved| solved.get().is_ok_and(|solved| solved.is_exact()))
}

/// The chance that (x, y) is a mine. -1 for an open cell, a hole, a cell off the board or NULL.
#[unsafe(no_mangle)]
pub extern "C" fn ms_solved_risk(solved: Option<&mut ms_solved>, x: u32, y: u32) -> f64 {
    read(solved, None, |solved| solved.get().ok()?.risk((x, y))).unwrap_or(NO_PROBABILITY)
}

/// Gives every hidden cell's chance of being a mine.
#[unsafe(no_mangle)]
pub extern "C" fn ms_solved_probabilities(
    solved: Option<&mut ms_solved>,
    probabilities: Out<Box<ms_probabilities>>,
    error: Out<ms_error>,
) -> ms_status {
    make(probabilities, "probabilities", error, || {
        need!(solved);
        Ok(solved.get()?.probabilities()?)
    })
}

/// Gives every hidden cell that is certainly safe or certainly a mine.
#[unsafe(no_mangle)]
pub extern "C" fn ms_solved_deductions(
    solved: Option<&mut ms_solved>,
    deductions: Out<Box<ms_deductions>>,
    error: Out<ms_error>,
) -> ms_status {
    make(deductions, "deductions", error, || {
        need!(solved);
        Ok(solved.get()?.deductions()?)
    })
}

/// Writes the number of layouts that fit.
#[unsafe(no_mangle)]
pub extern "C" fn ms_solved_layouts(
    solved: Option<&mut ms_solved>,
    count: Out<ms_layout_count>,
    error: Out<ms_error>,
) -> ms_status {
    give(count, "count", error, || {
        need!(solved);
        Ok(solved.get()?.layouts()?.into())
    })
}

/// Finds, with a whole budget, what the hidden cell (x, y) would show, unless `cancel` (optional)
/// stops it. An open cell is MS_ERROR_INVALID_ARGUMENT.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ms_solved_outcomes(
    solved: Option<&mut ms_solved>,
    x: u32,
    y: u32,
    cancel: ms_cancel,
    context: *mut c_void,
    outcomes: Out<ms_outcomes>,
    error: Out<ms_error>,
) -> ms_status {
    give(outcomes, "outcomes", error, || {
        need!(solved);
        // SAFETY: the contract on callbacks.
        let cancel = unsafe { canceller(cancel, context) };
        let found = solved.get()?.with_cancel(&cancel).outcomes((x, y))?;
        Ok(ms_outcomes { chances: found.chances(), is_dead: found.is_dead(), reserved: [0; 5] })
    })
}

/// Draws one of the layouts that fit, each as likely as any other. The same position and seed give
/// the same layout on every platform, though a later version may draw another.
#[unsafe(no_mangle)]
pub extern "C" fn ms_solved_sample(
    solved: Option<&mut ms_solved>,
    seed: u64,
    layout: Out<Box<ms_layout>>,
    error: Out<ms_error>,
) -> ms_status {
    make(layout, "layout", error, || {
        need!(solved);
        Ok(solved.get()?.sample(seed)?)
    })
}

/// Makes a board with the mines of ms_solved_sample, and the position's open cells and flags.
#[unsafe(no_mangle)]
pub extern "C" fn ms_solved_sample_board(
    solved: Option<&mut ms_solved>,
    seed: u64,
    board: Out<Box<ms_board>>,
    error: Out<ms_error>,
) -> ms_status {
    make(board, "board", error, || {
        need!(solved);
        Ok(solved.get()?.sample_board(seed)?)
    })
}
