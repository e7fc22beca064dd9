//! The guesses of a replay or a saved game.

use std::io::{self, Write};

use minesweeper::file::Contents;
use minesweeper::replay::Review;
use minesweeper::solver::Solver;
use minesweeper::{Pos, Size, report};
use serde::Serialize;

use crate::analyze::allowance::{Allowance, Search};
use crate::analyze::names;
use crate::analyze::table::{self, Row};
use crate::common::run::{Failure, Output};
use crate::common::words::percent;

#[derive(clap::Args)]
#[command(next_help_heading = "Replays and saves")]
pub struct ReviewOptions {
    /// List each guess and how to avoid it, the longest pauses, and the wasted clicks
    #[arg(long)]
    pub review: bool,

    /// Show only how time, 3BV/s and efficiency change over the games, and the slowest patterns
    #[arg(long, conflicts_with_all = ["review", "odds", "to", "fewest_clicks"])]
    pub trend: bool,

    /// Show the risk of each cell of a save or a game ID, by the game's rules
    #[arg(long)]
    pub odds: bool,
}

#[derive(Serialize)]
pub struct Report {
    #[serde(flatten, serialize_with = "names::review")]
    review: report::Review,
}

impl Report {
    /// `None` if `contents` has no moves.
    pub fn new(
        contents: &Contents,
        size: Size,
        allowance: &mut Allowance,
    ) -> Result<Option<Self>, Failure> {
        let attempt = |steps| -> Result<Option<Self>, Failure> {
            let solver = Solver::new().with_budget(steps);
            let review = match contents {
                Contents::Replay(recording) => Review::of_recording(recording, &solver)?,
                Contents::Save(game) => Review::of_game(game, &solver)?,
                _ => return Ok(None),
            };
            Ok(Some(Self { review: report::Review::new(&review)? }))
        };
        allowance.search(
            Search::review(size),
            attempt,
            |found| !matches!(found, Ok(Some(report)) if !report.review.exact),
        )?
    }

    fn count(&self) -> String {
        let report::Review { guesses, avoidable_guesses, undecided_moves, .. } = &self.review;
        let at_least = if *undecided_moves > 0 { "at least " } else { "" };
        format!("{at_least}{} ({avoidable_guesses} avoidable)", guesses.len())
    }

    pub fn write(&self, out: &mut Output) -> io::Result<()> {
        let review = &self.review;
        writeln!(out, "\nGuesses     {}", self.count())?;
        for guess in &review.guesses {
            writeln!(out, "{:>11} {}", table::seconds(guess.time_ms), describe(guess))?;
            write_lesson(guess, out)?;
        }
        let survival = percent(review.survival_chance);
        writeln!(out, "Survival    {survival} was the chance that none hit a mine")?;
        writeln!(out, "Pluck       {:.2}", review.pluck.unwrap_or(f64::INFINITY))?;
        writeln!(out, "Luck        {:+.2} mines, with {} hit", review.luck, review.hits)?;
        writeln!(out, "Wasted      {} of the clicks", review.wasted_clicks)?;
        if review.undecided_moves > 0 {
            writeln!(out, "Undecided   {} of the moves, left out above", review.undecided_moves)?;
        }
        if !review.exact {
            writeln!(out, "The budget ran out, so the review is not exact; --budget raises it.")?;
        }
        Ok(())
    }

    pub fn summarise(&self, row: &mut Row) {
        row.set("Guesses", self.count());
    }
}

fn describe(guess: &report::Guess) -> String {
    let cell = Pos::from(guess.cell);
    let risk = percent(guess.risk);
    let about = if guess.exact { "" } else { "about " };
    let mine = if guess.hit_mine { ": a mine" } else { "" };
    format!("{cell} at {about}{risk}, {}{mine}", guess.comment)
}

fn write_lesson(guess: &report::Guess, out: &mut Output) -> io::Result<()> {
    const INDENT: &str = "              ";
    const CELLS_A_LINE: usize = 8;
    for (line, cells) in guess.open_first.chunks(CELLS_A_LINE).enumerate() {
        let cells: Vec<String> = cells.iter().map(|&cell| Pos::from(cell).to_string()).collect();
        writeln!(
            out,
            "{INDENT}{:11}{}",
            if line == 0 { "Open first" } else { "" },
            cells.join(" ")
        )?;
    }
    guess.explanation.iter().try_for_each(|step| writeln!(out, "{INDENT}{}", step.text))
}
