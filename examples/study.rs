//! A small study with the public solver: does it pay to guess where an opening is likeliest?
//!
//! Two guessing rules play the same Intermediate boards. `study 20000` plays that many.

use std::error::Error;
use std::io::{Write, stdout};

use minesweeper::solver::{self, Solved, Solver};
use minesweeper::{DynBoard, Level, Pos, State};

const DEFAULT_GAMES: u32 = 2000;

/// The risk that the second rule accepts beyond the least.
const EXTRA_RISK: f64 = 0.02;

/// Picks a guess from the cells that are not certain, which come safest first.
type Rule = fn(&mut Solved<'_>, &[(Pos, f64)]) -> Result<Pos, solver::Error>;

fn safest(_: &mut Solved<'_>, cells: &[(Pos, f64)]) -> Result<Pos, solver::Error> {
    Ok(cells[0].0)
}

fn likeliest_zero(solved: &mut Solved<'_>, cells: &[(Pos, f64)]) -> Result<Pos, solver::Error> {
    let mut best = (cells[0].0, 0.0);
    for &(pos, _) in cells.iter().take_while(|cell| cell.1 <= cells[0].1 + EXTRA_RISK) {
        let zero = solved.outcomes(pos)?.chances()[0];
        best = if zero > best.1 { (pos, zero) } else { best };
    }
    Ok(best.0)
}

fn wins(solver: &mut Solver, rule: Rule, seed: u32) -> Result<bool, solver::Error> {
    let mut board = DynBoard::from_level(Level::Intermediate, seed.into())?;
    board.reveal((0, 0))?;
    while board.state() == State::Playing {
        let mut solved = solver.solve(board.view())?;
        if solved.has_safe_cell() {
            board.reveal_all(solved.deductions()?.safe())?;
        } else {
            let mut cells: Vec<(Pos, f64)> = solved.probabilities()?.iter().collect();
            cells.sort_by(|a, b| a.1.total_cmp(&b.1));
            board.reveal(rule(&mut solved, &cells)?)?;
        }
    }
    Ok(board.state() == State::Won)
}

fn main() -> Result<(), Box<dyn Error>> {
    let games = match std::env::args_os().nth(1) {
        None => DEFAULT_GAMES,
        Some(text) => (text.to_str().and_then(|text| text.parse().ok()).filter(|&games| games > 0))
            .ok_or("usage: study [GAMES], with a whole number from 1 up")?,
    };
    let mut solver = Solver::new();
    let mut won = [0.0; 2];
    let mut differing = 0.0;
    for seed in 0..games {
        let (a, b) = (wins(&mut solver, safest, seed)?, wins(&mut solver, likeliest_zero, seed)?);
        won = [won[0] + f64::from(a), won[1] + f64::from(b)];
        differing += f64::from(a != b);
    }
    let games = f64::from(games);
    let [a, b] = won.map(|won| won / games);
    // Only the boards that one rule wins and the other loses add to the error of the difference.
    let margin = 1.96 * ((differing / games - (b - a).powi(2)) / games).sqrt();
    let mut out = stdout().lock();
    writeln!(out, "safest cell      {:6.2}% of {games} games", 100.0 * a)?;
    writeln!(out, "likeliest zero   {:6.2}%", 100.0 * b)?;
    writeln!(
        out,
        "difference       {:+6.2} ± {:.2} points (95%)",
        100.0 * (b - a),
        100.0 * margin
    )?;
    Ok(())
}
