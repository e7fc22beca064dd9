//! Avoidable guesses against a plain player of logic, wasted clicks, pauses and trends.

use minesweeper::game::{Game, Guesses, Settings};
use minesweeper::replay::{GuessKind, Pace, Recording, Review, Waste};
use minesweeper::report::{Played, Scores, Trend};
use minesweeper::solver::{Reason, Solver};
use minesweeper::{Cell, DynBoard, DynLayout, Mark, Move, Pos, Size, View};
use proptest::prelude::*;

use crate::any_shape::every_kind;
use crate::model::recordings;
use crate::support::{layout, seeded};

fn risks(view: View<'_>) -> Vec<(Pos, f64)> {
    let risks = Solver::new().probabilities(view).unwrap();
    risks.iter().filter(|&(pos, _)| view.cell(pos) != Some(Cell::Exploded)).collect()
}

fn open(board: &mut DynBoard, pos: Pos) {
    board.play(Move::SetMark(pos, Mark::None)).unwrap();
    board.play(Move::Reveal(pos)).unwrap();
}

/// Whether opening every safe cell, over and over, opens `cell` or proves it a mine.
fn logic_settles(mut board: DynBoard, cell: Pos) -> bool {
    while !board.state().is_over() && !matches!(board.cell(cell), Some(Cell::Open(_))) {
        let risks = risks(board.view());
        let is_mine = risks.contains(&(cell, 1.0));
        if is_mine || risks.iter().all(|&(_, risk)| risk > 0.0) {
            return is_mine;
        }
        risks.iter().filter(|(_, risk)| *risk == 0.0).for_each(|&(pos, _)| open(&mut board, pos));
    }
    true
}

/// Careless games on every shape and under every policy, each with the board before each move.
fn careless_games() -> impl Iterator<Item = (Game, Vec<DynBoard>)> {
    let policies = [Guesses::Classic, Guesses::Forgiving, Guesses::Strict];
    (0..18_u64).flat_map(move |seed| {
        every_kind(Size::new(6, 6).unwrap(), seed).into_iter().map(move |shape| {
            let mut settings = Settings::from_shape(shape.clone(), shape.cell_count() / 5);
            settings.guesses = policies[seed as usize % 3];
            settings.lives = 1 + seed as u32 % 2 * 2;
            let mut game = Game::new(settings, seed).unwrap();
            let mut boards = Vec::new();
            let mut dice = seed;
            while !game.state().is_over() {
                dice = dice.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
                let roll = (dice >> 33) as usize;
                let mut cells = risks(game.view());
                cells.sort_by(|a, b| a.1.total_cmp(&b.1));
                let (cell, _) =
                    cells[if roll.is_multiple_of(4) { roll / 4 % cells.len() } else { 0 }];
                boards.push(game.board().clone());
                game.reveal(cell, 100 * boards.len() as u64).unwrap();
            }
            (game, boards)
        })
    })
}

#[test]
fn a_guess_is_avoidable_if_logic_settles_it_on_the_mines_of_that_moment() {
    let mut kinds = Vec::new();
    for (game, boards) in careless_games() {
        let review = Review::of_game(&game, &Solver::new()).unwrap();
        let recording = Recording::from_game(&game).unwrap();
        let replayed = Review::of_recording(&recording, &Solver::new()).unwrap();
        assert!(review.is_exact());
        for (guess, again) in review.guesses().iter().zip(replayed.guesses()) {
            let mut board = boards[guess.step].clone();
            assert_eq!(guess.avoidable, logic_settles(board.clone(), guess.cell), "{guess:?}");
            assert_eq!((guess.kind, guess.avoidable), (again.kind, review.lesson(guess).is_some()));
            kinds.push(guess.kind);

            let Some(lesson) = review.lesson(guess) else { continue };
            board.play(Move::SetMark(guess.cell, Mark::Flag)).unwrap();
            for &pos in &lesson.open_first {
                assert!(risks(board.view()).contains(&(pos, 0.0)), "{lesson:?}");
                open(&mut board, pos);
            }
            if !board.state().is_over() {
                let last = lesson.proof.as_ref().unwrap().steps().last().unwrap();
                let is_mine = board.layout().unwrap().is_mine(guess.cell);
                assert!(if is_mine { last.mines() } else { last.safe() }.contains(&guess.cell));
            }
        }
    }
    for kind in [GuessKind::KnownMine, GuessKind::Avoidable, GuessKind::Early, GuessKind::Forced] {
        assert!(kinds.contains(&kind), "{kind}");
    }
}

#[test]
fn a_short_budget_calls_no_guess_avoidable_that_was_not() {
    let mut undecided = 0;
    for (game, boards) in careless_games().take(24) {
        for budget in [300, 1_000, 3_000] {
            let review = Review::of_game(&game, &Solver::new().with_budget(budget)).unwrap();
            for guess in review.guesses() {
                let truth = logic_settles(boards[guess.step].clone(), guess.cell);
                assert!(guess.avoidable == truth || truth && !review.is_exact(), "{guess:?}");
                undecided += usize::from(guess.kind == GuessKind::Undecided);
            }
        }
    }
    assert!(undecided > 0);
}

