//! Faults reported against other solvers, each with its right answer.

use minesweeper::Pos;
use minesweeper::solver::{Error, Solver};

use crate::support::position;

fn risks(drawing: &str, mines: u32) -> Vec<f64> {
    let found = Solver::new().probabilities(position(drawing, mines).view()).unwrap();
    found.iter().map(|(_, risk)| risk).collect()
}

#[test]
fn the_mine_count_is_used() {
    let certain = Solver::new().deductions(position("H1H1HH", 1).view()).unwrap();
    assert_eq!(certain.mines(), [Pos::new(2, 0)]);
    assert_eq!(certain.safe(), [0, 4, 5].map(|x| Pos::new(x, 0)));
}

#[test]
fn no_cell_is_both_safe_and_risky() {
    assert_eq!(risks("H1H1HHHH", 2), [0.25, 0.75, 0.25, 0.25, 0.25, 0.25]);
    assert_eq!(Solver::new().deductions(position("H1H1HHHH", 2).view()).unwrap().safe(), []);
}

#[test]
fn analysis_goes_past_the_first_deduction() {
    assert_eq!(risks("HHH/121", 2), [1.0, 0.0, 1.0]);
}

#[test]
fn an_impossible_mine_count_is_refused() {
    let error = Solver::new().probabilities(position("H1H1H", 3).view()).unwrap_err();
    assert_eq!(error, Error::ImpossibleMineCount { mine_count: 3 });
}

#[test]
fn an_impossible_clue_is_named() {
    let error = Solver::new().deductions(position("HHHH3", 1).view()).unwrap_err();
    assert_eq!(error, Error::ImpossibleClues { pos: Pos::new(4, 0) });
}

#[test]
fn flags_count_only_when_trusted() {
    assert_eq!(risks("F1H", 1), [0.5, 0.5]);
    let mut trusting = Solver::new().with_trusted_flags(true);
    assert_eq!(trusting.deductions(position("F1H", 1).view()).unwrap().safe(), [Pos::new(2, 0)]);
    assert!(trusting.deductions(position("F1FH", 2).view()).is_err());
}

#[test]
fn strengths_and_reasons_are_read_by_name() {
    use minesweeper::solver::{Reason, Strength};
    assert!(Reason::ALL.iter().all(|reason| reason.to_string().parse() == Ok(*reason)));
    assert_eq!((Reason::TwoClues.name(), " Strong".parse()), ("two-clues", Ok(Strength::Strong)));
    let error = "weak".parse::<Strength>().unwrap_err();
    assert_eq!(error.to_string(), "unknown strength: expected fast, default or strong");
}
