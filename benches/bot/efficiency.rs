//! The time of a move in the efficient style.

use std::time::{Duration, Instant};

use minesweeper::solver::{Bot, Error, Style};
use minesweeper::{DynBoard, Level};

const GAMES: u64 = 100;

/// Prints the median and the worst time. Each move counts with the best of three tries, which leaves
/// out the pauses that other programs cause.
pub fn time_moves(level: Level, first_seed: u64) -> Result<(), Error> {
    let mut bot = Bot::default().with_style(Style::Efficient);
    let mut times = Vec::new();
    for game in 0..GAMES {
        let mut board = DynBoard::from_level(level, first_seed.wrapping_add(game))?;
        while let Some(advice) = bot.advise(board.view())? {
            let mut best = Duration::MAX;
            for _ in 0..3 {
                let started = Instant::now();
                bot.advise(board.view())?;
                best = best.min(started.elapsed());
            }
            times.push(best);
            board.play(advice.to_move())?;
        }
    }
    times.sort_unstable();
    let count = times.len();
    println!(
        "{count} efficient moves: median {:.2?}, worst {:.2?}",
        times[count / 2],
        times[count - 1]
    );
    Ok(())
}
