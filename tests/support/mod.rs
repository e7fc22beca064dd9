//! Boards drawn as text, and a seeded property runner, for every test target.
//! In a drawing, `/` separates the rows.

#![allow(dead_code, reason = "each test target uses its own share")]

use minesweeper::{Cell, DynBoard, DynLayout, Pos, Position, Size};
use proptest::test_runner::{Config, RngSeed};

pub fn size(width: u32, height: u32) -> Size {
    Size::new(width, height).unwrap()
}

fn cells(drawing: &str) -> (Size, impl Iterator<Item = (Pos, char)>) {
    let rows: Vec<&str> = drawing.split('/').collect();
    assert!(rows.iter().all(|row| row.len() == rows[0].len()), "ragged drawing {drawing}");
    let size = size(rows[0].len() as u32, rows.len() as u32);
    (size, size.cells().zip(drawing.chars().filter(|&symbol| symbol != '/')))
}

/// From `*` and `.`.
pub fn layout(drawing: &str) -> DynLayout {
    let (size, cells) = cells(drawing);
    DynLayout::from_mines(size, cells.filter(|cell| cell.1 == '*').map(|cell| cell.0)).unwrap()
}

/// From `*` and `.`, with every cell hidden.
pub fn board(drawing: &str) -> DynBoard {
    DynBoard::from_layout(layout(drawing)).unwrap()
}

/// From digits, `H` and `F`.
pub fn position(drawing: &str, mine_count: u32) -> Position {
    let (size, cells) = cells(drawing);
    let mut position = Position::new(size, mine_count).unwrap();
    for (pos, symbol) in cells {
        let cell = (0..=u8::MAX).filter_map(Cell::from_code).find(|cell| cell.symbol() == symbol);
        position.set(pos, cell.unwrap()).unwrap();
    }
    position
}

/// What a board, view or layout prints, as a drawing.
pub fn draw(shown: impl std::fmt::Display) -> String {
    shown.to_string().replace('\n', "/")
}

/// For `#![proptest_config(..)]`: the same cases on every run, and no files left behind.
pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}
