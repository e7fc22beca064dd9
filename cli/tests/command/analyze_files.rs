//! `analyze`: legends, IDs, saves, replays, and many files at once.

use std::fs;

use minesweeper::game::Game;
use minesweeper::replay::{Format, Recording};
use minesweeper::{DynLayout, Size};
use serde_json::json;

use crate::program::{Ended, command, run};

const ID: &str = "MS041GJ28A0M3JG3N8";

/// `*...`: the first click shows a 1, and the second, a toss, hits the mine although (3, 0) is safe.
fn lost_game() -> Game {
    let layout = DynLayout::from_mines(Size::new(4, 1).unwrap(), [(0, 0)]).unwrap();
    let mut game = Game::from_layout(layout, None).unwrap();
    game.reveal((1, 0), 0).unwrap();
    game.reveal((0, 0), 1500).unwrap();
    game
}

#[test]
fn a_refusal_shows_the_options_that_are_needed() {
    let grid = "#100\n#111\n####\n";
    run("analyze -", grid).assert_refused(1, "--legend 'KIND=#'");
    run("analyze --legend hidden=# -", grid).assert_refused(1, "--mines N");
    let report = run("analyze --json --legend hidden=# --mines 2 -", grid).object();
    assert_eq!(report, run("analyze --json -", "4x3x2\nH100\nH111\nHHHH\n").object());
    run("analyze --legend hidden=# --legend flag=# -", grid).assert_refused(1, "two meanings");
    run("analyze --legend bomb=# -", grid).assert_refused(2, "mine, safe");
    run("analyze --max-cells 80 -", ID).assert_refused(1, "past the limit of 80");
}

#[test]
fn generate_passes_its_start_cell_on() {
    let dealt = run("generate --seed 1 --level beginner --difficulty two-clues --start 3,5", "");
    let report = run("analyze --json -", dealt.text()).object();
    assert_eq!((&report["start"], &report["no_guess"]), (&json!([3, 5]), &json!(true)));
    assert_eq!(report["difficulty"], "two-clues");
    assert!(run("analyze -", dealt.text()).text().contains("Difficulty  two-clues\n"));
}

#[test]
fn an_id_is_dealt_and_its_save_is_genuine() {
    let id = run("analyze --json -", ID).object();
    assert_eq!(
        (&id["format"], &id["start"], &id["bbbv"]),
        (&json!("id"), &json!([4, 4]), &json!(18))
    );
    let mut game = Game::from_id(ID).unwrap();
    run("analyze -", game.save(0).unwrap()).assert_refused(1, "no mines yet");
    game.reveal((4, 4), 0).unwrap();
    let save = run("analyze --json -", game.save(250).unwrap()).object();
    assert_eq!((&save["rows"], &save["seed"]), (&id["rows"], &id["seed"]));
    assert_eq!((&save["genuine"], &save["outcome"]), (&json!(true), &json!("unfinished")));
    assert_eq!(save["time_ms"], 250);
    assert!(run("analyze -", game.save(0).unwrap()).text().contains("Genuine     yes"));
}

