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

programs!(arrays, board, contract, reading, threads);

#[test]
fn cpp_can_call_the_library() {
    Program::build(cpp17().arg("tests/c/programs/board.c"), Link::Shared).play(&[], "");
}
