//! The outlines that the menu cuts a board to, at any size.

use minesweeper::{Error, Grid, Pos, Shape};

/// The radius of a ring's hole, and half the width of a cross's arms, as parts of the way from the
/// middle to the edge.
const RING_HOLE: f64 = 0.4;
const CROSS_ARM: f64 = 0.4;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Outline {
    Full,
    Disc,
    Ring,
    Diamond,
    Cross,
    /// The holes of a board that came from elsewhere, stretched to the size.
    Mask(Shape),
}

impl Outline {
    pub const BUILT_IN: [Self; 5] =
        [Self::Full, Self::Disc, Self::Ring, Self::Diamond, Self::Cross];

    /// The outline that has the holes of `shape`.
    pub fn of(shape: &Shape) -> Self {
        if shape.hole_count() == 0 {
            return Self::Full;
        }
        let built_in =
            Self::BUILT_IN.into_iter().find(|outline| outline.holes(shape).eq(shape.holes()));
        built_in.unwrap_or_else(|| Self::Mask(shape.clone()))
    }

    pub fn name(&self) -> &'static str {
        match self {
            Self::Full => "full",
            Self::Disc => "disc",
            Self::Ring => "ring",
            Self::Diamond => "diamond",
            Self::Cross => "cross",
            Self::Mask(_) => "mask",
        }
    }

    /// `shape` with a hole at each place outside the outline.
    pub fn cut(&self, shape: Shape) -> Result<Shape, Error> {
        if *self == Self::Full { Ok(shape) } else { shape.clone().with_holes(self.holes(&shape)) }
    }

    fn holes(&self, shape: &Shape) -> impl Iterator<Item = Pos> {
        shape.size().cells().filter(move |&pos| !self.covers(shape, pos))
    }

    fn covers(&self, shape: &Shape, pos: Pos) -> bool {
        let (across, down) = from_middle(shape, pos);
        let radius = (across * across + down * down).sqrt();
        match self {
            Self::Full => true,
            Self::Disc => radius <= 1.0,
            Self::Ring => (RING_HOLE..=1.0).contains(&radius),
            Self::Diamond => across + down <= 1.0,
            Self::Cross => across.min(down) <= CROSS_ARM,
            Self::Mask(mask) => {
                let x = pos.x * mask.size().width() / shape.size().width();
                let y = pos.y * mask.size().height() / shape.size().height();
                mask.contains((x, y))
            }
        }
    }
}

/// How far across and down a cell's centre is from the board's, where 1 is at the edge.
fn from_middle(shape: &Shape, pos: Pos) -> (f64, f64) {
    // In half cells, so that mirrored cells get the very same numbers.
    let part = |centre: u32, cells: u32| f64::from(centre.abs_diff(cells)) / f64::from(cells);
    let indent = if shape.grid() == Grid::Hex { pos.y % 2 } else { 0 };
    let across = part(2 * pos.x + 1 + indent, shape.size().width());
    let down = part(2 * pos.y + 1, shape.size().height());
    (across, down)
}
