//! Shapes of every kind, for tests that must hold on them all.

use minesweeper::{Grid, Pos, Shape, Size};

/// Squares and hexagons, wrapped where `size` allows it and not, each whole and with about a sixth
/// of its places as holes, which `seed` chooses. The plain shape comes first.
pub fn every_kind(size: Size, seed: u64) -> Vec<Shape> {
    let is_hole = |pos: &Pos| {
        let mixed = (seed ^ u64::from(pos.x << 16 | pos.y)).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        ((mixed ^ mixed >> 32).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 32).is_multiple_of(6)
    };
    let mut shapes = Vec::new();
    for &grid in Grid::ALL {
        for wraps in [false, true] {
            if let Ok(whole) = Shape::new(size).with_grid(grid).unwrap().with_wrap(wraps) {
                shapes.push(whole.clone());
                shapes.extend(whole.with_holes(size.cells().filter(is_hole)));
            }
        }
    }
    shapes
}
