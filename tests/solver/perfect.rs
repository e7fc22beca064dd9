//! Perfect play, against an exhaustive search that shares nothing with it.

use std::cell::Cell as Counter;
use std::collections::{BTreeMap, HashMap};

use minesweeper::solver::{Error, PerfectPlay, Solver};
use minesweeper::{Cell, DynBoard, FirstClick, Pos, Position, View};

use crate::brute::Layouts;
use crate::positions;
use crate::support::{layout, size};

/// The layouts among `masks` in which `pos` is safe, by the clue that it shows.
pub fn by_clue(start: &Position, all: &Layouts, masks: &[u64], pos: Pos) -> BTreeMap<u8, Vec<u64>> {
    let cell = all.mask([pos]);
    let round = all.mask(start.view().shape().neighbours(pos));
    let mut parts = BTreeMap::<u8, Vec<u64>>::new();
    for &mask in masks.iter().filter(|&mask| mask & cell == 0) {
        parts.entry((mask & round).count_ones() as u8).or_default().push(mask);
    }
    parts
}

/// The layouts that the best play wins, by trying every cell.
pub fn best_wins(
    start: &Position,
    all: &Layouts,
    masks: &[u64],
    memos: &mut HashMap<Vec<u64>, usize>,
) -> usize {
    if let Some(&wins) = memos.get(masks) {
        return wins;
    }
    let mut best = 1;
    for &pos in &all.cells {
        let parts = by_clue(start, all, masks, pos);
        if parts.values().all(|part| part.len() < masks.len()) {
            best = best.max(parts.values().map(|part| best_wins(start, all, part, memos)).sum());
        }
    }
    memos.insert(masks.to_vec(), best);
    best
}

/// The layouts that the best play wins after revealing `pos`.
pub fn wins_after(start: &Position, all: &Layouts, masks: &[u64], pos: Pos) -> usize {
    let parts = by_clue(start, all, masks, pos);
    let memos = &mut HashMap::new();
    parts.values().map(|part| best_wins(start, all, part, memos)).sum()
}

fn perfect(view: View<'_>) -> Result<PerfectPlay, Error> {
    Solver::new().solve(view)?.perfect_play()
}

fn empty(width: u32, height: u32, mines: u32) -> Position {
    Position::new(size(width, height), mines).unwrap()
}

#[test]
fn the_chance_and_every_best_move_match_brute_force() {
    let mut solver = Solver::new();
    let mut risky_beside_safe = 0;
    for (seed, position) in (0..1500).map(positions::small).enumerate() {
        let trusted = seed % 3 == 0;
        let all = Layouts::of(position.view(), trusted);
        if !(1..=40).contains(&all.masks.len()) {
            continue;
        }
        let best = best_wins(&position, &all, &all.masks, &mut HashMap::new());
        let mut moves = all.cells.clone();
        moves.retain(|&pos| wins_after(&position, &all, &all.masks, pos) == best);

        solver.set_trusted_flags(trusted);
        let play = solver.solve(position.view()).unwrap().perfect_play().unwrap();
        let found = (play.wins(), play.layouts(), play.moves());
        assert_eq!(found, (best as u64, all.masks.len() as u64, &moves[..]), "{position:?}");
        risky_beside_safe += u32::from((1..moves.len()).contains(&all.with_risk(0.0).len()));
    }
    assert!(risky_beside_safe > 0);
}

#[test]
fn an_undealt_board_follows_its_first_click_rule() {
    for (width, height, mines) in [(3, 3, 2), (4, 2, 3), (5, 2, 2), (6, 1, 2), (3, 3, 5), (2, 2, 0)]
    {
        let start = empty(width, height, mines);
        let size = start.view().size();
        let all = Layouts::of(start.view(), false);
        for &rule in FirstClick::ALL {
            let chance = |pos: Pos| {
                let round = size.neighbours(pos).filter(|_| rule == FirstClick::Opening);
                let clear = all.mask(round.chain((rule != FirstClick::Any).then_some(pos)));
                let dealt = Vec::from_iter(all.masks.iter().copied().filter(|it| it & clear == 0));
                wins_after(&start, &all, &dealt, pos) as f64 / dealt.len().max(1) as f64
            };
            let best = size.cells().map(chance).fold(0.0, f64::max);
            let moves = Vec::from_iter(size.cells().filter(|&pos| chance(pos) == best));
            let board = DynBoard::new(size, mines, 0).unwrap().with_first_click(rule);
            let play = perfect(board.view()).unwrap();
            assert_eq!((play.win_chance(), play.moves()), (best, &moves[..]), "{size} {rule}");
        }
    }
    let crowded = DynBoard::new(size(3, 3), 6, 0).unwrap().with_first_click(FirstClick::Opening);
    let refusal = perfect(crowded.view());
    assert!(matches!(refusal, Err(Error::Core(minesweeper::Error::NoRoomForOpening { .. }))));
}

#[test]
fn a_game_that_is_over_has_no_moves() {
    for (cell, chance) in [((0, 0), 0.0), ((2, 0), 1.0)] {
        let mut board = DynBoard::from_layout(layout("*..")).unwrap();
        board.reveal(cell).unwrap();
        let play = perfect(board.view()).unwrap();
        assert_eq!((play.win_chance(), play.moves()), (chance, &[][..]));
    }
}

#[test]
fn a_condition_is_known_to_the_player() {
    let mut position = empty(2, 2, 1);
    position.set((0, 0), Cell::Open(1)).unwrap();
    let mut solver = Solver::new();
    let play = solver.solve(position.view()).unwrap().given_safe((1, 1)).unwrap().perfect_play();
    assert_eq!(play.map(|play| (play.wins(), play.layouts())), Ok((1, 2)));
}

#[test]
fn what_cannot_be_searched_is_refused() {
    let refusal = Err(Error::TooManyCells { cells: 65, most: 64 });
    assert_eq!(perfect(empty(13, 5, 1).view()), refusal);
    assert_eq!(perfect(empty(8, 8, 1).view()).unwrap().wins(), 63);
    assert!(matches!(perfect(empty(8, 8, 10).view()), Err(Error::BudgetSpent { .. })));

    // Each budget gives the whole answer or none.
    let position = empty(4, 4, 4);
    let mut answers = 0;
    for budget in (0..19).map(|power| 1 << power) {
        let mut solver = Solver::new().with_budget(budget);
        match solver.solve(position.view()).unwrap().perfect_play() {
            Ok(play) => answers += u32::from(play.wins() == 961),
            Err(error) => assert_eq!((error, answers), (Error::BudgetSpent { budget }, 0)),
        }
    }
    assert_eq!(answers, 3);
}

#[test]
fn a_search_can_be_cancelled() {
    let position = empty(5, 5, 6);
    let asked = Counter::new(0);
    let cancel = || asked.replace(asked.get() + 1) == 50;
    let mut solver = Solver::new().with_budget(u64::MAX);
    let play = solver.solve_with(position.view(), &cancel).unwrap().perfect_play();
    assert_eq!((play, asked.get()), (Err(Error::Cancelled), 51));
}
