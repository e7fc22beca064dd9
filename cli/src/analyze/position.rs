//! A position, its probabilities and the best move, and its counts and samples.

use std::io::{self, Write};

use anstyle::{AnsiColor, Style};
use minesweeper::report::{Advice, Explanation, Hint, Step};
use minesweeper::solver::{
    self, Bot, LayoutCount, Outcomes, Pattern, PerfectPlay, Probabilities, Solved, Solver,
};
use minesweeper::{Cell, DynLayout, Pos, View};
use serde::ser::{Error, SerializeSeq};
use serde::{Serialize, Serializer};

use crate::analyze::allowance::{Allowance, Search};
use crate::analyze::puzzle;
use crate::analyze::table::Row;
use crate::common::colour::{BAD, BOLD, DIM, GOOD, paint};
use crate::common::fields::{self, List};
use crate::common::grid;
use crate::common::options::one_of;
use crate::common::run::{self, Failure, Output};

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

/// What `--style` adds. It is null if nothing is left to open.
#[derive(Serialize)]
struct StyleReport {
    r#move: Option<(&'static str, u32, u32)>,
    advice: Option<Advice>,
}

impl StyleReport {
    fn new(view: View<'_>, mut bot: Bot) -> Result<Self, solver::Error> {
        let advice: Option<Advice> = bot.advise(view)?.as_ref().map(Advice::new);
        let r#move = advice.as_ref().map(|&Advice { kind, cell: (x, y), .. }| (kind, x, y));
        Ok(Self { r#move, advice })
    }
}

/// What `--win-chance` adds. It is null past the budget.
#[derive(Serialize)]
struct PerfectReport {
    win_chance: Option<f64>,
    perfect_moves: Option<Vec<[u32; 2]>>,
}

/// What `--cell` adds. It is null past the budget.
#[derive(Serialize)]
struct CellReport {
    #[serde(skip)]
    pos: Pos,
    outcomes: Option<[f64; 9]>,
    dead: Option<bool>,
}

/// What `--explain` adds. It is null if the cell is not certain, or past the budget.
#[derive(Serialize)]
struct Explained {
    /// The answer in a few words.
    #[serde(skip)]
    verdict: String,
    explanation: Option<Vec<Step>>,
    pattern: Option<Pattern>,
}

impl Explained {
    fn new(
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
}

fn write_steps(out: &mut Output, steps: &[Step]) -> io::Result<()> {
    steps.iter().zip(1..).try_for_each(|(step, number)| writeln!(out, "{number:3}. {}", step.text))
}

/// What `--sample` adds. The samples are null past the budget.
#[derive(Serialize)]
struct Sampling<'a> {
    seed: u64,
    samples: Option<Samples<'a>>,
}

/// Layouts that are drawn as they are printed, so that any number of them fit in memory.
struct Samples<'a> {
    view: View<'a>,
    settings: Solver,
    seed: u64,
    count: usize,
}

impl Samples<'_> {
    fn each<E>(
        &self,
        fail: fn(solver::Error) -> E,
        mut print: impl FnMut(&DynLayout) -> Result<(), E>,
    ) -> Result<(), E> {
        let mut solver = self.settings.clone();
        let solved = solver.solve(self.view).map_err(fail)?;
        solved
            .samples(self.seed)
            .take(self.count)
            .try_for_each(|layout| print(&layout.map_err(fail)?))
    }
}

impl Serialize for Samples<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut list = serializer.serialize_seq(None)?;
        self.each(S::Error::custom, |layout| {
            list.serialize_element(&fields::rows(layout, |_| '.'))
        })?;
        list.end()
    }
}

/// The position that `solver` has solved, with a budget of `steps` for the next question.
fn with_steps(solver: &mut Solver, steps: u64) -> Solved<'_> {
    solver.set_budget(steps);
    solver.solved().expect("the position is solved, and the hint is asked for last")
}

fn is_final<T>(answer: &Result<T, solver::Error>) -> bool {
    !matches!(answer, Err(solver::Error::BudgetSpent { .. }))
}

