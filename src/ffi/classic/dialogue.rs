//! What `minesweeper/classic.h` calls. These functions are declared by hand in
//! `minesweeper/classic/dialogue.h`, because a tutorial program cannot include `minesweeper.h`.
//!
//! Each returns a result that is not negative, or says why the program must end and returns
//! [`ENDED`] or [`FAILED`].

use core::ffi::{c_char, c_int, c_long, c_uint, c_void};

use super::shape::{board_size, ms_dialogue_array, with_arrays};
use crate::classic::{self, Array, Arrays, Console, HIDDEN, Host, Options, SAFE, Stop, Stream};
use crate::ffi::glue::read;
use crate::grid::memory;
use crate::{Cell, Outcome, Pos};

/// The input has ended.
const ENDED: c_int = -1;
const FAILED: c_int = -2;

// What a move comes to, as in `minesweeper/classic.h`.
const INVALID: c_int = 0;
const OPENED: c_int = 1;
const LOST: c_int = 2;
const WON: c_int = 3;

/// The program's C library, and the `Options` that say how to speak to its player. Only the
/// header makes one, with no null function in it.
#[repr(C)]
pub struct ms_dialogue_host {
    style: c_int,
    read: unsafe extern "C" fn() -> c_int,
    unread: unsafe extern "C" fn(c_int),
    write: unsafe extern "C" fn(c_int, *const c_char, usize),
    flush: unsafe extern "C" fn() -> c_int,
    rand: unsafe extern "C" fn() -> c_int,
    seconds: unsafe extern "C" fn() -> c_uint,
}

impl Host for ms_dialogue_host {
    fn read(&self) -> Option<u8> {
        // SAFETY: the contract on callbacks.
        unsafe { (self.read)() }.try_into().ok()
    }

    fn unread(&self, byte: u8) {
        // SAFETY: the contract on callbacks.
        unsafe { (self.unread)(byte.into()) }
    }

    fn write(&self, stream: Stream, bytes: &[u8]) {
        let is_error = matches!(stream, Stream::Errors).into();
        // SAFETY: the contract on callbacks, and the pointer and the length are one slice's.
        unsafe { (self.write)(is_error, bytes.as_ptr().cast(), bytes.len()) }
    }

    fn flush(&self) -> bool {
        // SAFETY: the contract on callbacks.
        unsafe { (self.flush)() == 0 }
    }

    fn rand(&self) -> i32 {
        // SAFETY: the contract on callbacks.
        unsafe { (self.rand)() }
    }

    fn seconds(&self) -> u32 {
        // SAFETY: the contract on callbacks.
        unsafe { (self.seconds)() }
    }
}

/// The cells in play as the program gave them, and the size of `char` arrays, border included.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct ms_dialogue_shape {
    rows: c_int,
    columns: c_int,
    height: usize,
    width: usize,
}

impl ms_dialogue_shape {
    pub(super) fn of(self, array: *const c_void) -> ms_dialogue_array {
        let Self { rows, columns, height, width } = self;
        ms_dialogue_array { rows, columns, height, width, cell_size: 1, first_row: array }
    }
}

/// The frame round each function below. `options` are the program's.
fn serve<T: TryInto<c_int>>(
    host: ms_dialogue_host,
    options: c_int,
    body: impl FnOnce(Console<'_>) -> Result<T, Stop>,
) -> c_int {
    read(Some(&host), FAILED, |host| {
        let console = Console { host, options: Options(host.style) };
        let options = console.options.and(options).ok_or(Stop::UnknownOptions(options));
        match options.and_then(|options| body(Console { host, options })) {
            Ok(result) => result.try_into().unwrap_or(FAILED),
            Err(stop) => {
                console.report(stop);
                if stop == Stop::EndOfInput { ENDED } else { FAILED }
            }
        }
    })
}

/// Fills an array, border included.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ms_dialogue_array_fill(
    host: ms_dialogue_host,
    board: *mut c_void,
    shape: ms_dialogue_array,
    symbol: c_int,
) -> c_int {
    // SAFETY: the contract on arrays.
    serve(host, 0, |_| unsafe { shape.fill(board, symbol) }.map(|()| 0))
}

/// Prints an array.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ms_dialogue_array_print(
    host: ms_dialogue_host,
    board: *const c_void,
    shape: ms_dialogue_array,
) -> c_int {
    serve(host, 0, |console| {
        // SAFETY: the contract on arrays.
        console.print(&unsafe { shape.array(board) }?);
        Ok(0)
    })
}

/// Lays mines with the program's `rand`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ms_dialogue_array_lay(
    host: ms_dialogue_host,
    mines: *mut c_void,
    shape: ms_dialogue_array,
    mine_count: c_long,
) -> c_int {
    serve(host, 0, |console| {
        // SAFETY: the contract on arrays.
        let mines = unsafe { shape.array(mines) }?;
        let mine_count = classic::check_mine_count(mines.size(), mine_count)?;
        classic::lay(&mines, mine_count, &|| console.host.rand())?;
        Ok(0)
    })
}

/// The mines among a cell's neighbours. A cell off the board has none.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ms_dialogue_array_count(
    host: ms_dialogue_host,
    mines: *const c_void,
    shape: ms_dialogue_array,
    row: c_int,
    column: c_int,
) -> c_int {
    serve(host, 0, |_| {
        // SAFETY: the contract on arrays.
        let mines = unsafe { shape.array(mines) }?;
        Ok(classic::cell_at(mines.size(), row, column).map_or(0, |pos| classic::clue(&mines, pos)))
    })
}

