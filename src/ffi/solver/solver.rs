//! Solver
//!
//! The solver reads a view, and fails if no layout fits it. A spent budget is no failure: the
//! result keeps what was proved, and says that it is not complete or not exact. A result is a
//! handle of its own, which later moves do not change.

use alloc::boxed::Box;
use core::ffi::c_void;

use super::hint::ms_hint;
use crate::ffi::board::grid::ms_pos;
use crate::ffi::error::{ms_error, ms_status};
use crate::ffi::glue::{Buffer, CBool, Out, ViewPointer, call, make, make_some, need, read};
use crate::solver::{DEFAULT_BUDGET, Deductions, Probabilities, Solver};

/// Settings, and working memory that makes it faster to reuse a solver than to make a new one. No
/// answer depends on an earlier call. Each thread needs its own.
pub type ms_solver = Solver;

/// The hidden cells that are certainly safe or certainly mines.
pub type ms_deductions = Deductions;

/// The chance of a mine in each hidden cell, when every layout that fits is equally likely. A value
/// of 0 or 1 is a proof, whether or not the others are exact.
pub type ms_probabilities = Probabilities;

/// Tells whether to stop a long call, which then fails with MS_ERROR_CANCELLED. It is asked when the
/// call begins, and then every few milliseconds.
pub type ms_cancel = Option<unsafe extern "C" fn(context: *mut c_void) -> CBool>;

/// The caller's `cancel`, if there is one, as a closure.
///
/// # Safety
/// `cancel` may be called with `context` for as long as the closure lives.
pub(crate) unsafe fn canceller(cancel: ms_cancel, context: *mut c_void) -> impl Fn() -> bool {
    // SAFETY: by the caller's promise.
    move || cancel.is_some_and(|cancel| unsafe { cancel(context) }.into())
}

/// What C gets for a cell that has no probability.
pub(crate) const NO_PROBABILITY: f64 = -1.0;

/// The steps that each call of a solver or a bot may take at first.
#[unsafe(no_mangle)]
pub extern "C" fn ms_solver_default_budget() -> u64 {
    DEFAULT_BUDGET
}

/// Makes a solver with the default budget that does not trust flags.
#[unsafe(no_mangle)]
pub extern "C" fn ms_solver_new(solver: Out<Box<ms_solver>>, error: Out<ms_error>) -> ms_status {
    make(solver, "solver", error, || Ok(Solver::new()))
}

/// Makes a solver with the same settings and working memory of its own.
#[unsafe(no_mangle)]
pub extern "C" fn ms_solver_clone(
    solver: Option<&ms_solver>,
    copy: Out<Box<ms_solver>>,
    error: Out<ms_error>,
) -> ms_status {
    make(copy, "copy", error, || {
        need!(solver);
        Ok(solver.clone())
    })
}

/// Frees a solver.
#[unsafe(no_mangle)]
pub extern "C" fn ms_solver_free(solver: Option<Box<ms_solver>>) {
    drop(solver);
}

/// Sets the steps that each call may take, which bound its time and memory.
#[unsafe(no_mangle)]
pub extern "C" fn ms_solver_set_budget(solver: Option<&mut ms_solver>, budget: u64) {
    read(solver, (), |solver| solver.set_budget(budget));
}

/// Sets whether flagged cells count as mines. At first they count as hidden cells.
#[unsafe(no_mangle)]
pub extern "C" fn ms_solver_set_trusted_flags(solver: Option<&mut ms_solver>, trusted: CBool) {
    read(solver, (), |solver| solver.set_trusted_flags(trusted.into()));
}

/// Finds every hidden cell that is certainly safe or certainly a mine, the mine count included.
#[unsafe(no_mangle)]
pub extern "C" fn ms_solver_deductions(
    solver: Option<&mut ms_solver>,
    view: ViewPointer,
    deductions: Out<Box<ms_deductions>>,
    error: Out<ms_error>,
) -> ms_status {
    make(deductions, "deductions", error, || {
        need!(solver);
        Ok(solver.deductions(view.need()?)?)
    })
}

/// Finds every hidden cell's chance of being a mine. On an undealt board that is the mine density.
#[unsafe(no_mangle)]
pub extern "C" fn ms_solver_probabilities(
    solver: Option<&mut ms_solver>,
    view: ViewPointer,
    probabilities: Out<Box<ms_probabilities>>,
    error: Out<ms_error>,
) -> ms_status {
    make(probabilities, "probabilities", error, || {
        need!(solver);
        Ok(solver.probabilities(view.need()?)?)
    })
}

