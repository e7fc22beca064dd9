//! Lets the bot play many games on all cores, and reports how often it wins.

mod tally;

use std::io::Write;
use std::num::NonZero;
use std::sync::atomic::{AtomicU64, Ordering};
use std::thread;
use std::time::Instant;

use indicatif::{HumanCount, ProgressBar};
use minesweeper::game::{self, Game, Settings};
use minesweeper::solver::{Bot, DEFAULT_BUDGET, Strength, Style};
use minesweeper::{DynBoard, FirstClick, Level, State};
use tally::Tally;

use crate::common::colour::{BOLD, paint};
use crate::common::options::{BoardOptions, one_of};
use crate::common::run::{Failure, Output};
use crate::common::{grid, progress};

/// A thread takes games with about this many cells in all at a time.
const BATCH_CELLS: u32 = 20_000;

/// Let the bot play many games, and report its win rate
///
/// The level is expert unless you choose another. Game i, counted from 0, is dealt from the seed
/// plus i. So the result does not depend on the number of threads, and the games and wins of runs
/// over different seeds add up.
#[derive(clap::Args)]
pub struct Options {
    #[command(flatten)]
    board: BoardOptions,

    /// The lives of each game; a mine that is hit costs one
    #[arg(long, value_name = "N", default_value_t = 1)]
    #[arg(value_parser = clap::value_parser!(u32).range(1..))]
    lives: u32,

    /// How many games to play
    #[arg(long, value_name = "N", default_value_t = 10_000)]
    #[arg(value_parser = clap::value_parser!(u64).range(1..))]
    games: u64,

    /// How many threads to play on [default: one for each core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,

    /// How hard the bot thinks about a guess
    #[arg(long, default_value_t, ignore_case = true)]
    #[arg(value_parser = one_of(Strength::ALL, Strength::name))]
    strength: Strength,

    /// Play in this style, and report the efficiency of the games that are won
    #[arg(long, ignore_case = true, value_parser = one_of(Style::ALL, Style::name))]
    style: Option<Style>,

    /// Deal only boards that logic alone clears from the bot's first click, which is an opening
    #[arg(long)]
    no_guess: bool,

    /// The steps that each of the bot's choices may take
    #[arg(long, value_name = "STEPS", default_value_t = DEFAULT_BUDGET)]
    budget: u64,

    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

/// The games that the threads share out.
struct Series {
    /// Undealt; each thread plays on a copy.
    board: DynBoard,
    /// If clicks are counted or boards are no-guess, whole games are played, which is slower.
    settings: Option<Settings>,
    bot: Bot,
    first_seed: u64,
    games: u64,
    taken: AtomicU64,
    bar: ProgressBar,
}

impl Series {
    /// Plays all the games.
    fn play(&self, threads: u64) -> Result<Tally, Failure> {
        thread::scope(|scope| {
            let start = |_| {
                let player = thread::Builder::new()
                    .spawn_scoped(scope, || self.play_share().inspect_err(|_| self.stop()));
                player.inspect_err(|_| self.stop())
            };
            let players: Result<Vec<_>, _> = (0..threads).map(start).collect();
            let mut tally = Tally::default();
            for player in players.map_err(|error| format!("cannot start a thread: {error}"))? {
                tally += player.join().map_err(|_| "a thread panicked")??;
            }
            Ok(tally)
        })
    }

    /// Plays batches of games until none is left.
    fn play_share(&self) -> Result<Tally, game::Error> {
        let mut board = self.board.try_clone()?;
        let mut bot = self.bot.clone();
        let mut tally = Tally::default();
        let batch = u64::from(BATCH_CELLS.div_ceil(board.size().cell_count()));
        let end = |first: u64| first.saturating_add(batch).min(self.games);
        let take = |first: u64| (first < self.games).then(|| end(first));
        while let Ok(first) = self.taken.fetch_update(Ordering::Relaxed, Ordering::Relaxed, take) {
            for game in first..end(first) {
                let seed = self.first_seed.wrapping_add(game);
                tally += match &self.settings {
                    Some(settings) => play_game(Game::new(settings.clone(), seed)?, &mut bot)?,
                    None => play_board(&mut board, seed, &mut bot)?,
                };
            }
            self.bar.inc(end(first) - first);
        }
        Ok(tally)
    }

