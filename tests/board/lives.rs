//! Lives, givens, and positions that have no total or a known mine.

use minesweeper::{Board, Cell, Error, Mark, Outcome, Pos, Position, State};

use crate::support::size;

#[test]
fn a_hit_shows_only_its_own_mine_and_a_win_keeps_it() {
    let mut board = Board::<5, 1>::from_mines([(0, 0), (4, 0)]).unwrap().with_lives(2).unwrap();
    assert_eq!(board.reveal((0, 0)), Ok(Outcome::Hit(1)));
    assert_eq!(board.to_string(), "XHHHH");
    assert_eq!(board.mines_remaining(), 1);
    assert_eq!(board.set_lives(1), Err(Error::TooFewLives { lives: 1 }));
    assert_eq!(Position::from_view(board.view()).unwrap().view(), board.view());
    board.reveal((1, 0)).unwrap();
    assert_eq!(board.chord((1, 0)), Ok(Outcome::Won));
    assert_eq!(board.to_string(), "X101F");
    board.restart();
    assert_eq!(board.view().lives_left(), 2);
}

#[test]
fn givens_open_without_a_flood_or_not_at_all() {
    let mut board = Board::<5, 1>::from_mines([(0, 0)]).unwrap();
    let [mine, zero] = [Pos::new(0, 0), Pos::new(3, 0)];
    assert_eq!(board.open_givens(&[zero, mine]), Err(Error::GivenIsMine { pos: mine }));
    assert_eq!(board.to_string(), "HHHHH");
    board.set_mark(zero, Mark::Flag).unwrap();
    board.open_givens(&[zero, zero]).unwrap();
    assert_eq!(board.to_string(), "HHH0H");
    assert_eq!((board.safe_remaining(), board.mines_remaining()), (3, 1));
    board.chord(zero).unwrap();
    assert_eq!(board.state(), State::Won);
    assert_eq!(board.open_givens(&[]), Err(Error::NotInPlay));
}

#[test]
fn a_position_counts_its_known_mines_with_and_without_a_total() {
    let mut position = Position::from_shape(size(4, 1).into(), None).unwrap();
    position.set_hit((0, 0)).unwrap();
    position.set((1, 0), Cell::Open(1)).unwrap();
    let counts = |position: &Position| {
        let view = position.view();
        (view.mine_total(), view.mines_remaining(), view.safe_remaining(), view.hits())
    };
    assert_eq!(position.to_string(), "X1HH");
    assert_eq!(counts(&position), (None, 0, 2, 1));
    position.set_mine_total(Some(2)).unwrap();
    assert_eq!(counts(&position), (Some(2), 1, 1, 1));
    position.set((0, 0), Cell::Hidden).unwrap();
    assert_eq!(counts(&position), (Some(2), 2, 1, 0));
}
