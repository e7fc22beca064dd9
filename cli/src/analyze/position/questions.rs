//! The answers that options add to a position's report.

use std::io::{self, Write};

use minesweeper::report::{Advice, Explanation, Step};
use minesweeper::solver::{self, Bot, Outcomes, Pattern, PerfectPlay, Solved, Solver};
use minesweeper::{Cell, Pos, View};
use serde::Serialize;

use crate::analyze::allowance::{Allowance, Search};
use crate::common::colour::{BOLD, paint};
use crate::common::fields;
use crate::common::run::{self, Failure, Output};

/// What `--style` adds. It is null if nothing is left to open.
#[derive(Serialize)]
pub struct StyleReport {
    r#move: Option<(&'static str, u32, u32)>,
    advice: Option<Advice>,
}

impl StyleReport {
    pub fn new(view: View<'_>, mut bot: Bot) -> Result<Self, solver::Error> {
        let advice: Option<Advice> = bot.advise(view)?.as_ref().map(Advice::new);
        let r#move = advice.as_ref().map(|&Advice { kind, cell: (x, y), .. }| (kind, x, y));
        Ok(Self { r#move, advice })
    }

    pub fn write(&self, out: &mut Output) -> io::Result<()> {
        let Some(advice) = &self.advice else { return Ok(()) };
        writeln!(out, "{} {}", paint(BOLD, "In this style:"), advice.text)
    }
}

/// What `--win-chance` adds. It is null past the budget.
#[derive(Serialize)]
pub struct PerfectReport {
    win_chance: Option<f64>,
    perfect_moves: Option<Vec<[u32; 2]>>,
}

impl PerfectReport {
    pub fn new(solver: &mut Solver, allowance: &mut Allowance) -> Result<Self, Failure> {
        let ask = |steps| with_steps(solver, steps).perfect_play();
        let play = allowance.search(Search::PERFECT_PLAY, ask, is_final)?;
        let play = within_budget("win chance", play, allowance)?;
        let moves = |play: &PerfectPlay| play.moves().iter().copied().map(fields::cell).collect();
        let win_chance = play.as_ref().map(PerfectPlay::win_chance);
        Ok(Self { win_chance, perfect_moves: play.as_ref().map(moves) })
    }

    pub fn write(&self, out: &mut Output) -> io::Result<()> {
        let Self { win_chance: Some(chance), perfect_moves: Some(moves) } = self else {
            return Ok(());
        };
        write!(out, "{} wins {:.2}%", paint(BOLD, "Perfect play:"), 100.0 * chance)?;
        let cells: Vec<_> = moves.iter().map(|&[x, y]| Pos::new(x, y).to_string()).collect();
        let from = if cells.is_empty() { "" } else { ", from " };
        writeln!(out, "{from}{}", cells.join(" or "))
    }
}

/// What `--cell` adds. It is null past the budget.
#[derive(Serialize)]
pub struct CellReport {
    #[serde(skip)]
    pos: Pos,
    outcomes: Option<[f64; 9]>,
    dead: Option<bool>,
}

impl CellReport {
    pub fn new(pos: Pos, solver: &mut Solver, allowance: &mut Allowance) -> Result<Self, Failure> {
        let ask = |steps| with_steps(solver, steps).outcomes(pos);
        let found = allowance.search(Search::QUESTION, ask, is_final)?;
        let found = within_budget("outcomes", found, allowance)?;
        let outcomes = found.as_ref().map(Outcomes::chances);
        Ok(Self { pos, outcomes, dead: found.as_ref().map(Outcomes::is_dead) })
    }

    pub fn write(&self, out: &mut Output) -> io::Result<()> {
        let Self { pos, outcomes: Some(chances), dead } = *self else { return Ok(()) };
        let possible = chances.iter().enumerate().filter(|&(_, &chance)| chance > 0.0);
        let each: Vec<_> =
            possible.map(|(clue, chance)| format!("{clue} ({:.2}%)", 100.0 * chance)).collect();
        let list = if each.is_empty() { "nothing: it is a mine".into() } else { each.join(", ") };
        let dead =
            if dead == Some(true) { ". It is dead: its number is known already" } else { "" };
        writeln!(out, "{} {list}{dead}", paint(BOLD, format_args!("{pos} would show:")))
    }
}

/// What `--explain` adds. It is null if the cell is not certain, or past the budget.
#[derive(Serialize)]
pub struct Explained {
    /// The answer in a few words.
    #[serde(skip)]
    verdict: String,
    explanation: Option<Vec<Step>>,
    pattern: Option<Pattern>,
}

impl Explained {
    pub fn new(
        view: View<'_>,
        pos: Pos,
        mut solver: Solver,
        allowance: &mut Allowance,
    ) -> Result<Self, Failure> {
        let is_trusted = solver.trusts_flags() && view.cell(pos) == Some(Cell::Flag);
        let ask = |steps| {
            solver.set_budget(steps);
            solver.explain(view, pos)
        };
        let found = allowance.search(Search::QUESTION, ask, is_final)?;
        let found = within_budget("explanation", found, allowance)?;
        let verdict = match &found {
            None => "was not settled within the budget.",
            Some(None) if is_trusted => "is a trusted flag.",
            Some(None) => "is not certain.",
            Some(Some(why)) if why.is_mine() => "is a mine:",
            Some(Some(_)) => "is safe:",
        };
        let report: Option<Explanation> =
            found.flatten().as_ref().map(Explanation::new).transpose()?;
        Ok(Self {
            verdict: format!("{pos} {verdict}"),
            pattern: report.as_ref().and_then(|report| report.pattern),
            explanation: report.map(|report| report.steps),
        })
    }

    pub fn write(&self, out: &mut Output) -> io::Result<()> {
        writeln!(out, "{}", paint(BOLD, &self.verdict))?;
        write_steps(out, self.explanation.as_deref().unwrap_or_default())
    }
}

pub fn write_steps(out: &mut Output, steps: &[Step]) -> io::Result<()> {
    steps.iter().zip(1..).try_for_each(|(step, number)| writeln!(out, "{number:3}. {}", step.text))
}

/// The position that `solver` has solved, with a budget of `steps` for the next question.
pub fn with_steps(solver: &mut Solver, steps: u64) -> Solved<'_> {
    solver.set_budget(steps);
    solver.solved().expect("the position is solved, and the hint is asked for last")
}

fn is_final<T>(answer: &Result<T, solver::Error>) -> bool {
    !matches!(answer, Err(solver::Error::BudgetSpent { .. }))
}

/// An answer, or else none and a warning if finding `what` is out of reach.
pub fn within_budget<T>(
    what: &str,
    answer: Result<T, solver::Error>,
    allowance: &Allowance,
) -> Result<Option<T>, Failure> {
    match answer {
        Err(solver::Error::BudgetSpent { .. }) => {
            run::note(format_args!("warning: no {what}: {}", allowance.shortfall()));
            Ok(None)
        }
        Err(error @ solver::Error::TooManyCells { .. }) => {
            run::note(format_args!("warning: no {what}: {error}"));
            Ok(None)
        }
        other => Ok(Some(other?)),
    }
}
