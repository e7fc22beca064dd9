//! The shortest win, against a search of every click and against its own mirror images.

use std::collections::HashSet;

use minesweeper::generate::Request;
use minesweeper::stats::{self, DEFAULT_BUDGET};
use minesweeper::{DynBoard, DynLayout, Mark, Move, Outcome, Pos, State};

use crate::support::{layout, size};

fn dealt(width: u32, height: u32, mines: u32, seed: u64) -> DynLayout {
    Request::new(size(width, height), mines, seed).generate().unwrap()
}

/// The length of the win that is found, after a check that it wins, and whether it is exact.
pub fn fewest(layout: &DynLayout, budget: u64) -> (usize, bool) {
    let clicks = stats::fewest_clicks(layout, budget).unwrap();
    let mut board = DynBoard::from_layout(layout.clone()).unwrap();
    for &click in clicks.moves() {
        assert!(!matches!(board.play(click).unwrap(), Outcome::Ignored(_)), "{click:?}\n{layout}");
    }
    assert_eq!(board.state(), State::Won, "\n{layout}");
    (clicks.moves().len(), clicks.is_exact())
}

/// Tries every sequence of clicks, shortest first.
pub fn by_every_click(layout: &DynLayout) -> usize {
    let mut boards = vec![DynBoard::from_layout(layout.clone()).unwrap()];
    let mut seen = HashSet::new();
    for clicks in 1.. {
        for board in std::mem::take(&mut boards) {
            for pos in layout.shape().cells() {
                let mut next = board.clone();
                if layout.is_mine(pos) {
                    next.play(Move::SetMark(pos, Mark::Flag)).unwrap();
                } else if let Outcome::Ignored(_) = next.reveal(pos).unwrap() {
                    next.chord(pos).unwrap();
                }
                if next.state() == State::Won {
                    return clicks;
                } else if seen.insert(next.to_string()) {
                    boards.push(next);
                }
            }
        }
    }
    unreachable!()
}

#[test]
fn tiny_boards_equal_a_search_of_every_click() {
    for (width, height) in [(4, 4), (5, 3), (2, 7), (9, 1)] {
        for seed in 0..15 {
            let layout = dealt(width, height, 1 + seed as u32 % 4, seed);
            let expected = (by_every_click(&layout), true);
            assert_eq!(fewest(&layout, DEFAULT_BUDGET), expected, "\n{layout}");
        }
    }
}

/// Each image is swept in another order, so a state that was dropped wrongly shows.
#[test]
fn mirror_images_take_the_same_clicks() {
    for seed in 0..150 {
        let layout = dealt(12, 12, 12 + seed as u32 % 40, seed);
        let expected = fewest(&layout, DEFAULT_BUDGET);
        assert!(expected.1 && expected.0 <= stats::zini(&layout).unwrap() as usize);
        let mirrors: [fn(Pos) -> (u32, u32); 2] = [|p| (p.y, p.x), |p| (p.x, 11 - p.y)];
        for mirror in mirrors {
            let image = DynLayout::from_mines(layout.size(), layout.mines().map(mirror)).unwrap();
            assert_eq!(fewest(&image, DEFAULT_BUDGET), expected, "\n{layout}");
        }
    }
}

#[test]
fn twenty_expert_boards_take_2306_clicks() {
    let found: Vec<_> =
        (1..=20).map(|seed| fewest(&dealt(30, 16, 99, seed), DEFAULT_BUDGET)).collect();
    assert!(found.iter().all(|&(_, exact)| exact));
    assert_eq!(found.iter().map(|&(clicks, _)| clicks).sum::<usize>(), 2306);
}

#[test]
fn a_front_with_many_chains_stays_exact() {
    assert_eq!(fewest(&dealt(30, 16, 99, 359), DEFAULT_BUDGET), (119, true));
}

#[test]
fn a_win_that_may_not_be_shortest_says_so() {
    for (layout, budget) in [(dealt(30, 16, 99, 1), 0), (dealt(70, 40, 500, 1), 100_000)] {
        let (clicks, exact) = fewest(&layout, budget);
        assert!(!exact && clicks < stats::bbbv(&layout) as usize);
    }
}

#[test]
fn cancelling_spends_the_budget() {
    let layout = dealt(30, 16, 99, 1);
    let cancelled = stats::fewest_clicks_with(&layout, DEFAULT_BUDGET, &|| true);
    assert_eq!(cancelled, stats::fewest_clicks(&layout, 0));
}

#[test]
fn boards_with_nothing_to_chord_take_their_3bv() {
    for (drawing, clicks) in [(".", 1), ("**/*.", 1), (".../...", 1), (".*.*.", 3)] {
        assert_eq!(fewest(&layout(drawing), 0), (clicks, true));
    }
}

#[test]
fn a_board_too_large_for_the_budget_gets_the_clicks_of_zini() {
    for mines in [1, 6_000, 14_000, 40_000] {
        let layout = dealt(300, 250, mines, 1);
        assert_eq!(fewest(&layout, 100_000), (stats::zini(&layout).unwrap() as usize, false));
    }
}
