//! `--board`, and written positions.

use std::fs;

use super::{COLOUR, Player, scratch, start, start_with};

#[test]
fn a_board_file_is_played_from_its_start_if_that_is_safe() {
    let (_folder, path) = scratch();
    for (text, view) in [
        ("*...\r\n....\r\n...*\r\n", "HHHH/HHHH/HHHH"),
        ("4x3:3,0,u801", "H100/H111/HHHH"),
        ("4x3, 2 mines: start (3, 0), 3BV 2, seed 1\n*...\n....\n...*\n", "H100/H111/HHHH"),
        ("MS043GC1040R5GEG7X\n", "001HHH/001HHH/012HHH/01HHHH"),
        ("4x3:0,0,u801", "HHHH/HHHH/HHHH"),
    ] {
        fs::write(&path, text).unwrap();
        Player::new(start_with("--board", &path).unwrap()).has(view);
    }
    fs::write(&path, "3x1x1\nH1H\n").unwrap();
    assert!(start_with("--board", &path).err().unwrap().to_string().contains("cannot be played"));
}

#[test]
fn other_symbols_need_a_legend() {
    let (_folder, path) = scratch();
    fs::write(&path, "💣🌱🌱\n🌱🌱🌱\n").unwrap();
    let refusal = start_with("--board", &path).err().unwrap().to_string();
    assert!(refusal.contains("--legend 'KIND=🌱'"), "{refusal}");
    let file = path.to_str().unwrap();
    let app = start(&["--board", file, "--legend", "mine=💣", "--legend", "safe=🌱"]).unwrap();
    Player::new(app).keys(" ").has("HHH/H1H");
}

#[test]
fn a_save_as_a_board_goes_on_where_it_was_even_after_waiting() {
    let (folder, path) = scratch();
    let other = folder.path().join("other");
    fs::write(&path, Player::on("*..*.", COLOUR).keys("fl ").app.game.save(7_000).unwrap())
        .unwrap();
    Player::new(start_with("--board", &path).unwrap()).has("F1HHH").sees("0:07");

    fs::write(&other, Player::on("*.", COLOUR).app.game.save(0).unwrap()).unwrap();
    let arguments = ["--board", path.to_str().unwrap(), "--save", other.to_str().unwrap()];
    let mut player = Player::new(start(&arguments).unwrap());
    player.has("HH").wait(60_000).keys("ny").has("F1HHH").sees("0:07");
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