#[test]
fn a_game_in_play_tells_nothing_of_hidden_cells() {
    let mut pending = 0;
    for (game, _) in
        careless_games().filter(|(game, _)| game.settings().guesses == Guesses::Classic)
    {
        let half = &game.moves()[..game.moves().len() / 2];
        let played_on = |layout: DynLayout| {
            let mut game = Game::from_layout(layout, None).unwrap();
            half.iter().for_each(|made| _ = game.play(made.action, made.time_ms).unwrap());
            game
        };
        let real = played_on(game.layout().unwrap().clone());
        if real.state().is_over() {
            continue;
        }
        let told = |game: &Game| {
            (
                Review::of_game(game, &Solver::new()).unwrap(),
                Pace::of_game(game, &Solver::new()).unwrap(),
            )
        };
        // Each twin has one mine elsewhere, and looks the same.
        let mines: Vec<Pos> = real.layout().unwrap().mines().collect();
        let expected = told(&real);
        let empty = risks(real.view()).into_iter().filter(|(pos, _)| !mines.contains(pos));
        for (at, (to, _)) in empty.enumerate() {
            let mut moved = mines.clone();
            moved[at % mines.len()] = to;
            let layout =
                DynLayout::from_shape_and_mines(real.view().shape().clone(), moved).unwrap();
            let twin = played_on(layout);
            if twin.view().cells().eq(real.view().cells()) {
                assert_eq!(told(&twin), expected);
                pending +=
                    expected.0.guesses().iter().filter(|it| it.kind == GuessKind::Pending).count();
            }
        }
    }
    assert!(pending > 0);
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn each_click_that_was_not_effective_is_listed(recording in recordings(&[2, 3, 7, 7, 8])) {
        let pace = Pace::of_recording(&recording, &Solver::new().with_budget(0))?;
        let scores = recording.scores();
        prop_assert_eq!(pace.wasted_clicks().len() as u64, scores.clicks.total() - scores.effective);
    }
}

#[test]
fn each_wasted_click_has_its_kind() {
    use Waste::{IdleChord, IdleClick, Mine, SpareFlag, Undone, Unflag, WrongFlag};
    let kinds = |game: &Game| {
        let pace = Pace::of_game(game, &Solver::new()).unwrap();
        let count = Review::of_game(game, &Solver::new()).unwrap().wasted_clicks();
        assert_eq!(pace.wasted_clicks().len() as u64, count);
        pace.wasted_clicks().iter().map(|click| click.kind).collect::<Vec<_>>()
    };
    let mut game = Game::from_layout(layout("..*..*."), None).unwrap();
    game.reveal((0, 0), 0).unwrap();
    game.reveal((0, 0), 1).unwrap();
    game.chord((1, 0), 2).unwrap();
    for (time_ms, x) in (3..).zip([2, 2, 2, 3]) {
        game.cycle_mark((x, 0), time_ms).unwrap();
    }
    assert_eq!(kinds(&game), [IdleClick, IdleChord, SpareFlag, Unflag]);
    game.reveal((6, 0), 7).unwrap();
    game.undo(8).unwrap();
    game.reveal((5, 0), 9).unwrap();
    assert_eq!(kinds(&game), [IdleClick, IdleChord, Unflag, SpareFlag, WrongFlag, Undone, Mine]);
}

#[test]
fn a_move_that_was_redone_is_not_wasted() {
    let mut game = Game::from_layout(layout(".*.*.*."), None).unwrap();
    for x in [0, 2, 4] {
        game.reveal((x, 0), 0).unwrap();
    }
    game.undo(1).unwrap();
    game.undo(2).unwrap();
    game.redo(3).unwrap();
    let pace = Pace::of_game(&game, &Solver::new()).unwrap();
    let wasted: Vec<_> =
        pace.wasted_clicks().iter().map(|click| (click.kind, click.cell)).collect();
    assert_eq!(wasted, [(Waste::Undone, Some(Pos::new(4, 0)))]);
}

/// A 1-2-1 along a wall, whose middle cell is opened after `pause_ms`.
fn one_two_one(pause_ms: u64) -> Game {
    let mut game = Game::from_layout(layout(".*.*./...../....."), None).unwrap();
    game.reveal((2, 2), 0).unwrap();
    game.reveal((2, 0), pause_ms).unwrap();
    game.cycle_mark((1, 0), pause_ms + 10).unwrap();
    game.reveal((0, 0), pause_ms + 30).unwrap();
    game.reveal((4, 0), pause_ms + 35).unwrap();
    game
}

#[test]
fn a_pause_has_the_deduction_that_its_move_needed() {
    let pace = Pace::of_game(&one_two_one(900), &Solver::new()).unwrap();
    let [longest, after_flag, ..] = pace.pauses() else { panic!("{pace:?}") };
    assert_eq!((longest.length_ms, longest.reason), (900, Some(Reason::TwoClues)));
    assert!(longest.pattern.is_some() && pace.won_layout().is_some());
    assert_eq!((after_flag.length_ms, after_flag.step), (20, 3));
}

#[test]
fn a_trend_has_the_wins_in_the_order_played() {
    let games = [965, 2965, 65, 1965].map(one_two_one);
    let scores = games.each_ref().map(|game| Scores::new(&game.scores(0)));
    let paces = games.each_ref().map(|game| Pace::of_game(game, &Solver::new()).unwrap());
    let trend = |dates: [Option<u64>; 4]| {
        let played = |at: usize| Played {
            won: at != 2,
            played_at: dates[at],
            scores: &scores[at],
            pace: &paces[at],
        };
        Trend::new(&[0, 1, 2, 3].map(played)).unwrap()
    };
    let order = |trend: &Trend| trend.wins.iter().map(|win| win.game).collect::<Vec<_>>();
    let dated = trend([Some(30), Some(10), None, Some(20)]);
    assert_eq!((order(&dated), dated.by_date), (vec![1, 3, 0], true));
    assert_eq!((dated.earlier.unwrap().time_ms, dated.later.unwrap().time_ms), (3000.0, 1000.0));
    assert_eq!(order(&trend([Some(30), None, None, Some(20)])), [0, 1, 3]);
    assert_eq!(dated.patterns.iter().map(|time| time.moves).sum::<usize>(), 16);
    assert!(dated.patterns.is_sorted_by(|a, b| a.median_ms >= b.median_ms));
}
