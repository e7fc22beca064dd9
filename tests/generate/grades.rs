//! Grading and graded dealing, against a player who shares no code with them.

use std::collections::{HashMap, HashSet};

use minesweeper::generate::{self, DEFAULT_BUDGET, Difficulty, Error, Request};
use minesweeper::{DynLayout, FirstClick, Level, Pos, stats};
use proptest::prelude::{Just, any, prop_assert_eq, prop_assume, prop_oneof, proptest};

use crate::brute::Census;
use crate::support::{layout, seeded, size};
use crate::{graded, is_no_guess, player};

fn steps(layout: &DynLayout, start: impl Into<Pos>) -> Option<[u32; 4]> {
    let grade = generate::grade(layout, start, DEFAULT_BUDGET).unwrap()?;
    Some(std::array::from_fn(|at| grade.steps(Difficulty::ALL[at])))
}

/// Deals the request, and checks all that it promises.
fn dealt(request: Request) -> DynLayout {
    let layout = request.generate().unwrap_or_else(|error| panic!("{error}: {request:?}"));
    assert_eq!(player::difficulty(&layout, request.start()), request.difficulty(), "{layout:?}");
    assert_eq!(
        (layout.mine_count(), layout.clue(request.start())),
        (request.mine_count(), Some(0))
    );
    assert!(request.bbbv().is_none_or(|range| range.contains(&stats::bbbv(&layout))));
    layout
}

#[test]
fn drawn_layouts_take_their_steps() {
    let ring = layout("..*..../......./.....*./*....../......./...*.../.......");
    assert_eq!(steps(&ring, (3, 3)), Some([2, 0, 1, 0]));
    assert_eq!(steps(&layout("..*.."), (0, 0)), Some([1, 0, 0, 1]));
    assert_eq!(steps(&layout("....*"), (0, 0)), Some([0; 4]), "the first click clears it");
    assert_eq!(steps(&layout("..*/..."), (0, 0)), None, "a coin toss");
    assert_eq!(steps(&layout("*...."), (0, 0)), None, "a start on a mine");
}

#[test]
fn a_grade_that_runs_out_of_steps_is_an_error() {
    let layout = layout("..*..");
    let grade = |budget| generate::grade(&layout, (0, 0), budget);
    let enough = (0..).find(|&budget| grade(budget) != Err(Error::BudgetSpent { budget })).unwrap();
    assert_eq!(grade(enough).unwrap().unwrap().difficulty(), Difficulty::MineCount);
    assert!(matches!(generate::grade(&layout, (5, 0), enough), Err(Error::Core(_))));
}

#[test]
fn every_grade_is_dealt_from_the_sparsest_boards_to_the_densest() {
    let expert = [4, 10, 40, 99, 130, 170, 240, 350, 465].map(|mines| (30, 16, mines));
    for (width, height, mines) in expert.into_iter().chain([(9, 9, 10), (70, 3, 60), (60, 40, 600)])
    {
        for &difficulty in Difficulty::ALL {
            let request = graded(width, height, mines, difficulty);
            let layout = dealt(request.with_seed(mines.into()));
            let expected = player::steps(&layout, request.start());
            assert_eq!(steps(&layout, request.start()), expected, "{layout:?}");
        }
    }
}

#[test]
fn a_grade_combines_with_a_3bv_range_and_any_start() {
    for &difficulty in Difficulty::ALL {
        for (mines, range) in [(20, 20..=22), (99, 140..=150), (170, 240..=240)] {
            dealt(graded(30, 16, mines, difficulty).with_bbbv(range).with_start((29, 0)));
        }
    }
}

/// Both walls must move at once, which no walk can do.
#[test]
fn a_grade_that_only_a_plain_deal_reaches_is_found() {
    dealt(graded(30, 2, 4, Difficulty::MineCount));
}

#[test]
fn a_tiny_request_is_impossible_exactly_if_no_layout_has_the_grade() {
    let mut dealt_grades = HashSet::new();
    for (width, height) in [(1, 1), (7, 1), (2, 6), (3, 3), (5, 3)] {
        let size = size(width, height);
        for mine_count in 0..size.cell_count() {
            let census = Census::new(size, mine_count);
            for start in [Pos::new(0, 0), Pos::new(width / 2, height / 2)] {
                let layouts = census.layouts.iter().map(|&mines| census.layout(mines));
                let openings = layouts.filter(|layout| layout.clue(start) == Some(0));
                let grades: HashSet<_> =
                    openings.map(|it| player::difficulty(&it, start)).collect();
                for &difficulty in Difficulty::ALL.iter().filter(|_| !grades.is_empty()) {
                    let request = graded(width, height, mine_count, difficulty).with_start(start);
                    if grades.contains(&Some(difficulty)) {
                        dealt(request);
                        dealt_grades.insert(difficulty);
                    } else {
                        let error =
                            Error::ImpossibleDifficulty { size, mine_count, start, difficulty };
                        assert_eq!(request.generate(), Err(error));
                    }
                }
            }
        }
    }
    assert!(dealt_grades.len() >= 3, "{dealt_grades:?}");
}

