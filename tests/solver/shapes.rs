//! Every kind of shape, with mines that were hit, and with and without a mine total.

use std::collections::HashMap;

use minesweeper::solver::{Bot, Error, Solver, Strength, Tracker};
use minesweeper::{
    Cell, DynBoard, DynLayout, FirstClick, Outcome, Pos, Position, Shape, Size, State,
};

use crate::any_shape::every_kind;
use crate::brute::{Layouts, assert_uniform};
use crate::hints::check_arguments;
use crate::perfect::{best_wins, wins_after};
use crate::positions::Dice;
use crate::support::size;

/// A random layout, and a position that shows some of its clues and hits. One in three has no total.
fn sprinkled(shape: &Shape, percent_open: u32, dice: &mut Dice) -> (DynLayout, Position) {
    let density = 10 + dice.below(35);
    let mines = shape.cells().skip(1).filter(|_| dice.percent(density));
    let layout = DynLayout::from_shape_and_mines(shape.clone(), mines).unwrap();
    let total = dice.percent(67).then_some(layout.mine_count());
    let mut position = Position::from_shape(shape.clone(), total).unwrap();
    for pos in shape.cells() {
        if layout.is_mine(pos) && dice.percent(10) {
            position.set_hit(pos).unwrap();
        } else if !layout.is_mine(pos) && dice.percent(percent_open) {
            position.set(pos, Cell::Open(layout.clue(pos).unwrap())).unwrap();
        }
    }
    (layout, position)
}

/// Positions of each kind with at most 13 hidden cells. Some fit no layout.
pub fn small(seeds: u64) -> impl Iterator<Item = Position> {
    let positions = (0..seeds).flat_map(|seed| {
        let mut dice = Dice(seed);
        let size = size(2 + dice.below(5), 2 + dice.below(5));
        every_kind(size, seed).into_iter().map(move |shape| {
            let (_, mut position) = sprinkled(&shape, 25 + dice.below(55), &mut dice);
            if dice.percent(15) {
                position.set(shape.centre(), Cell::Open(dice.below(8) as u8)).unwrap();
            }
            position
        })
    });
    positions.filter(|it| it.view().cells().filter(|it| it.1 == Cell::Hidden).count() <= 13)
}

#[test]
fn risks_counts_outcomes_and_samples_match_brute_force() {
    let mut solver = Solver::new();
    let mut fitting = 0;
    let mut refused = 0;
    for position in small(300) {
        let view = position.view();
        let all = Layouts::of(view, false);
        if all.masks.is_empty() {
            assert!(solver.deductions(view).is_err(), "{position:?}");
            assert!(solver.solve(view).is_err(), "{position:?}");
            refused += 1;
            continue;
        }
        let certain = solver.deductions(view).unwrap();
        assert_eq!(certain.safe(), all.with_risk(0.0), "{position:?}");
        assert_eq!(certain.mines(), all.with_risk(1.0), "{position:?}");

        let mut solved = solver.solve(view).unwrap();
        assert_eq!(solved.layouts().unwrap().to_u64(), Some(all.masks.len() as u64));
        let risks = solved.probabilities().unwrap();
        assert!(risks.iter().map(|(pos, _)| pos).eq(all.cells.iter().copied()));
        for (pos, risk) in &risks {
            assert!((risk - all.risk(pos)).abs() < 1e-12, "{pos} in {position:?}");
            let cell = all.mask([pos]);
            let round = all.mask(view.shape().neighbours(pos));
            let mut wanted = [0.0; 9];
            for mask in all.masks.iter().filter(|&mask| mask & cell == 0) {
                wanted[(mask & round).count_ones() as usize] += 1.0 / all.masks.len() as f64;
            }
            let chances = solved.outcomes(pos).unwrap().chances();
            let is_close = chances.iter().zip(wanted).all(|(a, b)| (a - b).abs() < 1e-9);
            assert!(is_close, "{pos} in {position:?}");
        }

        let board = solved.sample_board(fitting).unwrap();
        assert!(all.masks.contains(&all.mask(board.layout().unwrap().mines())));
        assert_eq!((board.view().hits(), board.view().lives_left()), (view.hits(), 1));
        assert!(board.state() == State::Won || board.view().cells().eq(view.cells()));
        fitting += 1;
    }
    assert!(fitting > 800 && refused > 50, "{fitting} fit, {refused} refused");
}

