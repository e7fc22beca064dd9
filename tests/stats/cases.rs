//! Small boards whose statistics can be checked by eye.

use minesweeper::{Board, Layout, Mark, State, stats};

use crate::support::{board, draw, layout};

/// 3BV, openings and islands.
fn counts(drawing: &str) -> [u32; 3] {
    let layout = layout(drawing);
    [stats::bbbv(&layout), stats::openings(&layout), stats::islands(&layout)]
}

#[test]
fn rows_and_columns_are_not_swapped() {
    assert_eq!(counts("*./../../../.*"), [3, 1, 2]);
    assert_eq!(counts("*..../....*"), [3, 1, 2]);
}

#[test]
fn thin_boards_are_counted() {
    assert_eq!(counts("."), [1, 1, 0]);
    assert_eq!(counts("..*.*...."), [3, 2, 1]);
    assert_eq!(counts("././*/./*/./././."), [3, 2, 1]);
}

#[test]
fn zeros_that_meet_at_a_corner_are_one_opening() {
    assert_eq!(counts("...*/..../..../*..."), [1, 1, 0]);
    assert_eq!(counts("*.../..../..../...*"), [1, 1, 0]);
}

#[test]
fn an_opening_with_a_hole_is_one_opening() {
    assert_eq!(counts("...../...../..*../...../....."), [1, 1, 0]);
}

#[test]
fn a_fixed_layout_gives_the_same_figures() {
    let fixed = Layout::<5, 2>::from_mines([(0, 0), (4, 1)]).unwrap();
    assert_eq!([stats::bbbv(&fixed), stats::openings(&fixed), stats::islands(&fixed)], [3, 1, 2]);
}

#[test]
fn a_chord_saves_clicks() {
    // Reveal the middle of a side, flag the mine and chord; then chord the two sides it opened.
    let ring = layout(".../.*./...");
    assert_eq!((stats::bbbv(&ring), stats::zini(&ring)), (8, Ok(5)));
}

#[test]
fn nothing_is_solved_before_the_deal() {
    assert_eq!(stats::solved_bbbv(&Board::<9, 9>::new(10, 1).unwrap()), 0);
}

#[test]
fn an_opening_cut_by_a_flag_is_not_solved() {
    let mut board = board(".....*");
    board.set_mark((2, 0), Mark::Flag).unwrap();
    board.reveal((0, 0)).unwrap();
    assert_eq!((draw(&board).as_str(), stats::solved_bbbv(&board)), ("00FHHH", 0));
    board.set_mark((2, 0), Mark::None).unwrap();
    board.reveal((2, 0)).unwrap();
    assert_eq!((board.state(), stats::solved_bbbv(&board)), (State::Won, 1));
}

#[test]
fn a_flag_on_the_border_of_a_hole_leaves_the_opening_unsolved() {
    let mut board = board("......./......./......./...*.../......./......./.......");
    board.set_mark((3, 2), Mark::Flag).unwrap();
    board.reveal((0, 0)).unwrap();
    assert_eq!((board.safe_remaining(), stats::solved_bbbv(&board)), (1, 0));
}

#[test]
fn a_lost_game_counts_what_was_done() {
    let mut board = board("..*..");
    board.reveal((0, 0)).unwrap();
    board.reveal((2, 0)).unwrap();
    assert_eq!(board.state(), State::Lost);
    assert_eq!((stats::solved_bbbv(&board), stats::bbbv(board.layout().unwrap())), (1, 2));
}
