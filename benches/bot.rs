//! Times perfect play and efficient moves, and measures how many more games `strong` wins than
//! `default`.
//!
//! ```text
//! cargo bench --bench bot -- --games 40000
//! ```
//!
//! The gain of one player over another is the sum, over the positions that the first meets, of what
//! its move gains when the second plays on from there. So `strong` plays each game once, and
//! wherever `default` would guess otherwise, `default` plays on from both guesses on the same
//! samples. That has the same mean as counting the wins of each, and far less variance.

#[path = "bot/efficiency.rs"]
mod efficiency;
#[path = "bot/playout.rs"]
mod playout;

use std::time::{Duration, Instant};

use clap::Parser;
use minesweeper::solver::{Bot, Error, Solver, Strength};
use minesweeper::{DynBoard, FirstClick, Level, Position, Size, State};
use playout::{Playouts, guesses, summary};

/// The layouts on which each difference is played out.
const SAMPLES: u32 = 16;

#[derive(Parser)]
struct Options {
    /// The board
    #[arg(long, default_value_t = Level::Expert)]
    level: Level,

    /// The first-click rule
    #[arg(long, default_value_t = FirstClick::Safe)]
    first_click: FirstClick,

    /// How many games to play
    #[arg(long, default_value_t = 200)]
    games: u64,

    /// The first game's seed
    #[arg(long, default_value_t = 0)]
    seed: u64,

    /// What `cargo bench` passes
    #[arg(long, hide = true)]
    bench: bool,
}

fn time_perfect_play() -> Result<(), Error> {
    for (side, mines, wins) in [(4, 5, 1461), (5, 3, 1798), (5, 4, 8236)] {
        let empty = Position::new(Size::new(side, side)?, mines)?;
        let started = Instant::now();
        assert_eq!(Solver::new().solve(empty.view())?.perfect_play()?.wins(), wins);
        println!("Perfect play on {side}x{side}/{mines}: {:.0?}", started.elapsed());
    }
    Ok(())
}

fn compare(
    Options { level, first_click, games, seed: first_seed, .. }: Options,
) -> Result<(), Error> {
    let mut bots = [Strength::Default, Strength::Strong].map(Bot::new);
    let mut playouts = Playouts::default();
    let mut times = [Duration::ZERO; 2];
    let mut gains = Vec::new();
    let mut counted = Vec::new();
    for seed in (0..games).map(|game| first_seed.wrapping_add(game)) {
        let mut wins = [0.0; 2];
        let mut met = Vec::new();
        for ((bot, time), won) in bots.iter_mut().zip(&mut times).zip(&mut wins) {
            let mut board = DynBoard::from_level(level, seed)?.with_first_click(first_click);
            let started = Instant::now();
            met = guesses(bot, &mut board)?;
            *time += started.elapsed();
            *won = f64::from(board.state() == State::Won);
        }
        playouts.reseed(seed);
        let mut gain = 0.0;
        for (board, strong) in met {
            let default = bots[0].choose(board.view())?.map_or(strong, |choice| choice.pos());
            if default != strong {
                let chances = playouts.chances(board.view(), &[strong, default], SAMPLES)?;
                gain += chances[0] - chances[1];
            }
        }
        gains.push(gain);
        counted.push(wins[1] - wins[0]);
    }
    let [default, strong] = times.map(|time| games as f64 / time.as_secs_f64());
    println!("Games a second: default {default:.0}, strong {strong:.0}");
    println!("Points that strong gains, by playouts: {}", summary(&gains));
    println!("Points that strong gains, by counting wins: {}", summary(&counted));
    Ok(())
}

fn main() -> Result<(), Error> {
    let options = Options::parse();
    time_perfect_play()?;
    efficiency::time_moves(options.level, options.seed)?;
    compare(options)
}
