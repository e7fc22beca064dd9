//! Boards for a person: aligned columns, numbered along the top and down the side.

use std::fmt::Display;
use std::io::{self, Write};

use anstyle::Style;
use minesweeper::{Cell, DynLayout, Pos, Shape, View};

use super::colour::{self, GOOD, paint};

/// Draws what `show` gives for each cell, which is at most `cell_width` characters. Holes are
/// blank, and odd rows of hexagons lie to the right.
pub fn write<T: Display>(
    out: &mut impl Write,
    shape: &Shape,
    cell_width: u8,
    show: impl Fn(Pos) -> (Style, T),
) -> io::Result<()> {
    let cell = |pos: Pos| {
        let (style, text) = show(pos);
        paint(style, text)
    };
    writeln!(out, "{}", shape.ruled(cell_width, cell))
}

/// How a cell looks: `.` for a zero, so that the clues stand out.
pub fn look(cell: Cell) -> (Style, char) {
    let symbol = match cell {
        Cell::Open(0) => '.',
        other => other.symbol(),
    };
    (colour::of_cell(cell), symbol)
}

/// Draws the mines and the clues, with `start` highlighted.
pub fn write_layout(
    out: &mut impl Write,
    layout: &DynLayout,
    start: Option<Pos>,
) -> io::Result<()> {
    write(out, layout.shape(), 1, |pos| {
        let (style, symbol) = look(layout.clue(pos).map_or(Cell::Mine, Cell::Open));
        (if start == Some(pos) { GOOD.invert() } else { style }, symbol)
    })
}

/// Draws what the player sees.
pub fn write_view(out: &mut impl Write, view: View<'_>) -> io::Result<()> {
    write(out, view.shape(), 1, |pos| look(view.cell(pos).unwrap_or(Cell::Hidden)))
}

/// "30x16, 99 mines", or "8x8 hex, no mine count".
pub fn describe(shape: &Shape, mine_total: Option<u32>) -> String {
    let total = mine_total.map_or("no mine count".into(), |count| mines(count.into()));
    format!("{shape}, {total}")
}

/// "1 mine", or "-2 mines".
pub fn mines(count: i64) -> String {
    format!("{count} {}", if count.abs() == 1 { "mine" } else { "mines" })
}