#[test]
fn a_hint_has_the_simplest_argument() {
    check_arguments(small(300));
}

#[test]
fn every_strength_takes_a_safe_cell_or_tells_its_risk() {
    let mut bots: Vec<Bot> = Strength::ALL.iter().map(|&strength| Bot::new(strength)).collect();
    for position in small(60) {
        let all = Layouts::of(position.view(), false);
        for bot in bots.iter_mut().filter(|_| !all.masks.is_empty()) {
            let Some(choice) = bot.choose(position.view()).unwrap() else {
                assert_eq!(all.with_risk(1.0), all.cells);
                continue;
            };
            assert!((choice.risk() - all.risk(choice.pos())).abs() < 1e-12, "{position:?}");
            assert_eq!(choice.risk() > 0.0, all.with_risk(0.0).is_empty(), "{position:?}");
            assert!(choice.risk() < 1.0, "{position:?}");
        }
    }
}

#[test]
fn perfect_play_matches_brute_force() {
    let blank = [size(3, 4), size(4, 3), size(3, 3)].into_iter().flat_map(|it| every_kind(it, 1));
    let blank = blank.map(|shape| Position::from_shape(shape, Some(1)).unwrap());
    let mut solver = Solver::new();
    let mut compared = 0;
    for position in small(100).chain(blank) {
        let all = Layouts::of(position.view(), false);
        if !(1..=20).contains(&all.masks.len()) {
            continue;
        }
        let play = solver.solve(position.view()).unwrap().perfect_play();
        if position.view().mine_total().is_none() {
            assert!(matches!(play, Err(Error::Core(minesweeper::Error::NoMineCount { .. }))));
            continue;
        }
        let best = best_wins(&position, &all, &all.masks, &mut HashMap::new());
        let mut moves = all.cells.clone();
        moves.retain(|&pos| wins_after(&position, &all, &all.masks, pos) == best);
        let play = play.unwrap();
        assert_eq!((play.wins(), play.moves()), (best as u64, &moves[..]), "{position:?}");
        compared += 1;
    }
    assert!(compared > 150, "{compared}");
}

/// Plain constraints know no grid, and so check the rows that run across words.
#[test]
fn wide_positions_match_their_plain_constraints() {
    let dice = &mut Dice(3);
    for shape in [62, 63, 64, 65, 128, 130].into_iter().flat_map(|it| every_kind(size(it, 4), 2)) {
        let (layout, position) = sprinkled(&shape, 60, dice);
        let view = position.view();
        let hidden: Vec<Pos> =
            view.cells().filter(|it| !matches!(it.1, Cell::Open(_))).map(|it| it.0).collect();
        let number = |pos: Pos| Some(hidden.binary_search(&pos).ok()? as u32);
        let mut sets = minesweeper::solver::Constraints::new(hidden.len() as u32).unwrap();
        sets.set_total(view.mine_total());
        for (pos, cell) in view.cells() {
            if let Cell::Open(clue) = cell {
                sets.add(shape.neighbours(pos).filter_map(number), clue.into()).unwrap();
            } else if cell == Cell::Exploded {
                sets.add(number(pos), 1).unwrap();
            }
        }
        let wanted = Solver::new().solve_constraints(&sets).unwrap();
        let found = Solver::new().probabilities(view).unwrap();
        assert!(found.is_exact());
        for (&pos, wanted) in hidden.iter().zip(wanted.risks()) {
            assert!((found.get(pos).unwrap() - wanted).abs() < 1e-9, "{pos} in {position:?}");
        }
        for (pos, risk) in &Solver::new().with_budget(0).probabilities(view).unwrap() {
            assert!((0.0..=1.0).contains(&risk));
            assert_ne!(risk, if layout.is_mine(pos) { 0.0 } else { 1.0 }, "{position:?}");
        }
    }
}

