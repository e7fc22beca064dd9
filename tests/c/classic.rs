//! The classic headers, through `programs/classic.c`. Its board has three rows and five columns,
//! with mines in row 1, column 1 and row 3, column 5.

use crate::toolchain::{Link, Program, c99, cpp17, succeed, typing};
use crate::tutorial::words;

const SOURCE: &str = "tests/c/programs/classic.c";
pub const HIDDEN: &str = "0 1 2 3 4 5 \n1 * * * * * \n2 * * * * * \n3 * * * * * \n";
pub const FLOODED: &str = "0 1 2 3 4 5 \n1 * 1       \n2 1 1   1 1 \n3       1 * \n";
pub const MINES: &str = "0 1 2 3 4 5 \n1 1 0 0 0 0 \n2 0 0 0 0 0 \n3 0 0 0 0 1 \n";
pub const PROMPT: &str = "Row and column: ";
pub const KEYS: &str = "Type q to give up.\n";
pub const WON: &str = "Every safe cell is open. You win!\n";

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
        "\n1 5\n\n7",
        "1,5 2,3\n7",
        "1,5 2 3 1 1 x\n7",
        "1 5 7\n8",
        "1 5 2,3\n7",
        "1 5 2 3 x\n7",
        "1 5 7 8\r\n9",
        "\t+1,05 ,\n7",
        "(1, 5)\n7",
        "[1;5]\n7",
        "（１，５）\n7",
        "1\u{3000}5、８\n7",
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
    let junk = &format!("Type two numbers, the row and then the column, such as: 1 2\n{KEYS}");
    let off_board = "Rows go from 1 to 3, and columns from 1 to 5.\n";
    let long = "x".repeat(100_000);
    let cases: [(&[u8], &str); 14] = [
        (b"abc 1 1", junk),
        (b"1 1o", junk),
        (b"1 1 flag", junk),
        (b"1.1", junk),
        (b"qq", junk),
        (b"q 1 1", junk),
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
    assert_eq!(program.play(&[], "2 2 2 2 1 5").matches("already open").count(), 1);
}

#[test]
fn the_game_never_waits_without_a_word() {
    let program = english("SCAN_MINE_H", Link::Shared);
    let after = format!("{FLOODED}{WON}");
    let output = program.play(&[], "\n\n1\n5\n");
    assert_eq!(output, format!("{HIDDEN}{PROMPT}{PROMPT}Row 1, and which column? {after}"));
    for row in ["34", "0", "-1"] {
        let output = program.play(&[], format!("{row}\n1 5\n"));
        assert!(output.contains(&format!("There is no row {row}: rows go from 1 to 3.")));
        assert!(output.ends_with(&format!("{KEYS}{PROMPT}{after}")));
    }
}

#[test]
fn the_player_can_give_up_and_return_to_the_menu() {
    let program = english("SCAN_MINE_H", Link::Shared);
    for typed in ["q\n7", "Quit\r\n7", "ｑ\n7", "1\nexit\n7"] {
        assert!(program.play(&[], typed).ends_with("You gave up this game.\nmenu 7\n"), "{typed}");
    }
}

#[test]
fn the_size_may_be_passed_with_or_without_the_border() {
    let typed = "1 5\n7\n";
    let other = ["-DCHECK_H", "-DMS_CLASSIC_ENGLISH", "-DOTHER_SIZES", SOURCE];
    let output = Program::build(c99().args(other), Link::Shared).play(&[], typed);
    assert_eq!(output, english("CHECK_H", Link::Shared).play(&[], typed));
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
fn one_line_gives_a_header_the_options() {
    let options = "-DMS_CLASSIC_OPTIONS=MS_TUTORIAL_FLOOD + MS_TUTORIAL_FLAGS + MS_TUTORIAL_TIMER";
    for header in ["-DCHECK_H", "-DFIND_MINE_H", "-DSCAN_MINE_H"] {
        let flags = [header, options, "-DMS_CLASSIC_ENGLISH", SOURCE];
        let output = Program::build(c99().args(flags), Link::Shared).play(&[], "f 1 1\n1 5\n7\n");
        for part in ["Type f 1 2", "1 F 1", WON, "Time: ", "menu 7"] {
            assert!(output.contains(part), "{header}: {part}: {output}");
        }
        assert_eq!(output.contains("1 @ 1"), header != "-DSCAN_MINE_H");
    }
}

#[test]
fn the_headers_are_also_cpp() {
    for header in ["-DCHECK_H", "-DFIND_MINE_H", "-DSCAN_MINE_H"] {
        succeed(cpp17().args([header, "-fsyntax-only", SOURCE]));
    }
}

const SIZES: &str = "#define ROW 9\n#define COL 9\n#define ROWS 11\n#define COLS 11\n\
                     #define EASY 9\n#define EASY_COUNT 9\n#define easy_mode_cnt 9\n";

#[test]
fn no_everyday_macro_breaks_the_headers_even_in_c89() {
    let everyday = "count mines number row rows level width height line board shown input column";
    let each_alone = everyday.split(' ').map(|word| (format!("#define {word} 10\n"), "-std=c99"));
    let headers = ["check", "find_mine", "scan_mine"].into_iter().cycle();
    let c89 = std::iter::repeat_n((String::new(), "-std=c89"), 3);
    for ((macros, standard), header) in each_alone.chain(c89).zip(headers) {
        let code = format!("{SIZES}{macros}#include <minesweeper/classic/{header}.h>\n");
        succeed(typing(c99().args([standard, "-fsyntax-only", "-x", "c", "-"]), code));
    }
    let own = words("include/minesweeper/classic/common.h");
    assert_eq!(own.join(" "), "COL COLS ROW ROWS");
}

#[test]
fn a_board_may_be_smaller_than_its_arrays() {
    let code = r#"
        #define MS_CLASSIC_ENGLISH
        #include <minesweeper/classic/find_mine.h>
        int main(void) {
            char mines[ROWS][COLS], shown[ROWS][COLS];
            init_board(mines, ROWS, COLS, '0');
            init_board(shown, ROWS, COLS, '*');
            mines[1][1] = mines[3][5] = '1';
            find_mine(mines, shown, 3, 5);
            return 0;
        }
    "#;
    let output = Program::from_source(&format!("{SIZES}{code}"), Link::Shared).play(&[], "3 5\n");
    assert_eq!(output, format!("{PROMPT}Row 3, column 5 is a mine. You lose.\n{MINES}"));
}

#[test]
fn a_program_may_include_the_whole_interface_first() {
    let code = format!(
        "#include <minesweeper.h>\n{SIZES}#define count 10\n\
         #include <minesweeper/classic/check.h>\nms_classic_shape shape;\n"
    );
    succeed(typing(c99().args(["-fsyntax-only", "-x", "c", "-"]), code));
}
