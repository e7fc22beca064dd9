//! Puzzles against the plain player, and against `docs/seeds.md` followed a cell at a time.

use std::collections::BTreeSet;
use std::ops::ControlFlow;

use minesweeper::generate::{Difficulty, Error, Request};
use minesweeper::{Cell, DynLayout, FirstClick, Level, Pos, Shape, stats};
use rand_chacha::rand_core::Rng;

use crate::any_shape::every_kind;
use crate::player;
use crate::specification::stream;
use crate::support::size;

/// The mines and the givens that the page specifies.
fn specified(request: &Request<Shape>) -> (DynLayout, Vec<Pos>) {
    let shape = request.shape();
    let cells: Vec<Pos> = shape.cells().collect();
    let mut deals = stream(request.seed(), 0);
    let mut draws = stream(request.seed(), 5);
    let mut draw = |count: usize| (draws.next_u64() % count as u64) as usize;
    let buried = |mines: &BTreeSet<Pos>| {
        mines.iter().copied().find(|&pos| shape.neighbours(pos).all(|it| mines.contains(&it)))
    };
    'candidates: loop {
        let mut layout = DynLayout::from_shape(shape.clone()).unwrap();
        let next_word = || deals.next_u64();
        layout.deal_with(request.mine_count(), FirstClick::Any, cells[0], next_word).unwrap();
        let mut mines: BTreeSet<Pos> = layout.mines().collect();
        while let Some(pos) = buried(&mines) {
            mines.remove(&pos);
        }
        while mines.len() < request.mine_count() as usize {
            let mut tries = (0..256).map(|_| &mines | &BTreeSet::from([cells[draw(cells.len())]]));
            match tries.find(|more| *more != mines && buried(more).is_none()) {
                Some(more) => mines = more,
                None => continue 'candidates,
            }
        }
        let layout = DynLayout::from_shape_and_mines(shape.clone(), mines).unwrap();
        if request.bbbv().is_some_and(|range| !range.contains(&stats::bbbv(&layout))) {
            continue;
        }
        let mut givens: Vec<Pos> = shape.cells().filter(|&pos| !layout.is_mine(pos)).collect();
        let mut order = givens.clone();
        (1..order.len()).rev().for_each(|last| order.swap(last, draw(last + 1)));
        let hardest = request.difficulty().unwrap_or(Difficulty::ClueSet);
        for clue in order {
            let fewer: Vec<Pos> = givens.iter().copied().filter(|&pos| pos != clue).collect();
            if player::puzzle_difficulty(&layout, &fewer, hardest).is_some() {
                givens = fewer;
            }
        }
        let grade = player::puzzle_difficulty(&layout, &givens, hardest);
        if request.difficulty().or(grade) == grade {
            return (layout, givens);
        }
    }
}

fn assert_specified(request: &Request<Shape>) {
    let puzzle = request.puzzle().unwrap();
    let (layout, givens) = specified(request);
    assert_eq!((puzzle.layout(), puzzle.givens()), (&layout, &givens[..]), "{request:?}");
    let grade = player::puzzle_difficulty(&layout, &givens, Difficulty::ClueSet);
    assert_eq!(Some(puzzle.difficulty()), grade, "{request:?}");
}

#[test]
fn puzzles_of_every_shape_and_grade_are_as_specified() {
    for (seed, (width, height, percent)) in (0..).zip([(6, 4, 30), (4, 6, 25), (5, 4, 60)]) {
        for shape in every_kind(size(width, height), seed) {
            let mines = shape.cell_count() * percent / 100;
            let request = Request::from_shape(shape, mines, seed);
            assert_specified(&request);
            for &difficulty in Difficulty::ALL[..3].iter().filter(|_| seed == 0) {
                assert_specified(&request.clone().with_difficulty(difficulty));
            }
        }
    }
}

#[test]
fn wide_ranged_and_scattered_puzzles_are_as_specified() {
    let wide = Request::from(Request::new(size(58, 2), 24, 1));
    assert_specified(&wide.with_difficulty(Difficulty::TwoClues));
    assert_specified(&Request::new(size(5, 5), 6, 1).with_bbbv(5..=6).into());
    // Two of the cells have no neighbour.
    let scattered = Shape::from_mask(".#...#.\n##...##").unwrap();
    (0..4).for_each(|mines| assert_specified(&Request::from_shape(scattered.clone(), mines, 1)));
}

#[test]
fn the_position_has_one_solution_and_no_clue_to_spare() {
    let puzzle = Request::new(size(7, 7), 12, 3).puzzle().unwrap();
    let position = puzzle.position().unwrap();
    assert_eq!(position.view().mine_total(), None);
    for pos in size(7, 7).cells() {
        let clue = puzzle.layout().clue(pos).filter(|_| puzzle.givens().contains(&pos));
        assert_eq!(position.view().cell(pos), Some(clue.map_or(Cell::Hidden, Cell::Open)));
    }
    let is_settled = |givens: &[Pos]| {
        player::puzzle_difficulty(puzzle.layout(), givens, Difficulty::ClueSet).is_some()
    };
    assert!(is_settled(puzzle.givens()));
    for spare in 0..puzzle.givens().len() {
        let mut fewer = puzzle.givens().to_vec();
        fewer.remove(spare);
        assert!(!is_settled(&fewer));
    }
}

#[test]
fn a_puzzle_is_refused_stopped_or_cancelled_with_the_reason() {
    let expert = Request::from_level(Level::Expert, 1);
    assert_eq!(expert.with_difficulty(Difficulty::MineCount).puzzle(), Err(Error::MineCountPuzzle));
    assert_eq!(expert.with_budget(9000).puzzle(), Err(Error::BudgetSpent { budget: 9000 }));
    assert_eq!(expert.puzzle_with(|_| ControlFlow::Break(())), Err(Error::Cancelled));
    let too_many = Error::TooManyMinesForPuzzle { mine_count: 33, most: 32 };
    assert_eq!(Request::new(size(6, 6), 33, 1).puzzle(), Err(too_many));
    assert_eq!(Request::new(size(3, 3), 8, 1).puzzle().unwrap().givens(), [Pos::new(1, 1)]);
}

#[test]
fn a_puzzle_with_too_few_clues_for_its_outline_is_refused_at_once() {
    for (mask, most) in [(".#.\n###\n.#.", 0), ("..#..#.", 2), (".........", 6)] {
        let shape = Shape::from_mask(mask).unwrap();
        let puzzle = |mine_count| Request::from_shape(shape.clone(), mine_count, 1).puzzle();
        assert_eq!(puzzle(most).unwrap().layout().mine_count(), most);
        let mine_count = most + 1;
        assert_eq!(puzzle(mine_count), Err(Error::TooManyMinesForPuzzle { mine_count, most }));
    }
}
