//! The formats, and what reading one gives.

use crate::board::Position;
use crate::grid::names::names;
use crate::grid::{Error, Pos, Shape, Size};
use crate::layout::DynLayout;

/// A way to write a board down. The examples show one layout, 4 wide and 3 high.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Format {
    /// Rows of `*` (mine) and `.` (safe).
    Text,
    /// The programming-contest form of text: a line `ROWS COLUMNS` first, and `0 0` last.
    Contest,
    /// Minesweeper X's board file, as bytes. Sides up to 255.
    Mbf,
    /// The same bytes in hex: `04 03 00 02 00 00 03 02`.
    MbfHex,
    /// A PTTACG string, alone or in a URL: `?b=43&m=g08`. Sides up to 100.
    Pttacg,
    /// A game ID of Simon Tatham's Mines, masked so that a glance does not give the mines away.
    Tatham,
    /// The same game ID, not masked: `4x3:3,0,u801`.
    TathamPlain,
    /// What a player sees, not a layout: a line `WIDTHxHEIGHTxMINES`, then rows of `0` to `8`,
    /// `H` (hidden) and `F` (flag). A [pencil puzzle](PuzzleFormat) is read as one too.
    Position,
    /// Text with the numbers filled in, as in `*100`. They are checked when it is read.
    Numbered,
    /// Metasweeper's `.board` file. One that has a view is read as a [position](Self::Position).
    Board,
    /// A game to post on Discord: an emoji for each cell, between spoiler marks as in `||💣||`,
    /// but for the cells that the start opens. Text without a spoiler is [numbered](Self::Numbered).
    Discord,
    /// The same for Reddit: `>!💣!<`.
    Reddit,
}

names!(Format, "format", {
    Text => "text",
    Contest => "contest",
    Mbf => "mbf",
    MbfHex => "mbf-hex",
    Pttacg => "pttacg",
    Tatham => "tatham",
    TathamPlain => "tatham-plain",
    Position => "position",
    Numbered => "numbered",
    Board => "board",
    Discord => "discord",
    Reddit => "reddit",
});

/// A way to write a position as a pencil puzzle: clues, and no total. Both are those of pzprjs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum PuzzleFormat {
    /// A URL: `https://puzz.link/p?mines/3/2/1i2g`.
    PuzzLink,
    /// A file that begins with the lines `pzprv3` and `mines`. It also holds flags.
    Pzprv3,
}

names!(PuzzleFormat, "puzzle format", { PuzzLink => "puzz-link", Pzprv3 => "pzprv3" });

impl Format {
    /// Whether the format has a place for a start cell.
    #[must_use]
    pub const fn holds_start(self) -> bool {
        matches!(self, Self::Tatham | Self::TathamPlain)
    }

    /// The same for all forms of one format.
    pub(super) const fn family(self) -> Self {
        match self {
            Self::Contest | Self::Numbered | Self::Discord | Self::Reddit => Self::Text,
            Self::TathamPlain => Self::Tatham,
            Self::Text
            | Self::Mbf
            | Self::MbfHex
            | Self::Pttacg
            | Self::Tatham
            | Self::Board
            | Self::Position => self,
        }
    }
}

/// One board that was read: a position if its format is [`Format::Position`], or else a layout.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Document {
    format: Format,
    board: Content,
    start: Option<Pos>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum Content {
    Layout(DynLayout),
    Position(Position),
}

impl Document {
    pub(super) fn of_layout(format: Format, layout: DynLayout, start: Option<Pos>) -> Self {
        Self { format, board: Content::Layout(layout), start }
    }

    pub(super) fn of_position(position: Position) -> Self {
        Self { format: Format::Position, board: Content::Position(position), start: None }
    }

    /// Takes `start` if this is text, which has no place of its own for one, and it is on the board.
    pub(super) fn with_start(self, start: Option<Pos>) -> Self {
        let fits =
            |&start: &Pos| self.format.family() == Format::Text && self.shape().contains(start);
        Self { start: start.filter(fits).or(self.start), ..self }
    }

    /// Gives a numbered layout the `format` that it had before its spoiler marks were removed.
    pub(super) fn with_numbered_format(self, format: Format) -> Self {
        if self.format == Format::Numbered { Self { format, ..self } } else { self }
    }

    /// Sets or drops the total of a position.
    pub(super) fn set_mine_total(&mut self, mine_total: Option<u32>) -> Result<(), Error> {
        match &mut self.board {
            Content::Layout(_) => Ok(()),
            Content::Position(position) => position.set_mine_total(mine_total),
        }
    }

    pub(super) fn shape(&self) -> &Shape {
        match &self.board {
            Content::Layout(layout) => layout.shape(),
            Content::Position(position) => position.view().shape(),
        }
    }

    pub(super) fn size(&self) -> Size {
        self.shape().size()
    }

    pub(super) fn mine_count(&self) -> u32 {
        match &self.board {
            Content::Layout(layout) => layout.mine_count(),
            Content::Position(position) => position.view().mine_count(),
        }
    }

    /// The format that it was written in.
    #[must_use]
    pub fn format(&self) -> Format {
        self.format
    }

    /// The mines, unless this is a position.
    #[must_use]
    pub fn layout(&self) -> Option<&DynLayout> {
        if let Content::Layout(layout) = &self.board { Some(layout) } else { None }
    }

    /// The cell to reveal first, if the input names one. It is on the board, but may be a mine.
    #[must_use]
    pub fn start(&self) -> Option<Pos> {
        self.start
    }

    /// The position, unless this is a layout.
    #[must_use]
    pub fn position(&self) -> Option<&Position> {
        if let Content::Position(position) = &self.board { Some(position) } else { None }
    }

    /// Like [`layout`](Self::layout), by value.
    #[must_use]
    pub fn into_layout(self) -> Option<DynLayout> {
        if let Content::Layout(layout) = self.board { Some(layout) } else { None }
    }

    /// Like [`position`](Self::position), by value.
    #[must_use]
    pub fn into_position(self) -> Option<Position> {
        if let Content::Position(position) = self.board { Some(position) } else { None }
    }
}
