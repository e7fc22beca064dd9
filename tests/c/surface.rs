//! What the header declares, against what the library exports and the tests call.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;
use std::process::Command;

use minesweeper::{generate, solver};

use crate::programs;
use crate::toolchain::{Link, Program, c99, libraries, root, succeed};

struct Function {
    name: String,
    result: String,
    parameters: Vec<String>,
}

fn header() -> String {
    fs::read_to_string(root().join("include/minesweeper.h")).unwrap()
}

fn declared() -> Vec<Function> {
    let header = header();
    let code = header.lines().map(str::trim).filter(|line| !line.starts_with(['/', '#']));
    let code = code.collect::<Vec<_>>().join(" ");
    let function = |statement: &str| {
        let (front, parameters) = statement.trim().strip_suffix(')')?.split_once('(')?;
        let (result, name) = front.split_at(front.rfind("ms_")?);
        let parameters = parameters.split(", ").filter(|&one| one != "void").map(String::from);
        Some(Function {
            name: name.into(),
            result: result.into(),
            parameters: parameters.collect(),
        })
    };
    code.split(';')
        .filter(|statement| !statement.contains("typedef"))
        .filter_map(function)
        .collect()
}

fn declared_names() -> BTreeSet<String> {
    let names: BTreeSet<String> = declared().into_iter().map(|function| function.name).collect();
    assert!(names.contains("ms_board_new") && names.contains("ms_version"));
    names
}

fn symbols(file: &Path, which: &str) -> BTreeSet<String> {
    let table = succeed(Command::new("nm").args(["--dynamic", which]).arg(file));
    table.lines().filter_map(|line| line.split(' ').next_back()).map(String::from).collect()
}

#[test]
fn the_shared_library_exports_exactly_what_the_header_declares() {
    let exported = symbols(&libraries().join("libminesweeper.so"), "--defined-only");
    let dialogue =
        fs::read_to_string(root().join("include/minesweeper/classic/dialogue.h")).unwrap();
    let mut declared = declared_names();
    declared.extend(
        dialogue
            .lines()
            .filter_map(|line| Some(line.strip_prefix("int ")?.split_once('(')?.0.to_owned())),
    );
    let odd: Vec<_> = exported.symmetric_difference(&declared).collect();
    assert!(odd.is_empty(), "only exported or only declared: {odd:?}");
}

#[test]
fn the_stripped_shared_library_is_under_three_and_a_half_mebibytes() {
    let stripped = tempfile::NamedTempFile::new().unwrap();
    let library = libraries().join("libminesweeper.so");
    succeed(Command::new("strip").arg("-o").arg(stripped.path()).arg(library));
    let bytes = fs::metadata(&stripped).unwrap().len();
    assert!(bytes < 7 << 19, "{bytes} bytes");
}

#[test]
fn a_test_program_calls_every_function() {
    let mut uncalled = declared_names();
    for name in programs::names() {
        let program = Program::build(c99().arg(format!("tests/c/programs/{name}.c")), Link::Shared);
        uncalled = &uncalled - &symbols(&program.path(), "--undefined-only");
    }
    assert!(uncalled.is_empty(), "no test calls {uncalled:?}");
}

/// A call with null pointers, zeros, and `enumeration` for each value of an enumeration.
fn empty_call(function: &Function, enumeration: &str) -> String {
    let header = header();
    let argument = |parameter: &String| {
        let type_name = parameter.split(' ').next().unwrap();
        if type_name == "ms_classic_shape" {
            "(ms_classic_shape){0, 0, 0}".to_owned()
        } else if !parameter.contains('*') && header.contains(&format!("_t {type_name};")) {
            format!("({type_name}){enumeration}")
        } else {
            "0".to_owned()
        }
    };
    let arguments: Vec<String> = function.parameters.iter().map(argument).collect();
    format!("{}({})", function.name, arguments.join(", "))
}

/// What the header promises from a function with no status, given NULL or no known value.
fn promised_result(name: &str) -> String {
    match name {
        "ms_layout_clue" | "ms_hint_risk" | "ms_probabilities_get" | "ms_solved_risk" => {
            "-1".into()
        }
        "ms_view_cell" => "MS_CELL_NONE".into(),
        "ms_version_number" => "MS_VERSION_NUMBER".into(),
        "ms_solver_default_budget" => solver::DEFAULT_BUDGET.to_string(),
        "ms_generate_default_budget" => generate::DEFAULT_BUDGET.to_string(),
        _ => "0".into(),
    }
}

/// A statement that checks what `function` makes of empty arguments.
fn check_empty_call(function: &Function) -> String {
    let with_zeros = empty_call(function, "0");
    let call = empty_call(function, "-2");
    match (function.result.trim(), function.name.as_str()) {
        ("ms_status", "ms_size_check" | "ms_size_neighbours" | "ms_format_check_size") => {
            format!("FAILS(MS_ERROR_EMPTY_SIZE, {with_zeros});")
        }
        ("ms_status", _) => format!("FAILS(MS_ERROR_NULL, {with_zeros});"),
        // These have no result. `Program::play` fails on a crash, and on a panic that was caught.
        ("void", _) => format!("{call};"),
        ("ms_pos", _) => format!("CHECK(is_at({call}, 0, 0));"),
        (_, "ms_version") => format!("SAME_TEXT({call}, MS_VERSION);"),
        (_, "ms_status_text") => format!("SAME_TEXT({call}, \"unknown status\");"),
        (_, name) => format!("CHECK({call} == {});", promised_result(name)),
    }
}

fn run_statements(statements: &[String]) {
    let code =
        format!("#include \"harness.h\"\nint main(void) {{\n{}\n}}\n", statements.join("\n"));
    for link in Link::BOTH {
        Program::from_source(&code, link).play(&[], "");
    }
}

#[test]
fn every_function_answers_null_pointers_as_the_header_says() {
    run_statements(&declared().iter().map(check_empty_call).collect::<Vec<_>>());
}

#[test]
fn every_status_has_a_text() {
    let header = header();
    let statuses = header.split_whitespace().filter(|word| word.starts_with("MS_ERROR_"));
    let check = |status: &str| {
        let status = status.trim_end_matches([',', '.']);
        format!("CHECK(strcmp(ms_status_text({status}), ms_status_text(-1)) != 0);")
    };
    let checks: Vec<String> = statuses.map(check).collect();
    assert!(checks.len() > 40);
    run_statements(&checks);
}

/// Visual Studio reads a file without a byte order mark in the system's code page.
#[test]
fn a_header_is_ascii_or_has_a_byte_order_mark() {
    let classic = fs::read_dir(root().join("include/minesweeper/classic")).unwrap();
    let paths = classic.map(|entry| entry.unwrap().path());
    for path in paths.chain([root().join("include/minesweeper.h")]) {
        let text = fs::read_to_string(&path).unwrap();
        assert!(text.is_ascii() || text.starts_with('\u{feff}'), "{}", path.display());
    }
}
