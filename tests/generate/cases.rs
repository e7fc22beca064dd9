//! Drawn cases, and the faults of other generators.

use minesweeper::generate::{self, Difficulty, Error, Request, Version};
use minesweeper::{DynLayout, FirstClick, Level, Pos, stats};

use crate::support::{layout, size};
use crate::{is_no_guess, no_guess, player};

#[test]
fn a_certain_coin_toss_is_an_error_for_every_seed() {
    let impossible = Error::Impossible { size: size(3, 2), mine_count: 1, start: Pos::new(0, 0) };
    for seed in 0..100 {
        let request = no_guess(3, 2, 1, seed).with_start((0, 0)).with_budget(1000);
        assert_eq!(request.generate(), Err(impossible));
    }
    let message =
        "no-guess is impossible: every layout of this 3x2/1 board needs a guess from (0, 0)";
    assert_eq!(impossible.to_string(), message);
}

#[test]
fn two_lines_with_an_odd_count_are_refused_without_a_search() {
    for request in [no_guess(500, 2, 101, 1), no_guess(2, 500, 101, 1)] {
        assert!(matches!(request.with_budget(0).generate(), Err(Error::Impossible { .. })));
    }
}

#[test]
fn dense_and_large_boards_are_dealt_in_a_hundredth_of_the_default_budget() {
    for (width, height, mines) in [(30, 16, 170), (30, 30, 240), (50, 50, 2000), (100, 100, 2000)] {
        let request = no_guess(width, height, mines, 1).with_budget(generate::DEFAULT_BUDGET / 100);
        let layout = request.generate().unwrap();
        assert_eq!(layout.mine_count(), mines);
        assert!(player::wins(&layout, request.start()));
    }
}

#[test]
fn a_3bv_range_that_nothing_can_meet_is_refused_without_a_search() {
    let request = Request::from_level(Level::Beginner8, 1).with_budget(0);
    let refusal = |min, max| request.with_bbbv(min..=max).generate().unwrap_err();
    assert_eq!(refusal(100, 381), Error::BbbvTooHigh { min: 100, safe_cells: 54 });
    assert_eq!(refusal(55, 55), Error::BbbvTooHigh { min: 55, safe_cells: 54 });
    assert_eq!(refusal(20, 19), Error::EmptyBbbvRange { min: 20, max: 19 });
    assert_eq!(refusal(54, 54), Error::BudgetSpent { budget: 0 });
}

#[test]
fn any_other_unmet_range_spends_the_budget() {
    for request in [no_guess(3, 3, 1, 1).with_start((0, 0)), no_guess(9, 9, 35, 1)] {
        let request = request.with_bbbv(0..=0).with_budget(100_000);
        assert_eq!(request.generate(), Err(Error::BudgetSpent { budget: 100_000 }));
    }
}

#[test]
fn a_3bv_range_keeps_the_first_click_rule() {
    for (&rule, highest_clue) in FirstClick::ALL.iter().zip([None, Some(8), Some(0)]) {
        let mut mined_starts = 0;
        for seed in 0..50 {
            let request = Request::from_level(Level::Beginner, seed).with_first_click(rule);
            let layout = request.with_bbbv(25..=26).generate().unwrap();
            assert!((25..=26).contains(&stats::bbbv(&layout)));
            assert!(highest_clue.is_none() || layout.clue(request.start()) <= highest_clue);
            mined_starts += u32::from(layout.is_mine(request.start()));
        }
        assert_eq!(mined_starts > 0, rule == FirstClick::Any);
    }
}

#[test]
fn without_a_condition_the_layout_is_the_ordinary_deal() {
    let mut dealt = DynLayout::new(Level::Expert.size()).unwrap();
    for &rule in FirstClick::ALL {
        dealt.deal(99, 7, rule, (3, 3)).unwrap();
        let request =
            Request::from_level(Level::Expert, 7).with_first_click(rule).with_start((3, 3));
        assert_eq!(request.with_budget(0).generate().as_ref(), Ok(&dealt));
        assert_eq!(request.with_bbbv(0..=u32::MAX).generate().as_ref(), Ok(&dealt));
    }
}

#[test]
fn no_guess_overrides_the_first_click_rule() {
    let request = no_guess(9, 9, 10, 3);
    assert_eq!(request.with_first_click(FirstClick::Any).generate(), request.generate());
    assert_eq!(request.generate().unwrap().clue((4, 4)), Some(0));
}

#[test]
fn the_check_uses_the_mine_count_and_takes_any_start() {
    assert!(is_no_guess(&layout("..*.."), (0, 0)));
    assert!(!is_no_guess(&layout("..*.*"), (0, 0)));
    assert!(is_no_guess(&layout("*.*..."), (1, 0)), "a start that is no opening");
    assert!(!is_no_guess(&layout("*....."), (0, 0)), "a start on a mine");
    assert!(is_no_guess(&layout("***/*.*/***"), (1, 1)));
}

#[test]
fn a_version_is_found_by_its_number() {
    assert_eq!(Version::default().number(), 1);
    assert_eq!([0, 1, 2].map(Version::from_number), [None, Some(Version::V1), None]);
    assert_eq!(["1", "2"].map(|text| text.parse().ok()), [Some(Version::V1), None]);
}

#[test]
fn a_request_tells_back_what_it_asks() {
    let plain = Request::new(size(9, 7), 10, 3).with_first_click(FirstClick::Any).with_budget(50);
    assert_eq!((plain.size(), plain.mine_count(), plain.seed()), (size(9, 7), 10, 3));
    assert_eq!((plain.version(), plain.budget()), (Version::V1, 50));
    let demands = |it: Request| (it.first_click(), it.is_no_guess(), it.difficulty(), it.bbbv());
    assert_eq!(demands(plain), (FirstClick::Any, false, None, None));
    let hard = plain.with_difficulty(Difficulty::ClueSet).with_no_guess(false).with_bbbv(5..=9);
    assert_eq!(demands(hard), (FirstClick::Opening, true, Some(Difficulty::ClueSet), Some(5..=9)));
}

#[test]
fn a_3bv_range_far_from_the_deals_of_a_huge_board_is_refused_after_one_deal() {
    let request = Request::new(size(1200, 1200), 700_000, 1);
    let dealt = stats::bbbv(&request.generate().unwrap());
    let refusal = |max| request.with_bbbv(1..=max).with_budget(300_000).generate().unwrap_err();
    // 12 * 66 * sqrt(700,000) is 662,634.7.
    let max = dealt - 662_635;
    assert_eq!(refusal(max), Error::BbbvOutOfReach { min: 1, max, dealt });
    assert_eq!(refusal(max + 1), Error::BudgetSpent { budget: 300_000 });
}
