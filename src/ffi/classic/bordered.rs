//! The calls on `char` arrays with a border, which programs built with the headers of 1.1 make.

use core::ffi::{c_int, c_long, c_void};

use super::dialogue::{self, ms_dialogue_host, ms_dialogue_shape};

/// As `ms_dialogue_array_fill`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ms_dialogue_fill(
    host: ms_dialogue_host,
    shape: ms_dialogue_shape,
    board: *mut c_void,
    symbol: c_int,
) -> c_int {
    // SAFETY: the contract on arrays.
    unsafe { dialogue::ms_dialogue_array_fill(host, board, shape.of(board), symbol) }
}

/// As `ms_dialogue_array_print`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ms_dialogue_print(
    host: ms_dialogue_host,
    shape: ms_dialogue_shape,
    board: *const c_void,
) -> c_int {
    // SAFETY: the contract on arrays.
    unsafe { dialogue::ms_dialogue_array_print(host, board, shape.of(board)) }
}

/// As `ms_dialogue_array_lay`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ms_dialogue_lay(
    host: ms_dialogue_host,
    shape: ms_dialogue_shape,
    mines: *mut c_void,
    mine_count: c_long,
) -> c_int {
    // SAFETY: the contract on arrays.
    unsafe { dialogue::ms_dialogue_array_lay(host, mines, shape.of(mines), mine_count) }
}

/// As `ms_dialogue_array_count`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ms_dialogue_count(
    host: ms_dialogue_host,
    shape: ms_dialogue_shape,
    mines: *const c_void,
    row: c_int,
    column: c_int,
) -> c_int {
    // SAFETY: the contract on arrays.
    unsafe { dialogue::ms_dialogue_array_count(host, mines, shape.of(mines), row, column) }
}

/// As `ms_dialogue_array_open`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ms_dialogue_open(
    host: ms_dialogue_host,
    shape: ms_dialogue_shape,
    mines: *const c_void,
    shown: *mut c_void,
    row: c_int,
    column: c_int,
    options: c_int,
) -> c_int {
    // SAFETY: the contract on arrays.
    unsafe {
        dialogue::ms_dialogue_array_open(
            host,
            mines,
            shape.of(mines),
            shown,
            shape.of(shown),
            row,
            column,
            options,
        )
    }
}

/// As `ms_dialogue_array_play`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ms_dialogue_play(
    host: ms_dialogue_host,
    shape: ms_dialogue_shape,
    mines: *mut c_void,
    shown: *mut c_void,
    options: c_int,
) -> c_int {
    // SAFETY: the contract on arrays.
    unsafe {
        dialogue::ms_dialogue_array_play(
            host,
            mines,
            shape.of(mines),
            shown,
            shape.of(shown),
            options,
            None,
        )
    }
}
