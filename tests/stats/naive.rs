//! The statistics straight from their definitions, a cell at a time.

use std::collections::BTreeSet;

use minesweeper::{Cell, DynBoard, DynLayout, Pos};

type Cells = BTreeSet<Pos>;

fn groups(layout: &DynLayout, is_member: impl Fn(Pos) -> bool) -> Vec<Cells> {
    let shape = layout.shape();
    let mut left: Cells = shape.cells().filter(|&pos| is_member(pos)).collect();
    let mut groups = Vec::new();
    while let Some(first) = left.pop_first() {
        let mut group = Cells::new();
        let mut todo = vec![first];
        while let Some(pos) = todo.pop() {
            group.insert(pos);
            todo.extend(shape.neighbours(pos).filter(|next| left.remove(next)));
        }
        groups.push(group);
    }
    groups
}

fn is_zero(layout: &DynLayout, pos: Pos) -> bool {
    layout.clue(pos) == Some(0)
}

fn is_island_cell(layout: &DynLayout, pos: Pos) -> bool {
    layout.clue(pos) > Some(0) && !layout.shape().neighbours(pos).any(|next| is_zero(layout, next))
}

/// Each opening, with its border.
pub fn openings(layout: &DynLayout) -> Vec<Cells> {
    let with_border = |zeros: Cells| {
        zeros.iter().flat_map(|&pos| layout.shape().neighbours(pos).chain([pos])).collect()
    };
    groups(layout, |pos| is_zero(layout, pos)).into_iter().map(with_border).collect()
}

pub fn islands(layout: &DynLayout) -> Vec<Cells> {
    groups(layout, |pos| is_island_cell(layout, pos))
}

/// What each click of the 3BV opens.
pub fn bbbv_units(layout: &DynLayout) -> Vec<Cells> {
    let island_cells = islands(layout).into_iter().flatten().map(|pos| Cells::from([pos]));
    openings(layout).into_iter().chain(island_cells).collect()
}

pub fn solved_bbbv(board: &DynBoard) -> usize {
    let is_open = |&pos: &Pos| matches!(board.cell(pos), Some(Cell::Open(_)));
    bbbv_units(board.layout().unwrap()).iter().filter(|unit| unit.iter().all(is_open)).count()
}

/// The openings that are solved, and the open numbers with no open zero beside them.
pub fn seen_bbbv(board: &DynBoard) -> usize {
    let shape = board.shape();
    let is_open = |&pos: &Pos| matches!(board.cell(pos), Some(Cell::Open(_)));
    let is_open_zero = |pos: Pos| board.cell(pos) == Some(Cell::Open(0));
    let is_lone = |&pos: &Pos| !shape.neighbours(pos).chain([pos]).any(is_open_zero);
    let openings = openings(board.layout().unwrap());
    let solved_openings = openings.iter().filter(|opening| opening.iter().all(is_open)).count();
    solved_openings + shape.cells().filter(is_open).filter(is_lone).count()
}

/// Plays a real board, and works out every premium afresh at each turn.
pub fn zini(layout: &DynLayout, human: bool) -> u32 {
    let shape = layout.shape();
    let mut board = DynBoard::from_layout(layout.clone()).unwrap();
    let mut by_columns: Vec<Pos> = shape.cells().filter(|&pos| !layout.is_mine(pos)).collect();
    by_columns.sort_by_key(|pos| (pos.x, pos.y));
    let hidden = |board: &DynBoard, pos: Pos| board.cell(pos) == Some(Cell::Hidden);
    let mut clicks = 0;
    for &pos in &by_columns {
        if human && is_zero(layout, pos) && hidden(&board, pos) {
            board.reveal(pos).unwrap();
            clicks += 1;
        }
    }
    // An opening stands for its zeros here, since a chord solves it only by reaching one.
    let mut units = groups(layout, |pos| is_zero(layout, pos));
    units.extend(islands(layout).into_iter().flatten().map(|pos| Cells::from([pos])));
    while board.safe_remaining() > 0 {
        units.retain(|unit| unit.iter().all(|&pos| hidden(&board, pos)));
        let unflagged = |pos: Pos| -> Vec<Pos> {
            shape
                .neighbours(pos)
                .filter(|&next| layout.is_mine(next) && hidden(&board, next))
                .collect()
        };
        let premium = |pos: Pos| {
            let block: Cells = shape.neighbours(pos).chain([pos]).collect();
            let solved = units.iter().filter(|unit| !unit.is_disjoint(&block)).count() as i32;
            solved - unflagged(pos).len() as i32 - 1 - i32::from(hidden(&board, pos))
        };
        let allowed = by_columns.iter().copied().filter(|&pos| !human || !hidden(&board, pos));
        if let Some(best) =
            allowed.min_by_key(|&pos| -premium(pos)).filter(|&pos| premium(pos) >= 0)
        {
            let flags = unflagged(best);
            clicks += u32::from(hidden(&board, best)) + flags.len() as u32 + 1;
            board.reveal(best).unwrap();
            for pos in flags {
                board.set_mark(pos, minesweeper::Mark::Flag).unwrap();
            }
            board.chord(best).unwrap();
        } else {
            let first = by_columns.iter().find(|pos| units.iter().any(|unit| unit.contains(pos)));
            board.reveal(*first.unwrap()).unwrap();
            clicks += 1;
        }
    }
    clicks
}
