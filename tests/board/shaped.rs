//! Shapes: making one, its neighbours, and its deal.

use std::collections::HashMap;

use minesweeper::{
    Board, DynBoard, DynLayout, Error, FirstClick, Grid, Outcome, Pos, Position, Shape,
};

use crate::any_shape::every_kind;
use crate::model::Model;
use crate::support::size;

fn dealt(shape: &Shape, mine_count: u32, seed: u64, rule: FirstClick) -> DynLayout {
    let mut layout = DynLayout::from_shape(shape.clone()).unwrap();
    layout.deal(mine_count, seed, rule, shape.centre()).unwrap();
    layout
}

#[test]
fn neighbours_are_the_models_in_reading_order() {
    for shape in [size(3, 4), size(5, 3), size(1, 4)].into_iter().flat_map(|it| every_kind(it, 1)) {
        let model = Model::shaped(&shape, 0);
        for pos in shape.cells() {
            let mut expected: Vec<Pos> = model.neighbours(pos).collect();
            expected.sort();
            assert!(shape.neighbours(pos).eq(expected), "{pos} of {shape}");
        }
        assert!(shape.holes().all(|hole| shape.neighbours(hole).count() == 0));
        assert_eq!(shape.neighbours((u32::MAX, 0)).count(), 0);
    }
}

#[test]
fn a_bad_shape_is_refused_with_its_cause() {
    let error = |shape: Result<Shape, Error>| shape.unwrap_err().to_string();
    let hex = Shape::new(size(4, 5)).with_grid(Grid::Hex).unwrap();
    assert!(error(Shape::from_mask("...\n..\n")).contains("ragged: row 2 is 2 wide"));
    assert!(error(Shape::from_mask("..\n.x")).contains("'x' at (1, 1)"));
    assert!(error(Shape::from_mask("...  ..\n...  ..")).contains("' ' at (3, 0)"));
    assert!(error(Shape::from_mask(". . .\n .   . .")).contains("' ' at (1, 1)"));
    assert!(error(Shape::from_mask(" .\n...")).contains("write # for a hole"));
    assert!(error(Shape::from_mask("##\n##")).contains("no cell"));
    assert!(error(Shape::from_mask(" \n")).contains("no cell"));
    assert!(error(Shape::new(size(2, 9)).with_wrap(true)).contains("at least 3"));
    assert!(error(hex.clone().with_wrap(true)).contains("even"));
    assert!(error(hex.with_holes([(4, 0)])).contains("off the 4x5 board"));
    let ring = Shape::from_mask("...\n.#.\n...").unwrap();
    let too_many = Error::TooManyMinesForMask { mine_count: 8, cell_count: 8 };
    assert_eq!(DynBoard::from_shape(ring.clone(), 8, 0), Err(too_many));
    assert_eq!(Position::from_shape(ring, Some(8)), Err(too_many));
}

#[test]
fn a_mask_reads_as_people_save_it() {
    let shape = Shape::from_mask("\u{feff}\r\n. # .\r\n . . #  \r\n\r\n").unwrap();
    assert_eq!(shape.mask().to_string(), ".#.\n..#");
    assert_eq!(Shape::from_mask("..\n.."), Ok(Shape::new(size(2, 2))));
}

#[test]
fn a_hole_takes_no_mine_and_no_move() {
    let ring = Shape::from_mask("...\n.#.\n...").unwrap();
    let hole = Error::Hole { pos: Pos::new(1, 1) };
    assert_eq!(DynLayout::from_shape_and_mines(ring.clone(), [(1, 1)]), Err(hole));
    let mut layout = DynLayout::from_shape_and_mines(ring.clone(), [(0, 0)]).unwrap();
    assert_eq!(layout.set_bitmap(&[0, 2, 0]), Err(hole));
    assert_eq!(format!("{layout:#}"), "*10\n1#0\n000");
    assert_eq!(Board::<3, 3>::new(1, 0).unwrap().set_layout(&layout), Err(Error::ShapeMismatch));
    let mut board = DynBoard::from_layout(layout).unwrap();
    assert_eq!([board.reveal((1, 1)), board.chord((1, 1))], [Err(hole); 2]);
    assert_eq!(board.cell((1, 1)), None);
    assert_eq!(ring.centre(), Pos::new(1, 0));
}

#[test]
fn a_flood_stays_on_its_island() {
    let islands = Shape::from_mask("..#.#.").unwrap();
    let mut board = DynBoard::from_shape(islands, 0, 0).unwrap();
    assert_eq!(board.reveal((3, 0)), Ok(Outcome::Opened(1)));
    assert_eq!(board.reveal((0, 0)), Ok(Outcome::Opened(2)));
    assert_eq!(board.to_string(), "00#0#H");
}

#[test]
fn every_layout_of_a_shape_is_equally_likely() {
    let shape = Shape::from_mask(".#..\n..#.\n").unwrap().with_grid(Grid::Hex).unwrap();
    // Five free cells hold 2 or 3 mines in 10 ways.
    for mine_count in [2, 3] {
        let mut counts = HashMap::new();
        for seed in 0..4000 {
            *counts.entry(dealt(&shape, mine_count, seed, FirstClick::Safe)).or_insert(0) += 1;
        }
        assert_eq!(counts.len(), 10);
        assert!(counts.values().all(|count| (330..470).contains(count)), "{counts:?}");
    }
}

#[test]
fn a_few_cells_among_many_holes_are_dealt() {
    let size = size(600, 600);
    let shape = Shape::new(size).with_holes(size.cells().filter(|pos| pos.x + pos.y > 2)).unwrap();
    assert_eq!(dealt(&shape, 3, 1, FirstClick::Safe).mines().count(), 3);
}

/// `docs/seeds.md` has the first of these as its example.
#[test]
fn golden_vectors() {
    let cut = Shape::from_mask("#....\n.....\n....#").unwrap();
    let hex = Shape::new(size(6, 4)).with_grid(Grid::Hex).unwrap();
    let band = Shape::new(size(70, 3)).with_wrap(true).unwrap();
    let rows = |layout: DynLayout| layout.to_string().replace('\n', "/");
    let bits = |layout: DynLayout| layout.bitmap().collect::<Vec<u64>>();
    assert_eq!(rows(dealt(&cut, 4, 1, FirstClick::Safe)), "#*.../.*.../.**.#");
    assert_eq!(rows(dealt(&hex, 12, 2, FirstClick::Opening)), "**..**/....**/**...*/*...**");
    let words = [0x0400_6830_40c4_0500, 0x20, 0x4005_1318_2060_0284, 0xa, 0x2c_1001_8842_0108, 0];
    assert_eq!(bits(dealt(&band, 40, 3, FirstClick::Any)), words);
}
