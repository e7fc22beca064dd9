//! The shapes of array that a tutorial program may have, through `tutorial/arrays.c`.

use std::process::Command;

use crate::classic::{HIDDEN, KEYS, PROMPT, WON};
use crate::toolchain::{Link, Program, c99, cpp17, succeed, typing};

const NO_BORDER: &str = "-DROWS=3 -DCOLS=5";

fn c89() -> Command {
    let mut compiler = c99();
    compiler.arg("-std=c89");
    compiler
}

fn build(mut compiler: Command, flags: &str) -> Program {
    // Valgrind cannot run a program that has AddressSanitizer.
    if std::env::var_os("C_RUNNER").is_none() {
        compiler.args(["-fsanitize=address,undefined", "-fno-sanitize-recover=all"]);
    }
    compiler.args(flags.split_whitespace()).args(["-Wl,--wrap=rand", "tests/c/tutorial/arrays.c"]);
    Program::build(&mut compiler, Link::Shared)
}

/// The output of a game that is won with the move `1 5`. `mine` is what the array holds for one.
fn won_game(hidden: &str, mine: u8) -> String {
    let open = "0 1 2 3 4 5 \n1 * 1 0 0 0 \n2 1 1 0 1 1 \n3 0 0 0 1 * \n";
    let marked = open.replace('*', "@");
    let game = format!("{HIDDEN}{KEYS}{PROMPT}{open}{WON}Each @ is a mine:\n{marked}");
    format!("{}result 1\nmine {mine}\n", game.replace('*', hidden))
}

#[test]
fn each_shape_of_array_plays_the_same_game() {
    for (compiler, flags, hidden, mine) in [
        (c89(), NO_BORDER, "*", b'1'),
        (c89(), "-DROWS=18 -DCOLS=32 -O2", "*", b'1'),
        (c89(), "-DCELL=int", "*", b'1'),
        (c89(), "-DCELL=int -DSAFE=0 -DSHOWN_CELL=char", "*", 1),
        (c89(), "-DHIDDEN='#'", "#", b'1'),
        (c89(), "-DHIDDEN=32", " ", b'1'),
        (c89(), "-DFLAT", "*", b'1'),
        (cpp17(), "-DFLAT", "*", b'1'),
        (cpp17(), "-DCELL=int -DSAFE=0 -DHIDDEN='?' -DROWS=3 -DCOLS=5", "?", 1),
    ] {
        let program = build(compiler, flags);
        assert_eq!(program.play(&[], "1 5\n"), won_game(hidden, mine), "{flags}");
        assert!(program.play(&[], "3 5\n").contains("Row 3, column 5 is a mine."), "{flags}");
        // Each pair is the outcome of a move, and whether the game is won.
        let outcomes = program.play(&["own loop"], "4 1  2 2  2 2  1 1  1 5  3 5");
        assert_eq!(outcomes, "00 10 00 20 31 01 ", "{flags}");
    }
}

#[test]
fn an_array_that_does_not_fit_is_refused_and_not_overrun() {
    for (flags, message) in [
        ("-DROW=9 -DCOL=9", "9 rows and 9 columns do not fit an array that is 7 wide"),
        ("-DROW=4 -DCOL=6", "do not fit an array that is 7 wide"),
        ("-DROW=5 -DCOL=3", "do not fit an array that is 7 wide"),
        ("-DROW=4 -DCOL=5 -DMS_CLASSIC_ARRAY_ROWS=ROWS", "4 rows do not fit an array that has 5"),
        ("-DROWS=5 -DCOLS=5 -DMS_CLASSIC_ARRAY_ROWS=ROWS", "rows for a border, but no columns"),
        ("-DSHOWN_COLS=5", "Only one of the two arrays has a border"),
        ("-DCELL=short", "must hold char or int"),
        ("-DCELL=int -DHIDDEN=-1", "holds -1 at row 1, column 1"),
    ] {
        let output = build(c89(), flags).run(&[], "1 5\n");
        assert_eq!(output.status.code(), Some(1), "{flags}: {output:?}");
        assert!(String::from_utf8_lossy(&output.stderr).contains(message), "{flags}: {output:?}");
    }
}

fn program_with(body: &str) -> String {
    format!(
        "#define MS_CLASSIC_ENGLISH\n#include <minesweeper/classic.h>\nint main(void) {{ {body}; return 0; }}\n"
    )
}

#[test]
fn other_arrays_that_would_be_misread_are_refused() {
    for (body, message) in [
        ("char b[5][7]; ms_tutorial_fill(b, 4, 5, '*')", "4 rows do not fit"),
        ("char b[3][5]; ms_tutorial_fill(&b[0][0], 3, 5, '*')", "3 rows do not fit"),
        ("char row[7], *b[1]; b[0] = row; ms_tutorial_fill(b, 3, 5, '*')", "array of pointers"),
        (
            r#"char m[1][2] = {"x"}, s[1][2] = {{42, 42}}; ms_tutorial_won(m, s, 1, 2)"#,
            "unknown way",
        ),
        ("static char b[9][7]; ms_tutorial_won(b, b + 4, 3, 5)", "overlap"),
    ] {
        let output = Program::from_source(&program_with(body), Link::Shared).run(&[], "");
        assert_eq!(output.status.code(), Some(1), "{body}");
        assert!(String::from_utf8_lossy(&output.stderr).contains(message), "{output:?}");
    }
}

#[test]
fn a_flat_int_pointer_or_a_float_does_not_compile_and_the_cure_is_shown() {
    for body in [
        "int b[5][7]; ms_tutorial_fill(&b[0][0], 3, 5, '*')",
        "float b[5][7]; ms_tutorial_fill(b, 3, 5, 0)",
    ] {
        let mut compiler = c99();
        typing(compiler.args(["-fsyntax-only", "-xc", "-"]), program_with(body));
        let output = compiler.output().unwrap();
        let errors = String::from_utf8_lossy(&output.stderr);
        assert!(!output.status.success() && errors.contains("PASS_A_2D_ARRAY"), "{errors}");
    }
}

#[test]
fn a_programs_own_function_prints_every_board() {
    let output = build(c89(), "").play(&["own print"], "1 5\n");
    assert_eq!(output, format!("{KEYS}{PROMPT}<*1>\n{WON}Each @ is a mine:\n<@1>\n<*1>\n"));
}

#[test]
fn a_cleared_flag_gives_way_to_the_programs_own_symbol() {
    let program = build(c89(), "-DHIDDEN='#' -DOPTIONS=MS_TUTORIAL_FLAGS");
    let output = program.play(&[], "f 1 1\nf 1 1\nq\n");
    assert!(output.contains("1 F # #") && output.matches("1 # # #").count() == 2, "{output}");
}

#[test]
fn visual_studio_is_asked_to_allow_scanf_before_its_first_header() {
    let code = "#include <minesweeper/classic.h>\n#define _CRT_SECURE_NO_WARNINGS 1\n";
    let text = succeed(typing(c99().args(["-D_MSC_VER=1930", "-E", "-dD", "-xc", "-"]), code));
    let asked = text.find("#define _CRT_SECURE_NO_WARNINGS").unwrap();
    assert!(asked < text.find("stdio.h").unwrap());
}
