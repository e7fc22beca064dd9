//! Runs the programs in `programs/`, which check the handle API for themselves.

use crate::toolchain::{Link, Program, c99, cpp17};

fn passes(name: &str) {
    for link in Link::BOTH {
        Program::build(c99().arg(format!("tests/c/programs/{name}.c")), link).play(&[], "");
    }
}

macro_rules! programs {
    ($($name:ident),+) => {
        pub const NAMES: &[&str] = &[$(stringify!($name)),+];

        $(#[test]
        fn $name() {
            passes(stringify!($name));
        })+
    };
}

programs!(arrays, board, contract, formats, game, generate, reading, solver, threads);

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
