//! Cells and states

use core::ffi::c_char;

use crate::ffi::glue::{Code, enumeration, name_of};
use crate::{Cell, Mark, Shape, State};

/// What a cell shows. The values 0 to 8 are an open cell and its clue: the neighbouring mines.
#[allow(dead_code, reason = "Rust handles cells as the bytes that `Cell::code` gives")]
#[repr(u8)]
pub enum ms_cell {
    /// Not open and not marked.
    MS_CELL_HIDDEN = 9,
    /// Flagged, as every mine is once the game is won.
    MS_CELL_FLAG = 10,
    /// Marked with a question mark.
    MS_CELL_QUESTION = 11,
    /// After a loss, a mine that was not flagged.
    MS_CELL_MINE = 12,
    /// A mine that was revealed, and cost a life.
    MS_CELL_EXPLODED = 13,
    /// After a loss, a flag on a safe cell.
    MS_CELL_WRONG_FLAG = 14,
    /// A hole in the board's shape.
    MS_CELL_HOLE = 15,
    /// There is no such cell.
    MS_CELL_NONE = 255,
}

const _: () = assert!(ms_cell::MS_CELL_HOLE as u8 == Cell::HOLE_CODE);

/// An `ms_cell`, clues included. The header shows it under that name.
pub(crate) type CellCode = u8;

/// What the player has put on a cell that is not open.
#[derive(Clone, Copy)]
#[repr(i32)]
pub enum ms_mark {
    /// Nothing.
    MS_MARK_NONE = 0,
    /// A flag. It counts as a mine found, and keeps the cell from being revealed.
    MS_MARK_FLAG = 1,
    /// A question mark. It is only a note: no rule heeds it.
    MS_MARK_QUESTION = 2,
}

enumeration!(ms_mark = Mark {
    MS_MARK_NONE = None,
    MS_MARK_FLAG = Flag,
    MS_MARK_QUESTION = Question,
});

/// How far a game has come.
#[derive(Clone, Copy)]
#[repr(i32)]
pub enum ms_state {
    /// The mines are not placed yet; the first reveal places them. Marks already work.
    MS_STATE_UNDEALT = 0,
    /// The mines are placed and the game goes on.
    MS_STATE_PLAYING = 1,
    /// Every safe cell is open.
    MS_STATE_WON = 2,
    /// A mine took the last life.
    MS_STATE_LOST = 3,
}

enumeration!(ms_state = State {
    MS_STATE_UNDEALT = Undealt,
    MS_STATE_PLAYING = Playing,
    MS_STATE_WON = Won,
    MS_STATE_LOST = Lost,
});

/// The character for a cell: its digit, or one of "HF?*X!#" in the order above. Otherwise 0.
#[unsafe(no_mangle)]
pub extern "C" fn ms_cell_symbol(cell: CellCode) -> c_char {
    if cell == Cell::HOLE_CODE {
        return Shape::HOLE_SYMBOL as c_char;
    }
    Cell::from_code(cell).map_or(0, |cell| cell.symbol() as c_char)
}

/// Whether the state is won or lost.
#[unsafe(no_mangle)]
pub extern "C" fn ms_state_is_over(state: Code<ms_state>) -> bool {
    state.get().is_ok_and(State::is_over)
}

/// A state's name, such as "won", or NULL if there is no such state. The string is static.
#[unsafe(no_mangle)]
pub extern "C" fn ms_state_name(state: Code<ms_state>) -> *const c_char {
    name_of!(state: State)
}

/// A mark's name, such as "flag", or NULL if there is no such mark. The string is static.
#[unsafe(no_mangle)]
pub extern "C" fn ms_mark_name(mark: Code<ms_mark>) -> *const c_char {
    name_of!(mark: Mark)
}
