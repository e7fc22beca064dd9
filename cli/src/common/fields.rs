//! Parts of JSON objects. They are written as they are produced, so that a large board needs no
//! second copy in memory.

use minesweeper::{DynLayout, Pos, Shape};
use serde::{Serialize, Serializer};

/// The fields of a shape, for `#[serde(flatten)]`.
#[derive(Serialize)]
pub struct Outline {
    width: u32,
    height: u32,
    grid: &'static str,
    wraps: bool,
    holes: u32,
}

impl Outline {
    pub fn new(shape: &Shape) -> Self {
        Self {
            width: shape.size().width(),
            height: shape.size().height(),
            grid: shape.grid().name(),
            wraps: shape.wraps(),
            holes: shape.hole_count(),
        }
    }
}

/// The fields of a layout, for `#[serde(flatten)]`.
#[derive(Serialize)]
pub struct Layout<'a> {
    #[serde(flatten)]
    outline: Outline,
    mines: u32,
    #[serde(serialize_with = "mine_rows")]
    rows: &'a DynLayout,
    start: Option<[u32; 2]>,
}

impl<'a> Layout<'a> {
    pub fn new(layout: &'a DynLayout, start: Option<Pos>) -> Self {
        let outline = Outline::new(layout.shape());
        Self { outline, mines: layout.mine_count(), rows: layout, start: start.map(cell) }
    }
}

pub fn cell(pos: Pos) -> [u32; 2] {
    [pos.x, pos.y]
}

/// An iterator as an array.
pub struct List<I>(pub I);

impl<I: Iterator<Item: Serialize> + Clone> Serialize for List<I> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0.clone())
    }
}

/// A string for each row, with `*` for a mine, `#` for a hole and what `of_clue` gives for a safe cell.
pub fn rows(layout: &DynLayout, of_clue: fn(u8) -> char) -> impl Serialize {
    let symbol = move |x: u32, y: u32| {
        if layout.shape().contains((x, y)) {
            layout.clue((x, y)).map_or('*', of_clue)
        } else {
            Shape::HOLE_SYMBOL
        }
    };
    let row = move |y: u32| (0..layout.size().width()).map(|x| symbol(x, y)).collect::<String>();
    List((0..layout.size().height()).map(row))
}

fn mine_rows<S: Serializer>(layout: &DynLayout, serializer: S) -> Result<S::Ok, S::Error> {
    rows(layout, |_| '.').serialize(serializer)
}
