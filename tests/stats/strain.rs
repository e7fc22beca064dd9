//! Large layouts drawn to strain the counting: deep nesting, many teeth and the longest sides.

use minesweeper::{DynBoard, DynLayout, FirstClick, Pos, Size, stats};

use crate::support::size;

fn drawn(size: Size, is_mine: impl Fn(Pos) -> bool) -> DynLayout {
    DynLayout::from_mines(size, size.cells().filter(|&pos| is_mine(pos))).unwrap()
}

/// Square walls of mines, one inside the other, `pitch` cells apart.
fn rings(side: u32, pitch: u32) -> DynLayout {
    drawn(size(side, side), |Pos { x, y }| {
        x.min(y).min(side - 1 - x).min(side - 1 - y) % pitch == 0
    })
}

#[test]
fn nested_rings_are_counted_once_each() {
    let roomy = rings(401, 4);
    let tight = rings(401, 2);
    assert_eq!([stats::openings(&roomy), stats::islands(&roomy)], [50, 0]);
    assert_eq!([stats::openings(&tight), stats::islands(&tight)], [0, 100]);
    assert_eq!(stats::bbbv(&tight), 401 * 401 - tight.mine_count());
}

#[test]
fn the_widest_comb_is_one_opening_either_way_up() {
    for back in [0..3, 7..10] {
        let comb = drawn(size(Size::MAX_SIDE, 10), |pos| pos.x % 4 == 3 && !back.contains(&pos.y));
        assert_eq!(stats::openings(&comb), 1);
    }
}

#[test]
fn a_chequerboard_is_one_island() {
    let layout = drawn(size(2048, 9), |pos| (pos.x + pos.y) % 2 == 0);
    assert_eq!([stats::islands(&layout), stats::bbbv(&layout)], [1, 1024 * 9]);
}

#[test]
fn the_longest_row_and_column_agree() {
    for size in [size(Size::MAX_SIDE, 1), size(1, Size::MAX_SIDE)] {
        let layout = drawn(size, |pos| (pos.x + pos.y) % 4 == 3);
        assert_eq!([stats::bbbv(&layout), stats::zini(&layout).unwrap()], [4096; 2]);
    }
}

#[test]
fn the_widest_board_is_measured_on_a_small_stack() {
    let measure = || {
        let mut board = DynBoard::from_mines(size(Size::MAX_SIDE, 5), [(100, 2)]).unwrap();
        board.reveal((0, 0)).unwrap();
        [stats::bbbv(board.layout().unwrap()), stats::solved_bbbv(&board)]
    };
    let thread = std::thread::Builder::new().stack_size(64 << 10).spawn(measure).unwrap();
    assert_eq!(thread.join().unwrap(), [1, 1]);
}

/// A search of the whole board for each click would take 10^11 steps here.
#[test]
fn zini_finishes_on_a_million_cells() {
    let mut layout = DynLayout::new(size(1000, 1000)).unwrap();
    layout.deal(200_000, 1, FirstClick::Any, (0, 0)).unwrap();
    let zini = stats::zini(&layout).unwrap();
    let bbbv = stats::bbbv(&layout);
    assert!(bbbv / 2 < zini && zini < bbbv, "ZiNi {zini}, 3BV {bbbv}");
}
