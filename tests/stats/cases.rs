//! Small boards whose statistics can be checked by eye.

use minesweeper::{Board, DynLayout, FirstClick, Layout, Mark, State, stats};

use crate::support::{board, draw, layout, size};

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

/// Greedy and human ZiNi for seeds 0 to 4, as `ms_toollib` 1.5.16 gives them.
#[test]
fn zini_matches_fixed_vectors() {
    for ((width, height, mines), greedy, human) in [
        ((9, 9, 10), [15, 14, 12, 14, 14], [16, 16, 13, 14, 15]),
        ((16, 16, 40), [53, 48, 49, 54, 41], [55, 51, 51, 60, 41]),
        ((30, 16, 99), [106, 123, 121, 103, 103], [118, 129, 133, 112, 116]),
        ((16, 30, 99), [112, 125, 126, 125, 111], [122, 144, 138, 140, 123]),
        ((70, 9, 120), [140, 149, 155, 149, 134], [146, 162, 170, 158, 146]),
        ((12, 12, 60), [53, 61, 59, 63, 50], [59, 74, 69, 71, 62]),
        ((1, 40, 9), [8, 8, 9, 10, 9], [8, 8, 9, 10, 9]),
    ] {
        let layouts = [0, 1, 2, 3, 4].map(|seed| {
            let mut layout = DynLayout::new(size(width, height)).unwrap();
            layout.deal(mines, seed, FirstClick::Any, (0, 0)).unwrap();
            layout
        });
        assert_eq!(layouts.each_ref().map(stats::zini), greedy.map(Ok), "{width}x{height}");
        assert_eq!(layouts.each_ref().map(stats::human_zini), human.map(Ok), "{width}x{height}");
    }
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