#[test]
fn a_save_becomes_a_replay_with_the_same_review() {
    let save = lost_game().save(2000).unwrap();
    assert_eq!(run("analyze --json -", &save).object()["genuine"], json!(null));
    assert_eq!(run("analyze --to position -", &save).text(), "4x1x1\nH1HH\n");
    for format in ["save", "evf", "rawvf"] {
        let file = match format {
            "save" => save.clone(),
            _ => run(&format!("analyze --to {format} -"), &save).stdout,
        };
        let report = run("analyze --json --review -", &file).object();
        assert_eq!((&report["format"], &report["outcome"]), (&json!(format), &json!("lost")));
        // A replay's steps are its presses and releases, and a save's are its moves.
        let step = if format == "save" { 1 } else { 3 };
        let guess = json!({
            "cell": [0, 0], "risk": 0.5, "least_risk": 0.0, "forced": false,
            "safest": [3, 0], "hit_mine": true, "time_ms": 1500,
            "action": ["reveal", 0, 0], "move_risk": 0.5, "exact": true, "step": step,
            "avoidable": true, "kind": "avoidable", "open_first": [[3, 0]],
        });
        let [found] = &report["guesses"].as_array().unwrap()[..] else { panic!("{format}") };
        for (name, value) in guess.as_object().unwrap() {
            assert_eq!(&found[name], value, "{format}");
        }
        assert_eq!(report["pauses"][0]["reason"], "guess", "{format}");
        assert_eq!(report["wasted"], json!([{"kind": "mine", "cell": [0, 0], "time_ms": 1500}]));
        let renamed = ["click_count", "bbbv_solved", "review_exact"].map(|name| &report[name]);
        assert_eq!(json!(renamed), json!([2, 0, true]), "{format}");
        for name in ["clicks", "solved_bbbv", "exact"] {
            assert_eq!(report.get(name), None, "{format}");
        }
        let text = run("analyze --review -", &file).text();
        assert!(text.contains("1.500 s (0, 0) at 50.0%, avoidable, as safe moves"), "{text}");
        assert!(text.contains("Open first (3, 0)\n"), "{text}");
    }
    run("analyze --to evf -", "*.").assert_refused(1, "needs a replay or a save");
    run("analyze --review -", "*.").assert_refused(1, "no moves");
}

#[test]
fn the_fewest_clicks_are_listed() {
    let ring = "...\n.*.\n...";
    let report = run("analyze --json --fewest-clicks -", ring).object();
    let clicks = report["clicks"].as_array().unwrap();
    assert_eq!((clicks.len(), &report["fewest_exact"]), (5, &json!(true)));
    assert!(clicks.contains(&json!(["flag", 1, 1])));
    assert!(run("analyze --fewest-clicks -", ring).text().contains("Fewest clicks: 5\n"));
    run("analyze --fewest-clicks -", "2x1x1\n1H").assert_refused(1, "for a layout");
}

/// Runs `line` on files with these names and contents.
fn on_files(line: &str, files: &[(&str, &[u8])]) -> Ended {
    let folder = tempfile::tempdir().unwrap();
    files.iter().for_each(|(name, bytes)| fs::write(folder.path().join(name), bytes).unwrap());
    command(line)
        .args(files.iter().map(|file| file.0))
        .current_dir(&folder)
        .output()
        .unwrap()
        .into()
}

#[test]
fn a_trend_keeps_boards_apart_and_follows_the_dates() {
    let replay = |row: &str, day: u32, seconds: u32| {
        format!(
            "Player: \u{1B}[2J\nTimestamp: 2024-03-0{day}T10:00:00\nWidth: {}\nHeight: 1\nBoard:\n{row}\n\
             0.00 lc (8 8)\n0.00 lr (8 8)\n{seconds}.00 lc (72 8)\n{seconds}.00 lr (72 8)\n",
            row.len()
        )
    };
    let [late, early, lost, wider] =
        [("00*00", 2, 1), ("00*00", 1, 4), ("*0000", 3, 9), ("00*000", 1, 2)]
            .map(|(row, day, seconds)| replay(row, day, seconds));
    let files = [("late", &late), ("wider", &wider), ("lost", &lost), ("early", &early)]
        .map(|(name, text)| (name, text.as_bytes()));
    let trends = on_files("analyze --json --trend", &files).objects();
    assert_eq!((trends.len(), &trends[0]["files"]), (2, &json!(["late", "lost", "early"])));
    let halves = ["earlier", "later"].map(|half| &trends[0][half]["bbbv_per_second"]);
    assert_eq!(json!(halves), json!([0.5, 2.0]));
    let text = on_files("analyze --trend", &files).text();
    assert!(text.contains("Won 2 of 3, in the order played") && !text.contains('\u{1B}'), "{text}");
    assert!(text.contains("100.0%"), "{text}");
    run("analyze --trend -", "*.").assert_refused(1, "no moves");
}

