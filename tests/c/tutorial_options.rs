//! The options and the mistakes, through `tutorial/options.c`, which draws its board.

use proptest::sample::select;
use proptest::strategy::{Strategy, ValueTree};
use proptest::test_runner::TestRunner;

use crate::classic::{FLOODED, HIDDEN, KEYS, PROMPT, WON};
use crate::toolchain::{Link, Program, c99};

const FLOOD: u32 = 1;
const BLANK_ZEROS: u32 = 2;
const SAFE_FIRST: u32 = 4;
const PRINT_FIRST: u32 = 8;
const SHOW_MINES: u32 = 16;
const FLAGS: u32 = 32;
const HINTS: u32 = 64;
const TIMER: u32 = 128;
const NO_GUESS: u32 = 256;

fn build(flags: &[&str]) -> Program {
    Program::build(
        c99().arg("-std=c89").args(flags).arg("tests/c/tutorial/options.c"),
        Link::Shared,
    )
}

fn english() -> Program {
    build(&["-DMS_CLASSIC_ENGLISH"])
}

fn play(program: &Program, options: u32, typed: &str) -> String {
    program.play(&[&options.to_string()], typed)
}

#[test]
fn each_option_of_the_board_changes_only_its_own_part() {
    let program = english();
    let gave_up = "You gave up this game.\n";
    let one_zero = HIDDEN.replace("1 * * * * *", "1 * * * * 0");
    let marked = "Each @ is a mine:\n0 1 2 3 4 5 \n1 @ * * * 0 \n2 * * * * * \n3 * * * * @ \n";
    let zeros = "0 1 2 3 4 5 \n1 * 1 0 0 0 \n2 1 1 0 1 1 \n3 0 0 0 1 * \n";
    for (options, expected) in [
        (0, format!("{KEYS}{PROMPT}{one_zero}{PROMPT}{gave_up}result 0\n")),
        (PRINT_FIRST, format!("{HIDDEN}{KEYS}{PROMPT}{one_zero}{PROMPT}{gave_up}result 0\n")),
        (SHOW_MINES, format!("{KEYS}{PROMPT}{one_zero}{PROMPT}{gave_up}{marked}result 0\n")),
        (FLOOD, format!("{KEYS}{PROMPT}{zeros}{WON}result 1\n")),
        (FLOOD + BLANK_ZEROS, format!("{KEYS}{PROMPT}{FLOODED}{WON}result 1\n")),
    ] {
        assert_eq!(play(&program, options, "1 5\nq\n"), expected);
    }
    assert!(play(&program, BLANK_ZEROS, "1 5\nq\n").contains("1 * * * *   \n"));
    assert_eq!(play(&program, 0, "f 1 1\nh\nq\n").matches("Type two numbers").count(), 2);
    assert_eq!(program.play(&["1", "own loop"], ""), "1 0 13\n");
}

#[test]
fn only_the_first_move_is_made_safe_and_the_mine_count_stays() {
    let program = english();
    let output = play(&program, SAFE_FIRST + SHOW_MINES, "1 1\n3 5\n");
    let (_, mines) = output.split_once("Row 3, column 5 is a mine. You lose.\n").unwrap();
    let rows = mines.lines().skip(2).take(3);
    let cells: Vec<&str> = rows.flat_map(|row| row.split_whitespace().skip(1)).collect();
    assert_eq!((cells[0] == "@", cells.iter().filter(|&&cell| cell == "@").count()), (false, 2));
}

#[test]
fn a_flag_guards_its_cell_until_it_is_cleared() {
    let output = play(&english(), FLAGS + FLOOD, "F 1,1\n1 1\n2 2\nf 2 2\nｆ１ 1\n1 1\n");
    let mut rest = output.as_str();
    for part in ["1 F * *", "left: 1", "has a flag", "cannot flag", "left: 2", "You lose"] {
        rest = rest.split_once(part).unwrap_or_else(|| panic!("{part}: {output}")).1;
    }
}

#[test]
fn beyond_the_original_rules_a_line_is_one_move_or_an_error() {
    let program = english();
    for option in [SAFE_FIRST, FLAGS, HINTS, TIMER, NO_GUESS] {
        let output = play(&program, option, "2 2 1\n1\n1 1 3 5\nq\n");
        assert_eq!(output.matches("Type two numbers").count(), 3, "{output}");
        assert!(!output.contains("0 1 2") && output.contains("gave up"), "{output}");
    }
}

#[test]
fn the_timer_runs_from_the_first_move() {
    let output = play(&english(), TIMER, "x\n1 5\n1 4\n1 1\n");
    let times: Vec<&str> = output.lines().filter(|line| line.starts_with("Time")).collect();
    assert_eq!(times, ["Time: 1 s", "Time: 2 s", "Time: 3 s"]);
}