#[test]
fn without_a_total_a_sample_is_any_layout_with_a_safe_cell() {
    let position = Position::from_shape(size(3, 1).into(), None).unwrap();
    let all = Layouts::of(position.view(), false);
    let mut solver = Solver::new();
    let solved = solver.solve(position.view()).unwrap();
    assert_eq!((solved.layouts().unwrap().to_u64(), solved.risk((1, 0))), (Some(8), Some(0.5)));
    let mut drawn = HashMap::new();
    for layout in solved.samples(1).take(700) {
        *drawn.entry(all.mask(layout.unwrap().mines())).or_insert(0) += 1;
    }
    assert_uniform(&drawn, &[0, 1, 2, 3, 4, 5, 6]);
}

#[test]
fn a_hole_has_no_risk_and_no_outcome() {
    let position = Position::from_shape(Shape::from_mask(".#.").unwrap(), Some(1)).unwrap();
    let mut solver = Solver::new();
    let mut solved = solver.solve(position.view()).unwrap();
    let pos = Pos::new(1, 0);
    let hole = Some(Error::Core(minesweeper::Error::Hole { pos }));
    assert_eq!((solved.risk(pos), solved.risk((0, 0))), (None, Some(0.5)));
    assert_eq!(solved.outcomes(pos).err(), hole);
    assert_eq!(solved.given_safe(pos).err(), hole);
}

/// Undealt boards of every kind, under each first-click rule in turn, with a life for every mine.
fn boards(size: Size, seed: u64) -> impl Iterator<Item = DynBoard> {
    let rules = FirstClick::ALL.iter().cycle().skip(seed as usize);
    every_kind(size, seed).into_iter().zip(rules).map(move |(shape, &rule)| {
        let mines = shape.cell_count() / 5;
        let board = DynBoard::from_shape(shape, mines, seed).unwrap();
        board.with_first_click(rule).with_lives(mines + 1).unwrap()
    })
}

#[test]
fn the_bot_plays_on_after_a_hit_as_a_loop_of_choices_does() {
    let mut hits = 0;
    for (seed, &strength) in (0..).zip(Strength::ALL) {
        let mut bot = Bot::new(strength);
        for mut board in boards(size(7, 6), seed) {
            let mut looped = board.clone();
            while let Some(choice) = bot.choose(looped.view()).unwrap() {
                let outcome = looped.play(choice.to_move()).unwrap();
                assert!(choice.risk() > 0.0 || !matches!(outcome, Outcome::Hit(_)));
            }
            assert_eq!(bot.play(&mut board), Ok(State::Won));
            assert_eq!(board.view(), looped.view());
            hits += board.view().hits();
        }
    }
    assert!(hits > 5, "{hits}");
}

#[test]
fn a_tracker_follows_hits_and_their_undoing() {
    let mut hits = 0;
    for mut board in boards(size(8, 6), 1).chain(boards(size(65, 4), 2)) {
        let mut tracker = Tracker::new();
        while let Some(hint) = tracker.hint(board.view(), board.changes()).unwrap() {
            let is_mine = |pos| board.layout().is_some_and(|layout| layout.is_mine(pos));
            assert!(hint.mines().iter().all(|&pos| is_mine(pos)));
            assert!(hint.risk() > 0.0 || !is_mine(hint.pos()), "{hint}");
            let before = board.clone();
            if let Outcome::Hit(_) = board.play(hint.to_move()).unwrap()
                && before.state() == State::Playing
            {
                tracker.hint(board.view(), board.changes()).unwrap();
                assert_eq!(tracker.hint(before.view(), [hint.pos()]), Ok(Some(hint)));
                hits += 1;
            }
        }
        assert_eq!(board.state(), State::Won);
    }
    assert!(hits > 5, "{hits}");
}
