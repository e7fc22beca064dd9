//! Every statistic on every kind of shape, against the naive versions.

use minesweeper::game::Game;
use minesweeper::stats::{self, DEFAULT_BUDGET};
use minesweeper::{DynBoard, DynLayout, FirstClick, Grid, Mark, Pos, Shape, Size};

use crate::any_shape::every_kind;
use crate::clicks::{by_every_click, fewest};
use crate::naive;
use crate::support::size;

/// For each size, a layout of each kind of shape at each density.
fn layouts(sizes: &[(u32, u32)], percents: &[u32]) -> Vec<DynLayout> {
    let mut layouts = Vec::new();
    for &(width, height) in sizes {
        for percent in percents {
            for shape in every_kind(size(width, height), layouts.len() as u64) {
                let mines = shape.cell_count() * percent / 100;
                let start = shape.centre();
                let mut layout = DynLayout::from_shape(shape).unwrap();
                layout.deal(mines, layouts.len() as u64, FirstClick::Any, start).unwrap();
                layouts.push(layout);
            }
        }
    }
    layouts
}

const SIZES: [(u32, u32); 12] = [
    (1, 9),
    (9, 1),
    (3, 3),
    (3, 4),
    (4, 4),
    (3, 20),
    (20, 3),
    (17, 14),
    (63, 4),
    (64, 6),
    (65, 6),
    (130, 4),
];

#[test]
fn counts_match_the_naive_ones() {
    for layout in layouts(&SIZES, &[0, 4, 9, 15, 25, 45, 60]) {
        let found = [stats::openings(&layout), stats::islands(&layout), stats::bbbv(&layout)];
        let naive =
            [naive::openings, naive::islands, naive::bbbv_units].map(|of| of(&layout).len());
        assert_eq!(found.map(|count| count as usize), naive, "{}\n{layout}", layout.shape());
    }
}

/// Flags on safe cells leave openings all but finished.
#[test]
fn solved_bbbv_matches_the_naive_one() {
    for (case, layout) in layouts(&SIZES, &[3, 9, 15, 25]).into_iter().enumerate() {
        let mut board = DynBoard::from_layout(layout.clone()).unwrap();
        let safe: Vec<Pos> = layout.shape().cells().filter(|&pos| !layout.is_mine(pos)).collect();
        for &pos in safe.iter().skip(case % 41).step_by(97) {
            board.set_mark(pos, Mark::Flag).unwrap();
        }
        for &pos in safe.iter().step_by(1 + case % 7) {
            board.reveal(pos).unwrap();
        }
        let solved = stats::solved_bbbv(&board) as usize;
        assert_eq!(solved, naive::solved_bbbv(&board), "{}\n{board}", layout.shape());
    }
}

/// Until a game is over, its scores count only what the player can see.
#[test]
fn a_game_under_way_counts_its_open_zeros_and_lone_numbers() {
    for layout in layouts(&SIZES, &[9, 20]) {
        let shape = layout.shape();
        let mut game = Game::from_layout(layout.clone(), None).unwrap();
        for pos in shape.cells().step_by(5).filter(|&pos| !layout.is_mine(pos)) {
            game.reveal(pos, 0).unwrap();
        }
        let seen = game.scores(0).solved_bbbv as usize;
        assert_eq!(seen, naive::seen_bbbv(game.board()), "{shape}\n{}", game.board());
    }
}

#[test]
fn zini_matches_a_naive_player() {
    let small = layouts(&[(1, 9), (3, 3), (3, 4), (4, 4), (8, 6)], &[10, 20, 40]);
    for layout in small.into_iter().chain(layouts(&[(65, 4)], &[8])) {
        let found = [stats::zini(&layout), stats::human_zini(&layout)];
        let naive = [false, true].map(|human| Ok(naive::zini(&layout, human)));
        assert_eq!(found, naive, "{}\n{layout}", layout.shape());
    }
}

#[test]
fn fewest_clicks_equal_a_search_of_every_click() {
    for layout in layouts(&[(3, 3), (3, 4), (4, 4), (7, 2)], &[13, 25]) {
        let expected = (by_every_click(&layout), true);
        assert_eq!(fewest(&layout, DEFAULT_BUDGET), expected, "{}\n{layout}", layout.shape());
    }
}

/// An image is swept in another order, and on a torus it is cut elsewhere.
#[test]
fn turned_and_shifted_boards_take_the_same_clicks() {
    for layout in layouts(&[(7, 8), (9, 6)], &[8, 12, 16, 20, 30]) {
        let shape = layout.shape();
        let size = shape.size();
        let shift = if shape.wraps() { 2 } else { 0 };
        let image = |Pos { x, y }| {
            let x = (size.width() - 1 - x + shift) % size.width();
            let y = (size.height() - 1 - y + shift) % size.height();
            Pos::new(x, y)
        };
        let turned =
            lattice(size, shape.grid(), shape.wraps()).with_holes(shape.holes().map(image));
        let turned = DynLayout::from_shape_and_mines(turned.unwrap(), layout.mines().map(image));
        let expected = fewest(&layout, DEFAULT_BUDGET);
        assert!(expected.1 && expected.0 <= stats::zini(&layout).unwrap() as usize, "{shape}");
        assert_eq!(fewest(&turned.unwrap(), DEFAULT_BUDGET), expected, "{shape}\n{layout}");
    }
}

/// The fronts of these overflow, or are cut into bands.
#[test]
fn large_boards_are_won_on_any_budget() {
    for layout in layouts(&[(24, 24), (66, 26)], &[20]) {
        let (clicks, _) = fewest(&layout, 0);
        assert!(clicks < stats::bbbv(&layout) as usize, "{}", layout.shape());
    }
}

fn lattice(size: Size, grid: Grid, wraps: bool) -> Shape {
    Shape::new(size).with_grid(grid).unwrap().with_wrap(wraps).unwrap()
}

#[test]
fn a_cell_with_no_neighbours_is_an_opening() {
    let layout = DynLayout::from_shape(Shape::from_mask(".#.#.").unwrap()).unwrap();
    assert_eq!([stats::openings(&layout), stats::bbbv(&layout)], [3, 3]);
    assert_eq!((stats::zini(&layout), fewest(&layout, 0)), (Ok(3), (3, true)));
}

/// Every row has as many runs as it can hold, and all of them go round the board.
#[test]
fn the_widest_stripes_are_counted_on_a_small_stack() {
    for &grid in Grid::ALL {
        let shape = lattice(size(Size::MAX_SIDE, 4), grid, true);
        let mines = shape.cells().filter(|pos| pos.x % 2 == 0);
        let layout = DynLayout::from_shape_and_mines(shape.clone(), mines).unwrap();
        let thread = std::thread::Builder::new().stack_size(96 << 10);
        let islands = thread.spawn(move || stats::islands(&layout)).unwrap();
        assert_eq!(islands.join().unwrap(), Size::MAX_SIDE / 2);
    }
}
