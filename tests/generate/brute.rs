//! Two independent judges of whether a layout needs a guess.

use minesweeper::solver::Solver;
use minesweeper::{DynBoard, DynLayout, Pos, Size, State};

/// Every layout of a tiny board that has one mine count. A layout is a bit for each cell.
pub struct Census {
    size: Size,
    pub layouts: Vec<u32>,
    /// By cell: its neighbours.
    neighbours: Vec<u32>,
}

impl Census {
    pub fn new(size: Size, mine_count: u32) -> Self {
        let layouts = (0..1_u32 << size.cell_count()).filter(|all| all.count_ones() == mine_count);
        let neighbours = |pos| size.neighbours(pos).map(|next| bit(size, next)).sum();
        Self {
            size,
            layouts: layouts.collect(),
            neighbours: size.cells().map(neighbours).collect(),
        }
    }

    pub fn layout(&self, mines: u32) -> DynLayout {
        let cells = self.size.cells().filter(|&pos| mines & bit(self.size, pos) != 0);
        DynLayout::from_mines(self.size, cells).unwrap()
    }

    /// Opens a cell only if it is safe in every layout that shows the clues seen so far.
    pub fn is_no_guess(&self, mines: u32, start: Pos) -> bool {
        let (mut fitting, mut open, mut safe) = (self.layouts.clone(), 0, bit(self.size, start));
        while safe != open && safe & mines == 0 {
            for cell in (0..self.neighbours.len()).filter(|cell| (safe & !open) >> cell & 1 != 0) {
                let clue = |layout: u32| (layout & self.neighbours[cell]).count_ones();
                fitting.retain(|&other| other >> cell & 1 == 0 && clue(other) == clue(mines));
            }
            open = safe;
            safe = fitting.iter().fold((1 << self.neighbours.len()) - 1, |all, other| all & !other);
        }
        (open | mines).count_ones() == self.size.cell_count()
    }

    /// The no-guess layouts that have an opening at `start`.
    pub fn no_guess_layouts(&self, start: Pos) -> Vec<DynLayout> {
        let solvable = self.layouts.iter().filter(|&&mines| self.is_no_guess(mines, start));
        solvable.map(|&mines| self.layout(mines)).filter(|it| it.clue(start) == Some(0)).collect()
    }
}

fn bit(size: Size, pos: Pos) -> u32 {
    1 << (pos.y * size.width() + pos.x)
}

/// Plays a real board, revealing only what the solver proves from the player's view.
pub fn is_won_by_deductions(layout: &DynLayout, start: Pos) -> bool {
    let (mut board, mut solver) = (DynBoard::from_layout(layout.clone()).unwrap(), Solver::new());
    board.reveal(start).unwrap();
    while board.state() == State::Playing {
        let deductions = solver.deductions(board.view()).unwrap();
        if deductions.safe().is_empty() {
            assert!(deductions.is_complete());
            break;
        }
        for &pos in deductions.safe() {
            board.reveal(pos).unwrap();
        }
    }
    board.state() == State::Won
}
