//! Deductions, probabilities, hints and whole games.

#![allow(missing_docs, reason = "criterion's macros write the public items")]

#[path = "../tests/solver/positions.rs"]
mod positions;

use criterion::{BenchmarkId, Criterion, Throughput, criterion_group, criterion_main};
use minesweeper::solver::{Bot, Solver, Strength};
use minesweeper::{DynBoard, Level, Size};

/// Expert positions that need a guess: enough of them that the branch predictor cannot learn them.
fn mid_game(c: &mut Criterion) {
    let boards: Vec<DynBoard> = positions::guesses(Level::Expert).take(1000).collect();
    let (mut solver, mut views) = (Solver::new(), boards.iter().map(DynBoard::view).cycle());
    let mut next = || views.next().unwrap();
    let mut group = c.benchmark_group("mid-game");
    group.bench_function("deductions", |b| {
        b.iter(|| assert!(solver.deductions(next()).unwrap().safe().is_empty()));
    });
    group.bench_function("probabilities", |b| {
        b.iter(|| assert!(solver.probabilities(next()).unwrap().is_exact()));
    });
    group.bench_function("hint", |b| {
        b.iter(|| assert!(solver.hint(next()).unwrap().unwrap().risk() > 0.0));
    });
}

/// The hardest positions for their size. The small ones are exact, and the large spend the budget.
fn lattices(c: &mut Criterion) {
    let (mut solver, mut group) = (Solver::new(), c.benchmark_group("lattice"));
    group.sample_size(10);
    for side in [8, 12, 100, 1000] {
        let (_, position) = positions::lattice(Size::new(side, side).unwrap(), side, 0);
        group.bench_function(BenchmarkId::from_parameter(side), |b| {
            b.iter(|| {
                assert_eq!(solver.probabilities(position.view()).unwrap().is_exact(), side <= 12);
            });
        });
    }
}

fn games(c: &mut Criterion) {
    let mut group = c.benchmark_group("expert game");
    for &strength in Strength::ALL {
        let (mut bot, mut board) =
            (Bot::new(strength), DynBoard::from_level(Level::Expert, 0).unwrap());
        let mut seeds = 0..;
        group.bench_function(strength.name(), |b| {
            b.iter(|| {
                board.reset(seeds.next().unwrap());
                assert!(bot.play(&mut board).unwrap().is_over());
            });
        });
    }
}

/// The time for each cell should stay level as the board grows.
fn large_games(c: &mut Criterion) {
    let (mut bot, mut group) = (Bot::default(), c.benchmark_group("game at 10% mines"));
    group.sample_size(10);
    for side in [100, 316, 1000] {
        let cells = side * side;
        let mut board = DynBoard::new(Size::new(side, side).unwrap(), cells / 10, 0).unwrap();
        group.throughput(Throughput::Elements(cells.into()));
        group.bench_function(BenchmarkId::from_parameter(side), |b| {
            b.iter(|| {
                board.reset(1);
                bot.play(&mut board).unwrap();
                assert!(board.safe_remaining() < cells / 100, "the game ended early");
            });
        });
    }
}

criterion_group!(benches, mid_game, lattices, games, large_games);
criterion_main!(benches);
