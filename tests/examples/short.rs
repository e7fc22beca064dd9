//! The examples of one file, and what each prints.

use minesweeper::game::Game;
use minesweeper::replay::{Format, Recording};
use minesweeper::{DynLayout, Level, Size, format, generate};

use crate::program::{command, feed, run};

#[track_caller]
fn assert_prints(line: &str, passages: &[&str]) {
    let text = run(line, "").text();
    for passage in passages {
        assert!(text.contains(passage), "no {passage:?} in\n{text}");
    }
}

#[test]
fn quickstart_flags_and_wins() {
    assert_prints(
        "quickstart",
        &["Three flags, 7 mines remaining", "Every safe cell is open: Won"],
    );
}

/// One mine lies among the corner's 3 neighbours, and the other 4 among 20 cells.
#[test]
fn hints_shows_the_risks_before_a_guess() {
    let risks = "0 |    1  33%  20%  20%  20%  20%\n1 |  33%  33%  20%  20%  20%  20%\n";
    assert_prints("hints", &["start at (0, 0)", risks, "with a risk of 20.0%", "is met by"]);
}

#[test]
fn no_guess_prints_a_board_that_needs_none() {
    let text = run("no_guess", "").text();
    let (rows, verdict) = text.split_once("\n\n").unwrap();
    let layout = format::read(rows).unwrap().into_layout().unwrap();
    assert_eq!(layout.size(), Level::Expert.size());
    assert!(generate::is_no_guess(&layout, (4, 4), generate::DEFAULT_BUDGET).unwrap());
    assert_eq!(verdict, "Won from (4, 4); the greatest risk was 0\n");
}

#[test]
fn shaped_loses_a_life_and_wins() {
    let verdict = "Won on 9x9 hex with 20 holes, with 2 lives left";
    assert_prints("shaped", &["Stepped on the mine at", verdict]);
}

#[test]
fn save_and_load_keeps_the_board_the_clock_and_the_undo() {
    let passages =
        ["0 | F # # 1 .", "clock shows 5000 ms", "the move at (0, 0)", "ID: MS041GJ28A0M3JG3N8"];
    assert_prints("save_and_load", &passages);
}

#[test]
fn replay_reviews_its_sample() {
    let guess = "0 | # 1 # # #\n\n(0, 0) was a guess, with a risk of 50%";
    assert_prints("replay", &["Won in 1000 ms, with 3 left clicks", guess]);
}

#[test]
fn replay_reads_a_file() {
    let layout = DynLayout::from_mines(Size::new(4, 1).unwrap(), [(0, 0)]).unwrap();
    let mut game = Game::from_layout(layout, None).unwrap();
    game.reveal((1, 0), 0).unwrap();
    game.reveal((0, 0), 1500).unwrap();
    let file = tempfile::NamedTempFile::new().unwrap();
    let evf = Recording::from_game(&game).unwrap().write(Format::Evf).unwrap();
    std::fs::write(&file, evf).unwrap();
    let text = feed(command("replay").arg(file.path()), "").text();
    assert!(text.starts_with("Lost in 1500 ms"), "{text}");
}

#[test]
fn study_reports_two_win_rates_and_their_difference() {
    let text = run("study 50", "").text();
    let number = |line: &str| {
        line.split([' ', '%']).find_map(|word| word.parse::<f64>().ok()).expect("a figure")
    };
    let figures: Vec<f64> = text.lines().map(number).collect();
    let [safest, likeliest_zero, difference] = figures[..] else { panic!("{text}") };
    assert!((50.0..100.0).contains(&safest), "{text}");
    assert_eq!(difference, likeliest_zero - safest);
    run("study 0", "").assert_refused(1, "usage");
}
