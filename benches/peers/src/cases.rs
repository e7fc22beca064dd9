//! The layouts that every contestant gets, and the right answers on them.

use minesweeper::{DynLayout, FirstClick, Pos, Size};

/// A size, a mine count, and how its cases are timed.
#[derive(Clone, Copy)]
pub struct Shape {
    pub name: &'static str,
    pub size: Size,
    pub mines: u32,
    cases: u64,
    /// Enough cases to dwarf the clock's own cost, and few enough to stay in the cache.
    pub group: usize,
}

impl Shape {
    pub fn all() -> [Self; 3] {
        let shape = |name, width, height, mines, cases, group| Self {
            name,
            size: Size::new(width, height).unwrap(),
            mines,
            cases,
            group,
        };
        [
            shape("beginner", 9, 9, 10, 8192, 64),
            shape("expert", 30, 16, 99, 4096, 32),
            shape("large", 1000, 1000, 10_000, 2, 1),
        ]
    }

    pub fn cases(self) -> Vec<Case> {
        (0..self.cases).map(|seed| Case::new(self, seed)).collect()
    }
}

pub struct Case {
    pub seed: u64,
    pub layout: DynLayout,
    /// A zero in the middle of the board.
    pub start: [[u32; 2]; 1],
    /// In reading order.
    pub safe_cells: Vec<[u32; 2]>,
}

impl Case {
    fn new(shape: Shape, seed: u64) -> Self {
        let start = [shape.size.width() / 2, shape.size.height() / 2];
        let mut layout = DynLayout::new(shape.size).unwrap();
        layout.deal(shape.mines, seed, FirstClick::Opening, (start[0], start[1])).unwrap();
        let safe_cells = shape.size.cells().filter(|&pos| !layout.is_mine(pos));
        Self { seed, start: [start], safe_cells: safe_cells.map(|p| [p.x, p.y]).collect(), layout }
    }

    /// Whether `clue`, which is `None` on a mine, describes a layout of this size and mine count.
    pub fn is_valid_deal(&self, clue: impl Fn(Pos) -> Option<u8>) -> bool {
        let dealt = layout_with_clues(self.layout.size(), clue);
        dealt.is_some_and(|dealt| dealt.mine_count() == self.layout.mine_count())
    }

    pub fn has_clues(&self, clue: impl Fn(Pos) -> Option<u8>) -> bool {
        self.layout.size().cells().all(|pos| self.layout.clue(pos) == clue(pos))
    }
}

/// The layout whose mines are where `clue` is `None`, if all the other clues are right for it.
pub fn layout_with_clues(size: Size, clue: impl Fn(Pos) -> Option<u8>) -> Option<DynLayout> {
    let layout =
        DynLayout::from_mines(size, size.cells().filter(|&pos| clue(pos).is_none())).ok()?;
    size.cells().all(|pos| layout.clue(pos) == clue(pos)).then_some(layout)
}

/// ms_toollib's grid: rows of numbers.
pub type Grid = Vec<Vec<i32>>;

pub const GRID_MINE: i32 = -1;
pub const GRID_HIDDEN: i32 = 10;
pub const GRID_FLAG: i32 = 11;
pub const GRID_SAFE: i32 = 12;

pub fn grid(size: Size, value: impl Fn(Pos) -> i32) -> Grid {
    let row = |y| (0..size.width()).map(|x| value(Pos::new(x, y))).collect();
    (0..size.height()).map(row).collect()
}

pub fn grid_of_clues(layout: &DynLayout) -> Grid {
    grid(layout.size(), |pos| layout.clue(pos).map_or(GRID_MINE, i32::from))
}

/// `None` on a mine or a hidden cell.
pub fn clue_in(grid: &Grid, pos: Pos) -> Option<u8> {
    u8::try_from(grid[pos.y as usize][pos.x as usize]).ok().filter(|&clue| clue <= 8)
}
