//! The mouse
//!
//! Send a game every press, release and move, and it makes the moves of the classic game: a flag
//! goes down on the press, a cell opens on the release, and the first release of two buttons
//! chords. Scale your pixels so that a cell is MS_CELL_SIZE wide. Hexagons lie like bricks, with
//! odd rows half a cell to the right. A hole is off the board.
//!
//! ```c
//! ms_game_mouse(game, MS_INPUT_LEFT_DOWN, x, y, now_ms, NULL, NULL, &error);
//! ```

use super::game::ms_game;
use crate::ffi::board::grid::ms_pos;
use crate::ffi::board::moves::ms_outcome;
use crate::ffi::error::{ms_error, ms_status};
use crate::ffi::glue::{Buffer, Code, Out, call, enumeration, give, need, put, put_some, read};
use crate::mouse::{CELL_SIZE, Clicks, Input, Point};

/// The side of a cell in pixels, as a game's mouse counts them.
pub const MS_CELL_SIZE: i32 = 16;
const _: () = assert!(MS_CELL_SIZE as u32 == CELL_SIZE);

/// What the player did with the mouse.
#[derive(Clone, Copy)]
#[repr(i32)]
pub enum ms_input {
    /// Moved the pointer.
    MS_INPUT_MOVE = 1,
    MS_INPUT_LEFT_DOWN = 2,
    MS_INPUT_LEFT_UP = 3,
    MS_INPUT_RIGHT_DOWN = 4,
    MS_INPUT_RIGHT_UP = 5,
    MS_INPUT_MIDDLE_DOWN = 6,
    MS_INPUT_MIDDLE_UP = 7,
    /// Marked a cell before a recording began, so that its clicks are not known.
    MS_INPUT_PRESET_FLAG = 8,
    /// Pressed whichever of the left and right buttons was still up.
    MS_INPUT_BOTH_DOWN = 9,
    /// Pressed the left button with Shift held, which chords on the release.
    MS_INPUT_SHIFT_LEFT_DOWN = 10,
    /// Switched question marks on or off. Its position means nothing.
    MS_INPUT_SWITCH_MARKS = 11,
}

enumeration!(ms_input = Input {
    MS_INPUT_MOVE = Move,
    MS_INPUT_LEFT_DOWN = LeftDown,
    MS_INPUT_LEFT_UP = LeftUp,
    MS_INPUT_RIGHT_DOWN = RightDown,
    MS_INPUT_RIGHT_UP = RightUp,
    MS_INPUT_MIDDLE_DOWN = MiddleDown,
    MS_INPUT_MIDDLE_UP = MiddleUp,
    MS_INPUT_PRESET_FLAG = PresetFlag,
    MS_INPUT_BOTH_DOWN = BothDown,
    MS_INPUT_SHIFT_LEFT_DOWN = ShiftLeftDown,
    MS_INPUT_SWITCH_MARKS = SwitchMarks,
});

/// A place in pixels from the board's top left corner. It can lie off the board.
#[derive(Clone, Copy, Default)]
#[repr(C)]
pub struct ms_point {
    pub x: i32,
    pub y: i32,
}

impl From<Point> for ms_point {
    fn from(Point { x, y }: Point) -> Self {
        Self { x, y }
    }
}

/// Clicks, counted as the ranking sites count them: also those that did nothing, but none that
/// came before the board was last blank.
#[repr(C)]
pub struct ms_clicks {
    /// Releases of the left button alone.
    pub left: u64,
    /// Presses of the right button alone.
    pub right: u64,
    /// Chords on the board.
    pub double_clicks: u64,
    pub reserved: [u32; 6],
}

impl From<Clicks> for ms_clicks {
    fn from(Clicks { left, right, double }: Clicks) -> Self {
        Self { left, right, double_clicks: double, reserved: [0; 6] }
    }
}

/// Takes an input at the pixel (x, y), records it, and plays the move that it makes. `moved`
/// (optional) tells whether it made one, and if so `outcome` (optional) gets what that did. Once
/// the game is over, inputs are dropped.
#[unsafe(no_mangle)]
pub extern "C" fn ms_game_mouse(
    game: Option<&mut ms_game>,
    input: Code<ms_input>,
    x: i32,
    y: i32,
    now_ms: u64,
    moved: Out<bool>,
    outcome: Out<ms_outcome>,
    error: Out<ms_error>,
) -> ms_status {
    call(error, || {
        need!(game);
        put(moved, put_some(outcome, game.mouse(input.get()?, Point::new(x, y), now_ms)?));
        Ok(())
    })
}

/// Puts every button up without a move. Call it when releases may have been missed: on losing the
/// focus, and after loading a game.
#[unsafe(no_mangle)]
pub extern "C" fn ms_game_cancel_mouse(game: Option<&mut ms_game>, now_ms: u64) {
    read(game, (), |game| game.cancel_mouse(now_ms));
}

/// Lists the cells to draw as pressed. There are at most nine.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ms_game_pressed_cells(
    game: Option<&ms_game>,
    buffer: *mut ms_pos,
    capacity: usize,
    needed: Out<usize>,
    error: Out<ms_error>,
) -> ms_status {
    call(error, || {
        need!(game);
        // SAFETY: the contract on buffers.
        unsafe { Buffer::new(buffer, capacity, needed) }.list(game.pressed_cells())
    })
}

/// The clicks that the mouse has made.
#[unsafe(no_mangle)]
pub extern "C" fn ms_game_mouse_clicks(
    game: Option<&ms_game>,
    clicks: Out<ms_clicks>,
    error: Out<ms_error>,
) -> ms_status {
    give(clicks, "clicks", error, || {
        need!(game);
        Ok(game.mouse_state().clicks().into())
    })
}
