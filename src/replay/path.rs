//! How far the pointer goes on the board.

use crate::grid::Size;
use crate::mouse::{Event, Input, Point};

/// The straight lines between the points so far. Those off the board are left out.
#[derive(Clone, Copy, Debug)]
pub(super) struct Path {
    /// The board's sides in pixels.
    width: u64,
    height: u64,
    end: Option<Point>,
    pixels: f64,
}

impl Path {
    pub(super) fn new(size: Size, cell_size: u32) -> Self {
        let side = |cells: u32| u64::from(cells) * u64::from(cell_size);
        Self { width: side(size.width()), height: side(size.height()), end: None, pixels: 0.0 }
    }

    pub(super) fn pixels(&self) -> f64 {
        self.pixels
    }

    #[inline(always)]
    pub(super) fn extend(&mut self, to: Point) {
        if self.is_on_board(to)
            && let Some(from) = self.end.replace(to)
        {
            self.pixels += distance(from, to);
        }
    }

    /// The quick way to [`extend`](Self::extend) the path by the first of `events`, for as long as
    /// they only move the pointer on the board. Hands each to `visit`, and tells how many they are.
    /// The loop is kept so small because nearly all events pass through it.
    #[inline(always)]
    pub(super) fn follow(
        &mut self,
        events: &mut [Event],
        mut visit: impl FnMut(&mut Event),
    ) -> usize {
        let Some(mut end) = self.end else { return 0 };
        let mut pixels = self.pixels;
        let mut count = 0;
        for event in events {
            if event.input != Input::Move || !self.is_on_board(event.point) {
                break;
            }
            pixels += distance(end, event.point);
            end = event.point;
            visit(event);
            count += 1;
        }
        self.end = Some(end);
        self.pixels = pixels;
        count
    }

    #[inline(always)]
    fn is_on_board(&self, point: Point) -> bool {
        // A negative number becomes one that is past any side.
        (point.x as u64) < self.width && (point.y as u64) < self.height
    }
}

/// Most steps are short, and looking a root up is quicker than working it out. Neither point may be
/// negative, so that the square fits.
#[inline(always)]
fn distance(from: Point, to: Point) -> f64 {
    let across = i64::from(from.x) - i64::from(to.x);
    let down = i64::from(from.y) - i64::from(to.y);
    let square = (across * across + down * down) as u64;
    if square < ROOTS.len() as u64 {
        return ROOTS[square as usize];
    }
    rarely();
    let [across, down] = [across as f64, down as f64];
    libm::sqrt(across * across + down * down)
}

/// Tells the compiler to favour the other branch.
#[cold]
fn rarely() {}

/// Square roots. A constant cannot call `sqrt`, so they are found in fixed point.
static ROOTS: [f64; 256] = {
    const FRACTION_BITS: u32 = 60;
    let mut roots = [0.0; 256];
    let mut square = 1;
    while square < roots.len() {
        // The lowest bit stands for the digits that are cut off, so that the float rounds right.
        let root = ((square as u128) << (2 * FRACTION_BITS)).isqrt() | 1;
        roots[square] = root as f64 / (1_u64 << FRACTION_BITS) as f64;
        square += 1;
    }
    roots
};

#[cfg(test)]
mod tests {
    #[test]
    fn the_table_has_the_very_roots_that_sqrt_gives() {
        for (square, root) in super::ROOTS.iter().enumerate() {
            assert_eq!(root.to_bits(), libm::sqrt(square as f64).to_bits(), "{square}");
        }
    }
}
