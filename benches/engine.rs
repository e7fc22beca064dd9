//! Dealing, counting, flooding and clearing, each beside the naive model of the tests.

#[path = "../tests/support/model.rs"]
mod model;

use std::hint::black_box;

use criterion::{BatchSize, Criterion, criterion_group, criterion_main};
use minesweeper::{BoardOf, DynLayout, FirstClick, Layout, LayoutOf, Move, Pos, Size, Storage};
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

use model::Model;

/// One layout, in the form that each contestant needs.
struct Case<S: Storage> {
    board: BoardOf<S>,
    model: Model,
    bitmap: Vec<u64>,
    start: Vec<Pos>,
    safe_cells: Vec<Pos>,
}

impl<S: Storage> Case<S> {
    fn new(mut layout: LayoutOf<S>, mines: u32, seed: u64) -> Self {
        let size = layout.size();
        let start = Pos::new(size.width() / 2, size.height() / 2);
        layout.deal(mines, seed, FirstClick::Opening, start).unwrap();
        let mut model = Model::undealt(size.width(), size.height(), mines);
        model.set_mines(layout.mines());
        Self {
            model,
            bitmap: layout.bitmap().collect(),
            start: vec![start],
            safe_cells: size.cells().filter(|&pos| !layout.is_mine(pos)).collect(),
            board: BoardOf::from_layout(layout).unwrap(),
        }
    }
}

/// Cycles through `layouts` layouts, so that the branch predictor cannot learn them.
fn compare<S: Storage>(c: &mut Criterion, mut layout: LayoutOf<S>, mines: u32, layouts: u64) {
    let cases: Vec<Case<S>> = (0..layouts).map(|i| Case::new(layout.clone(), mines, i)).collect();
    let mut next_case = cases.iter().cycle();
    let mut model = cases[0].model.clone();
    let mut group = c.benchmark_group(format!("{}/{mines}", layout.size()));

    let mut seeds = 0..;
    group.bench_function("deal/engine", |b| {
        b.iter(|| {
            black_box(&mut layout).deal(mines, seeds.next().unwrap(), FirstClick::Any, (0, 0))
        });
    });
    group.bench_function("deal/model", |b| {
        b.iter(|| {
            let mut words = ChaCha8Rng::seed_from_u64(seeds.next().unwrap());
            black_box(&mut model).deal(|| words.next_u64());
        });
    });

    group.bench_function("count/engine", |b| {
        b.iter(|| black_box(&mut layout).set_bitmap(&next_case.next().unwrap().bitmap));
    });
    group.bench_function("count/model", |b| {
        let set_up = || next_case.next().unwrap().model.clone();
        b.iter_batched_ref(set_up, Model::count, BatchSize::NumIterations(layouts.min(32)));
    });

    for name in ["flood", "clear"] {
        let batch = BatchSize::NumIterations(layouts.min(32));
        let mut clicks = next_case.clone().map(|case| match name {
            "flood" => (case, &case.start),
            _ => (case, &case.safe_cells),
        });
        group.bench_function(format!("{name}/engine"), |b| {
            b.iter_batched_ref(
                || clicks.next().map(|(case, cells)| (case.board.clone(), cells)).unwrap(),
                |(board, cells)| cells.iter().all(|&pos| board.reveal(pos).is_ok()),
                batch,
            );
        });
        group.bench_function(format!("{name}/model"), |b| {
            b.iter_batched_ref(
                || clicks.next().map(|(case, cells)| (case.model.clone(), cells)).unwrap(),
                |(model, cells)| cells.iter().for_each(|&pos| _ = model.play(Move::Reveal(pos))),
                batch,
            );
        });
    }
}

fn engine(c: &mut Criterion) {
    compare(c, Layout::<9, 9>::new(), 10, 4096);
    compare(c, Layout::<30, 16>::new(), 99, 2048);
    compare(c, DynLayout::new(Size::new(1000, 1000).unwrap()).unwrap(), 10_000, 2);
}

criterion_group!(benches, engine);
criterion_main!(benches);