/// Finds the safe cell with the simplest argument, or else the guess that the default bot would
/// make. The hint is NULL if the game is over or only mines are hidden.
#[unsafe(no_mangle)]
pub extern "C" fn ms_solver_hint(
    solver: Option<&mut ms_solver>,
    view: ViewPointer,
    hint: Out<Option<Box<ms_hint>>>,
    error: Out<ms_error>,
) -> ms_status {
    make_some(hint, "hint", error, || {
        need!(solver);
        Ok(solver.hint(view.need()?)?)
    })
}

/// Like ms_solver_hint, unless `cancel` (optional) stops it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ms_solver_hint_with(
    solver: Option<&mut ms_solver>,
    view: ViewPointer,
    cancel: ms_cancel,
    context: *mut c_void,
    hint: Out<Option<Box<ms_hint>>>,
    error: Out<ms_error>,
) -> ms_status {
    make_some(hint, "hint", error, || {
        need!(solver);
        // SAFETY: the contract on callbacks.
        Ok(solver.hint_with(view.need()?, &unsafe { canceller(cancel, context) })?)
    })
}

/// Frees deductions.
#[unsafe(no_mangle)]
pub extern "C" fn ms_deductions_free(deductions: Option<Box<ms_deductions>>) {
    drop(deductions);
}

/// Lists the hidden cells that are safe in every layout that fits.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ms_deductions_safe(
    deductions: Option<&ms_deductions>,
    buffer: *mut ms_pos,
    capacity: usize,
    needed: Out<usize>,
    error: Out<ms_error>,
) -> ms_status {
    call(error, || {
        need!(deductions);
        // SAFETY: the contract on buffers.
        unsafe { Buffer::new(buffer, capacity, needed) }.copy(deductions.safe())
    })
}

/// Lists the cells that are mines in every layout that fits, flagged or not.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ms_deductions_mines(
    deductions: Option<&ms_deductions>,
    buffer: *mut ms_pos,
    capacity: usize,
    needed: Out<usize>,
    error: Out<ms_error>,
) -> ms_status {
    call(error, || {
        need!(deductions);
        // SAFETY: the contract on buffers.
        unsafe { Buffer::new(buffer, capacity, needed) }.copy(deductions.mines())
    })
}

/// Whether these are all the certain cells. If the budget ran out there may be more.
#[unsafe(no_mangle)]
pub extern "C" fn ms_deductions_is_complete(deductions: Option<&ms_deductions>) -> bool {
    read(deductions, false, Deductions::is_complete)
}

/// Frees probabilities.
#[unsafe(no_mangle)]
pub extern "C" fn ms_probabilities_free(probabilities: Option<Box<ms_probabilities>>) {
    drop(probabilities);
}

/// The number of columns.
#[unsafe(no_mangle)]
pub extern "C" fn ms_probabilities_width(probabilities: Option<&ms_probabilities>) -> u32 {
    read(probabilities, 0, |probabilities| probabilities.size().width())
}

/// The number of rows.
#[unsafe(no_mangle)]
pub extern "C" fn ms_probabilities_height(probabilities: Option<&ms_probabilities>) -> u32 {
    read(probabilities, 0, |probabilities| probabilities.size().height())
}

/// The chance that (x, y) is a mine. -1 for an open cell, a hole, a cell off the board or NULL.
#[unsafe(no_mangle)]
pub extern "C" fn ms_probabilities_get(
    probabilities: Option<&ms_probabilities>,
    x: u32,
    y: u32,
) -> f64 {
    read(probabilities, None, |probabilities| probabilities.get((x, y))).unwrap_or(NO_PROBABILITY)
}

/// Writes ms_probabilities_get of every cell, with (x, y) at y * width + x.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ms_probabilities_cells(
    probabilities: Option<&ms_probabilities>,
    buffer: *mut f64,
    capacity: usize,
    needed: Out<usize>,
    error: Out<ms_error>,
) -> ms_status {
    call(error, || {
        need!(probabilities);
        let size = probabilities.size();
        let values = size.cells().map(|pos| probabilities.get(pos).unwrap_or(NO_PROBABILITY));
        // SAFETY: the contract on buffers.
        unsafe { Buffer::new(buffer, capacity, needed) }.fill(size.cell_count() as usize, values)
    })
}

/// Whether the values are exact. If the budget ran out, all but 0 and 1 are estimates.
#[unsafe(no_mangle)]
pub extern "C" fn ms_probabilities_is_exact(probabilities: Option<&ms_probabilities>) -> bool {
    read(probabilities, false, Probabilities::is_exact)
}