#[test]
fn a_grade_that_no_layout_has_is_an_error() {
    let refusal = graded(5, 1, 1, Difficulty::ClueSet).generate().unwrap_err().to_string();
    assert_eq!(
        refusal,
        "clue-set is impossible: no layout of this 5x1/1 board has that grade from (2, 0)"
    );
    for request in [(500, 2, 100), (8192, 8192, 0)].map(|(width, height, mines)| {
        graded(width, height, mines, Difficulty::MineCount).with_budget(0)
    }) {
        assert!(matches!(request.generate(), Err(Error::ImpossibleDifficulty { .. })));
    }
    let unproved = graded(30, 16, 2, Difficulty::ClueSet).with_budget(500_000);
    assert_eq!(unproved.generate(), Err(Error::BudgetSpent { budget: 500_000 }));
}

/// A walk that passed over a layout which it could not decide would fail this.
#[test]
fn the_budget_decides_whether_a_graded_layout_is_found_but_never_which() {
    for (seed, &difficulty) in (0..8).zip(Difficulty::ALL.iter().cycle()) {
        let request = graded(9, 9, 32, difficulty).with_seed(seed);
        let mut budgets = std::iter::successors(Some(0), |budget| Some(budget + budget / 50 + 7));
        let found = budgets.find_map(|budget| {
            let result = request.with_budget(budget).generate();
            (result != Err(Error::BudgetSpent { budget })).then_some(result)
        });
        assert_eq!(found, Some(request.with_budget(u64::MAX).generate()));
    }
}

#[test]
fn graded_layouts_do_not_clump() {
    let mean = |request: Request, count: u32| {
        let bbbv = |seed| stats::bbbv(&request.with_seed(seed).generate().unwrap());
        f64::from((0..count.into()).map(bbbv).sum::<u32>()) / f64::from(count)
    };
    for mines in [130, 170] {
        let opening = Request::new(size(30, 16), mines, 0).with_first_click(FirstClick::Opening);
        let ordinary = mean(opening, 1000);
        for &difficulty in Difficulty::ALL {
            let least = if difficulty == Difficulty::OneClue { 0.85 } else { 0.92 };
            let ratio = mean(graded(30, 16, mines, difficulty), 30) / ordinary;
            assert!(ratio > least, "{mines} {difficulty}: {ratio}");
        }
    }
}

#[test]
fn a_request_that_says_it_is_uniform_deals_each_layout_of_the_grade_equally_often() {
    const EACH: u32 = 100;
    let request = graded(4, 4, 3, Difficulty::TwoClues).with_start((0, 0));
    let mut layouts = Census::new(request.size(), 3).no_guess_layouts(request.start());
    layouts.retain(|layout| player::difficulty(layout, request.start()) == request.difficulty());
    let mut tally: HashMap<_, u32> = layouts.into_iter().map(|layout| (layout, 0)).collect();
    for seed in 0..u64::from(EACH) * tally.len() as u64 {
        *tally.get_mut(&request.with_seed(seed).generate().unwrap()).unwrap() += 1;
    }
    assert!(tally.len() > 10 && tally.values().all(|count| count.abs_diff(EACH) < 40), "{tally:?}");
    let standard = |&level| Request::from_level(level, 0).with_difficulty(Difficulty::ClueSet);
    assert!(Level::ALL.iter().map(standard).chain([request]).all(|it| it.is_uniform()));
    assert!(!graded(30, 16, 98, Difficulty::ClueSet).is_uniform());
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn a_verdict_and_its_steps_are_those_of_a_player(
        width in prop_oneof![3 => 3..31_u32, 2 => 54..67_u32, 1 => 110..131_u32],
        height in 3..17_u32,
        percent in 4..24_u32,
        first_click in prop_oneof![4 => Just(FirstClick::Opening), 1 => Just(FirstClick::Any)],
        (seed, x, y) in any::<(u64, u32, u32)>(),
    ) {
        let start = Pos::new(x % width, y % height);
        let mut layout = DynLayout::new(size(width, height)).unwrap();
        prop_assume!(layout.deal(width * height * percent / 100, seed, first_click, start).is_ok());
        let expected = player::steps(&layout, start);
        prop_assert_eq!(steps(&layout, start), expected);
        prop_assert_eq!(is_no_guess(&layout, start), expected.is_some());
    }
}
