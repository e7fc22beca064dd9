//! The formats of `generate --to`.

use std::io::Write;

use minesweeper::format::{self, Format, PuzzleFormat};
use minesweeper::{Position, Shape};

use crate::common::run::{Failure, Output};
use crate::common::series;
use crate::generate::deal::Deal;

#[derive(Clone, Copy)]
pub enum Target {
    Board(Format),
    Puzzle(PuzzleFormat),
    Id,
}

impl Target {
    pub fn all() -> &'static [Self] {
        let boards = Format::ALL.iter().copied().map(Self::Board);
        let puzzles = PuzzleFormat::ALL.iter().copied().map(Self::Puzzle);
        boards.chain(puzzles).chain([Self::Id]).collect::<Vec<_>>().leak()
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Board(format) => format.name(),
            Self::Puzzle(format) => format.name(),
            Self::Id => "id",
        }
    }

    /// Refuses boards that the format cannot hold, so that no search is wasted on them.
    pub fn check(self, shape: Shape, is_puzzle: bool, count: u64) -> Result<(), Failure> {
        match self {
            Self::Board(format) if is_puzzle != (format == Format::Position) => {
                return Err(self.misfit(is_puzzle));
            }
            Self::Board(format) => {
                series::check(format, count)?;
                format.check_shape(&shape)?;
            }
            Self::Puzzle(_) if !is_puzzle => return Err(self.misfit(is_puzzle)),
            Self::Puzzle(format) => {
                format::write_puzzle(Position::from_shape(shape, None)?.view(), format)?;
            }
            Self::Id => {}
        }
        Ok(())
    }

    /// Writes `deal`, ready for another unless it `is_last`.
    pub fn write(self, deal: &Deal, is_last: bool, out: &mut Output) -> Result<(), Failure> {
        match (self, deal) {
            (Self::Id, _) => writeln!(out, "{}", deal.id()?)?,
            (Self::Board(to), Deal::Layout { layout, start, .. }) => {
                series::write(out, &format::write_layout(layout, Some(*start), to)?, to, is_last)?;
            }
            (Self::Board(to), Deal::Puzzle(puzzle)) => {
                let position = format::write_position(puzzle.position()?.view())?;
                series::write(out, &position, to, is_last)?;
            }
            (Self::Puzzle(to), Deal::Puzzle(puzzle)) => {
                series::write_puzzle(out, puzzle.position()?.view(), to, is_last)?;
            }
            (Self::Puzzle(_), Deal::Layout { .. }) => return Err(self.misfit(false)),
        }
        Ok(())
    }

    fn misfit(self, is_puzzle: bool) -> Failure {
        let cause = if is_puzzle {
            "has no place for a puzzle's clues: use position, puzz-link, pzprv3 or id"
        } else {
            "holds clues and no mines, so it needs --puzzle"
        };
        format!("{} {cause}", self.name()).into()
    }
}
