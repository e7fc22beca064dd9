//! The programs in `examples/c`, and the one in the C guide.

use std::fs::{self, File};

use minesweeper::game::Game;
use minesweeper::{DynBoard, Level};

use crate::toolchain::{Link, Program, c99, root, typing};

fn handles() -> Program {
    Program::build(c99().arg("examples/c/handles.c"), Link::Shared)
}

fn tutorial() -> Program {
    let sources = ["examples/c/tutorial/main.c", "examples/c/tutorial/game.c"];
    Program::build(c99().args(sources), Link::Shared)
}

#[test]
fn handles_plays_the_board_that_rust_deals() {
    let mut board = DynBoard::from_level(Level::Expert, 7).unwrap();
    board.reveal((3, 3)).unwrap();
    let layout = board.layout().unwrap().clone();
    let mut typed = "3 3\n".to_owned();
    for pos in layout.size().cells().filter(|&pos| !layout.is_mine(pos)) {
        board.reveal(pos).unwrap();
        typed += &format!("{}, {}\r\n", pos.x, pos.y);
    }
    let output = handles().play(&["expert", "7"], typed);
    assert!(output.ends_with(&format!("{board:#}\nMines remaining: 0\nYou win!\n")), "{output}");
}

#[test]
fn handles_answers_bad_input_and_goes_on() {
    let program = handles();
    let typed = format!("h\n-1 0\n4294967296 0\n1 1 1\n1 1{:500}x\n9 0\nf 0 0\n0 0\nc 1 1", "");
    let output = program.play(&[], typed);
    assert_eq!(output.matches("X Y reveals").count(), 1 + 4);
    for answer in
        ["start at (", "off the 9x9 board", "remaining: 9", "is flagged", "needs an open cell"]
    {
        assert!(output.contains(answer), "{answer}: {output}");
    }
    for arguments in [&["easy"][..], &["expert", "7x"], &["expert", "18446744073709551616"]] {
        assert_eq!(program.run(arguments, "").status.code(), Some(2));
    }
}

#[test]
fn the_tutorial_plays_rounds_until_told_to_stop() {
    // Sweeping a row at a time hits a mine, and the next line is no "y".
    let sweep: String =
        (0..96).map(|cell| format!("{} {}\n", cell / 12 + 1, cell % 12 + 1)).collect();
    let output = tutorial().play(&["7"], sweep);
    let (_, mines) = output.split_once("Each @ is a mine:\n").unwrap();
    assert_eq!(mines.matches('@').count(), 12);
    assert!(output.contains("You lose.") && output.ends_with("Another round? (y/n) "));
}

#[test]
fn a_full_disk_ends_either_game_with_a_message() {
    for program in [handles(), tutorial()] {
        let full = File::options().write(true).open("/dev/full").unwrap();
        let output = typing(program.command().stdout(full), "x\nx\n").output().unwrap();
        assert_eq!(output.status.code(), Some(1));
        assert!(String::from_utf8_lossy(&output.stderr).contains("output cannot be written"));
    }
}

#[test]
fn endless_input_ends_either_game_at_a_limit() {
    let games = [(handles(), &["expert", "7"][..]), (tutorial(), &["7"])];
    for (program, arguments) in games {
        for (piece, limit) in [("\0", "1048576"), ("7", "1048576"), ("y\n", "10000")] {
            let output = program.run(arguments, piece.repeat(2 << 20));
            assert_eq!(output.status.code(), Some(1));
            assert!(String::from_utf8_lossy(&output.stderr).contains(&format!("limit of {limit}")));
        }
    }
}

#[test]
fn the_guides_program_wins_and_names_its_game() {
    let guide = fs::read_to_string(root().join("docs/c.md")).unwrap();
    let code = guide.split("```").find(|block| block.contains("int main")).unwrap();
    let output = Program::from_source(&code[1..], Link::Static).play(&[], "");
    let game = Game::from_id(output.strip_prefix("won ").unwrap()).unwrap();
    assert!(game.seed() == Some(7) && game.settings().no_guess);
}
