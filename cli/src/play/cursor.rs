//! Where the keys take the cursor.
//!
//! Left and right go along the row, over any holes. Up and down go to the nearest cell of the next
//! row that has one. So every row can be reached, and every cell in it, islands too.

use minesweeper::{Pos, Shape};

/// The cell so many steps to the right of `from` and down from it.
pub fn moved(shape: &Shape, from: Pos, right: i32, down: i32) -> Pos {
    let size = shape.size();
    let row = |y| (0..size.width()).map(move |x| Pos::new(x, y)).filter(|&pos| shape.contains(pos));
    let x = walk(from.x, right, size.width(), shape.wraps(), |x| shape.contains((x, from.y)));
    let y = walk(from.y, down, size.height(), shape.wraps(), |y| row(y).next().is_some());
    row(y).min_by_key(|pos| pos.x.abs_diff(x)).unwrap_or(from)
}

/// Takes `steps` along a line of places, counting only those that are stops.
fn walk(from: u32, steps: i32, length: u32, wraps: bool, is_stop: impl Fn(u32) -> bool) -> u32 {
    // A leap ends at the edge, or Home and End would have no meaning on a wrapped board.
    let crosses_edge = wraps && steps.unsigned_abs() == 1;
    let length = i64::from(length);
    (1..length)
        .map(|distance| i64::from(from) + distance * i64::from(steps.signum()))
        .take_while(|place| crosses_edge || (0..length).contains(place))
        .map(|place| place.rem_euclid(length) as u32)
        .filter(|&place| is_stop(place))
        .take(steps.unsigned_abs() as usize)
        .last()
        .unwrap_or(from)
}
