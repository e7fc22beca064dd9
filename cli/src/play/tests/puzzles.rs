//! Puzzles: from the options, the menu and a file.

use std::fs;

use minesweeper::State;
use minesweeper::generate::Difficulty;
use ratatui::crossterm::event::KeyCode;

use super::{Player, scratch, start, start_with};

#[test]
fn a_puzzle_is_solved_by_hints_alone_and_followed_by_another() {
    let mut player = Player::with_options("--puzzle --size 6x4 --mines 6 --seed 1");
    player.has("2H4HHH/HHHH1H/HHH2H0/1H11HH").sees("puzzle").wait(5_000).sees("0:00");
    while player.app.game.state() == State::Playing {
        player.keys("T").sees("✓").keys(" ");
    }
    player.sees("You won").keys("v").sees("No guesses").press(KeyCode::Home);
    assert_eq!(player.app.shown().0.to_string(), "2H4HHH\nHHHH1H\nHHH2H0\n1H11HH");
    player.keys("e").sees("givens").keys("n").await_deal().sees("6x4/6, puzzle");
    assert_eq!(player.app.game.state(), State::Playing);
}

#[test]
fn the_menu_makes_a_puzzle_of_a_grade_or_says_why_not() {
    let mut player = Player::with_options("");
    player.click_text("Puzzle").click_text("Difficulty").keys("hh").click_text("Beginner");
    player.await_deal().sees("No puzzle was made").click_text("Difficulty").keys("l");
    player.click_text("Beginner").await_deal().keys("n").await_deal().sees("puzzle, one-clue");
    assert_eq!(player.app.puzzle_grade, Some(Difficulty::OneClue));
}

#[test]
fn a_puzzle_from_a_file_or_a_link_is_played_if_it_has_one_solution() {
    let link = "https://puzz.link/p?mines/4/1/0g1g";
    let (_folder, path) = scratch();
    fs::write(&path, link).unwrap();
    for app in [start_with("--board", &path), start(&["--board", link])] {
        Player::new(app.unwrap()).has("0H1H").sees(" 0     1 ").keys("h ").sees("You won");
    }
    fs::write(&path, "https://puzz.link/p?mines/3/1/g1g").unwrap();
    let refusal = start_with("--board", &path).err().unwrap().to_string();
    assert!(refusal.contains("more than one solution"), "{refusal}");
}
