//! `generate`: seeds, demands and formats.

use minesweeper::generate::{Difficulty, Request};
use minesweeper::{DynLayout, FirstClick, Level};
use serde_json::{Value, json};

use crate::program::run;

fn column(objects: &[Value], field: &str) -> Vec<Value> {
    objects.iter().map(|object| object[field].clone()).collect()
}

#[test]
fn board_i_is_the_librarys_deal_from_the_seed_plus_i() {
    let boards = run(&format!("generate --json --count 2 --seed {}", u64::MAX), "").objects();
    assert_eq!(boards.len(), 2);
    for (board, seed) in boards.iter().zip([u64::MAX, 0]) {
        let mut layout = DynLayout::new(Level::Expert.size()).unwrap();
        layout.deal(99, seed, FirstClick::Safe, (15, 8)).unwrap();
        assert_eq!(board["rows"], json!(layout.to_string().lines().collect::<Vec<_>>()));
        assert_eq!((&board["start"], &board["seed"]), (&json!([15, 8]), &json!(seed.to_string())));
    }
}

#[test]
fn an_id_holds_the_seed_unless_the_search_was_long() {
    for (options, seed) in [
        ("--first-click any --start 3,4", json!("1")),
        ("--level beginner --difficulty two-clues --bbbv 15..30", json!("1")),
        ("--bbbv 100..105", json!(null)),
    ] {
        let board = run(&format!("generate --seed 1 --json {options}"), "").object();
        let report = run("analyze --json -", board["id"].as_str().unwrap()).object();
        assert_eq!(report["seed"], seed, "{options}");
        assert_eq!((&report["rows"], &report["start"]), (&board["rows"], &board["start"]));
    }
}

#[test]
fn a_random_seed_is_printed_and_repeats_the_board() {
    let first = run("generate --level beginner", "").text();
    let seed = first.lines().next().unwrap().rsplit_once("seed ").unwrap().1;
    assert_eq!(run(&format!("generate --level beginner --seed {seed}"), "").text(), first);
}

#[test]
fn analyze_confirms_the_demands() {
    let line = "generate --level beginner --no-guess --bbbv 20..25 --start 0,8 --count 5 --seed 1 --to tatham";
    let reports = run("analyze --all --json -", run(line, "").text()).objects();
    assert_eq!(column(&reports, "no_guess"), [true; 5]);
    for report in reports {
        assert_eq!(report["start"], json!([0, 8]));
        assert!((20..=25).contains(&report["bbbv"].as_u64().unwrap()));
    }
}

#[test]
fn a_board_with_a_grade_is_the_librarys() {
    for &difficulty in Difficulty::ALL {
        let line = format!("generate --json --seed 5 --difficulty {difficulty}");
        let request = Request::from_level(Level::Expert, 5).with_difficulty(difficulty);
        let rows = request.generate().unwrap().to_string();
        assert_eq!(run(&line, "").objects()[0]["rows"], json!(rows.lines().collect::<Vec<_>>()));
    }
}

#[test]
fn a_series_reads_back_in_every_format_that_can_hold_one() {
    let line = "generate --size 7x4 --mines 5 --count 3 --seed 1";
    let expected = column(&run(&format!("{line} --json"), "").objects(), "rows");
    for format in ["text", "contest", "mbf-hex", "pttacg", "tatham", "tatham-plain"] {
        let series = run(&format!("{line} --to {format}"), "").text();
        assert_eq!(column(&run("analyze --all --json -", series).objects(), "rows"), expected);
    }
}

#[test]
fn the_default_output_reads_back_from_a_pipe() {
    for size in ["30x16", "9x1", "1x9", "44x2"] {
        let line = format!("generate --size {size} --mines 3 --count 3 --seed 1");
        let expected = column(&run(&format!("{line} --json"), "").objects(), "rows");
        let reports = run("analyze --all --json -", run(&line, "").text()).objects();
        assert_eq!(column(&reports, "rows"), expected);
    }
}

#[test]
fn refusals_name_their_cause() {
    for (options, code, words) in [
        ("--size 3x2 --mines 1 --no-guess --start 0,0", 1, "needs a guess"),
        ("--level beginner8 --bbbv 100..381", 1, "54 safe cells"),
        ("--size 5x1 --mines 1 --difficulty clue-set", 1, "clue-set is impossible"),
        ("--difficulty hard", 2, "possible values"),
        ("--bbbv 9..8", 1, "empty"),
        ("--bbbv 2..3 --budget 1000", 1, "budget of 1000 steps"),
        ("--size 4x4 --mines 8 --first-click opening --start 1,1", 1, "room for 7"),
        ("--start 30,0", 1, "off the 30x16 board"),
        ("--size 101x5 --mines 1 --to pttacg", 1, "up to 100"),
        ("--count 2 --to mbf", 1, "one board"),
        ("--to position", 2, "--puzzle"),
        ("--bbbv 120", 2, "MIN..MAX"),
        ("--level expert --size 9x9 --mines 10", 2, "cannot be used with"),
    ] {
        run(&format!("generate {options}"), "").assert_refused(code, words);
    }
}
