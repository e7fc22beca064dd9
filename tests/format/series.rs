//! Several boards in one input.

use minesweeper::format::{Location, ReadErrorKind, read, read_all};

use crate::support::draw;

fn drawings(input: &str) -> Vec<String> {
    read_all(input).map(|document| draw(document.unwrap().layout().unwrap())).collect()
}

#[test]
fn boards_follow_one_another() {
    for input in [
        "2 2\n*.\n..\n2 2\n..\n.*\n0 0\n",
        "*.\n..\n\n..\n.*\n",
        "First\n*.\n..\n\nSecond\n..\n.*\n",
        "2x2:u8\n2x2:u1\n",
        "?b=22&m=g\n02 02 00 01 01 01\n",
    ] {
        assert_eq!(drawings(input), ["*./..", "../.*"], "{input:?}");
        assert_eq!(read(input).unwrap_err().kind(), ReadErrorKind::SeveralBoards, "{input:?}");
    }
}

#[test]
fn nothing_follows_an_error() {
    let mut boards = read_all("2x2:u8\n2x2:u\n2x2:u1\n");
    assert!(boards.next().unwrap().is_ok());
    assert_eq!(
        boards.next().unwrap().unwrap_err().location(),
        Location::Text { line: 2, column: 6 }
    );
    assert_eq!(boards.next(), None);
}

/// Each of these would take hours if reading went back over its input.
#[test]
fn long_input_is_read_in_one_pass() {
    const COUNT: usize = 100_000;
    for board in ["2x2:u8\n", "?b=22\n", "1 2\n*.\n", "*.\n..\n\n", "02 02 00 00\n"] {
        assert_eq!(read_all(&board.repeat(COUNT)).filter(Result::is_ok).count(), COUNT);
    }
    for filler in
        ["\n", " ", "1", "1 ", "a", "?", "&b", "a :m=", "1:", "%2", "y\n", "1 1\n", ".\n\n", "/#"]
    {
        assert!(read(filler.repeat(COUNT)).is_err(), "{filler:?}");
    }
    assert!(read(format!("a {}zzz", "/#1: ".repeat(COUNT))).is_err());
    assert!(read(format!("a {}zzz", "/#1 : ".repeat(COUNT))).is_err());
}
