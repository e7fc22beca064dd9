//! The clock and the scores.

use minesweeper::game::Error;
use minesweeper::{Mark, Outcome};

use crate::games::{beginner, game, snapshot};

#[test]
fn the_clock_runs_from_the_first_reveal_to_the_end() {
    let mut game = game("..*..");
    assert_eq!(game.time_ms(4_000), 0);
    game.reveal((0, 0), 5_000).unwrap();
    assert_eq!(game.time_ms(6_500), 1_500);
    assert_eq!(game.reveal((4, 0), 8_000), Ok(Outcome::Won));
    assert_eq!(game.time_ms(20_000), 3_000);
}

#[test]
fn marks_and_ignored_reveals_do_not_start_the_clock() {
    let mut game = beginner(1);
    game.cycle_mark((0, 0), 1_000).unwrap();
    game.reveal((0, 0), 2_000).unwrap();
    game.chord((4, 4), 3_000).unwrap();
    assert_eq!((game.time_ms(9_000), game.view().mines_remaining()), (0, 9));
}

#[test]
fn a_pause_stops_the_clock_and_refuses_moves() {
    let mut game = game("..*..");
    game.reveal((0, 0), 0).unwrap();
    game.pause(2_000);
    let before = snapshot(&game, 5_000);
    assert_eq!(game.reveal((4, 0), 5_000), Err(Error::Paused));
    assert_eq!((game.undo(5_000), game.redo(5_000)), (Err(Error::Paused), Err(Error::Paused)));
    game.pause(6_000);
    assert_eq!(snapshot(&game, 7_000), before);
    game.resume(10_000);
    game.resume(10_500);
    assert_eq!(game.time_ms(11_000), 3_000);
}

#[test]
fn a_clock_that_stands_anyway_cannot_be_paused() {
    let mut game = game("*.");
    game.pause(0);
    assert_eq!(game.reveal((1, 0), 1), Ok(Outcome::Won));
    game.pause(2);
    assert!(!game.is_paused());
}

#[test]
fn a_timestamp_that_goes_backwards_counts_as_no_time() {
    let mut game = game("..*..");
    game.reveal((0, 0), 50_000).unwrap();
    game.cycle_mark((2, 0), 52_000).unwrap();
    assert_eq!(game.time_ms(0), 2_000);
    game.cycle_mark((2, 0), 10_000).unwrap();
    game.reveal((4, 0), 11_000).unwrap();
    let times: Vec<u64> = game.moves().iter().map(|made| made.time_ms).collect();
    assert_eq!(times, [0, 2_000, 2_000, 3_000]);
}

#[test]
fn the_clock_stops_at_its_largest_value() {
    let mut game = game("..*..");
    game.reveal((0, 0), 0).unwrap();
    for now_ms in [u64::MAX, 0, u64::MAX] {
        game.cycle_mark((2, 0), now_ms).unwrap();
    }
    let loaded = minesweeper::game::Game::load(&game.save(0).unwrap(), 0).unwrap();
    assert_eq!(loaded.time_ms(u64::MAX), u64::MAX);
}

#[test]
fn time_spent_looking_at_a_loss_does_not_count() {
    let mut game = game("..*..");
    game.reveal((0, 0), 0).unwrap();
    game.reveal((2, 0), 1_000).unwrap();
    game.undo(60_000).unwrap();
    assert_eq!(game.time_ms(60_500), 1_500);
}

#[test]
fn an_unfinished_game_is_scored_on_solved_3bv() {
    let mut game = game("..*..");
    game.reveal((0, 0), 1_000).unwrap();
    assert_eq!(game.reveal((2, 0), 3_000), Ok(Outcome::Lost));
    let scores = game.scores(9_000);
    assert_eq!((scores.solved_bbbv, scores.bbbv, scores.clicks), (1, 2, 2));
    assert_eq!((scores.bbbv_per_second(), scores.efficiency()), (Some(0.5), Some(0.5)));
}

#[test]
fn wasted_clicks_count_until_the_end() {
    let mut game = game("..*..");
    game.reveal((0, 0), 0).unwrap();
    game.reveal((0, 0), 0).unwrap();
    game.set_mark((2, 0), Mark::Flag, 0).unwrap();
    game.reveal((9, 9), 0).unwrap_err();
    game.reveal((4, 0), 0).unwrap();
    game.reveal((4, 0), 0).unwrap();
    assert_eq!((game.scores(0).clicks, game.scores(0).efficiency()), (4, Some(0.5)));
}

#[test]
fn rates_are_absent_rather_than_infinite() {
    let scores = beginner(1).scores(5_000);
    assert_eq!((scores.bbbv, scores.bbbv_per_second(), scores.efficiency()), (0, None, None));
}