/// Reveals a cell, and gives the number of cells opened.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ms_dialogue_array_open(
    host: ms_dialogue_host,
    mines: *const c_void,
    mines_shape: ms_dialogue_array,
    shown: *mut c_void,
    shown_shape: ms_dialogue_array,
    row: c_int,
    column: c_int,
    options: c_int,
) -> c_int {
    serve(host, options, |console| {
        let open = |arrays: Arrays<'_>| {
            let Some(pos) = classic::cell_at(arrays.size(), row, column) else { return Ok(0) };
            Ok(arrays.reveal(pos, console.options)?.1)
        };
        // SAFETY: the contract on arrays.
        unsafe { with_arrays((mines, mines_shape), (shown, shown_shape), open) }
    })
}

/// Plays one move, and tells what came of it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ms_dialogue_array_move(
    host: ms_dialogue_host,
    mines: *mut c_void,
    mines_shape: ms_dialogue_array,
    shown: *mut c_void,
    shown_shape: ms_dialogue_array,
    row: c_int,
    column: c_int,
    options: c_int,
) -> c_int {
    serve(host, options, |console| {
        let play = |arrays: Arrays<'_>| {
            let pos = classic::cell_at(arrays.size(), row, column);
            let is_playable =
                |&pos: &Pos| arrays.shown.cell(pos) == Cell::Hidden && !arrays.is_won();
            let Some(pos) = pos.filter(is_playable) else { return Ok(INVALID) };
            if classic::play_move(console, arrays, pos)? == Outcome::Lost {
                return Ok(LOST);
            }
            Ok(if arrays.is_won() { WON } else { OPENED })
        };
        // SAFETY: the contract on arrays.
        unsafe { with_arrays((mines, mines_shape), (shown, shown_shape), play) }
    })
}

/// Gives 1 if every safe cell is open, and otherwise 0.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ms_dialogue_array_won(
    host: ms_dialogue_host,
    mines: *const c_void,
    mines_shape: ms_dialogue_array,
    shown: *const c_void,
    shown_shape: ms_dialogue_array,
) -> c_int {
    // SAFETY: the contract on arrays.
    serve(host, 0, |_| unsafe {
        with_arrays((mines, mines_shape), (shown, shown_shape), |arrays| Ok(arrays.is_won()))
    })
}

/// Plays a game in the program's arrays, printing with `draw` if there is one. Gives 1 for a win,
/// and otherwise 0.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ms_dialogue_array_play(
    host: ms_dialogue_host,
    mines: *mut c_void,
    mines_shape: ms_dialogue_array,
    shown: *mut c_void,
    shown_shape: ms_dialogue_array,
    options: c_int,
    draw: Option<unsafe extern "C" fn(*mut c_void)>,
) -> c_int {
    serve(host, options, |console| {
        let play = |arrays: Arrays<'_>| {
            classic::play(console, arrays, &|| match draw {
                // SAFETY: the contract on callbacks. No reference into the array is held meanwhile.
                Some(draw) => unsafe { draw(shown) },
                None => console.print(arrays.shown),
            })
        };
        // SAFETY: the contract on arrays.
        unsafe { with_arrays((mines, mines_shape), (shown, shown_shape), play) }
    })
}

/// Like `ms_dialogue_array_play`, on arrays of its own, which it fills, lays and prints first.
#[unsafe(no_mangle)]
pub extern "C" fn ms_dialogue_game(
    host: ms_dialogue_host,
    shape: ms_dialogue_shape,
    mine_count: c_long,
    options: c_int,
) -> c_int {
    serve(host, options, |mut console| {
        console.options.0 |= Options::PRINT_FIRST.0;
        let mine_count =
            classic::check_mine_count(board_size(shape.rows, shape.columns)?, mine_count)?;
        let length = shape.height.saturating_mul(shape.width);
        let mut mines = memory::filled(SAFE, length)?;
        let mut shown = memory::filled(HIDDEN, length)?;
        let game = |arrays: Arrays<'_>| {
            classic::lay(arrays.mines, mine_count, &|| console.host.rand())?;
            classic::play(console, arrays, &|| console.print(arrays.shown))
        };
        let mines: *const c_void = mines.as_mut_ptr().cast();
        let shown: *const c_void = shown.as_mut_ptr().cast();
        // SAFETY: both vectors have the shape's length, and nothing else uses them meanwhile.
        unsafe { with_arrays((mines, shape.of(mines)), (shown, shape.of(shown)), game) }
    })
}

/// Prints a menu.
#[unsafe(no_mangle)]
pub extern "C" fn ms_dialogue_menu(host: ms_dialogue_host, play: c_int, quit: c_int) -> c_int {
    serve(host, 0, |console| classic::show_menu(console, play, quit).map(|()| 0))
}

/// Prints a menu and reads the choice. Gives 1 for `play` and 0 for `quit`.
#[unsafe(no_mangle)]
pub extern "C" fn ms_dialogue_choose(host: ms_dialogue_host, play: c_int, quit: c_int) -> c_int {
    serve(host, 0, |console| classic::choose(console, play, quit))
}
