//! Runs the programs in `programs/`, which check the handle API for themselves.

use std::fs;

use crate::toolchain::{Link, Program, c99, cpp17, root};

/// Programs with a test of their own.
const SPECIAL: [&str; 3] = ["classic", "memory_cap", "refusals"];

fn passes(name: &str) {
    for link in Link::BOTH {
        Program::build(c99().arg(format!("tests/c/programs/{name}.c")), link).play(&[], "");
    }
}

/// The programs that need no special build, and so run against both libraries.
pub fn names() -> Vec<String> {
    let files = fs::read_dir(root().join("tests/c/programs")).unwrap();
    let files = files.map(|entry| entry.unwrap().file_name().into_string().unwrap());
    let names = files.filter_map(|file| Some(file.strip_suffix(".c")?.to_owned()));
    names.filter(|name| !SPECIAL.contains(&name.as_str())).collect()
}

/// `C_PROGRAM` names one program to run alone.
#[test]
fn every_program_passes() {
    let names = std::env::var("C_PROGRAM").map_or_else(|_| names(), |name| vec![name]);
    assert!(!names.is_empty());
    names.iter().for_each(|name| passes(name));
}

#[test]
fn cpp_can_call_the_library() {
    Program::build(cpp17().arg("tests/c/programs/board.c"), Link::Shared).play(&[], "");
}

#[test]
fn a_large_request_under_a_memory_cap_gets_a_status() {
    passes("memory_cap");
}

#[test]
fn any_allocation_can_be_refused() {
    let wrap = "-Wl,--wrap=malloc,--wrap=calloc,--wrap=realloc";
    Program::build(c99().args(["tests/c/programs/refusals.c", wrap]), Link::Static).play(&[], "");
}
