//! Verdicts and deals on hexagons, wrapped edges and holes, against the plain player.

use minesweeper::generate::{self, DEFAULT_BUDGET, Difficulty, Error, Request};
use minesweeper::{DynLayout, FirstClick, Pos, Shape, stats};

use crate::any_shape::every_kind;
use crate::player;
use crate::support::size;

fn no_guess(shape: &Shape, mine_count: u32) -> Request<Shape> {
    Request::from_shape(shape.clone(), mine_count, 0).with_no_guess(true)
}

fn mask(drawing: &str) -> Shape {
    Shape::from_mask(&drawing.replace('/', "\n")).unwrap()
}

/// The layout of `request`, which the player must find to be what was asked.
fn checked(request: &Request<Shape>) -> DynLayout {
    let layout = request.generate().unwrap_or_else(|error| panic!("{request:?}: {error}"));
    assert_eq!((layout.shape(), layout.mine_count()), (&request.shape(), request.mine_count()));
    assert_eq!(layout.clue(request.start()), Some(0));
    let grade = player::difficulty(&layout, request.start());
    assert!(grade.is_some() && request.difficulty().or(grade) == grade, "{request:?} is {grade:?}");
    layout
}

#[test]
fn grades_and_their_steps_are_the_players() {
    // Short wrapped sides meet themselves in a window, and the wide boards span strips.
    let sides = [(3, 8), (4, 4), (9, 3), (5, 6), (7, 4), (9, 8), (53, 4), (57, 4), (114, 4)];
    let mut seen = [0; 5];
    for (width, height) in sides {
        for seed in 0..if width < 50 { 30 } else { 3 } {
            for shape in every_kind(size(width, height), seed) {
                let mines = shape.cell_count() * (6 + seed as u32 % 15) / 100 + 1;
                let request = Request::from_shape(shape, mines, seed);
                let Ok(layout) = request.clone().with_first_click(FirstClick::Opening).generate()
                else {
                    continue;
                };
                let start = request.start();
                let grade = generate::grade(&layout, start, DEFAULT_BUDGET).unwrap();
                let steps = grade.map(|it| [0, 1, 2, 3].map(|n| it.steps(Difficulty::ALL[n])));
                assert_eq!(steps, player::steps(&layout, start), "{request:?}\n{layout}");
                assert_eq!(crate::is_no_guess(&layout, start), grade.is_some(), "{request:?}");
                seen[grade.map_or(4, |grade| grade.difficulty() as usize)] += 1;
            }
        }
    }
    assert!(seen.iter().all(|&count| count > 0), "{seen:?}");
}

#[test]
fn dense_and_wide_boards_need_no_guess() {
    for (width, height, mines) in [(16, 16, 90), (70, 6, 70), (4, 12, 10)] {
        for shape in every_kind(size(width, height), 1) {
            checked(&no_guess(&shape, mines));
        }
    }
}

#[test]
fn every_grade_and_a_range_are_dealt() {
    for shape in every_kind(size(10, 8), 2) {
        for &difficulty in Difficulty::ALL {
            checked(&no_guess(&shape, 18).with_difficulty(difficulty));
        }
        let bbbv = stats::bbbv(&checked(&no_guess(&shape, 18))) + 1;
        assert_eq!(stats::bbbv(&checked(&no_guess(&shape, 18).with_bbbv(bbbv..=bbbv))), bbbv);
    }
}

#[test]
fn a_plain_shape_gives_the_layouts_of_its_size() {
    for mines in [20, 60] {
        let request = crate::no_guess(12, 12, mines, 0);
        assert_eq!(no_guess(&size(12, 12).into(), mines).generate(), request.generate());
    }
}

#[test]
fn islands_are_left_empty_or_filled() {
    let shape = mask(&["........#.."; 8].join("/"));
    let on_island = |request: Request<Shape>| {
        checked(&request.with_start((3, 3))).mines().filter(|pos| pos.x > 8).count()
    };
    assert_eq!(on_island(no_guess(&shape, 0)), 0);
    assert_eq!(on_island(no_guess(&shape, 20)), 0);
    assert_eq!(on_island(no_guess(&shape, 26).with_difficulty(Difficulty::TwoClues)), 16);
    assert_eq!(on_island(no_guess(&shape, 60)), 16);
}

#[test]
fn an_island_that_cannot_be_settled_is_named() {
    let halves = mask(&["......#........"; 8].join("/"));
    let cut_off = |pos: (u32, u32), cell_count, mine_count| {
        Err(Error::CutOff { pos: pos.into(), cell_count, mine_count, start: Pos::new(0, 0) })
    };
    let deal = |request: Request<Shape>| request.with_start((0, 0)).with_budget(9000).generate();
    // They neither fit on the mainland nor fill the island.
    assert_eq!(deal(no_guess(&halves, 50)), cut_off((7, 0), 64, 50));
    let easy = no_guess(&halves, 10).with_difficulty(Difficulty::OneClue);
    assert_eq!(deal(easy), cut_off((7, 0), 64, 10));
    // The start has no neighbour.
    assert_eq!(deal(no_guess(&mask(".#.#."), 1)), cut_off((2, 0), 2, 1));
    // The mainland always has a 50/50.
    assert_eq!(deal(no_guess(&mask("...#./...#."), 1)), cut_off((4, 0), 2, 1));
}

#[test]
fn a_wrapped_side_of_three_takes_its_mines_in_threes() {
    let tube = Shape::new(size(30, 3)).with_wrap(true).unwrap();
    assert!(matches!(no_guess(&tube, 10).with_budget(0).generate(), Err(Error::Impossible { .. })));
    checked(&no_guess(&tube, 9));
    checked(&no_guess(&tube.with_holes([(0, 0)]).unwrap(), 8));
}

#[test]
fn a_board_of_nearly_all_holes_is_cheap() {
    let whole = size(200, 200);
    let holes = whole.cells().filter(|pos| pos.x < 190 || pos.y < 190);
    checked(&no_guess(&Shape::new(whole).with_holes(holes).unwrap(), 30).with_budget(100_000));
}

#[test]
fn a_hole_is_no_start() {
    let layout = DynLayout::from_shape(mask(".#.")).unwrap();
    let hole = Error::Core(minesweeper::Error::Hole { pos: Pos::new(1, 0) });
    assert_eq!(generate::is_no_guess(&layout, (1, 0), DEFAULT_BUDGET), Err(hole));
    assert_eq!(generate::grade(&layout, (1, 0), DEFAULT_BUDGET), Err(hole));
}
