//! Dealing, flooding, risks and no-guess boards on each kind of shape, beside the plain grid. All
//! have Expert's size and density.

#![allow(missing_docs, reason = "criterion's macros write the public items")]

use std::hint::black_box;

use criterion::{BatchSize, Criterion, Throughput, criterion_group, criterion_main};
use minesweeper::generate::Request;
use minesweeper::solver::Solver;
use minesweeper::{DynBoard, DynLayout, FirstClick, Grid, Level, Shape};

/// Enough boards that the branch predictor cannot learn them.
const BOARDS: usize = 1000;

fn shapes() -> [(&'static str, Shape); 5] {
    let plain = Shape::new(Level::Expert.size());
    let hex = plain.clone().with_grid(Grid::Hex).unwrap();
    // Eight pillars of 3 by 2, a tenth of the board.
    let pillars = plain.cells().filter(|pos| pos.x % 7 >= 4 && matches!(pos.y % 8, 3 | 4));
    [
        ("plain", plain.clone()),
        ("hex", hex.clone()),
        ("wrapped", plain.clone().with_wrap(true).unwrap()),
        ("hex-wrapped", hex.with_wrap(true).unwrap()),
        ("holes", plain.clone().with_holes(pillars).unwrap()),
    ]
}

fn expert_mines(shape: &Shape) -> u32 {
    Level::Expert.mine_count() * shape.cell_count() / shape.size().cell_count()
}

/// Untouched boards with an opening at the centre.
fn boards(shape: &Shape, mines: u32) -> impl Iterator<Item = DynBoard> {
    (0..).map(move |seed| {
        let mut layout = DynLayout::from_shape(shape.clone()).unwrap();
        layout.deal(mines, seed, FirstClick::Opening, shape.centre()).unwrap();
        DynBoard::from_layout(layout).unwrap()
    })
}

fn deal(c: &mut Criterion) {
    let mut group = c.benchmark_group("deal");
    for (name, shape) in shapes() {
        let mines = expert_mines(&shape);
        let start = shape.centre();
        let mut layout = DynLayout::from_shape(shape).unwrap();
        let mut seeds = 0..;
        group.bench_function(name, |b| {
            b.iter(|| {
                let seed = seeds.next().unwrap();
                black_box(&mut layout).deal(mines, seed, FirstClick::Any, start).unwrap();
            });
        });
    }
}

/// The first click on every board. An opening's size depends on the shape, so compare the
/// throughputs, which are in cells opened.
fn flood_with(c: &mut Criterion, title: &str, mines: fn(&Shape) -> u32) {
    let mut group = c.benchmark_group(title);
    for (name, shape) in shapes() {
        let start = shape.centre();
        let boards: Vec<DynBoard> = boards(&shape, mines(&shape)).take(BOARDS).collect();
        let click = |boards: &mut Vec<DynBoard>| {
            boards.iter_mut().for_each(|board| _ = board.reveal(start).unwrap());
        };
        let mut opened = boards.clone();
        click(&mut opened);
        let cells: usize = opened.iter().map(|board| board.changes().count()).sum();
        group.throughput(Throughput::Elements(cells as u64));
        group.bench_function(name, |b| {
            b.iter_batched_ref(|| boards.clone(), click, BatchSize::PerIteration);
        });
    }
}

fn flood(c: &mut Criterion) {
    flood_with(c, "flood", expert_mines);
    // With so few mines, one click opens nearly all of any shape.
    flood_with(c, "flood-10-mines", |_| 10);
}

/// The board as it is when logic first gets no further, unless logic clears it.
fn first_guess(solver: &mut Solver, mut board: DynBoard) -> Option<DynBoard> {
    board.reveal(board.shape().centre()).unwrap();
    while let Some(hint) = solver.hint(board.view()).unwrap() {
        if hint.risk() > 0.0 {
            return Some(board);
        }
        board.play(hint.to_move()).unwrap();
    }
    None
}

fn risks(c: &mut Criterion) {
    let mut group = c.benchmark_group("risks");
    let mut solver = Solver::new();
    for (name, shape) in shapes() {
        let stuck: Vec<DynBoard> = boards(&shape, expert_mines(&shape))
            .filter_map(|board| first_guess(&mut solver, board))
            .take(BOARDS)
            .collect();
        let mut views = stuck.iter().map(DynBoard::view).cycle();
        group.bench_function(name, |b| {
            b.iter(|| solver.probabilities(views.next().unwrap()).unwrap().is_exact());
        });
    }
}

fn no_guess(c: &mut Criterion) {
    let mut group = c.benchmark_group("no-guess");
    for (name, shape) in shapes() {
        let mines = expert_mines(&shape);
        let request = Request::from_shape(shape, mines, 0).with_no_guess(true);
        let mut seeds = 0..;
        group.bench_function(name, |b| {
            b.iter(|| request.clone().with_seed(seeds.next().unwrap()).generate().unwrap());
        });
    }
}

criterion_group!(benches, deal, flood, risks, no_guess);
criterion_main!(benches);
