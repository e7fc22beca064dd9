//! Refusals name their cause and change nothing.

use minesweeper::{Board, DynBoard, DynLayout, Error, FirstClick, Layout, Mark, Move, Pos, Size};

use crate::support::{board, draw, layout, size};

#[test]
fn sizes_are_checked_at_their_limits() {
    let message = |width, height| Size::new(width, height).unwrap_err().to_string();
    assert_eq!(message(0, 5), "a 0x5 board has no cells; each side must be at least 1");
    assert_eq!(message(16_385, 1), "a 16385x1 board is past the limit of 16384 cells a side");
    assert_eq!(message(8192, 8193), "a 8192x8193 board is past the limit of 67108864 cells");
    assert!(matches!(Size::new(u32::MAX, u32::MAX), Err(Error::SideTooLong { .. })));
    assert_eq!(size(16_384, 4096).cell_count(), Size::MAX_CELLS);
}

#[test]
fn a_board_keeps_one_safe_cell() {
    let refusal = Error::TooManyMines { mine_count: 9, size: size(3, 3) };
    assert_eq!(refusal.to_string(), "9 mines do not fit: a 3x3 board holds at most 8");
    assert_eq!(Board::<3, 3>::new(9, 0), Err(refusal));
    assert_eq!(DynBoard::from_mines(size(3, 3), size(3, 3).cells()), Err(refusal));
    assert_eq!(Layout::<3, 3>::new().set_bitmap(&[7; 3]), Err(refusal));
    assert!(DynBoard::new(size(3, 3), u32::MAX, 0).is_err());
}

#[test]
fn a_list_of_mines_is_checked() {
    let pos = Pos::new(1, 2);
    assert_eq!(Board::<3, 3>::from_mines([pos, pos]), Err(Error::DuplicateMine { pos }));
    assert_eq!(Board::<3, 2>::from_mines([pos]), Err(Error::OffBoard { pos, size: size(3, 2) }));
    assert!(DynLayout::from_mines(size(3, 3), std::iter::repeat(pos)).is_err());
}

#[test]
fn a_move_off_the_board_changes_nothing() {
    let mut board = board("*../...");
    board.reveal((1, 0)).unwrap();
    let before = board.clone();
    for pos in [Pos::new(3, 0), Pos::new(0, 2), Pos::new(u32::MAX, u32::MAX)] {
        let flag = Move::SetMark(pos, Mark::Flag);
        for action in [Move::Reveal(pos), Move::Chord(pos), Move::CycleMark(pos), flag] {
            assert_eq!(board.play(action), Err(Error::OffBoard { pos, size: size(3, 2) }));
        }
        assert_eq!((board.cell(pos), board.size().neighbours(pos).count()), (None, 0));
    }
    assert_eq!(board, before);
    assert!(board.changes().eq([Pos::new(1, 0)]));
}

#[test]
fn a_stuck_generator_is_an_error_and_not_a_hang() {
    for word in [0, u64::MAX] {
        let mut board = Board::<9, 9>::new(10, 1).unwrap();
        assert_eq!(board.reveal_with((4, 4), || word), Err(Error::StuckGenerator));
        assert_eq!(board, Board::<9, 9>::new(10, 1).unwrap());

        let mut layout = layout("*../.../..*");
        let dealt = layout.deal_with(3, FirstClick::Any, (0, 0), || word);
        assert_eq!(dealt, Err(Error::StuckGenerator));
        assert_eq!((draw(format!("{layout:#}")), layout.mine_count()), ("*10/121/01*".into(), 2));
    }
}

#[test]
fn a_bitmap_is_checked() {
    let mut layout = layout("*../...");
    assert_eq!(layout.set_bitmap(&[0]), Err(Error::BufferTooSmall { needed: 2, given: 1 }));
    let off_board = Error::OffBoard { pos: Pos::new(3, 1), size: size(3, 2) };
    assert_eq!(layout.set_bitmap(&[1, 0b1001]), Err(off_board));
    assert_eq!((draw(&layout), layout.mine_count()), ("*../...".into(), 1));
}

#[test]
fn only_an_undealt_board_of_the_same_size_takes_a_layout() {
    let mut board = Board::<3, 1>::new(2, 0).unwrap();
    board.cycle_mark((0, 0)).unwrap();
    let mismatch = Error::SizeMismatch { expected: size(3, 1), found: size(1, 3) };
    assert_eq!(board.set_layout(&layout("*/./.")), Err(mismatch));
    assert_eq!(board.set_layout(&layout("*..")), Ok(()));
    assert_eq!(board.set_layout(&layout("..*")), Err(Error::AlreadyDealt));
    board.reveal((1, 0)).unwrap();
    assert_eq!((draw(&board), board.mine_count(), board.seed()), ("F1H".into(), 1, None));
    assert_eq!(board.mines_remaining(), 0);
}
