//! Explanations against brute force: each step follows, none is idle, and the grade is the least.

use std::collections::BTreeMap;

use minesweeper::game::{Game, Settings};
use minesweeper::generate::Difficulty;
use minesweeper::solver::{Error, Pattern, Reason, Solver, Step, Topic, Tracker};
use minesweeper::{Level, Mark, Move, Pos, Position, View};

use crate::brute::{self, Layouts};
use crate::support::position;
use crate::{positions, shapes};

/// Whether each of some cells is a mine.
type Facts = BTreeMap<Pos, bool>;

fn certain(mut layouts: Layouts, given: &Facts) -> Facts {
    let all = layouts.mask(given.keys().copied());
    let mines = layouts.mask(given.iter().filter(|fact| *fact.1).map(|fact| *fact.0));
    layouts.masks.retain(|mask| mask & all == mines);
    let safe = layouts.with_risk(0.0).into_iter().map(|pos| (pos, false));
    safe.chain(layouts.with_risk(1.0).into_iter().map(|pos| (pos, true))).collect()
}

/// Whether every step follows from its clues and those before it.
fn holds<'a>(view: View<'_>, steps: impl IntoIterator<Item = &'a Step>) -> bool {
    let mut given = Facts::new();
    steps.into_iter().all(|step| {
        let mut layouts = Layouts::round(view, step.clues(), &[]);
        if step.reason() == Reason::MineCount {
            layouts = Layouts::of(view, false);
        }
        let proved = certain(layouts, &given);
        given.extend(step.safe().iter().map(|&pos| (pos, false)));
        given.extend(step.mines().iter().map(|&pos| (pos, true)));
        step.safe().iter().chain(step.mines()).all(|pos| proved.get(pos) == given.get(pos))
    })
}

fn least_grades(view: View<'_>) -> BTreeMap<Pos, Reason> {
    let clues = brute::clues(view);
    let singles = Vec::from_iter(clues.iter().map(|&clue| vec![clue]));
    let pairs = clues
        .iter()
        .flat_map(|&a| clues.iter().filter(move |&&b| a <= b).map(move |&b| vec![a, b]));
    let levels = [
        (Reason::OneClue, singles),
        (Reason::TwoClues, pairs.collect()),
        (Reason::ClueSet, vec![clues.clone()]),
    ];
    let mut given = Facts::new();
    let mut grades = BTreeMap::new();
    for (grade, sets) in levels {
        loop {
            sets.iter()
                .for_each(|set| given.extend(certain(Layouts::round(view, set, &[]), &given)));
            if given.len() == grades.len() {
                break;
            }
            given.keys().for_each(|&pos| _ = grades.entry(pos).or_insert(grade));
        }
    }
    for pos in certain(Layouts::of(view, false), &given).into_keys() {
        grades.entry(pos).or_insert(Reason::MineCount);
    }
    grades
}

fn samples(seeds: u64) -> impl Iterator<Item = Position> {
    let all = shapes::small(seeds).chain((0..4 * seeds).map(positions::small));
    all.filter(|it| it.view().hits() == 0 && !Layouts::of(it.view(), false).masks.is_empty())
}

#[test]
fn every_certain_cell_has_needed_steps_of_its_least_grade() {
    let mut solver = Solver::new();
    let mut seen = Vec::new();
    for position in samples(40) {
        let view = position.view();
        let grades = least_grades(view);
        for pos in Layouts::of(view, false).cells {
            let why = solver.explain(view, pos).unwrap();
            assert_eq!(
                why.as_ref().map(|why| why.grade()),
                grades.get(&pos).copied(),
                "{pos} in {position:?}"
            );
            let Some(why) = why else { continue };
            let steps = why.steps();
            let last = steps.last().unwrap();
            assert!(if why.is_mine() { last.mines() } else { last.safe() }.contains(&pos));
            assert!(holds(view, steps), "{why} in {position:?}");
            for spare in &steps[..steps.len() - 1] {
                assert!(
                    !holds(view, steps.iter().filter(|&step| step != spare)),
                    "{why} in {position:?}"
                );
            }
            seen.push(why.grade());
        }
    }
    for grade in [Reason::OneClue, Reason::TwoClues, Reason::ClueSet, Reason::MineCount] {
        assert!(seen.contains(&grade), "{grade}");
    }
}

