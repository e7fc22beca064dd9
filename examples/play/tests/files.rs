//! `--save`, `--board` and written positions.

use std::panic::{self, AssertUnwindSafe};
use std::path::{Path, PathBuf};
use std::{fs, io};

use minesweeper::game::Game;
use minesweeper::{Level, State};
use tempfile::TempDir;

use super::{COLOUR, Player, start};
use crate::app::App;
use crate::common::run::Failure;
use crate::{files, sit};

/// A path in a folder that lasts as long as the first value.
fn scratch() -> (TempDir, PathBuf) {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("game");
    (folder, path)
}

fn start_with(option: &str, path: &Path) -> Result<App, Failure> {
    start(&[option, path.to_str().unwrap()])
}

#[test]
fn a_game_is_saved_however_the_sitting_ends_and_resumes_with_its_clock() {
    let endings: [fn(&mut App) -> io::Result<()>; 3] =
        [|_| Ok(()), |_| Err(io::ErrorKind::BrokenPipe.into()), |_| panic!("a fault")];
    for (ending, expected) in endings.into_iter().zip([Some(true), Some(false), None]) {
        let (_folder, path) = scratch();
        let mut player = Player::on("*../.../..*", COLOUR);
        player.keys("fl ").wait(7_000);
        let sitting = AssertUnwindSafe(|| sit(&mut player.app, Some(&path), ending).is_ok());
        assert_eq!(panic::catch_unwind(sitting).ok(), expected);
        let mut player = Player::new(start_with("--save", &path).unwrap());
        player.sees("Resumed from").has("F1H/HHH/HHH").wait(1_000).sees("0:08");
    }
}

#[test]
fn a_save_before_the_first_click_comes_before_the_options() {
    let (_folder, path) = scratch();
    let mut first = Player::with_options("--level expert --seed 9");
    sit(&mut first.app, Some(&path), |_| Ok(())).unwrap();
    let arguments = ["--level", "intermediate", "--save", path.to_str().unwrap()];
    let mut second = Player::new(start(&arguments).unwrap());
    assert_eq!((second.app.game.state(), second.app.game.seed()), (State::Undealt, Some(9)));
    assert_eq!(second.keys("n").app.game.settings().level(), Some(Level::Intermediate));
}

#[test]
fn a_file_that_cannot_be_loaded_is_reported_and_left_untouched() {
    let (_folder, path) = scratch();
    let saved = Player::on("*..", COLOUR).app.game.save(0).unwrap();
    for (bytes, cause) in [(&b"my notes"[..], "not a saved game"), (&saved[..30], "cut short")] {
        fs::write(&path, bytes).unwrap();
        let refusal = start_with("--save", &path).err().unwrap().to_string();
        assert!(refusal.contains(cause) && refusal.contains("left as it is"), "{refusal}");
        assert_eq!(fs::read(&path).unwrap(), bytes);
    }
}

#[test]
fn a_save_that_fails_spares_the_old_file_and_keeps_the_game_elsewhere() {
    let (folder, path) = scratch();
    let mut player = Player::on("*..", COLOUR);
    files::save(&path, &player.app.game, 0).unwrap();
    let (old, mut permissions) = (fs::read(&path).unwrap(), path.metadata().unwrap().permissions());
    permissions.set_readonly(true);
    fs::set_permissions(&path, permissions).unwrap();

    let failure = sit(&mut player.keys("l ").app, Some(&path), |_| Ok(())).unwrap_err().to_string();
    assert!(failure.starts_with("cannot save to"), "{failure}");
    assert_eq!((fs::read(&path).unwrap(), folder.path().read_dir().unwrap().count()), (old, 1));
    let spare = failure.split_once("The game is in ").unwrap().1.trim_end_matches(" instead.");
    assert_eq!(Game::load(&fs::read(spare).unwrap(), 0).unwrap().view().to_string(), "H1H");
    fs::remove_file(spare).unwrap();
}

#[test]
fn a_board_file_is_played_from_its_start_if_that_is_safe() {
    let (_folder, path) = scratch();
    for (text, view) in [
        ("*...\r\n....\r\n...*\r\n", "HHHH/HHHH/HHHH"),
        ("4x3:3,0,u801", "H100/H111/HHHH"),
        ("4x3:0,0,u801", "HHHH/HHHH/HHHH"),
    ] {
        fs::write(&path, text).unwrap();
        Player::new(start_with("--board", &path).unwrap()).has(view);
    }
    fs::write(&path, "3x1x1\nH1H\n").unwrap();
    assert!(start_with("--board", &path).err().unwrap().to_string().contains("is a position"));
}

#[test]
fn each_written_position_gets_a_file_of_its_own() {
    let (folder, missing) = scratch();
    let mut player = Player::on("*..", COLOUR);
    player.app.folder = folder.path().into();
    player.keys("l wfhfw").sees("Wrote position-2.mine");
    let read = |name| fs::read_to_string(folder.path().join(name)).unwrap();
    assert_eq!(
        [read("position-1.mine"), read("position-2.mine")],
        ["3x1x1\nH1H\n", "3x1x1\nF1H\n"]
    );
    player.app.folder = missing;
    player.keys("w").sees("Cannot write position-1.mine");
}
