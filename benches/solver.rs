//! Deductions, probabilities, hints, counts, samples and whole games, and the error of estimates.

#![allow(missing_docs, reason = "criterion's macros write the public items")]

#[path = "../tests/solver/positions.rs"]
mod positions;

use criterion::{BenchmarkId, Criterion, Throughput, criterion_group, criterion_main};
use minesweeper::solver::{Bot, Constraints, DEFAULT_BUDGET, Solver, Strength, Tracker};
use minesweeper::{DynBoard, Level, Position, Size};

/// A solver that keeps no work from call to call, so that a position which comes again is solved
/// again. Trusting flags has that effect, and no position here has any.
fn forgetful_solver() -> Solver {
    Solver::new().with_trusted_flags(true)
}

/// Expert positions that need a guess: enough of them that the branch predictor cannot learn them.
fn mid_game(c: &mut Criterion) {
    let boards: Vec<DynBoard> = positions::guesses(Level::Expert).take(1000).collect();
    let mut solver = forgetful_solver();
    let mut views = boards.iter().map(DynBoard::view).cycle();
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

    let mines: Vec<_> = (boards.iter().map(DynBoard::view))
        .filter_map(|view| Some((view, *solver.deductions(view).unwrap().mines().last()?)))
        .collect();
    let mut mines = mines.iter().cycle();
    group.bench_function("explanation", |b| {
        b.iter(|| {
            let &(view, mine) = mines.next().unwrap();
            solver.explain(view, mine).unwrap().unwrap()
        });
    });

    // These ask a position that has been solved already.
    let mut solvers = vec![Solver::new(); boards.len()];
    let mut hidden = Vec::new();
    for (solver, board) in solvers.iter_mut().zip(&boards) {
        let risks = solver.probabilities(board.view()).unwrap();
        hidden.push(risks.iter().find(|&(_, risk)| risk < 1.0).unwrap().0);
    }
    let mut turns = (0..boards.len()).cycle();
    let mut turn = || turns.next().unwrap();
    group.bench_function("layouts", |b| {
        b.iter(|| solvers[turn()].solved().unwrap().layouts().unwrap())
    });
    group.bench_function("sample", |b| {
        b.iter(|| {
            assert_eq!(solvers[turn()].solved().unwrap().sample(1).unwrap().mine_count(), 99)
        });
    });
    group.bench_function("outcomes", |b| {
        b.iter(|| {
            let at = turn();
            solvers[at].solved().unwrap().outcomes(hidden[at]).unwrap()
        });
    });
}

/// A ring of 300 clues, each of which shares two of its six cells with the next.
fn constraints(c: &mut Criterion) {
    let mut ring = Constraints::new(1200).unwrap();
    for first in (0..1200).step_by(4) {
        ring.add((first..first + 6).map(|cell| cell % 1200), 2).unwrap();
    }
    ring.set_total(Some(400));
    let solver = Solver::new();
    c.bench_function("constraints", |b| b.iter(|| solver.solve_constraints(&ring).unwrap()));
}

/// Times estimates, and prints how far they lie from the risks that a larger budget finds.
fn estimates(c: &mut Criterion) {
    type Make = fn(u64) -> Position;
    let kinds: [(&str, Make, u64); 5] = [
        ("12x12 lattice", |seed| positions::lattice(Size::new(12, 12).unwrap(), 12, seed).1, 0),
        ("20x20 lattice", |seed| positions::lattice(Size::new(20, 20).unwrap(), 20, seed).1, 0),
        ("12x12 dense lattice", |seed| positions::dense_lattice(12, seed).1, 0),
        ("12x12 dense lattice", |seed| positions::dense_lattice(12, seed).1, 100_000),
        ("16x16 dense lattice", |seed| positions::dense_lattice(16, seed).1, DEFAULT_BUDGET),
    ];
    let mut group = c.benchmark_group("estimate");
    group.sample_size(10);
    for (name, make, budget) in kinds {
        let mut solver = forgetful_solver().with_budget(budget);
        let report = std::sync::Once::new();
        group.bench_function(BenchmarkId::new(name, budget), |b| {
            report.call_once(|| {
                print_errors((0..if budget < 1_000_000 { 20 } else { 6 }).map(make), budget)
            });
            let position = make(0);
            b.iter(|| solver.probabilities(position.view()).unwrap());
        });
    }
}

fn print_errors(positions: impl Iterator<Item = Position>, budget: u64) {
    let mut errors = Vec::new();
    for position in positions {
        let [rough, exact] = [budget, 60_000_000]
            .map(|steps| Solver::new().with_budget(steps).probabilities(position.view()).unwrap());
        if exact.is_exact() && !rough.is_exact() {
            errors.extend(exact.iter().zip(&rough).map(|(exact, rough)| (exact.1 - rough.1).abs()));
        }
    }
    let mean = errors.iter().sum::<f64>() / errors.len() as f64;
    println!("\nerror: mean {mean:.4}, largest {:.3}", errors.into_iter().fold(0.0, f64::max));
}

/// The hardest positions for their size. The small ones are exact, and the large spend the budget.
fn lattices(c: &mut Criterion) {
    let mut solver = forgetful_solver();
    let mut group = c.benchmark_group("lattice");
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
        let mut bot = Bot::new(strength);
        let mut board = DynBoard::from_level(Level::Expert, 0).unwrap();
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
    let mut bot = Bot::default();
    let mut group = c.benchmark_group("game at 10% mines");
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
        group.bench_function(BenchmarkId::new("hint by hint", side), |b| {
            b.iter(|| {
                board.reset(1);
                let mut tracker = Tracker::new();
                while let Some(hint) = tracker.hint(board.view(), board.changes()).unwrap() {
                    board.play(hint.to_move()).unwrap();
                }
                assert!(board.safe_remaining() < cells / 100, "the game ended early");
            });
        });
    }
}

criterion_group!(benches, mid_game, constraints, lattices, estimates, games, large_games);
criterion_main!(benches);