#[test]
fn no_cell_outside_a_true_fifty_fifty_can_tell_its_two_ways_apart() {
    let mut named = 0;
    for position in samples(150) {
        let view = position.view();
        let hint = Solver::new().hint(view).unwrap();
        let Some(hint) = hint.filter(|hint| !hint.fifty_fifty().is_empty()) else { continue };
        let layouts = Layouts::of(view, false);
        let cells = layouts.mask(hint.fifty_fifty().iter().copied());
        let way = layouts.masks[0] & cells;
        for &mask in &layouts.masks {
            let twin = mask ^ cells;
            assert!([mask & cells, twin & cells].contains(&way) && layouts.masks.contains(&twin));
            for &pos in layouts.cells.iter().filter(|&&it| layouts.mask([it]) & (mask | cells) == 0)
            {
                let round = layouts.mask(view.shape().neighbours(pos));
                assert_eq!(
                    (mask & round).count_ones(),
                    (twin & round).count_ones(),
                    "{position:?}"
                );
            }
        }
        named += 1;
    }
    assert!(named > 5, "{named}");
}

#[test]
fn patterns_are_named_in_any_direction_and_without_known_mines() {
    for (drawing, mines, cell, pattern) in [
        ("HHHH/11HH", 2, (2, 0), Pattern::OneOne),
        ("HHHH/123H", 3, (2, 0), Pattern::OneTwo),
        ("H1/H2/H1", 2, (0, 1), Pattern::OneTwoOne),
        ("HHH/232/1H1/111", 3, (1, 0), Pattern::OneTwoOne),
        ("1221/HHHH", 2, (3, 1), Pattern::OneTwoTwoOne),
    ] {
        let why = Solver::new().explain(position(drawing, mines).view(), cell).unwrap().unwrap();
        assert_eq!(why.pattern(), Some(pattern), "{drawing}: {why}");
    }
}

#[test]
fn a_mine_or_a_wrong_flag_is_pointed_out() {
    let position = position("FHHH/1221", 2);
    let view = position.view();
    let mut solver = Solver::new();
    let wrong = solver.explain(view, Topic::WrongFlag).unwrap().unwrap();
    assert_eq!(wrong.stages()[2], "The flag at (0, 0) is wrong: take it off, and open the cell.");
    assert_eq!(solver.hint(view).unwrap().unwrap().wrong_flags(), [wrong.pos()]);
    let mine = solver.explain(view, Topic::Mine).unwrap().unwrap();
    assert_eq!(mine.to_move(), Move::SetMark(Pos::new(2, 0), Mark::Flag));
    assert_eq!(solver.explain(view, (0, 1)), Err(Error::NotHidden { pos: Pos::new(0, 1) }));
    assert!(solver.explain(view, (9, 9)).is_err());
}

#[test]
fn hints_keep_to_the_grade_of_the_board() {
    for seed in 0..6 {
        let mut settings = Settings::from_level(Level::Intermediate);
        settings.no_guess = true;
        settings.difficulty = Some(Difficulty::TwoClues);
        for is_tracked in [false, true] {
            let mut game = Game::new(settings.clone(), seed).unwrap();
            let start = game.hint(&mut Solver::new()).unwrap().unwrap();
            game.play(start.to_move(), 0).unwrap();
            let mut tracker = Tracker::new();
            while !game.state().is_over() {
                let hint = match is_tracked {
                    true => tracker.hint(game.view(), game.changes()),
                    false => Solver::new().hint(game.view()),
                };
                let hint = hint.unwrap().unwrap();
                let grade = hint.explanation().unwrap().grade();
                assert!(matches!(grade, Reason::OneClue | Reason::TwoClues), "{hint}");
                game.play(hint.to_move(), 0).unwrap();
            }
        }
    }
}

#[test]
fn asking_marks_a_game_as_assisted() {
    let mut game = Game::new(Settings::from_level(Level::Beginner), 1).unwrap();
    assert_eq!(game.explain(&mut Solver::new(), Topic::WrongFlag), Ok(None));
    assert!(game.is_assisted());
}