#[test]
fn one_bad_file_does_not_stop_the_rest() {
    let files: [(&str, &[u8]); 3] = [("a", b"*..."), ("b", b"*.\n.q"), ("c", b"3x1x1\n1HH")];
    let table = on_files("analyze", &files);
    table.assert_failed(1, "b: line 2, column 2");
    let expected = "Format    Board  3BV  ZiNi  Best move  File\n\
                    text      4x1/1  1    1     -          a\n\
                    position  3x1/1  -    -     (2, 0)     c\n";
    assert_eq!(String::from_utf8_lossy(&table.stdout), expected);

    let lines = on_files("analyze --json missing", &files);
    lines.assert_failed(1, "refused 2 of 4 files");
    let objects = Ended { code: Some(0), ..lines }.objects();
    let outline: Vec<_> =
        objects.iter().map(|o| (o["file"].as_str().unwrap(), o["error"].is_string())).collect();
    assert_eq!(outline, [("missing", true), ("a", false), ("b", true), ("c", false)]);

    let boards: [(&str, &[u8]); 2] = [("a", b"*."), ("b", b"2x1:u4")];
    assert_eq!(on_files("analyze --to contest", &boards).text(), "1 2\n*.\n1 2\n.*\n0 0\n");
    on_files("analyze --to mbf", &boards).assert_refused(1, "one board");
}

#[cfg(unix)]
#[test]
fn no_name_reaches_the_terminal_as_an_escape_sequence() {
    let name = "\u{1B}[2J\u{9B}31m";
    let mut recording = Recording::from_game(&lost_game()).unwrap();
    recording.set_player(name.as_bytes()).unwrap();
    let replay = recording.write(Format::Evf).unwrap();
    let option = format!("--{name}");
    let sets: [&[(&str, &[u8])]; 5] = [
        &[("replay", &replay)],
        &[(name, b"nonsense")],
        &[(name, &replay), ("other", b"*.")],
        &[("symbols", b"\x9B*\n..")],
        &[(&option, b"*.")],
    ];
    for (line, files) in
        ["analyze", "analyze --json"].iter().flat_map(|line| sets.map(|set| (line, set)))
    {
        let ended = on_files(line, files);
        let shown = String::from_utf8_lossy(&ended.stdout) + ended.stderr.as_str();
        assert!(!shown.is_empty() && !shown.contains(['\u{1B}', '\u{9B}']), "{shown:?}");
    }
}

#[test]
fn all_takes_a_list_of_game_ids() {
    let id = "MS041GJ28A0M3JG3N8";
    let one = run("analyze --to tatham -", id).text();
    let list = format!("My boards\r\n{id}\r\n\r\nAgain: {id}\r\n");
    assert_eq!(run("analyze --all --to tatham -", list.as_str()).text(), one.repeat(2));
}

#[test]
fn the_odds_of_a_save_know_its_start_and_leave_it_unassisted() {
    let layout = DynLayout::from_mines(Size::new(3, 1).unwrap(), [(0, 0)]).unwrap();
    let save = Game::from_layout(layout, Some((2, 0).into())).unwrap().save(0).unwrap();
    let report = run("analyze --json --odds -", &save).object();
    assert_eq!(report["risks"], json!([[0.5, 0.5, 0.0]]));
    assert_eq!((&report["risks_exact"], &report["assisted"]), (&json!(true), &json!(false)));
    let text = run("analyze --odds -", &save).text();
    assert!(text.contains("50% 50%  0%"));
    let (board, _) = text.split_once("3BV").unwrap();
    assert_eq!((board.matches('H').count(), board.matches('*').count()), (3, 0));
    run("analyze --odds -", "*.").assert_refused(1, "a game ID or a save");
}

#[test]
fn a_pause_keeps_its_length_apart_from_the_clock() {
    let text = run("analyze --review -", lost_game().save(0).unwrap()).text();
    assert!(text.contains(" s reveal at (0, 0), after a pause of "), "{text}");
}