/// An answer, or else none and a warning if finding `what` is out of reach.
fn within_budget<T>(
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

/// In JSON, rows of chances.
pub struct Chances(pub Probabilities);

impl Serialize for Chances {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Self(chances) = self;
        let size = chances.size();
        let row = |y: u32| List((0..size.width()).map(move |x| chances.get((x, y))));
        serializer.collect_seq((0..size.height()).map(row))
    }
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
        let mut cell = None;
        let mut sampling = None;
        if let Some(pos) = options.cell {
            let ask = |steps| with_steps(&mut solver, steps).outcomes(pos);
            let found = allowance.search(Search::QUESTION, ask, is_final)?;
            let found = within_budget("outcomes", found, allowance)?;
            let outcomes = found.as_ref().map(Outcomes::chances);
            cell = Some(CellReport { pos, outcomes, dead: found.as_ref().map(Outcomes::is_dead) });
        }
        let explain = |pos| Explained::new(view, pos, settings.clone(), allowance);
        let explained = options.explain.map(explain).transpose()?;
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
        let mut perfect = None;
        if options.win_chance {
            let ask = |steps| with_steps(&mut solver, steps).perfect_play();
            let play = allowance.search(Search::PERFECT_PLAY, ask, is_final)?;
            let play = within_budget("win chance", play, allowance)?;
            let moves =
                |play: &PerfectPlay| play.moves().iter().copied().map(fields::cell).collect();
            let win_chance = play.as_ref().map(PerfectPlay::win_chance);
            perfect = Some(PerfectReport { win_chance, perfect_moves: play.as_ref().map(moves) });
        }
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
        grid::write(out, self.view.shape(), 3, |pos| {
            let (style, text) = look(self.view, &self.probability, pos);
            (if self.best() == Some(pos) { style.invert() } else { style }, text)
        })?;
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
        if let Some(CellReport { pos, outcomes: Some(chances), dead }) = self.cell {
            write_outcomes(out, pos, chances, dead == Some(true))?;
        }
        if let Some(PerfectReport { win_chance: Some(chance), perfect_moves: Some(moves) }) =
            &self.perfect
        {
            write!(out, "{} wins {:.2}%", paint(BOLD, "Perfect play:"), 100.0 * chance)?;
            let cells: Vec<_> = moves.iter().map(|&[x, y]| Pos::new(x, y).to_string()).collect();
            let from = if cells.is_empty() { "" } else { ", from " };
            writeln!(out, "{from}{}", cells.join(" or "))?;
        }
        match &self.hint {
            Some(Hint { cell, text, steps, .. }) => {
                writeln!(out, "{} {}\n{text}", paint(BOLD, "Best move:"), Pos::from(*cell))?;
                // A single step would only say the same again.
                if steps.len() > 1 { write_steps(out, steps) } else { Ok(()) }
            }
            None => writeln!(out, "Nothing is left to open."),
        }?;
        if let Some(StyleReport { advice: Some(advice), .. }) = &self.styled {
            writeln!(out, "{} {}", paint(BOLD, "In this style:"), advice.text)?;
        }
        if let Some(Explained { verdict, explanation, .. }) = &self.explained {
            writeln!(out, "{}", paint(BOLD, verdict))?;
            write_steps(out, explanation.as_deref().unwrap_or_default())?;
        }
        self.puzzle.iter().try_for_each(|part| part.write(self.view, out))?;
        if let Some(Sampling { seed, samples: Some(samples) }) = &self.sampling {
            writeln!(out, "\n{}", paint(BOLD, format_args!("Samples from seed {seed}:")))?;
            samples.each(io::Error::other, |layout| {
                if layout.shape().is_plain() {
                    writeln!(out, "\n{layout}")
                } else {
                    writeln!(out).and_then(|()| grid::write_layout(out, layout, None))
                }
            })?;
        }
        Ok(())
    }
}

/// How a cell looks on a map of chances.
pub fn look(view: View<'_>, chances: &Chances, pos: Pos) -> (Style, String) {
    let cell = view.cell(pos).unwrap_or(Cell::Hidden);
    match chances.0.get(pos) {
        // Colour is kept for the chances, so the clues go without.
        None => (DIM, grid::look(cell).1.into()),
        Some(0.0) => (GOOD, "0%".into()),
        Some(1.0) if matches!(cell, Cell::Flag | Cell::Exploded) => (BAD, cell.symbol().into()),
        Some(1.0) => (BAD, "*".into()),
        Some(risk) => (heat(risk).on_default(), short_percent(risk)),
    }
}

/// An uncertain risk in three characters. Rounding must not make it look certain.
fn short_percent(risk: f64) -> String {
    match risk {
        ..0.01 => "<1%".into(),
        ..=0.99 => format!("{:.0}%", 100.0 * risk),
        _ => ">99".into(),
    }
}

fn write_outcomes(out: &mut Output, pos: Pos, chances: [f64; 9], is_dead: bool) -> io::Result<()> {
    let possible = chances.iter().enumerate().filter(|&(_, &chance)| chance > 0.0);
    let each: Vec<_> =
        possible.map(|(clue, chance)| format!("{clue} ({:.2}%)", 100.0 * chance)).collect();
    let list = if each.is_empty() { "nothing: it is a mine".into() } else { each.join(", ") };
    let dead = if is_dead { ". It is dead: its number is known already" } else { "" };
    writeln!(out, "{} {list}{dead}", paint(BOLD, format_args!("{pos} would show:")))
}

fn logarithm<S: Serializer>(count: &Option<LayoutCount>, serializer: S) -> Result<S::Ok, S::Error> {
    count.map(LayoutCount::log10).serialize(serializer)
}

fn heat(risk: f64) -> AnsiColor {
    match risk {
        ..0.15 => AnsiColor::Cyan,
        ..0.35 => AnsiColor::Yellow,
        ..0.65 => AnsiColor::Magenta,
        _ => AnsiColor::Red,
    }
}
