//! A level, fitted to a shape that it was not made for.

use minesweeper::{Error, Grid, Level, Shape, Size};

/// The level's size, with one more row if its hexagons need that to wrap.
pub fn size(level: Level, grid: Grid, wraps: bool) -> Result<Size, Error> {
    let usual = level.size();
    let rows_in_step = if wraps && grid == Grid::Hex { 2 } else { 1 };
    Size::new(usual.width(), usual.height().next_multiple_of(rows_in_step))
}

/// The mines that give `shape` the level's density.
pub fn mine_count(level: Level, shape: &Shape) -> u32 {
    let density = f64::from(level.mine_count()) / f64::from(level.size().cell_count());
    (density * f64::from(shape.cell_count())).round() as u32
}