#[test]
fn a_hint_gives_its_reason_in_either_language_and_counts_from_one() {
    let typed = "h\n1 5\nh\nq\n";
    let output = play(&english(), HINTS + SAFE_FIRST, typed);
    assert!(output.contains("Hint: open row 2, column 3. The first move is always safe.\n"));
    assert!(output.contains("\n  1. The 0 at (1,5) touches no mine, so (1,4)"));
    let output = play(&build(&[]), HINTS, typed);
    assert!(output.contains("它是雷的概率为 13.3%。\n"), "{output}");
    assert!(output.contains("\n  1. (1,5) 是 0，周围没有雷，所以 (1,4)"));
}

#[test]
fn hints_win_a_no_guess_game() {
    let program = english();
    let options = (NO_GUESS + HINTS + FLOOD).to_string();
    let mut typed = String::new();
    // The same seed gives the same game, so each run can follow one hint more than the last.
    let output = loop {
        let output = program.play(&[&options, "large", "1", "20"], format!("{typed}h\n"));
        if output.contains("result") {
            break output;
        }
        let hint = output.rsplit("Hint: open row ").next().unwrap();
        typed += &format!("h\n{} {}\n", &hint[..1], &hint["1, column ".len()..][..1]);
    };
    assert!(output.ends_with("result 1\n") && !output.contains("guess"), "{output}");
    for argument in ["just enough room", "already has all its mines", "That completes", "\n  2. "] {
        assert!(output.contains(argument), "{argument}: {output}");
    }

    let crowded = program.play(&[&options, "large", "1", "80"], "5 5\n");
    assert!(crowded.contains("too dense") && crowded.ends_with("result 1\n"));
}

#[test]
fn the_menu_asks_until_it_gets_one_of_its_numbers() {
    let output = english().play(&["0", "menu"], "\nplay\n0\n1,\u{3000}x\n２ 7\n");
    assert_eq!(output.matches("Type 1 or 2.").count(), 3);
    assert!(output.contains("1  Play\n  2  Quit\n") && output.ends_with("result 2\nmenu 7\n"));
}

#[test]
fn a_mistake_in_the_glue_is_named() {
    let program = english();
    for (arguments, message) in [
        (["0", "swapped"], "in the wrong order"),
        (["0", "twice"], "passed twice"),
        (["0", "unfilled"], "does not fit the mines at row 1, column 2"),
        (["0", "digit"], "does not fit the mines at row 1, column 1"),
        (["0", "laid in shown"], "does not fit the mines"),
        (["0", "negative size"], "-1 rows and 5 columns do not fit"),
        (["0", "vast"], "16384"),
        (["0", "negative count"], "-1 mines cannot be laid"),
        (["0", "null"], "NULL"),
        (["512", ""], "512 is not a sum"),
    ] {
        let output = program.run(&arguments, "1 5\n");
        assert_eq!((output.status.code(), &output.stdout[..]), (Some(1), &b""[..]), "{message}");
        assert!(String::from_utf8_lossy(&output.stderr).contains(message), "{output:?}");
    }
}

#[test]
fn a_rand_that_is_stuck_ends_the_program_with_a_message() {
    let code = "#include <minesweeper/classic.h>\n\
                int rand(void) { return 1; }\n\
                int main(void) { return ms_tutorial_game(3, 5, 2, 0); }\n";
    let output = Program::from_source(code, Link::Shared).run(&[], "");
    let message = String::from_utf8_lossy(&output.stderr);
    assert_eq!(output.status.code(), Some(1));
    assert!(message.contains(&minesweeper::Error::StuckGenerator.to_string()), "{message}");
}

#[test]
fn any_typing_ends_well_and_leaves_the_output_legible() {
    let program = build(&[]);
    let pieces: [&[u8]; 16] = [
        b"1 ",
        b"2,",
        b"3 ",
        b"5\n",
        b"9\n",
        b"\n",
        b"f ",
        b"h\n",
        b"-",
        b"77777777777",
        b"\r",
        b"\xa3",
        b"\xef\xbc",
        b"\xb4",
        b"\0",
        b"\xff",
    ];
    let typing = proptest::collection::vec(select(pieces.to_vec()), 0..400);
    let mut runner = TestRunner::deterministic();
    for _ in 0..40 {
        let (options, typed) = (0..2 * NO_GUESS, &typing).new_tree(&mut runner).unwrap().current();
        let output = program.run(&[&options.to_string(), "large", "1", "10"], typed.concat());
        let text = String::from_utf8(output.stdout).unwrap();
        assert!(output.status.success() && (text.contains("result") || text.ends_with("再见。\n")));
    }
}
