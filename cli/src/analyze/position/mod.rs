//! A position, its probabilities and the best move.

mod questions;
mod samples;

use std::io::{self, Write};

use minesweeper::report::Hint;
use minesweeper::solver::{self, Bot, LayoutCount, Solver};
use minesweeper::{Pos, View};
use questions::{
    CellReport, Explained, PerfectReport, StyleReport, with_steps, within_budget, write_steps,
};
use samples::{Samples, Sampling};
use serde::{Serialize, Serializer};

use crate::analyze::allowance::{Allowance, Search};
use crate::analyze::chances::Chances;
use crate::analyze::puzzle;
use crate::analyze::table::Row;
use crate::common::colour::{BOLD, DIM, paint};
use crate::common::fields;
use crate::common::options::one_of;
use crate::common::run::{Failure, Output};

#[derive(clap::Args)]
#[command(next_help_heading = "Positions")]
pub struct PositionOptions {
    /// Count a position's flags as mines
    #[arg(long)]
    trust_flags: bool,

    /// Show the chance of each number under this hidden cell
    #[arg(long, value_name = "X,Y")]
    cell: Option<Pos>,

    /// Give the steps that prove this hidden cell safe, or a mine
    #[arg(long, value_name = "X,Y")]
    explain: Option<Pos>,

    /// Show the bot's next move in this style; the position's flags stand, but are not trusted
    #[arg(long, ignore_case = true, conflicts_with = "trust_flags")]
    #[arg(value_parser = one_of(solver::Style::ALL, solver::Style::name))]
    style: Option<solver::Style>,

    /// Draw this many layouts, each uniformly from those that fit
    #[arg(long, value_name = "N")]
    pub sample: Option<usize>,

    /// The seed of the samples [default: a random one, which is printed]
    #[arg(long, requires = "sample")]
    seed: Option<u64>,

    /// Find the chance of winning with perfect play, in an endgame or on a small board
    #[arg(long)]
    win_chance: bool,
}

#[derive(Serialize)]
pub struct Report<'a> {
    #[serde(skip)]
    view: View<'a>,
    #[serde(flatten)]
    outline: fields::Outline,
    mines: Option<u32>,
    exact: bool,
    probability: Chances,
    best: Option<(u32, u32)>,
    hint: Option<Hint>,
    #[serde(rename = "layouts_log10", serialize_with = "logarithm")]
    layouts: Option<LayoutCount>,
    #[serde(flatten)]
    puzzle: Option<puzzle::Report>,
    #[serde(flatten)]
    cell: Option<CellReport>,
    #[serde(flatten)]
    explained: Option<Explained>,
    #[serde(flatten)]
    sampling: Option<Sampling<'a>>,
    #[serde(flatten)]
    perfect: Option<PerfectReport>,
    #[serde(flatten)]
    styled: Option<StyleReport>,
}

impl<'a> Report<'a> {
    pub fn new(
        view: View<'a>,
        options: &PositionOptions,
        allowance: &mut Allowance,
    ) -> Result<Self, Failure> {
        let mut solver = Solver::new().with_trusted_flags(options.trust_flags);
        let solve = |steps| {
            solver.set_budget(steps);
            solver.solve(view).map(|solved| solved.is_exact())
        };
        allowance
            .search(Search::solving(view.size()), solve, |is_exact| *is_exact != Ok(false))??;
        let settings = solver.clone();
        let solved = with_steps(&mut solver, settings.budget());
        let solved_with = settings.budget();
        let probabilities = solved.probabilities()?;
        let layouts = solved.layouts();
        if !probabilities.is_exact() {
            allowance.pay_for_estimates(view.size());
        }
        let puzzle = match view.mine_total() {
            Some(_) => None,
            None => Some(puzzle::Report::new(view, &probabilities)?),
        };
        let cell =
            options.cell.map(|pos| CellReport::new(pos, &mut solver, allowance)).transpose()?;
        let explain = |pos| Explained::new(view, pos, settings.clone(), allowance);
        let explained = options.explain.map(explain).transpose()?;
        let mut sampling = None;
        if let Some(count) = options.sample {
            let seed = options.seed.map_or_else(minesweeper::os_seed, Ok)?;
            let samples = within_budget("samples", layouts, allowance)?.map(|_| Samples {
                view,
                settings,
                seed,
                count,
            });
            sampling = Some(Sampling { seed, samples });
        }
        let perfect =
            options.win_chance.then(|| PerfectReport::new(&mut solver, allowance)).transpose()?;
        let mut styled = None;
        if let Some(style) = options.style {
            let steps = allowance.steps_for_hint(solved_with)?;
            let bot = Bot::default().with_style(style).with_budget(steps);
            styled = Some(StyleReport::new(view, bot)?);
        }
        let steps = allowance.steps_for_hint(solved_with)?;
        let hint = with_steps(&mut solver, steps).hint()?.as_ref().map(Hint::new).transpose()?;
        Ok(Self {
            view,
            outline: fields::Outline::new(view.shape()),
            mines: view.mine_total(),
            exact: probabilities.is_exact(),
            probability: Chances(probabilities),
            best: hint.as_ref().map(|hint| hint.cell),
            hint,
            layouts: layouts.ok(),
            puzzle,
            cell,
            explained,
            sampling,
            perfect,
            styled,
        })
    }

    /// The cell to reveal.
    fn best(&self) -> Option<Pos> {
        self.best.map(Pos::from)
    }

    pub fn summarise(&self, row: &mut Row) {
        if let Some(best) = self.best() {
            row.set("Best move", best);
        }
        self.puzzle.iter().for_each(|part| part.summarise(row));
    }

    /// Prints what comes under the title.
    pub fn write(&self, out: &mut Output) -> io::Result<()> {
        self.probability.write(self.view, self.best(), out)?;
        let legend = "N% is the chance of a mine, 0% is certainly safe, * and F are certain mines.";
        writeln!(out, "\n{}", paint(DIM, legend))?;
        if self.view.hits() > 0 {
            writeln!(out, "{}", paint(DIM, "X is a mine that was hit."))?;
        }
        if !self.exact {
            writeln!(
                out,
                "The budget ran out, so the other chances are estimates; --budget raises it."
            )?;
        }
        if let Some(layouts) = self.layouts {
            writeln!(out, "{} {layouts}", paint(BOLD, "Layouts that fit:"))?;
        }
        self.cell.iter().try_for_each(|part| part.write(out))?;
        self.perfect.iter().try_for_each(|part| part.write(out))?;
        match &self.hint {
            Some(Hint { cell, text, steps, .. }) => {
                writeln!(out, "{} {}\n{text}", paint(BOLD, "Best move:"), Pos::from(*cell))?;
                // A single step would only say the same again.
                if steps.len() > 1 { write_steps(out, steps) } else { Ok(()) }
            }
            None => writeln!(out, "Nothing is left to open."),
        }?;
        self.styled.iter().try_for_each(|part| part.write(out))?;
        self.explained.iter().try_for_each(|part| part.write(out))?;
        self.puzzle.iter().try_for_each(|part| part.write(self.view, out))?;
        self.sampling.iter().try_for_each(|part| part.write(out))
    }
}

fn logarithm<S: Serializer>(count: &Option<LayoutCount>, serializer: S) -> Result<S::Ok, S::Error> {
    count.map(LayoutCount::log10).serialize(serializer)
}
