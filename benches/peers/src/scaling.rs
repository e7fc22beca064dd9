//! How this crate's own costs grow: with the board, with a clue lattice, and with threads.

#[path = "../../../tests/support/shapes.rs"]
mod shapes;

use std::hint::black_box;
use std::time::Instant;

use minesweeper::solver::{Bot, Solver, Strength};
use minesweeper::{DynBoard, DynLayout, FirstClick, Level, Outcome, Size, State, stats};

use crate::odds::lattice_position;
use crate::report::duration;

/// The least time, in nanoseconds, that `work` takes on a fresh result of `set_up`.
fn best_time<T>(rounds: u32, set_up: impl Fn() -> T, mut work: impl FnMut(&mut T)) -> f64 {
    let time = |_| {
        let mut state = set_up();
        let start = Instant::now();
        work(black_box(&mut state));
        start.elapsed().as_nanos() as f64
    };
    (0..rounds).map(time).fold(f64::INFINITY, f64::min)
}

fn sparse(size: Size) -> DynLayout {
    let mut layout = DynLayout::new(size).unwrap();
    layout.deal(size.cell_count() / 100, 1, FirstClick::Opening, (0, 0)).unwrap();
    layout
}

fn flood_time(layout: &DynLayout, rounds: u32) -> f64 {
    let set_up = || DynBoard::from_layout(layout.clone()).unwrap();
    best_time(rounds, set_up, |board| {
        assert_ne!(board.reveal((0, 0)).unwrap(), Outcome::Lost);
        assert!(board.safe_remaining() < board.size().cell_count() / 10, "the flood was cut short");
    })
}

/// Prints the cost of a cell on boards ten times apart, up to the size limit. Equal figures down a
/// column mean linear growth.
pub fn growth(rounds: u32) {
    println!("\nNanoseconds a cell. Random boards have 1% mines.");
    let columns = ["deal", "flood", "spiral", "comb", "snake", "3bv", "3bv snake"];
    println!("{:<12}{}", "board", columns.map(|name| format!("{name:>11}")).concat());
    for side in [100, 316, 1000, 3162, 8192] {
        let size = Size::new(side, side).unwrap();
        let random = sparse(size);
        let snake = shapes::snake(size);
        let deal = |layout: &mut DynLayout| {
            layout.deal(size.cell_count() / 100, 2, FirstClick::Safe, (0, 0)).unwrap();
        };
        let bbbv = |layout: &DynLayout| best_time(rounds, || 0, |bbbv| *bbbv = stats::bbbv(layout));
        let times = [
            best_time(rounds, || random.clone(), deal),
            flood_time(&random, rounds),
            flood_time(&shapes::spiral(size), rounds),
            flood_time(&shapes::comb(size), rounds),
            flood_time(&snake, rounds),
            bbbv(&random),
            bbbv(&snake),
        ];
        let cells = times.map(|time| format!("{:>11.2}", time / f64::from(size.cell_count())));
        println!("{:<12}{}", size.to_string(), cells.concat());
    }
    for height in [164, 1638, Size::MAX_SIDE] {
        let column = DynLayout::new(Size::new(1, height).unwrap()).unwrap();
        let time = flood_time(&column, rounds) / f64::from(height);
        println!("{:<12}{:>22.2}", column.size().to_string(), time);
    }
}

/// Prints how many of ten square lattices of each side stay exact within the default budget.
pub fn lattices() {
    println!("\n{:<12}{:>12}{:>12}", "lattice", "exact of 10", "slowest");
    let mut solver = Solver::new();
    for side in (12..=32).step_by(2) {
        let mut exact = 0;
        let mut slowest = 0.0_f64;
        for seed in 0..10 {
            let position = lattice_position(Size::new(40, 40).unwrap(), side, seed);
            let solve = |(): &mut ()| {
                exact += u32::from(solver.probabilities(position.view()).unwrap().is_exact());
            };
            slowest = slowest.max(best_time(1, || (), solve));
        }
        println!("{:<12}{exact:>12}{:>12}", format!("{side}x{side}"), duration(slowest));
    }
}

/// Prints the Expert games a second of each strength, when each thread plays the same games.
pub fn bot(rounds: u32) {
    const GAMES: u32 = 1000;
    println!("\n{:<12}{:>12}{:>12}{:>8}", "games/s", "1 thread", "2 threads", "gain");
    for &strength in Strength::ALL {
        let play = move || {
            let mut bot = Bot::new(strength);
            let mut board = DynBoard::from_level(Level::Expert, 0);
            let board = board.as_mut().unwrap();
            for seed in 0..GAMES {
                board.reset(seed.into());
                assert_ne!(bot.play(board).unwrap(), State::Playing);
            }
        };
        let [one, two] = [1, 2].map(|threads: u32| {
            let work = |(): &mut ()| {
                std::thread::scope(|scope| (0..threads).for_each(|_| drop(scope.spawn(play))));
            };
            f64::from(GAMES * threads) * 1e9 / best_time(rounds.min(3), || (), work)
        });
        println!("{strength:<12}{one:>12.0}{two:>12.0}{:>7.2}x", two / one);
    }
}
