//! Positions without a total, and `generate --puzzle`.

use minesweeper::Size;
use minesweeper::game::Game;
use minesweeper::generate::{Difficulty, Request};
use serde_json::{Value, json};

use crate::program::run;

const PUZZLES: &str = "generate --puzzle --size 6x4 --mines 6 --seed 1";

fn rows(board: impl ToString) -> Value {
    json!(board.to_string().lines().collect::<Vec<_>>())
}

#[test]
fn a_puzzle_is_the_librarys_and_its_id_plays_it() {
    let request = Request::new(Size::new(6, 4).unwrap(), 6, 1);
    let puzzle = request.with_difficulty(Difficulty::TwoClues).puzzle().unwrap();
    let board = run(&format!("{PUZZLES} --difficulty two-clues --json"), "").object();
    assert_eq!(board["position"], rows(puzzle.position().unwrap()));
    assert_eq!(board["rows"], rows(puzzle.layout()));
    assert_eq!(board["difficulty"], "two-clues");
    let id = board["id"].as_str().unwrap();
    let game = Game::from_id(id).unwrap();
    assert_eq!(rows(game.view()), board["position"]);

    let link = run(&format!("{PUZZLES} --difficulty two-clues --to puzz-link"), "").text();
    assert_eq!(run("analyze --to puzz-link -", id).text(), link);
    let report = run("analyze --json -", game.save(0).unwrap()).object();
    assert_eq!(report["givens"].as_array().unwrap().len(), puzzle.givens().len());
    assert_eq!(report["bbbv_solved"], 0);
}

#[test]
fn a_series_reads_back_with_its_solutions_in_every_form() {
    let forms = ["", "--to position", "--to puzz-link", "--to pzprv3", "--grid hex --wrap"];
    for form in forms {
        let shape = if form.starts_with("--to") { "" } else { form };
        let boards = run(&format!("{PUZZLES} --count 3 {shape} --json"), "").objects();
        let printed = run(&format!("{PUZZLES} --count 3 {form}"), "").text();
        let reports = run("analyze --all --json -", printed).objects();
        assert_eq!(reports.len(), 3, "{form}");
        for (report, board) in reports.iter().zip(&boards) {
            assert_eq!(report["solution"], board["rows"], "{form}");
            assert_eq!(report["unique"], true);
            assert_eq!(report["mines"], Value::Null);
        }
    }
}

#[test]
fn analyze_says_whether_there_is_one_solution_and_shows_it() {
    let text = run("analyze --mines unknown -", "0H1H\n").text();
    assert!(text.contains("Solutions: exactly one, with 1 mine"), "{text}");
    assert!(text.ends_with("0 | 0 . 1 *\n"), "{text}");
    let report = run("analyze --json --mines unknown -", "H1HH\n").object();
    assert_eq!(report["probability"], json!([[0.5, null, 0.5, 0.5]]));
    assert_eq!((&report["unique"], &report["solution"]), (&json!(false), &Value::Null));
}

#[test]
fn a_total_that_a_puzzle_format_leaves_out_is_mentioned() {
    let ended = run("analyze --to puzz-link -", "3x2x2\n1HH\nH2H\n");
    assert_eq!(ended.text(), "https://puzz.link/p?mines/3/2/1i2g\n");
    assert!(ended.stderr.contains("mine count of 2"), "{}", ended.stderr);
}

#[test]
fn refusals_name_their_cause() {
    for (line, input, code, words) in [
        ("generate --puzzle --no-guess", "", 2, "cannot be used with"),
        ("generate --puzzle --difficulty mine-count", "", 1, "mine-count"),
        ("generate --puzzle --to text", "", 1, "no place for a puzzle's clues"),
        ("generate --puzzle --grid hex --to pzprv3", "", 1, "plain"),
        ("generate --to puzz-link", "", 2, "--puzzle"),
        ("analyze --to pzprv3 -", "*.\n..\n", 1, "needs a position"),
        ("analyze --mines some -", "1H\n", 2, "or unknown"),
        ("analyze -", "1H\nHH\n", 1, "--mines unknown"),
        ("analyze --mines unknown --win-chance -", "1H\nHH\n", 1, "needs the number of mines"),
    ] {
        run(line, input).assert_refused(code, words);
    }
}

#[test]
fn a_link_may_stand_in_place_of_a_file() {
    let link = run(&format!("{PUZZLES} --to puzz-link"), "").text();
    let report = run(&format!("analyze --json {}", link.trim()), "").object();
    let in_editor = link.trim().replace("?mines/", "?mines_edit/");
    assert_eq!(run(&format!("analyze --json {in_editor}"), "").object(), report);
    assert_eq!(report["solution"], run(&format!("{PUZZLES} --json"), "").object()["rows"]);
}
