//! The library's errors as the exceptions of `errors.py`.

use std::fmt::Display;

use minesweeper::{file, format, game, generate, replay, solver};
use pyo3::exceptions::PyMemoryError;
use pyo3::prelude::*;

pyo3::import_exception!(minesweeper.errors, Error);
pyo3::import_exception!(minesweeper.errors, BudgetError);
pyo3::import_exception!(minesweeper.errors, FormatError);
pyo3::import_exception!(minesweeper.errors, ImpossibleError);

pub trait Exception: Display {
    fn exception(self) -> PyErr;
}

pub trait Raise<T> {
    fn or_raise(self) -> PyResult<T>;
}

impl<T, E: Exception> Raise<T> for Result<T, E> {
    fn or_raise(self) -> PyResult<T> {
        self.map_err(E::exception)
    }
}

/// Lists the variants that wrap another error, and the classes of those that are no plain `Error`.
macro_rules! exceptions {
    ($error:ty: [$($wrapper:ident),*] $($pattern:pat => $class:ident),*) => {
        impl Exception for $error {
            fn exception(self) -> PyErr {
                #[allow(unreachable_patterns)]
                match self {
                    $(Self::$wrapper(inner) => inner.exception(),)*
                    $($pattern => $class::new_err(self.to_string()),)*
                    _ => Error::new_err(self.to_string()),
                }
            }
        }
    };
}

exceptions!(minesweeper::Error: [] Self::OutOfMemory { .. } => PyMemoryError);
exceptions!(solver::Error: [Core]
    Self::BudgetSpent { .. } => BudgetError,
    Self::ImpossibleClues { .. }
    | Self::ImpossibleMineCount { .. }
    | Self::ImpossibleConstraint { .. }
    | Self::ImpossibleCondition { .. } => ImpossibleError);
exceptions!(generate::Error: [Core]
    Self::BudgetSpent { .. } => BudgetError,
    _ => ImpossibleError);
exceptions!(game::Error: [Core, Deal, Solve]
    Self::Paused | Self::NoIdYet | Self::SeveralSolutions => Error,
    _ => FormatError);
exceptions!(replay::Error: [Core, Solve]
    Self::Undealt => Error,
    _ => FormatError);
exceptions!(file::Error: [Board, Game, Replay] _ => FormatError);
exceptions!(format::ReadError: [] _ => FormatError);
exceptions!(format::WriteError: [Core] _ => FormatError);
exceptions!(format::LegendError: []);
