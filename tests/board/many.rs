//! Many reveals in one move.

use minesweeper::{Board, DynBoard, Error, FirstClick, Grid, Ignored, Mark, Outcome, Pos, Shape};
use minesweeper::{Cell, State};
use proptest::prelude::*;

use crate::support::{seeded, size};

/// What `reveal_all` must report of the step from `before` to `after`.
fn outcome_between(before: &DynBoard, after: &DynBoard) -> Outcome {
    let hits = after.view().hits() - before.view().hits();
    match after.state() {
        _ if before.state().is_over() => Outcome::Ignored(Ignored::GameOver),
        State::Won => Outcome::Won,
        State::Lost => Outcome::Lost,
        _ if hits > 0 => Outcome::Hit(hits),
        _ => Outcome::Opened(before.safe_remaining() - after.safe_remaining()),
    }
}

fn shapes() -> impl Strategy<Value = Shape> {
    let width = prop_oneof![3..8_u32, 62..68_u32, Just(130)];
    (width, 2..4_u32, 0..6).prop_map(|(width, row_pairs, kind)| {
        let plain = Shape::new(size(width, 2 * row_pairs));
        match kind {
            0 => plain.with_grid(Grid::Hex).unwrap(),
            1 => plain.with_wrap(true).unwrap(),
            2 => plain.with_holes([(1, 1), (2, 3)]).unwrap(),
            _ => plain,
        }
    })
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn many_reveals_do_what_one_after_another_would(
        shape in shapes(),
        seed: u64,
        mines in 1..8_u32,
        lives in 1..4_u32,
        flags in prop::collection::vec(any::<usize>(), 0..3),
        lists in prop::collection::vec(prop::collection::vec(any::<usize>(), 0..40), 4),
    ) {
        let cells: Vec<Pos> = shape.cells().collect();
        let cell = |number: &usize| cells[number % cells.len()];
        let mut board = DynBoard::from_shape(shape, mines, seed)?.with_lives(lives)?;
        for pos in flags.iter().map(cell) {
            board.set_mark(pos, Mark::Flag)?;
        }
        for list in lists {
            let list: Vec<Pos> = list.iter().map(cell).collect();
            let before = board.clone();
            let mut one_by_one = board.clone();
            for &pos in &list {
                one_by_one.reveal(pos)?;
            }
            prop_assert_eq!(board.reveal_all(&list)?, outcome_between(&before, &one_by_one));
            prop_assert_eq!(&board, &one_by_one);
            prop_assert_eq!(board.safe_remaining(), one_by_one.safe_remaining());
            let changed = cells.iter().copied().filter(|&pos| before.cell(pos) != board.cell(pos));
            prop_assert_eq!(board.changes().collect::<Vec<_>>(), changed.collect::<Vec<_>>());
        }
    }
}

#[test]
fn a_mine_after_the_winning_cell_stays_shut() {
    let mut board = Board::<3, 1>::from_mines([(1, 0)]).unwrap();
    assert_eq!(board.reveal_all(&[(0, 0), (2, 0), (1, 0)]), Ok(Outcome::Won));
    assert_eq!(board.cell((1, 0)), Some(Cell::Flag));
}

#[test]
fn a_long_list_that_loses_is_read_only_a_few_times() {
    #[derive(Clone, Copy)]
    struct Counted<'a>(Pos, &'a std::cell::Cell<usize>);

    impl From<Counted<'_>> for Pos {
        fn from(Counted(pos, reads): Counted<'_>) -> Self {
            reads.set(reads.get() + 1);
            pos
        }
    }

    // Mines shut in the last corner, so that no flood wins.
    let mines = [(126, 126), (127, 126), (126, 127)];
    let mut board = DynBoard::from_mines(size(128, 128), mines).unwrap();
    let reads = std::cell::Cell::new(0);
    let cells: Vec<_> = board.shape().cells().map(|pos| Counted(pos, &reads)).collect();
    assert_eq!(board.reveal_all(&cells), Ok(Outcome::Lost));
    assert_eq!(board.view().hits(), 1);
    assert!(reads.get() < 16 * cells.len(), "{} times", reads.get() / cells.len());
}

#[test]
fn one_bad_cell_opens_none() {
    let mut board = DynBoard::from_mines(size(3, 2), [(1, 0)]).unwrap();
    for bad in [(3, 0), (0, 2), (u32::MAX, 0), (0, 1 << 31)] {
        assert_eq!(board.reveal_all(&[(0, 0), bad]), Err(board.reveal(bad).unwrap_err()));
    }
    assert_eq!(board.safe_remaining(), 5);

    let shape = Shape::new(size(3, 3)).with_holes([(2, 2)]).unwrap();
    let mut board = DynBoard::from_shape(shape, 7, 1).unwrap();
    assert_eq!(board.reveal_all(&[(0, 0), (2, 2)]), Err(Error::Hole { pos: Pos::new(2, 2) }));
    board.set_first_click(FirstClick::Opening);
    assert_eq!(board.reveal_all(&[(0, 0)]), Err(board.reveal((0, 0)).unwrap_err()));
    assert_eq!(board.state(), State::Undealt);
}
