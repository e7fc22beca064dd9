//! The library's errors as exceptions with a `code`. `types.d.ts` lists the codes.

use std::fmt::Display;

use js_sys::{Reflect, TypeError};
use minesweeper::format::ReadErrorKind;
use minesweeper::{file, format, game, generate, replay, solver};
use wasm_bindgen::prelude::*;

use crate::Result;

fn coded(error: JsValue, code: &str) -> JsValue {
    // Setting a property of a new error cannot fail.
    let _ = Reflect::set(&error, &"code".into(), &code.into());
    error
}

pub fn refusal(code: &str, message: &str) -> JsValue {
    coded(JsError::new(message).into(), code)
}

pub fn bad(name: &str, cause: impl Display) -> JsValue {
    coded(TypeError::new(&format!("{name}: {cause}")).into(), "invalid-argument")
}

/// Turns the library's errors into exceptions.
pub trait Throw<T> {
    fn or_throw(self) -> Result<T>;
}

impl<T, E: Code + Display> Throw<T> for std::result::Result<T, E> {
    fn or_throw(self) -> Result<T> {
        self.map_err(|error| refusal(error.code(), &error.to_string()))
    }
}

trait Code {
    fn code(&self) -> &'static str;
}

/// Lists the variants that wrap another error, and then the codes of the rest.
macro_rules! codes {
    ($error:ty: [$($wrapper:ident),*] $($pattern:pat => $code:literal),*) => {
        impl Code for $error {
            fn code(&self) -> &'static str {
                match self {
                    $(Self::$wrapper(inner) => inner.code(),)*
                    $($pattern => $code,)*
                }
            }
        }
    };
}

codes!(minesweeper::Error: []
    Self::OffBoard { .. } | Self::Hole { .. } => "off-board",
    Self::TooManyMines { .. }
    | Self::TooManyMinesForMask { .. }
    | Self::NoRoomForOpening { .. } => "too-many-mines",
    Self::OverLimit { .. } => "over-limit",
    Self::OutOfMemory { .. } => "out-of-memory",
    _ => "refused");
codes!(solver::Error: [Core]
    Self::BudgetSpent { .. } => "budget-spent",
    Self::ImpossibleClues { .. }
    | Self::ImpossibleMineCount { .. }
    | Self::ImpossibleCondition { .. }
    | Self::ImpossibleConstraint { .. } => "impossible",
    _ => "refused");
codes!(generate::Error: [Core]
    Self::BudgetSpent { .. } => "budget-spent",
    _ => "impossible");
codes!(game::Error: [Core, Deal, Solve]
    Self::Paused => "paused",
    Self::NoIdYet => "undealt",
    Self::SeveralSolutions => "several-solutions",
    _ => "format");
codes!(replay::Error: [Core, Solve]
    Self::Undealt => "undealt",
    _ => "format");
codes!(file::Error: [Board, Game, Replay] _ => "format");
codes!(ReadErrorKind: [Core] _ => "format");
codes!(format::WriteError: [Core] _ => "format");
codes!(format::LegendError: [] _ => "refused");

impl Code for format::ReadError {
    fn code(&self) -> &'static str {
        self.kind().code()
    }
}
