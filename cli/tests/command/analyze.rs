//! `analyze`: layouts, positions and conversion.

use serde_json::json;

use crate::program::{command, run};

const TEXT: &str = "*...\n....\n...*\n";
/// (2, 0) is a mine three times in four, and the other hidden cells once.
const POSITION: &str = "8x1x2\nH1H1HHHH\n";

#[test]
fn a_layout_as_json() {
    let expected = json!({
        "format": "tatham-plain", "width": 6, "height": 2,
        "grid": "square", "wraps": false, "holes": 0, "mines": 2,
        "rows": ["*...*.", "......"], "numbers": ["*101*1", "110111"],
        "bbbv": 5, "openings": 1, "islands": 2, "zini": 5, "human_zini": 5,
        "start": [2, 0], "no_guess": false, "difficulty": null,
    });
    assert_eq!(run("analyze --json -", "6x2:2,0,u880").object(), expected);
}

#[test]
fn no_guess_needs_a_start() {
    let verdict = |start: &str| {
        run(&format!("analyze --json {start} -"), "..*.").object()["no_guess"].clone()
    };
    assert_eq!(verdict(""), json!(null));
    assert_eq!(verdict("--start 0,0"), json!(true));
    assert_eq!(verdict("--start 2,0"), json!(false));
    run("analyze --start 4,0 -", "..*.").assert_refused(1, "off the 4x1 board");
}

#[test]
fn a_layout_for_a_person() {
    let text = run("analyze -", TEXT).text();
    let board = "    0 1 2 3\n0 | * 1 . .\n1 | 1 1 1 1\n2 | . . 1 *\n";
    assert!(
        text.starts_with(&format!("4x3, 2 mines (text)\n\n{board}\n3BV         2\n")),
        "{text}"
    );
}

#[test]
fn a_position_as_json() {
    let report = run("analyze --json -", "3x2x2\nHHH\n121\n").object();
    assert_eq!(report["probability"], json!([[1.0, 0.0, 1.0], [null, null, null]]));
    assert_eq!((&report["exact"], &report["best"]), (&json!(true), &json!([1, 0])));
    assert_eq!(report["hint"]["risk"], 0.0);
    let finished = run("analyze --json -", "2x1x1\n1H\n").object();
    assert_eq!((&finished["best"], &finished["hint"]), (&json!(null), &json!(null)));
}

#[test]
fn a_position_is_counted_sampled_and_played_out() {
    let line = "analyze --json --cell 2,0 --sample 3 --seed 1 --win-chance";
    let report = run(&format!("{line} -"), POSITION).object();
    assert_eq!(report["layouts_log10"], 4_f64.log10());
    assert_eq!((&report["outcomes"][0], &report["dead"]), (&json!(0.25), &json!(true)));
    assert_eq!(report["samples"].as_array().unwrap().len(), 3);
    assert_eq!(report["win_chance"], 0.75);
}

#[test]
fn a_position_for_a_person() {
    let text = run("analyze -", POSITION).text();
    assert!(text.contains("0 | 25%   1 75%   1 25% 25% 25% 25%\n"), "{text}");
    assert!(text.contains("Best move:") && text.contains("risk of 25.0%"), "{text}");
}

#[test]
fn flags_count_only_when_trusted() {
    let risk = |options: &str| {
        run(&format!("analyze --json {options} -"), "3x1x1\nF1H").object()["probability"][0][2]
            .clone()
    };
    assert_eq!((risk(""), risk("--trust-flags")), (json!(0.5), json!(0.0)));
}

#[test]
fn a_spent_budget_is_said() {
    assert_eq!(run("analyze --json --budget 0 -", POSITION).object()["exact"], false);
    assert!(run("analyze --budget 0 -", POSITION).text().contains("estimates"));
}

#[test]
fn every_format_converts_and_comes_back_through_a_file() {
    let file = tempfile::NamedTempFile::new().unwrap();
    for format in
        ["text", "numbered", "contest", "mbf", "mbf-hex", "pttacg", "tatham", "tatham-plain"]
    {
        std::fs::write(&file, run(&format!("analyze --to {format} -"), TEXT).stdout).unwrap();
        let back = command("analyze --to text").arg(file.path()).output().unwrap();
        assert_eq!(back.stdout, TEXT.as_bytes(), "{format}");
    }
    assert_eq!(run("analyze --to tatham -", "4x3:3,0,u801").text(), "4x3:3,0,m38a\n");
    assert_eq!(run("analyze --to position -", "2 x 1 x 1\r\n1 h").text(), "2x1x1\n1H\n");
}

#[test]
fn several_boards_need_asking_for() {
    let two = "2x2:u8\n2x2:u1\n";
    run("analyze -", two).assert_refused(1, "--all");
    assert_eq!(run("analyze --all --json -", two).objects().len(), 2);
    assert_eq!(run("analyze --all --to contest -", two).text(), "2 2\n*.\n..\n2 2\n..\n.*\n0 0\n");
    run("analyze --all --to mbf -", two).assert_refused(1, "one board");
    run("analyze --all -", "2x2:u8\n2x2:u\n").assert_refused(1, "line 2");
    run("analyze --all -", "2x2:u8\n2x1x1\n0H").assert_failed(1, "board 2: no layout fits");
}

#[test]
fn refusals_name_their_cause() {
    run("analyze -", "*..\n.q.").assert_refused(1, "standard input: line 2, column 2");
    run("analyze -", "5x1x3\nH1H1H").assert_refused(1, "no layout fits");
    run("analyze --to mbf -", POSITION).assert_refused(1, "where the mines are");
    run("analyze --to position -", TEXT).assert_refused(1, "not a layout");
    run("analyze --to pttacg -", ".".repeat(101)).assert_refused(1, "up to 100");
    run("analyze no-such-file", "").assert_refused(1, "cannot read no-such-file");
    run("analyze --to png -", TEXT).assert_refused(2, "mbf-hex");
}

#[test]
fn a_step_tells_equal_numbers_apart() {
    let text = run("analyze --explain 2,0 -", "5x2x2\nHHHHH\n11211\n").text();
    let step = "The 1 at (0, 1) can have mines only next to the 1 at (1, 1), so they share 1 mine. \
                That completes the 1 at (1, 1), so (2, 0) is safe.";
    assert!(text.contains(step), "{text}");
}
