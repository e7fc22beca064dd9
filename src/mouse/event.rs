//! What the player does with the mouse, where and when.

use crate::grid::{Grid, Pos, Shape, Size};

/// The side of a cell in pixels, in this crate's own games and in most replay files.
pub const CELL_SIZE: u32 = 16;

/// What the player did. The numbers are the [codes](Self::code).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[repr(u8)]
pub enum Input {
    /// Moved the pointer.
    Move = 1,
    /// Pressed the left button.
    LeftDown = 2,
    /// Released the left button.
    LeftUp = 3,
    /// Pressed the right button.
    RightDown = 4,
    /// Released the right button.
    RightUp = 5,
    /// Pressed the middle button.
    MiddleDown = 6,
    /// Released the middle button.
    MiddleUp = 7,
    /// Marked a cell before the recording began, so that its clicks are not known.
    PresetFlag = 8,
    /// Pressed whichever of the left and right buttons was still up.
    BothDown = 9,
    /// Pressed the left button with Shift held, which chords on the release.
    ShiftLeftDown = 10,
    /// Switched question marks on or off. Its position means nothing.
    SwitchMarks = 11,
}

impl Input {
    /// The number that stands for this input in saves and in C.
    #[must_use]
    pub const fn code(self) -> u8 {
        self as u8
    }

    /// The input that has this [`code`](Self::code), if one does.
    #[inline]
    #[must_use]
    pub const fn from_code(code: u8) -> Option<Self> {
        Some(match code {
            1 => Self::Move,
            2 => Self::LeftDown,
            3 => Self::LeftUp,
            4 => Self::RightDown,
            5 => Self::RightUp,
            6 => Self::MiddleDown,
            7 => Self::MiddleUp,
            8 => Self::PresetFlag,
            9 => Self::BothDown,
            10 => Self::ShiftLeftDown,
            11 => Self::SwitchMarks,
            _ => return None,
        })
    }
}

/// A place in pixels from the board's top left corner. It can lie off the board.
///
/// ```
/// use minesweeper::mouse::{CELL_SIZE, Point};
/// use minesweeper::{Grid, Pos, Shape, Size};
///
/// let size = Size::new(9, 9)?;
/// assert_eq!(Point::new(47, 0).cell(size, CELL_SIZE), Some(Pos::new(2, 0)));
/// assert_eq!(Point::new(47, -1).cell(size, CELL_SIZE), None);
/// assert_eq!(Point::from(Pos::new(2, 0)), Point::new(40, 8));
/// # Ok::<(), minesweeper::Error>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Point {
    /// Pixels from the left edge.
    pub x: i32,
    /// Pixels from the top edge.
    pub y: i32,
}

impl Point {
    /// A point that is on no board.
    pub const OFF_BOARD: Self = Self::new(-1, -1);

    /// The point `x` pixels right of the corner and `y` below it.
    #[must_use]
    pub const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }

    /// The cell under this point, if there is one, when a cell's side is `cell_size` pixels.
    #[inline]
    #[must_use]
    pub fn cell(self, size: Size, cell_size: u32) -> Option<Pos> {
        let index = |pixels: i32| u32::try_from(pixels).ok()?.checked_div(cell_size);
        Some(Pos::new(index(self.x)?, index(self.y)?)).filter(|&pos| size.contains(pos))
    }

    /// Like [`cell`](Self::cell), on any shape. No cell is under a hole. Hexagons lie like bricks:
    /// odd rows are half a cell, rounded down, to the right.
    #[inline]
    #[must_use]
    pub fn cell_of(self, shape: &Shape, cell_size: u32) -> Option<Pos> {
        let row = u32::try_from(self.y).ok()?.checked_div(cell_size)?;
        let indent = match shape.grid() {
            Grid::Square => 0,
            Grid::Hex => row % 2 * (cell_size / 2),
        };
        let unshifted = Self::new(self.x.checked_sub_unsigned(indent)?, self.y);
        unshifted.cell(shape.size(), cell_size).filter(|&pos| shape.contains(pos))
    }
}

/// The cell's centre at [`CELL_SIZE`], for a screen that knows cells and no pixels. In an odd row
/// of hexagons, this point is on the cell's left edge.
impl From<Pos> for Point {
    fn from(pos: Pos) -> Self {
        let centre = |index: u32| (index.min(Size::MAX_SIDE) * CELL_SIZE + CELL_SIZE / 2) as i32;
        Self::new(centre(pos.x), centre(pos.y))
    }
}

/// An input with its time and place, as a game or a replay file records it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Event {
    /// When, in milliseconds.
    pub time_ms: u64,
    /// What the player did.
    pub input: Input,
    /// Where the pointer was.
    pub point: Point,
}

impl Event {
    /// An event with these fields.
    #[must_use]
    pub const fn new(time_ms: u64, input: Input, point: Point) -> Self {
        Self { time_ms, input, point }
    }
}