    /// Leaves no game for any thread to take.
    fn stop(&self) {
        self.taken.store(self.games, Ordering::Relaxed);
    }
}

fn play_board(board: &mut DynBoard, seed: u64, bot: &mut Bot) -> Result<Tally, game::Error> {
    board.reset(seed);
    Ok(if bot.play(board)? == State::Won { Tally::win(None) } else { Tally::default() })
}

fn play_game(mut game: Game, bot: &mut Bot) -> Result<Tally, game::Error> {
    while game.bot_move(bot, 0)?.is_some() {}
    let is_won = game.state() == State::Won;
    Ok(if is_won { Tally::win(game.scores(0).efficiency()) } else { Tally::default() })
}

fn percent(share: f64) -> String {
    format!("{:.2}%", 100.0 * share)
}

pub fn run(options: Options, out: &mut Output) -> Result<(), Failure> {
    let Options { games, strength, lives, style, no_guess, .. } = options;
    let mut settings = options.board.settings(Level::Expert)?;
    let shape = settings.shape();
    let mines = settings.mine_count;
    let rule = if no_guess { FirstClick::Opening } else { settings.first_click };
    settings.no_guess = no_guess;
    settings.lives = lives;
    let seed = options.board.seed_or_random()?;
    let cores = || thread::available_parallelism().map_or(1, NonZero::get) as u64;
    let threads = options.threads.map_or_else(cores, u64::from).min(games);
    let series = Series {
        board: DynBoard::from_shape(shape.clone(), mines, seed)?
            .with_first_click(rule)
            .with_lives(lives)?,
        settings: (no_guess || style.is_some()).then_some(settings),
        bot: Bot::new(strength).with_style(style.unwrap_or_default()).with_budget(options.budget),
        first_seed: seed,
        games,
        taken: AtomicU64::new(0),
        bar: progress::bar(games, "games"),
    };
    let started = Instant::now();
    let tally = series.play(threads)?;
    let seconds = started.elapsed().as_secs_f64();
    drop(series);

    let wins = tally.wins;
    let rate = wins as f64 / games as f64;
    let [low, high] = tally.win_interval(games);
    let speed = games as f64 / seconds;
    if options.json {
        let mut report = serde_json::json!({
            "width": shape.size().width(), "height": shape.size().height(), "mines": mines,
            "grid": shape.grid().name(), "wraps": shape.wraps(), "holes": shape.hole_count(),
            "lives": lives, "no_guess": no_guess,
            "first_click": rule.name(), "strength": strength.name(), "seed": seed.to_string(),
            "games": games, "wins": wins, "win_rate": rate, "interval": [low, high],
            "threads": threads, "seconds": seconds, "games_per_second": speed,
        });
        if let Some(style) = style {
            report["style"] = style.name().into();
            report["efficiency"] = tally.efficiency().into();
            report["efficiency_interval"] = tally.efficiency_interval().map(Vec::from).into();
        }
        return Ok(writeln!(out, "{report}")?);
    }
    let [rate, low, high] = [rate, low, high].map(percent);
    let board = grid::describe(&shape, Some(mines));
    let dealing = if no_guess { ", no-guess" } else { "" };
    writeln!(out, "Board     {board}{dealing}, first click {rule}, seeds from {seed}")?;
    if lives > 1 {
        writeln!(out, "Lives     {lives}")?;
    }
    writeln!(out, "Strength  {strength}")?;
    writeln!(out, "Wins      {} of {}", HumanCount(wins), HumanCount(games))?;
    writeln!(out, "Win rate  {} (95% interval {low} to {high})", paint(BOLD, rate))?;
    if let Some(style) = style {
        write!(out, "Style     {style}")?;
        if let Some(mean) = tally.efficiency() {
            write!(out, ", with an efficiency of {} in the wins", paint(BOLD, percent(mean)))?;
        }
        if let Some([low, high]) = tally.efficiency_interval() {
            write!(out, " (95% interval {} to {})", percent(low), percent(high))?;
        }
        writeln!(out)?;
    }
    let plural = if threads == 1 { "" } else { "s" };
    let decimals = if speed < 10.0 { 2 } else { 0 };
    writeln!(out, "Speed     {speed:.decimals$} games a second on {threads} thread{plural}")?;
    Ok(())
}
