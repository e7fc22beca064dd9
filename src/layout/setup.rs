//! The standard levels and the first-click rules.

use crate::grid::names::names;
use crate::grid::{Error, Pos, Shape, Size};

/// A standard size and mine count.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Level {
    /// 9x9 with 10 mines.
    Beginner,
    /// 8x8 with 10 mines, as in competitive play.
    Beginner8,
    /// 16x16 with 40 mines.
    Intermediate,
    /// 30x16 with 99 mines.
    Expert,
}

names!(Level, "level", {
    Beginner => "beginner",
    Beginner8 => "beginner8",
    Intermediate => "intermediate",
    Expert => "expert",
});

impl Level {
    /// The width and height.
    #[must_use]
    pub const fn size(self) -> Size {
        match self {
            Self::Beginner => const { Size::constant(9, 9) },
            Self::Beginner8 => const { Size::constant(8, 8) },
            Self::Intermediate => const { Size::constant(16, 16) },
            Self::Expert => const { Size::constant(30, 16) },
        }
    }

    /// The number of mines.
    #[must_use]
    pub const fn mine_count(self) -> u32 {
        match self {
            Self::Beginner | Self::Beginner8 => 10,
            Self::Intermediate => 40,
            Self::Expert => 99,
        }
    }
}

/// What dealing promises about the first cell that the player reveals.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum FirstClick {
    /// Nothing: it may be a mine.
    Any,
    /// It is not a mine.
    #[default]
    Safe,
    /// Neither it nor any neighbour is a mine, so it shows 0 and floods.
    Opening,
}

names!(FirstClick, "first-click rule", { Any => "any", Safe => "safe", Opening => "opening" });

impl FirstClick {
    /// The cells that stay free of mines. `start` is a cell.
    #[inline]
    pub(crate) fn protected(self, shape: &Shape, start: Pos) -> impl Iterator<Item = Pos> + Clone {
        let most = match self {
            Self::Any => 0,
            Self::Safe => 1,
            Self::Opening => usize::MAX,
        };
        core::iter::once(start).chain(shape.neighbours(start)).take(most)
    }

    /// The columns and the rows of those cells on a plain board.
    #[inline]
    pub(crate) fn rectangle(self, size: Size, start: Pos) -> [core::ops::Range<u32>; 2] {
        let around = |at: u32, end: u32| match self {
            Self::Any => at..at,
            Self::Safe => at..at + 1,
            Self::Opening => at.saturating_sub(1)..end.min(at + 2),
        };
        [around(start.x, size.width()), around(start.y, size.height())]
    }

    /// The number of cells that may take a mine. `start` is a cell.
    #[inline(always)]
    pub(crate) fn room(self, shape: &Shape, start: Pos) -> u32 {
        if !shape.is_plain() {
            return shape.cell_count() - self.protected(shape, start).count() as u32;
        }
        let [columns, rows] = self.rectangle(shape.size(), start);
        shape.cell_count() - (columns.len() * rows.len()) as u32
    }

    /// Returns the [room](Self::room), if `start` is a cell and the mines fit.
    #[inline(always)]
    pub(crate) fn check(self, shape: &Shape, mine_count: u32, start: Pos) -> Result<u32, Error> {
        shape.check_mine_count(mine_count)?;
        let room = self.room(shape, shape.check(start)?);
        if mine_count <= room {
            Ok(room)
        } else {
            Err(Error::NoRoomForOpening { mine_count, room, start })
        }
    }
}
