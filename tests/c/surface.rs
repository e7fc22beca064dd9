//! What the header declares, against what the library exports and the tests call.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;
use std::process::Command;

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
fn the_stripped_shared_library_is_under_two_mebibytes() {
    let stripped = tempfile::NamedTempFile::new().unwrap();
    let library = libraries().join("libminesweeper.so");
    succeed(Command::new("strip").arg("-o").arg(stripped.path()).arg(library));
    let bytes = fs::metadata(&stripped).unwrap().len();
    assert!(bytes < 2 << 20, "{bytes} bytes");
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

/// A statement that calls `function` with nothing but zeros and null pointers.
fn call_with_zeros(function: &Function) -> String {
    let zero = |parameter: &String| match parameter.split(' ').next() {
        Some("ms_classic_shape") => "(ms_classic_shape){0, 0, 0}",
        _ => "0",
    };
    let arguments: Vec<&str> = function.parameters.iter().map(zero).collect();
    let call = format!("{}({})", function.name, arguments.join(", "));
    let takes_handle = function.parameters.first().is_some_and(|first| first.contains('*'));
    match function.result.trim() {
        "ms_status" if takes_handle => format!("FAILS(MS_ERROR_NULL, {call});"),
        "ms_status" => format!("CHECK({call} != MS_OK);"),
        // Some of these document another value than 0.
        "void" | "ms_cell" | "ms_pos" | "int32_t" | "double" => format!("{call};"),
        _ if takes_handle => format!("CHECK(!{call});"),
        _ => format!("{call};"),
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
fn every_function_survives_null_pointers() {
    run_statements(&declared().iter().map(call_with_zeros).collect::<Vec<_>>());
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
