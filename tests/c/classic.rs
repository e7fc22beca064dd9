//! The classic headers, through `programs/classic.c`. Its board has three rows and five columns,
//! with mines in row 1, column 1 and row 3, column 5.

use crate::toolchain::{Link, Program, c99, cpp17, succeed};

const SOURCE: &str = "tests/c/programs/classic.c";
const HIDDEN: &str = "0 1 2 3 4 5 \n1 * * * * * \n2 * * * * * \n3 * * * * * \n";
const FLOODED: &str = "0 1 2 3 4 5 \n1 * 1       \n2 1 1   1 1 \n3       1 * \n";
const MINES: &str = "0 1 2 3 4 5 \n1 1 0 0 0 0 \n2 0 0 0 0 0 \n3 0 0 0 0 1 \n";
const PROMPT: &str = "Row and column: ";
const WON: &str = "Every safe cell is open. You win!\n";

fn english(header: &str, link: Link) -> Program {
    Program::build(c99().args([&format!("-D{header}"), "-DMS_CLASSIC_ENGLISH", SOURCE]), link)
}

#[test]
fn check_floods_between_banners_and_shows_the_mines() {
    let framed = |board: &str| format!("=== Minesweeper ===\n{board}=== Minesweeper ===\n");
    let [hidden, flooded, mines] = [HIDDEN, FLOODED, MINES].map(framed);
    for link in Link::BOTH {
        let output = english("CHECK_H", link).play(&[], "1 5\n7\n");
        assert_eq!(output, format!("{hidden}{PROMPT}{flooded}{WON}{mines}menu 7\n"));
    }
}

#[test]
fn find_mine_opens_one_cell_a_move_and_shows_the_mines() {
    let after = HIDDEN.replace("1 * * * * *", "1 * * * * 0");
    let lost = "Row 3, column 5 is a mine. You lose.\n";
    for link in Link::BOTH {
        let output = english("FIND_MINE_H", link).play(&[], "1 5 3 5 7");
        assert_eq!(output, format!("{HIDDEN}{PROMPT}{after}{PROMPT}{lost}{MINES}menu 7\n"));
    }
}

#[test]
fn scan_mine_floods_and_keeps_the_mines_hidden() {
    for link in Link::BOTH {
        let output = english("SCAN_MINE_H", link).play(&[], "1 5\n7\n");
        assert_eq!(output, format!("{HIDDEN}{PROMPT}{FLOODED}{WON}menu 7\n"));
    }
}

#[test]
fn a_move_reads_the_same_however_it_is_typed() {
    let program = english("SCAN_MINE_H", Link::Shared);
    let plain = program.play(&[], "1 5\n7\n");
    let spellings = [
        "1 5\r\n7\r\n",
        "\n\n1\n\n5\n7",
        "\t+1,05 , 7",
        "(1, 5)\n7",
        "[1;5] 7",
        "（１，５）\n7",
        "1\u{3000}5、７",
        "\u{feff}1\u{a0}5\n7",
    ];
    let gbk: &[u8] = b"\xa3\xb1\xa3\xac\xa1\xa1\xa3\xb5\n7";
    for typed in spellings.map(str::as_bytes).into_iter().chain([gbk]) {
        assert_eq!(program.play(&[], typed), plain, "{}", typed.escape_ascii());
    }
}

#[test]
fn a_bad_move_gets_one_message_and_opens_nothing() {
    let program = english("SCAN_MINE_H", Link::Shared);
    let junk = "Type two numbers, the row and then the column, such as: 1 2\n";
    let off_board = "Rows go from 1 to 3, and columns from 1 to 5.\n";
    let long = "x".repeat(100_000);
    let cases: [(&[u8], &str); 12] = [
        (b"abc 1 1", junk),
        (b"1 1o", junk),
        (b"1 1 flag", junk),
        (b"1.1", junk),
        (b"1 -", junk),
        (b"\0\xff", junk),
        ("雷 1 1".as_bytes(), junk),
        (long.as_bytes(), junk),
        (b"0 0", off_board),
        (b"5 3", off_board),
        (b"-1 -1", off_board),
        (b"4294967297 18446744073709551617", off_board),
    ];
    for (line, message) in cases {
        let output = program.play(&[], [line, b"\n1 5\n"].concat());
        assert_eq!(output, format!("{HIDDEN}{PROMPT}{message}{PROMPT}{FLOODED}{WON}"));
    }
    assert_eq!(program.play(&[], "2 2 2 2 1 5").matches("not hidden").count(), 1);
}

#[test]
fn the_end_of_input_ends_the_process_quietly() {
    let program = english("CHECK_H", Link::Shared);
    for typed in ["", "2", "2 2", "2 2\nx", "２"] {
        assert!(program.play(&[], typed).ends_with("The input has ended. Goodbye.\n"));
    }
}

#[test]
fn endless_blank_lines_or_repeated_moves_meet_a_limit() {
    let program = english("SCAN_MINE_H", Link::Shared);
    for (piece, limit) in [("\n", "1048576 characters"), ("2 ", "10000 unusable moves")] {
        let output = program.run(&[], piece.repeat(2 << 20));
        assert_eq!(output.status.code(), Some(1));
        assert!(String::from_utf8_lossy(&output.stderr).contains(limit));
    }
}

#[test]
fn too_many_mines_end_the_process_with_the_limit() {
    let output = english("CHECK_H", Link::Shared).run(&["too many"], "");
    assert_eq!(output.status.code(), Some(1));
    assert_eq!(output.stderr, b"15 mines cannot be laid: this board takes from 0 to 14.\n");
}

#[test]
fn in_chinese_only_the_result_uses_the_words_for_it() {
    let program = Program::build(c99().args(["-DCHECK_H", SOURCE]), Link::Shared);
    let words = |typed: &str| {
        let output = program.play(&[], format!("x\n9 9\n2 2\n2 2\n{typed}"));
        (
            output.matches('胜').count() + output.matches("成功").count(),
            output.matches('炸').count(),
        )
    };
    assert_eq!([words(""), words("1 5"), words("1 1")], [(0, 0), (1, 0), (0, 1)]);
}

#[test]
fn the_headers_are_also_cpp() {
    for header in ["-DCHECK_H", "-DFIND_MINE_H", "-DSCAN_MINE_H"] {
        succeed(cpp17().args([header, "-fsyntax-only", SOURCE]));
    }
}
