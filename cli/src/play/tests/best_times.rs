//! Best times, the live figures, and playing a board again.

use std::fs;
use std::path::{Path, PathBuf};

use minesweeper::{Cell, Pos, State};
use ratatui::crossterm::event::KeyCode;

use super::{PLAIN, Player, scratch, start, start_with};
use crate::play::best_times::BestTimes;
use crate::play::command::Command;
use crate::play::sit;

/// A Beginner record of 7 s, as the first version of the file has it.
const SEVEN_SECONDS: &str = r#"{"version":1,"level":"beginner","no_guess":false,"time_ms":7000,"bbbv":12,"clicks":15,"unix_time":1790000000,"id":"MS041GJ28A0M3JG3N8"}"#;

fn times_file(save: &Path) -> PathBuf {
    save.with_file_name("minesweeper-times.jsonl")
}

/// A player whose times are beside `save`, which is not itself used.
fn player(options: &str, save: &Path) -> Player {
    let mut player = Player::with_options(options);
    player.app.best_times = BestTimes::at(Some(times_file(save)));
    player
}

impl Player {
    /// Opens a cell, or several if a fresh board falls to its first click.
    fn begin(&mut self) -> &mut Self {
        while self.keys(" ").await_deal().app.game.state() == State::Won {
            self.keys("n");
        }
        self
    }

    /// Waits, and then opens every safe cell.
    fn win_after(&mut self, time_ms: u64) -> &mut Self {
        self.wait(time_ms);
        let layout = self.app.game.layout().unwrap().clone();
        let places: Vec<Pos> = self.app.viewport.places().map(|(pos, _)| pos).collect();
        for pos in places.into_iter().filter(|&pos| !layout.is_mine(pos)) {
            if self.app.game.view().cell(pos) == Some(Cell::Hidden) {
                self.app.cursor = pos;
                self.app.run(Command::Enter);
            }
        }
        self.wait(0).sees("You won")
    }
}

#[test]
fn a_record_is_announced_and_kept_and_no_guess_has_its_own() {
    let (_folder, path) = scratch();
    let mut first = player("--level beginner", &path);
    first.begin().win_after(9_000).sees("A new best time!");
    first.keys("n").sees("Best 9.00 s").begin().win_after(9_000).sees("The best time is 9.00 s.");
    first.keys("n").begin().win_after(8_500).sees("A new best time! It was 9.00 s.").keys("  ");
    let mut second = player("--no-guess", &path);
    second.begin().win_after(20_000).sees("A new best time!");
    first.keys("s").sees("Beginner       8.50 s  20.00 s").press(KeyCode::Esc).sees("You won");
    assert_eq!(fs::read_to_string(times_file(&path)).unwrap().lines().count(), 3);
}

#[test]
fn only_an_ordinary_game_without_help_on_a_fresh_board_counts() {
    let (_folder, path) = scratch();
    for options in [
        "--seed 1",
        "--id MS041GJ28A0M3JG3N8",
        "--lives 2",
        "--guesses forgiving",
        "--grid hex",
        "--wrap",
        "--bbbv 5..30",
        "--difficulty one-clue",
        "--size 9x9 --mines 11",
    ] {
        player(options, &path).begin().win_after(1_000).misses("new best");
    }
    for keys in ["t", "g", "oo", "uU", "bb", "ay", "i"] {
        let mut player = player("--level intermediate --no-guess", &path);
        player.begin().keys(keys).await_deal().win_after(1_000).misses("new best");
    }
    let mut saved = Player::new(start(&["--seed", "1", "--save", path.to_str().unwrap()]).unwrap());
    sit(&mut saved.begin().app, |_| Ok(())).unwrap();
    drop(saved);
    Player::new(start_with("--save", &path).unwrap()).win_after(1_000).sees("sets no best time");
    assert!(!times_file(&path).exists());
}

#[test]
fn an_id_costs_no_record_before_the_deal_or_after_the_win() {
    let (_folder, path) = scratch();
    let mut player = player("--level intermediate", &path);
    player.keys("i").begin().win_after(9_000).keys("i").sees("Game ID").misses("no best time");
    assert!(times_file(&path).exists());
}

#[test]
fn a_save_gets_no_times_of_its_own() {
    let (_folder, path) = scratch();
    let app = start(&["--level", "beginner", "--save", path.to_str().unwrap()]).unwrap();
    Player::new(app).begin().win_after(9_000);
    assert!(!times_file(&path).exists());
}

#[test]
fn two_copies_keep_each_others_records() {
    let (_folder, path) = scratch();
    let mut quick = player("--level beginner", &path);
    let mut slow = player("--level beginner", &path);
    quick.begin().win_after(5_000).sees("A new best time!");
    slow.begin().win_after(6_000).sees("The best time is 5.00 s.");
}

#[test]
fn damaged_and_newer_lines_are_passed_over_and_stay() {
    let (_folder, path) = scratch();
    let newer = SEVEN_SECONDS.replace(":1,", ":2,").replace("7000", "1");
    let text = format!("\u{FEFF}{SEVEN_SECONDS}\r\n{newer}\n");
    let old = [text.as_bytes(), b"\xFF\0\n{\"version\":1,\"lev"].concat();
    fs::write(times_file(&path), &old).unwrap();
    player("--level beginner", &path).begin().win_after(6_000).sees("It was 7.00 s.");
    assert!(fs::read(times_file(&path)).unwrap().starts_with(&old));
    player("--level beginner", &path).wait(0).sees("Best 6.00 s");
}

#[test]
fn a_record_that_cannot_be_written_is_tried_again_and_then_rescued() {
    let (_folder, path) = scratch();
    fs::create_dir(times_file(&path)).unwrap();
    let mut blocked = player("--level beginner", &path);
    blocked.begin().win_after(6_000).sees("Cannot keep the best time");
    let failure = sit(&mut blocked.app, |_| Ok(())).unwrap_err().to_string();
    let spare = failure.split_once("lines of ").unwrap().1.strip_suffix(" to it.").unwrap();
    assert!(fs::read_to_string(spare).unwrap().contains(r#""time_ms":6000"#));
    fs::remove_file(spare).unwrap();
    fs::remove_dir(times_file(&path)).unwrap();
    sit(&mut blocked.app, |_| Ok(())).unwrap();
    player("--level beginner", &path).wait(0).sees("Best 6.00 s");
}

#[test]
fn the_live_figures_are_the_same_wherever_the_hidden_mines_lie() {
    // The 1 borders an opening in the first layout, so there it is no part of the 3BV.
    let screens = ["*.....*", "..*...*"].map(|drawing| {
        let mut player = Player::on(drawing, PLAIN);
        player.keys("l ").misses("3BV/s").wait(2_000).sees("3BV/s 0.50   Clicks 1").screen()
    });
    assert_eq!(screens[0], screens[1]);
}

#[test]
fn a_board_is_played_again_from_its_beginning() {
    for options in ["--no-guess", "--grid hex --wrap --lives 2", "--puzzle", "--guesses strict"] {
        let mut player = Player::with_options(&format!("--seed 3 {options}"));
        if options != "--puzzle" {
            player.keys("a").sees("no board to play again").begin();
        }
        let layout = player.app.game.layout().cloned();
        let view = player.app.game.view().to_string().replace('\n', "/");
        player.keys("T ").wait(5_000).keys("a").sees("Press y");
        player.keys("y").await_deal().has(&view).wait(5_000).sees("0:00").sees("assisted");
        assert_eq!(player.app.game.layout().cloned(), layout);
    }
}
