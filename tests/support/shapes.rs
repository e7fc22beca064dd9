//! Layouts that make a flood work hardest. In each, all the zeros are connected to `(0, 0)`.

use minesweeper::{DynLayout, Pos, Size};

/// Walls with three cells between them leave a line of zeros one cell wide.
const PITCH: u32 = 4;

fn drawn(size: Size, is_mine: impl Fn(Pos) -> bool) -> DynLayout {
    DynLayout::from_mines(size, size.cells().filter(|&pos| is_mine(pos))).unwrap()
}

/// Upright teeth that hang from a corridor along the bottom.
pub fn comb(size: Size) -> DynLayout {
    drawn(size, |Pos { x, y }| x % PITCH == 2 && y + 3 < size.height())
}

/// One corridor that runs down, up, down and so on, so that each word is visited many times.
pub fn snake(size: Size) -> DynLayout {
    let is_gap =
        |x: u32, y: u32| if (x / PITCH).is_multiple_of(2) { y + 3 >= size.height() } else { y < 3 };
    drawn(size, |Pos { x, y }| x % PITCH == 2 && !is_gap(x, y))
}

/// One corridor that winds inwards.
pub fn spiral(size: Size) -> DynLayout {
    drawn(size, |Pos { x, y }| {
        // Rings, except that each left wall turns into the next ring's top wall.
        let near_side = if x + PITCH <= y { x } else { y };
        let depth = near_side.min(size.width() - 1 - x).min(size.height() - 1 - y);
        depth % PITCH == 2
    })
}

/// A thin opening from the top left corner to the bottom right, between two walls. The board must
/// be at least as wide as it is high.
#[allow(dead_code, reason = "not every user of this file needs it")]
pub fn diagonal(size: Size) -> DynLayout {
    let step = size.width() / size.height();
    let walls = (0..size.height()).flat_map(|y| {
        let (left, right) = (y * step, (y + 1) * step);
        let columns = (left.saturating_sub(3 * step)..left.saturating_sub(2 * step))
            .chain(right + 2 * step..size.width().min(right + 3 * step));
        columns.map(move |x| (x, y))
    });
    DynLayout::from_mines(size, walls).unwrap()
}
