//! Writing a layout or a position.

use alloc::vec::Vec;

use super::document::{Format, PuzzleFormat};
use super::error::WriteError;
use super::kinds::{
    board_file, chat, contest, grid, headed, mbf, pencil, position, pttacg, tatham,
};
use crate::board::View;
use crate::grid::{Error, Grid, Pos, Shape, Size, Storage};
use crate::layout::LayoutOf;

impl Format {
    /// Whether the format can hold a board of this size, for asking before there is a board.
    ///
    /// # Errors
    /// If a side is past the format's limit.
    pub fn check_size(self, size: Size) -> Result<(), WriteError> {
        let max_side = match self {
            Self::Mbf | Self::MbfHex => mbf::MAX_SIDE,
            Self::Pttacg => pttacg::MAX_SIDE,
            Self::Text
            | Self::Contest
            | Self::Numbered
            | Self::Tatham
            | Self::TathamPlain
            | Self::Board
            | Self::Discord
            | Self::Reddit
            | Self::Position => Size::MAX_SIDE,
        };
        if size.width().max(size.height()) > max_side {
            return Err(WriteError::TooLarge { format: self, max_side, size });
        }
        Ok(())
    }

    /// Like [`check_size`](Self::check_size), for any shape.
    ///
    /// # Errors
    /// Also if the shape is not plain, unless the format is text, numbered or a position.
    pub fn check_shape(self, shape: &Shape) -> Result<(), WriteError> {
        if !matches!(self, Self::Text | Self::Numbered | Self::Position) {
            shape.check_plain(self.name())?;
        }
        self.check_size(shape.size())
    }
}

/// The layout as the contents of a file. Every format but [`Format::Mbf`] is text that ends with a
/// newline: UTF-8 for chat, and otherwise ASCII. Chat shows what a safe `start` opens. Other formats
/// leave it out unless they [hold one](Format::holds_start). Text and numbered text have a header line
/// if the shape is not plain.
///
/// # Errors
/// If the format [cannot hold the shape](Format::check_shape) or is [`Format::Position`], `start` is
/// no cell, or memory runs out.
pub fn write_layout<S: Storage>(
    layout: &LayoutOf<S>,
    start: Option<Pos>,
    format: Format,
) -> Result<Vec<u8>, WriteError> {
    let start = start.map(|start| layout.shape().check(start)).transpose()?;
    format.check_shape(layout.shape())?;
    Ok(match format {
        Format::Text => grid::write_plain(layout),
        Format::Numbered => grid::write_numbered(layout),
        Format::Contest => contest::write(layout),
        Format::Mbf => mbf::write(layout),
        Format::MbfHex => mbf::write_hex(layout),
        Format::Pttacg => pttacg::write(layout),
        Format::Tatham | Format::TathamPlain => {
            tatham::write(layout, start, format == Format::Tatham)
        }
        Format::Board => board_file::write(layout),
        Format::Discord => chat::write(layout, start, &chat::DISCORD),
        Format::Reddit => chat::write(layout, start, &chat::REDDIT),
        Format::Position => return Err(WriteError::NotForLayouts { format }),
    }?)
}

/// What `view` shows, as [position text](Format::Position): ASCII that ends with a newline.
/// The format has no question marks and no mines, so those cells are written as hidden. With a shape
/// that is not plain, hits in a game with several lives, or no total, it has a header of our own.
///
/// ```
/// use minesweeper::{Board, format};
///
/// let mut board = Board::<4, 3>::from_mines([(0, 0), (3, 2)])?;
/// board.reveal((3, 0))?;
/// assert_eq!(format::write_position(board.view())?, b"4x3x2\n\
///                                                     H100\n\
///                                                     H111\n\
///                                                     HHHH\n");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
/// If memory runs out.
pub fn write_position(view: View<'_>) -> Result<Vec<u8>, WriteError> {
    Ok(position::write(view)?)
}

/// The clues of `view` as a pencil puzzle: ASCII that ends with a newline. The total is left out,
/// and a hole becomes a `?` clue.
///
/// ```
/// use minesweeper::format::{self, PuzzleFormat};
///
/// let position = format::read("3x2x2\n1HH\nH2H")?.into_position().ok_or("a layout")?;
/// let link = format::write_puzzle(position.view(), PuzzleFormat::PuzzLink)?;
/// assert_eq!(link, b"https://puzz.link/p?mines/3/2/1i2g\n");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
/// If the cells are not squares, the edges are wrapped, a mine was hit, or memory runs out.
pub fn write_puzzle(view: View<'_>, format: PuzzleFormat) -> Result<Vec<u8>, WriteError> {
    if view.shape().grid() != Grid::Square || view.shape().wraps() {
        return Err(Error::NotPlain { what: format.name() }.into());
    } else if headed::has_hits(view) {
        return Err(WriteError::HasHits);
    }
    Ok(match format {
        PuzzleFormat::PuzzLink => pencil::write_link(view),
        PuzzleFormat::Pzprv3 => pencil::write_file(view),
    }?)
}
