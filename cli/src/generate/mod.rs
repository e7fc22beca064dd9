//! Deals layouts and puzzles: ordinary, without guesses, of a chosen difficulty, or with a 3BV in a
//! range.

mod deal;
mod status;
mod target;

use std::io::Write;
use std::ops::RangeInclusive;

use deal::Deal;
use minesweeper::game::{self, Settings};
use minesweeper::generate::{self, Difficulty, Request};
use minesweeper::{Level, Pos};
use status::Status;
use target::Target;

use crate::common::options::{BoardOptions, one_of, parse_range};
use crate::common::run::{Failure, Output};

/// Deal layouts or puzzles: ordinary, without guesses, of a chosen difficulty, or with a 3BV in a range
///
/// The level is expert unless you choose another. Board i, counted from 0, is dealt from the seed
/// plus i. Cells are X,Y from 0 at the top left.
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  minesweeper generate --level beginner --no-guess
  minesweeper generate --size 30x16 --mines 170 --no-guess --to tatham | minesweeper analyze -
  minesweeper generate --difficulty clue-set | minesweeper play --board -
  minesweeper generate --grid hex --wrap --level intermediate --no-guess
  minesweeper generate --size 8x8 --mines 16 --puzzle --to puzz-link
  minesweeper generate --bbbv 120..150 --count 100 --seed 1 --json")]
pub struct Options {
    #[command(flatten)]
    board: BoardOptions,

    /// The number of boards
    #[arg(long, value_name = "N", default_value_t = 1)]
    count: u64,

    /// The first cell to reveal [default: the centre]
    #[arg(long, value_name = "X,Y")]
    start: Option<Pos>,

    /// Deal only boards that logic alone clears; implies an opening at the start
    #[arg(long)]
    no_guess: bool,

    /// Make pencil puzzles: some clues, which leave one solution even without the mine count
    #[arg(long, conflicts_with_all = ["start", "first_click", "no_guess"])]
    #[arg(required_if_eq_any = [("to", "position"), ("to", "puzz-link"), ("to", "pzprv3")])]
    puzzle: bool,

    /// Deal only boards whose hardest step has exactly this grade; a layout is then no-guess
    #[arg(long, value_name = "GRADE", ignore_case = true)]
    #[arg(value_parser = one_of(Difficulty::ALL, Difficulty::name))]
    difficulty: Option<Difficulty>,

    /// Deal only boards whose 3BV is in this range, both ends included
    #[arg(long, value_name = "MIN..MAX", value_parser = parse_range)]
    bbbv: Option<RangeInclusive<u32>>,

    /// The steps allowed for finding each board
    #[arg(long, value_name = "STEPS", default_value_t = generate::DEFAULT_BUDGET)]
    budget: u64,

    /// Print one JSON object for each board
    #[arg(long)]
    json: bool,

    /// Print only the boards, in this format
    #[arg(long, value_name = "FORMAT", ignore_case = true)]
    #[arg(value_parser = one_of(Target::all(), Target::name))]
    to: Option<Target>,
}

impl Options {
    fn settings(&self) -> Result<Settings, Failure> {
        let mut settings = self.board.settings(Level::Expert)?;
        settings.no_guess = self.no_guess;
        settings.difficulty = self.difficulty;
        settings.bbbv = self.bbbv.clone();
        Ok(settings)
    }

    fn prints_ids(&self) -> bool {
        self.to.map_or(self.json, |to| matches!(to, Target::Id))
    }
}

pub fn run(options: Options, out: &mut Output) -> Result<(), Failure> {
    let settings = options.settings()?;
    let request = settings.request(0).with_budget(options.budget);
    let request = options.start.into_iter().fold(request, Request::with_start);
    let first_seed = options.board.seed_or_random()?;
    // A puzzle has no first click to leave room for, and makes its own checks.
    if !options.puzzle {
        request.check()?;
    }
    if let Some(to) = options.to {
        to.check(request.shape(), options.puzzle, options.count)?;
    }
    let mut status = Status::new(options.count);
    for index in 0..options.count {
        let seed = first_seed.wrapping_add(index);
        let request = request.clone().with_seed(seed);
        let report = |progress| status.search(index, progress);
        let found = if options.puzzle {
            request.puzzle_with(report).map(Deal::Puzzle).map_err(game::Error::from)
        } else if options.prints_ids() {
            Deal::layout_with_id(&settings, &request, report)
        } else {
            Deal::layout(&request, report)
        };
        let deal = found.map_err(|error| match error {
            game::Error::Deal(generate::Error::BudgetSpent { .. }) => {
                format!("seed {seed}: {error}; --budget raises it")
            }
            _ => error.to_string(),
        })?;
        let is_last = index + 1 == options.count;
        status.print(index + 1, out, |out| match options.to {
            Some(to) => to.write(&deal, is_last, out),
            None if options.json => deal.write_json(seed, out),
            None if is_last => deal.write(seed, out),
            None => deal.write(seed, out).and_then(|()| Ok(writeln!(out)?)),
        })?;
    }
    Ok(())
}
