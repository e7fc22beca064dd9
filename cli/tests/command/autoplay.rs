//! `autoplay`: which games it plays, and what it reports.

use minesweeper::solver::{Bot, Strength};
use minesweeper::{DynBoard, Level, State};

use crate::program::run;

#[test]
fn game_i_is_the_bots_from_the_seed_plus_i_on_any_number_of_threads() {
    let mut bot = Bot::new(Strength::Fast);
    let is_won = |&seed: &u64| {
        bot.play(&mut DynBoard::from_level(Level::Intermediate, seed).unwrap()) == Ok(State::Won)
    };
    let wins = (40..340).filter(is_won).count();
    for threads in [1, 3] {
        let options = "--level intermediate --strength fast --games 300 --seed 40";
        let report = run(&format!("autoplay --json {options} --threads {threads}"), "").object();
        assert_eq!((&report["games"], &report["wins"]), (&300.into(), &wins.into()));
        assert!(report["seconds"].is_f64());
    }
}

/// Wilson's interval for n wins of n begins at n / (n + 1.96^2).
#[test]
fn a_certain_win_still_has_an_interval() {
    let text = run("autoplay --size 3x3 --mines 8 --games 10", "").text();
    assert!(text.contains("100.00% (95% interval 72.25% to 100.00%)"), "{text}");
}

#[test]
fn refusals_name_their_cause() {
    run("autoplay --size 3x3 --mines 9", "").assert_refused(1, "at most 8");
    run("autoplay --size 3x3 --mines 8 --first-click opening", "").assert_refused(1, "opening");
    run("autoplay --games 0", "").assert_refused(2, "--games");
}

#[test]
fn the_efficient_style_needs_fewer_clicks_on_any_number_of_threads() {
    let efficiency = |options: &str| {
        let board = "--level beginner --no-guess --games 6 --seed 0";
        let report = run(&format!("autoplay --json {board} {options}"), "").object();
        assert_eq!(report["wins"], 6);
        report["efficiency"].as_f64().unwrap()
    };
    let efficient = efficiency("--style efficient --threads 1");
    assert_eq!(efficiency("--style efficient --threads 3"), efficient);
    assert!(efficient > efficiency("--style no-flags"));
}
