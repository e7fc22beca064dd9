//! Version 1 written again from `docs/generation.md`, a cell at a time. Its rules count clues as a
//! player does, and work in another order than the library's.

use std::collections::BTreeSet;

use minesweeper::{DynLayout, FirstClick, Pos, Size, stats};
use proptest::prelude::{any, prop_assert_eq, prop_assume, prop_oneof, proptest};
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

use crate::brute::is_won_by_deductions;
use crate::no_guess;
use crate::support::{seeded, size};

type Cells = BTreeSet<Pos>;

fn stream(seed: u64, purpose: u64) -> ChaCha8Rng {
    let key = [seed, purpose, 0, 0].map(u64::to_le_bytes);
    ChaCha8Rng::from_seed(key.as_flattened().try_into().unwrap())
}

struct Model {
    size: Size,
    mine_count: usize,
    start: Pos,
    draws: ChaCha8Rng,
    mines: Cells,
    unknown: Cells,
}

impl Model {
    fn is_rejection(&self) -> bool {
        let (m, n) = (self.mine_count as u128, u128::from(self.size.cell_count()));
        let s = u128::from(self.size.width().min(self.size.height()));
        let free = n - 1 - self.size.neighbours(self.start).count() as u128;
        let layouts = (0..m.min(free - m)).fold(1, |ways: u128, k| {
            if ways > 65_536 { ways } else { ways * (free - k) / (k + 1) }
        });
        layouts <= 65_536 || s >= 3 && 3 * m * m * m <= n * n * s && 2 * m * m <= n * s * s
    }

    fn unknown_round(&self, pos: Pos) -> Cells {
        self.size.neighbours(pos).filter(|next| self.unknown.contains(next)).collect()
    }

    /// The known cells that touch an unknown one, and are mines or else open.
    fn front(&self, mines: bool) -> Vec<Pos> {
        let round: Cells = self.unknown.iter().flat_map(|&pos| self.size.neighbours(pos)).collect();
        let known = round.difference(&self.unknown);
        known.copied().filter(|pos| self.mines.contains(pos) == mines).collect()
    }

    fn apply_rules(&mut self) {
        loop {
            let lacking = |cells: Cells| (cells.intersection(&self.mines).count(), cells);
            let clues: Vec<_> =
                self.front(false).iter().map(|&pos| lacking(self.unknown_round(pos))).collect();
            let mut proved = Cells::new();
            for (_, cells) in clues.iter().filter(|(need, all)| *need == 0 || *need == all.len()) {
                proved.extend(cells);
            }
            if proved.is_empty() {
                for (a_need, a) in &clues {
                    for (b_need, b) in clues.iter().filter(|(_, b)| !a.is_disjoint(b)) {
                        if *b_need == a_need + b.difference(a).count() {
                            proved.extend(a.symmetric_difference(b));
                        }
                    }
                }
            }
            if proved.is_empty() {
                return;
            }
            self.unknown = &self.unknown - &proved;
        }
    }

    fn hidden_safe(&self) -> usize {
        self.unknown.difference(&self.mines).count()
    }

    fn draw(&mut self) -> Pos {
        let index = self.draws.next_u64() % u64::from(self.size.cell_count());
        self.size.cells().nth(index as usize).unwrap()
    }

    fn mend(&mut self, cursor: Pos) -> Pos {
        let from_cursor = |mut cells: Vec<Pos>| {
            cells.sort_by_key(|&pos| (pos < cursor, pos));
            cells.truncate(8);
            cells
        };
        let clues = from_cursor(self.front(false));
        let Some(&last) = clues.last() else {
            let wall = from_cursor(self.front(true))[0];
            self.mines.remove(&wall);
            return wall;
        };
        let fill = clues.len() == 8 && self.mines.len() < self.mine_count;
        let flips = clues.iter().map(|&clue| match fill {
            true => &self.unknown_round(clue) - &self.mines,
            false => &self.unknown_round(clue) & &self.mines,
        });
        let cost = |&pos: &Pos| {
            let mines = self.size.neighbours(pos).filter(|next| self.mines.contains(next)).count();
            if fill { mines } else { 8 - mines }
        };
        let best = flips.min_by_key(|cells| cells.iter().map(cost).sum::<usize>()).unwrap();
        self.mines = &self.mines ^ &best;
        last
    }

    fn repair(&mut self, candidate: &DynLayout) -> Option<DynLayout> {
        self.mines = candidate.mines().collect();
        for _ in 0..256 {
            self.unknown = self.size.cells().filter(|&pos| pos != self.start).collect();
            self.apply_rules();
            if self.hidden_safe() == 0 {
                return DynLayout::from_mines(self.size, self.mines.clone()).ok();
            }
            let mut cursor = self.draw();
            while self.hidden_safe() > self.mine_count.saturating_sub(self.mines.len()) {
                cursor = self.mend(cursor);
                self.apply_rules();
            }
            self.mines.extend(&self.unknown);
            while self.mines.len() != self.mine_count {
                let pos = self.draw();
                if self.mines.len() > self.mine_count {
                    self.mines.remove(&pos);
                } else if pos.x.abs_diff(self.start.x).max(pos.y.abs_diff(self.start.y)) > 1 {
                    self.mines.insert(pos);
                }
            }
        }
        None
    }
}

/// Whether the request is dealt by rejection, and its layout.
fn specified(
    size: Size,
    mine_count: u32,
    start: Pos,
    seed: u64,
    min_bbbv: u32,
) -> (bool, DynLayout) {
    let (mines, unknown, draws) = (Cells::new(), Cells::new(), stream(seed, 1));
    let mut model = Model { size, mine_count: mine_count as usize, start, draws, mines, unknown };
    let (mut words, mut candidate) = (stream(seed, 0), DynLayout::new(size).unwrap());
    loop {
        candidate.deal_with(mine_count, FirstClick::Opening, start, || words.next_u64()).unwrap();
        let found = match model.is_rejection() {
            true => is_won_by_deductions(&candidate, start).then(|| candidate.clone()),
            false => model.repair(&candidate),
        };
        if let Some(layout) = found.filter(|layout| stats::bbbv(layout) >= min_bbbv) {
            return (model.is_rejection(), layout);
        }
    }
}

#[test]
fn thin_dense_and_ranged_requests_give_the_specified_layouts() {
    let requests = [(40, 1, 8, 0), (1, 30, 9, 0), (20, 2, 10, 0), (3, 60, 50, 0), (9, 9, 70, 0)];
    for (width, height, mines, min_bbbv) in
        requests.into_iter().chain([(9, 9, 35, 32), (9, 9, 10, 25)])
    {
        for seed in 0..4 {
            let request = no_guess(width, height, mines, seed).with_bbbv(min_bbbv..=u32::MAX);
            let expected = specified(size(width, height), mines, request.start(), seed, min_bbbv);
            assert_eq!((request.is_uniform(), request.generate().unwrap()), expected);
        }
    }
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn random_requests_give_the_specified_layouts(
        (width, height) in prop_oneof![3 => (5..20_u32, 5..14_u32), 1 => (55..67_u32, 4..7_u32), 1 => (111..118_u32, 3..5_u32)],
        percent in 15..60_u32,
        (seed, x, y) in any::<(u64, u32, u32)>(),
    ) {
        let (mines, start) = (width * height * percent / 100, Pos::new(x % width, y % height));
        let request = no_guess(width, height, mines, seed).with_start(start);
        prop_assume!(request.check().is_ok());
        let expected = specified(size(width, height), mines, start, seed, 0);
        prop_assert_eq!((request.is_uniform(), request.generate().unwrap()), expected);
    }
}
