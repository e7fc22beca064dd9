//! `--board` and written positions.

use std::fs;

use super::{COLOUR, Player, scratch, start_with};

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
