//! What can go wrong in the core.

use core::fmt;

use super::names::OneOf;
use super::shape::SHORTEST_WRAPPED_SIDE;
use super::{Pos, Size};

/// Why a size, a layout, a board or a move was refused. Whatever refused it is left as it was.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// A cell lies outside the board.
    #[error("cell {pos} is off the {size} board")]
    OffBoard {
        /// The cell.
        pos: Pos,
        /// The board's size.
        size: Size,
    },
    /// A width or a height is 0.
    #[error("a {width}x{height} board has no cells; each side must be at least 1")]
    EmptySize {
        /// The width asked for.
        width: u32,
        /// The height asked for.
        height: u32,
    },
    /// A side is above [`Size::MAX_SIDE`].
    #[error("a {width}x{height} board is past the limit of {max} cells a side", max = Size::MAX_SIDE)]
    SideTooLong {
        /// The width asked for.
        width: u32,
        /// The height asked for.
        height: u32,
    },
    /// There are more than [`Size::MAX_CELLS`] cells.
    #[error("a {width}x{height} board is past the limit of {max} cells", max = Size::MAX_CELLS)]
    TooManyCells {
        /// The width asked for.
        width: u32,
        /// The height asked for.
        height: u32,
    },
    /// The mines would leave no safe cell.
    #[error("{mine_count} mines do not fit: a {size} board holds at most {max}", max = size.cell_count() - 1)]
    TooManyMines {
        /// The mines asked for.
        mine_count: u32,
        /// The board's size.
        size: Size,
    },
    /// The mines do not fit outside the opening round the first click.
    #[error("{mine_count} mines do not fit round an opening at {start}: there is room for {room}")]
    NoRoomForOpening {
        /// The mines asked for.
        mine_count: u32,
        /// The cells outside the opening.
        room: u32,
        /// The first click.
        start: Pos,
    },
    /// A list of mines names a cell twice.
    #[error("the mine at {pos} is listed twice")]
    DuplicateMine {
        /// The cell.
        pos: Pos,
    },
    /// The caller's random generator keeps naming cells that cannot take a mine.
    #[error("the random generator is stuck: it keeps choosing cells that cannot take a mine")]
    StuckGenerator,
    /// A layout has another size than the board or layout that it is for.
    #[error("a {found} layout does not fit a {expected} board")]
    SizeMismatch {
        /// The size needed.
        expected: Size,
        /// The size given.
        found: Size,
    },
    /// The board already has its mines.
    #[error("the board is already dealt")]
    AlreadyDealt,
    /// A slice is too short for the board.
    #[error("the buffer holds {given} items and the board needs {needed}")]
    BufferTooSmall {
        /// The length needed.
        needed: usize,
        /// The length given.
        given: usize,
    },
    /// A position was given a clue above 8, or a cell that shows a mine or a wrong flag.
    #[error("cell {pos} of a position must be hidden, marked, or open with a clue from 0 to 8")]
    InvalidCell {
        /// The cell.
        pos: Pos,
    },
    /// The allocator refused a request.
    #[error("out of memory: {bytes} bytes could not be allocated")]
    OutOfMemory {
        /// The size of the request.
        bytes: usize,
    },
    /// The operating system gave no random bytes.
    #[error("the operating system could not supply a random seed")]
    NoOsSeed,
    /// An input asks for more than the [`Limits`](super::Limits) allow: the caller's, or the default.
    #[error(fmt = over_limit)]
    OverLimit {
        /// What there are too many of: `"cells"`, `"moves"` or `"steps"`.
        what: &'static str,
        /// How many the input asks for. Of steps it is only known that they exceed the limit.
        value: u64,
        /// How many the caller allows.
        limit: u64,
    },
    /// A text is none of the names that a type has.
    #[error("unknown {what}: expected {}", OneOf(choices))]
    UnknownName {
        /// What was to be named, such as `"level"`.
        what: &'static str,
        /// The names.
        choices: &'static [&'static str],
    },
    /// A text is not in the notation that a type has.
    #[error("not a {what}: write it like {example}")]
    BadNotation {
        /// What was to be written, such as `"size"`.
        what: &'static str,
        /// A text in that notation.
        example: &'static str,
    },
    /// A place is a hole in the board's [`Shape`](super::Shape).
    #[error("{pos} is a hole, not a cell")]
    Hole {
        /// The place.
        pos: Pos,
    },
    /// A mask is empty, or all holes.
    #[error("the mask leaves no cell")]
    NoCells,
    /// A mask's rows differ in length.
    #[error(
        "the mask is ragged: row {row} is {found} wide, and the first row {expected}; \
         blanks do not count, so write # for a hole"
    )]
    RaggedMask {
        /// The first row that differs, counted from 1.
        row: u32,
        /// The first row's length.
        expected: u32,
        /// That row's length.
        found: u32,
    },
    /// A mask has a symbol that is neither a cell nor a hole.
    #[error("the mask has {symbol:?} at {pos}; write . for a cell and # for a hole")]
    BadMaskSymbol {
        /// Where it is.
        pos: Pos,
        /// The symbol.
        symbol: char,
    },
    /// A side is too short for its edges to be joined.
    #[error("a {size} board cannot wrap: each side must be at least {SHORTEST_WRAPPED_SIDE}")]
    TooSmallToWrap {
        /// The board's size.
        size: Size,
    },
    /// The first and the last row of hexagons are not offset, and so cannot be joined.
    #[error("a {size} board of hexagons cannot wrap: its height must be even")]
    OddWrappedHex {
        /// The board's size.
        size: Size,
    },
    /// The mines would leave no safe cell on a board with holes.
    #[error(
        "{mine_count} mines do not fit: the mask leaves {cell_count} cells, and one must be safe"
    )]
    TooManyMinesForMask {
        /// The mines asked for.
        mine_count: u32,
        /// The cells that are no holes.
        cell_count: u32,
    },
    /// A layout has the size of the board or layout that it is for, but not its shape.
    #[error("the layout has another shape than the board: its grid, wrapping or holes differ")]
    ShapeMismatch,
    /// A format or a statistic was asked of a shape that it does not cover.
    #[error("{what} is defined only for the plain grid: squares, with no wrapping and no holes")]
    NotPlain {
        /// The format or the statistic.
        what: &'static str,
    },
    /// Something that needs the number of mines was asked of a position without one.
    #[error("{what} needs the number of mines, and the position has none")]
    NoMineCount {
        /// What was asked.
        what: &'static str,
    },
    /// The lives would be none, or no more than the mines that are hit already.
    #[error("{lives} lives leave none to play with")]
    TooFewLives {
        /// The lives asked for.
        lives: u32,
    },
    /// A cell that was to be open from the start holds a mine.
    #[error("the given cell {pos} is a mine")]
    GivenIsMine {
        /// The cell.
        pos: Pos,
    },
    /// Cells were to be given on a board whose mines are not placed, or whose game is over.
    #[error("cells can be given only on a board that is dealt and still in play")]
    NotInPlay,
}

fn over_limit(what: &&str, value: &u64, limit: &u64, f: &mut fmt::Formatter<'_>) -> fmt::Result {
    match *what {
        // Nobody knows how many steps it would have taken.
        "steps" => write!(f, "the search is past the limit of {limit} steps")?,
        _ => write!(f, "{value} {what} are past the limit of {limit}")?,
    }
    if matches!(*what, "cells" | "moves" | "steps") {
        write!(f, "; to allow more, raise the limit on {what}")?;
    }
    Ok(())
}
