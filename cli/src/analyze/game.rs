//! A game ID's seed, lives and givens, and how a saved game went.

use std::io::{self, Write};

use minesweeper::game::{self, Game, Verdict};
use minesweeper::report::Scores;
use minesweeper::{DynBoard, View, generate, stats};
use serde::Serialize;

use crate::analyze::allowance::Allowance;
use crate::analyze::names;
use crate::analyze::table::{self, Row};
use crate::common::run::{self, Failure, Output};
use crate::common::{fields, grid, limits};

pub const UNDEALT: &str = "the game was saved before its first reveal, so it has no mines yet";

#[derive(Serialize)]
pub struct Report<'a> {
    /// As text, because many JSON readers round a number above 2^53.
    seed: Option<String>,
    lives: u32,
    givens: Vec<[u32; 2]>,
    /// How the game of an ID with givens begins.
    #[serde(skip)]
    puzzle: Option<View<'a>>,
    #[serde(flatten)]
    save: Option<Save>,
}

#[derive(Serialize)]
struct Save {
    outcome: &'static str,
    #[serde(flatten, serialize_with = "names::scores")]
    scores: Scores,
    lives_left: u32,
    assisted: bool,
    genuine: Option<bool>,
    verdict: &'static str,
}

impl<'a> Report<'a> {
    pub fn of_id(game: &'a Game) -> Self {
        Self {
            seed: game.seed().map(|seed| seed.to_string()),
            lives: game.settings().lives,
            givens: game.givens().map(fields::cell).collect(),
            puzzle: game.givens().next().map(|_| game.view()),
            save: None,
        }
    }

    pub fn of_save(game: &'a Game, allowance: &mut Allowance) -> Result<Self, Failure> {
        let verify = |limits| game.verify_within(limits);
        let found = allowance.within_limits(verify, |found| !limits::is_out_of_steps(found))?;
        let verdict = match found {
            Err(_) if limits::is_out_of_steps(&found) && !allowance.has_chosen_limit() => {
                run::note(format_args!(
                    "warning: the mines are not checked within the default limit; --max-steps {} allows more",
                    limits::AMPLE_STEPS
                ));
                Verdict::Undecided
            }
            Err(error @ game::Error::Deal(generate::Error::BudgetSpent { .. })) => {
                run::note(format_args!("warning: the mines are not checked: {error}"));
                Verdict::Undecided
            }
            verdict => verdict
                .map_err(|error| limits::explain(error).map_or(error.into(), Failure::from))?,
        };
        // The report shows the mines, so it need not keep to what the player has seen.
        let mut scores = game.scores(0);
        scores.solved_bbbv = stats::solved_bbbv(game.board()).saturating_sub(given_bbbv(game)?);
        let save = Save {
            outcome: if game.state().is_over() { game.state().name() } else { "unfinished" },
            scores: Scores::new(&scores),
            lives_left: game.view().lives_left(),
            assisted: game.is_assisted(),
            genuine: verdict.is_genuine(),
            verdict: verdict.name(),
        };
        Ok(Self { save: Some(save), puzzle: None, ..Self::of_id(game) })
    }

    pub fn write(&self, out: &mut Output) -> io::Result<()> {
        writeln!(out, "Seed        {}", self.seed.as_deref().unwrap_or("none"))?;
        if self.lives > 1 {
            writeln!(out, "Lives       {}", self.lives)?;
        }
        if !self.givens.is_empty() {
            writeln!(out, "Givens      {}", self.givens.len())?;
        }
        if let Some(puzzle) = self.puzzle {
            writeln!(out)?;
            grid::write_view(out, puzzle)?;
        }
        let Some(save) = &self.save else { return Ok(()) };
        let genuine = match (save.genuine, &self.seed) {
            (Some(true), _) => "yes: its seed deals these mines",
            (Some(false), _) => "no: its seed deals other mines",
            (None, Some(_)) => "undecided within the budget",
            (None, None) => "unknown without a seed",
        };
        writeln!(out, "Genuine     {genuine}\n")?;
        writeln!(
            out,
            "Outcome     {}{}",
            save.outcome,
            if save.assisted { ", assisted" } else { "" }
        )?;
        if self.lives > 1 {
            writeln!(out, "Hits        {}", save.scores.hits)?;
            writeln!(out, "Lives left  {}", save.lives_left)?;
        }
        writeln!(out, "Time        {}", table::seconds(save.scores.time_ms))?;
        writeln!(out, "Solved 3BV  {}", save.scores.solved_bbbv)?;
        writeln!(out, "Clicks      {}", save.scores.clicks)
    }

    pub fn summarise(&self, row: &mut Row) {
        if let Some(save) = &self.save {
            row.set("Outcome", save.outcome);
            if self.lives > 1 {
                row.set("Lives", format_args!("{} of {}", save.lives_left, self.lives));
            }
            row.set("Time", table::seconds(save.scores.time_ms));
            row.set("Mines", save.verdict);
        }
    }
}

/// The 3BV that the givens solve, which is not the player's work.
fn given_bbbv(game: &Game) -> Result<u32, Failure> {
    let (Some(layout), Some(_)) = (game.layout(), game.givens().next()) else { return Ok(0) };
    let mut board = DynBoard::from_layout(layout.try_clone()?)?;
    board.open_givens(&game.givens().collect::<Vec<_>>())?;
    Ok(stats::solved_bbbv(&board))
}
