//! Version 1 written again from `docs/seeds.md`, a cell at a time.
//! Its rules count clues as a player does, and work in another order than the library's.

use std::collections::BTreeSet;

use minesweeper::generate::{Difficulty, Request};
use minesweeper::{DynLayout, FirstClick, Pos, Shape, stats};
use proptest::prelude::{any, prop_assert_eq, prop_assume, prop_oneof, proptest};
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

use crate::any_shape::every_kind;
use crate::support::{seeded, size};
use crate::{graded, no_guess, player};

type Cells = BTreeSet<Pos>;

pub fn stream(seed: u64, purpose: u64) -> ChaCha8Rng {
    let key = [seed, purpose, 0, 0].map(u64::to_le_bytes);
    ChaCha8Rng::from_seed(key.as_flattened().try_into().unwrap())
}

struct Model {
    shape: Shape,
    mine_count: usize,
    start: Pos,
    uses_two_clues: bool,
    draws: ChaCha8Rng,
    mines: Cells,
    unknown: Cells,
}

impl Model {
    fn new(request: &Request<Shape>) -> Self {
        Self {
            shape: request.shape(),
            mine_count: request.mine_count() as usize,
            start: request.start(),
            uses_two_clues: request.difficulty() != Some(Difficulty::OneClue),
            draws: stream(request.seed(), 1),
            mines: Cells::new(),
            unknown: Cells::new(),
        }
    }

    fn is_sparse(&self) -> bool {
        let m = self.mine_count as u128;
        let n = u128::from(self.shape.cell_count());
        let s = u128::from(self.shape.size().width().min(self.shape.size().height()));
        let is_roomy = self.shape.hole_count() == 0 && s >= 8 && 4 * m <= n;
        (is_roomy || self.shape.is_plain() && s >= 3)
            && 3 * m * m * m <= n * n * s
            && 2 * m * m <= n * s * s
    }

    fn has_few_layouts(&self) -> bool {
        let m = self.mine_count as u128;
        let n = u128::from(self.shape.cell_count());
        let free = n - 1 - self.shape.neighbours(self.start).count() as u128;
        let layouts = (0..m.min(free - m)).fold(1, |ways: u128, k| {
            if ways > 65_536 { ways } else { ways * (free - k) / (k + 1) }
        });
        layouts <= 65_536
    }

    fn unknown_round(&self, pos: Pos) -> Cells {
        self.shape.neighbours(pos).filter(|next| self.unknown.contains(next)).collect()
    }

    /// The known cells that touch an unknown one, and are mines or else open.
    fn front(&self, mines: bool) -> Vec<Pos> {
        let round: Cells =
            self.unknown.iter().flat_map(|&pos| self.shape.neighbours(pos)).collect();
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
            if proved.is_empty() && self.uses_two_clues {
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
        let index = self.draws.next_u64() % u64::from(self.shape.cell_count());
        self.shape.cells().nth(index as usize).unwrap()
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
            let mines = self.shape.neighbours(pos).filter(|next| self.mines.contains(next)).count();
            if fill { mines } else { 8 - mines }
        };
        let best = flips.min_by_key(|cells| cells.iter().map(cost).sum::<usize>()).unwrap();
        self.mines = &self.mines ^ &best;
        last
    }

    fn repair(&mut self, candidate: &DynLayout) -> Option<DynLayout> {
        self.mines = candidate.mines().collect();
        for _ in 0..256 {
            self.unknown = self.shape.cells().filter(|&pos| pos != self.start).collect();
            self.apply_rules();
            if self.hidden_safe() == 0 {
                return DynLayout::from_shape_and_mines(self.shape.clone(), self.mines.clone())
                    .ok();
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
                } else if pos != self.start && self.shape.neighbours(pos).all(|it| it != self.start)
                {
                    self.mines.insert(pos);
                }
            }
        }
        None
    }
}

/// The candidates of a request, without end.
fn candidates(request: &Request<Shape>) -> impl Iterator<Item = DynLayout> {
    let mut words = stream(request.seed(), 0);
    let start = request.start();
    std::iter::repeat_with(move || {
        let mut layout = DynLayout::from_shape(request.shape()).unwrap();
        let next_word = || words.next_u64();
        layout.deal_with(request.mine_count(), FirstClick::Opening, start, next_word).unwrap();
        layout
    })
}

fn is_in_range(request: &Request<Shape>, layout: &DynLayout) -> bool {
    request.bbbv().is_none_or(|range| range.contains(&stats::bbbv(layout)))
}

/// Whether a request without a grade is dealt by rejection, and its layout.
fn specified(request: &Request<Shape>) -> (bool, DynLayout) {
    let mut model = Model::new(request);
    let is_rejection = model.is_sparse() || model.has_few_layouts();
    let mut found = candidates(request).filter_map(|candidate| match is_rejection {
        true => player::wins(&candidate, request.start()).then_some(candidate),
        false => model.repair(&candidate),
    });
    (is_rejection, found.find(|layout| is_in_range(request, layout)).unwrap())
}

/// The layout's grade, if it is in the range.
fn grade_in_range(request: &Request<Shape>, layout: &DynLayout) -> Option<Difficulty> {
    is_in_range(request, layout).then(|| player::difficulty(layout, request.start()))?
}

fn specified_with_grade(request: &Request<Shape>) -> DynLayout {
    let mut model = Model::new(request);
    let mut draws = stream(request.seed(), 2);
    let board = (request.size().width(), request.size().height(), request.mine_count());
    let is_standard = [(8, 8, 10), (9, 9, 10), (16, 16, 40), (30, 16, 99)].contains(&board)
        && request.shape().is_plain();
    let mut trials = match model.is_sparse() {
        _ if is_standard || model.has_few_layouts() => u32::MAX,
        true => 4096.min((1 << 21) / request.shape().cell_count()),
        false => 0,
    };
    let found = candidates(request).find_map(|candidate| {
        if grade_in_range(request, &candidate) == request.difficulty() {
            Some(candidate)
        } else if trials > 0 {
            trials -= u32::from(is_in_range(request, &candidate));
            None
        } else {
            let repaired = model.repair(&candidate).filter(|it| is_in_range(request, it))?;
            walk(request, repaired, |count| (draws.next_u64() % u64::from(count)) as u32)
        }
    });
    found.unwrap()
}

fn walk(
    request: &Request<Shape>,
    mut layout: DynLayout,
    mut draw: impl FnMut(u32) -> u32,
) -> Option<DynLayout> {
    let size = request.size();
    let shape = request.shape();
    let start = request.start();
    if grade_in_range(request, &layout) == request.difficulty() {
        return Some(layout);
    }
    let of_kind = |layout: &DynLayout, mine: bool| -> Vec<Pos> {
        shape.cells().filter(|&pos| layout.is_mine(pos) == mine).collect()
    };
    let lengths = [size.width(), size.height()];
    let mut middle = [start.x, start.y];
    let mut side = 7;
    if draw(8) != 0 {
        let safe = of_kind(&layout, false);
        let pos = safe[draw(safe.len() as u32) as usize];
        middle = [pos.x, pos.y];
        side = 5;
        for (axis, [right, down]) in [[1, 0], [0, 1]].into_iter().enumerate() {
            if draw(4) != 0 {
                let sign = if middle[axis] < lengths[axis] / 2 { -1 } else { 1 };
                let next = |[x, y]: [u32; 2]| {
                    [x.wrapping_add_signed(sign * right), y.wrapping_add_signed(sign * down)]
                };
                while shape.contains(<(u32, u32)>::from(next(middle))) {
                    middle = next(middle);
                }
            }
        }
    }
    for _ in 0..256 {
        let [x, y] = [0, 1].map(|axis| {
            let count = side.min(lengths[axis]);
            middle[axis].saturating_sub(side / 2).min(lengths[axis] - count) + draw(count)
        });
        let others = of_kind(&layout, !layout.is_mine((x, y)));
        let pair = Cells::from([Pos::new(x, y), others[draw(others.len() as u32) as usize]]);
        let mines = &layout.mines().collect::<Cells>() ^ &pair;
        let Ok(moved) = DynLayout::from_shape_and_mines(shape.clone(), mines) else { continue };
        match grade_in_range(request, &moved).filter(|_| moved.clue(start) == Some(0)) {
            grade if grade == request.difficulty() => return Some(moved),
            grade @ Some(_) if grade < request.difficulty() => layout = moved,
            _ => {}
        }
    }
    None
}

#[test]
fn graded_requests_give_the_specified_layouts() {
    let boards = [(9, 9, 10), (6, 6, 3), (9, 9, 30), (8, 7, 36), (4, 20, 26), (66, 4, 70)];
    for (seed, (width, height, mines)) in (0..).zip(boards) {
        for &difficulty in Difficulty::ALL {
            let request = graded(width, height, mines, difficulty).with_seed(seed);
            let request = request.with_start((seed as u32 % 3, 2));
            if (mines, difficulty) != (3, Difficulty::ClueSet) {
                assert_eq!(
                    request.generate().unwrap(),
                    specified_with_grade(&request.into()),
                    "{request:?}"
                );
            }
        }
    }
    // The first has a range, and the second uses up its trials.
    let ranged = graded(9, 9, 30, Difficulty::MineCount).with_bbbv(36..=40);
    for request in [ranged, graded(16, 16, 7, Difficulty::ClueSet).with_bbbv(4..=30)] {
        assert_eq!(
            request.generate().unwrap(),
            specified_with_grade(&request.into()),
            "{request:?}"
        );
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
            let expected = specified(&request.into());
            assert_eq!((request.is_uniform(), request.generate().unwrap()), expected);
        }
    }
}

#[test]
fn shaped_requests_give_the_specified_layouts() {
    for (width, height, mines) in [(8, 8, 10), (8, 6, 15), (4, 12, 12), (58, 4, 50)] {
        for shape in every_kind(size(width, height), 2) {
            let request = Request::from_shape(shape, mines, 1).with_no_guess(true);
            if has_islands(&request) {
                continue;
            }
            let dealt = (request.is_uniform(), request.generate().unwrap());
            assert_eq!(dealt, specified(&request), "{request:?}");
            if mines == 15 {
                let request = request.with_difficulty(Difficulty::MineCount);
                assert_eq!(request.generate(), Ok(specified_with_grade(&request)), "{request:?}");
            }
        }
    }
}

fn has_islands(request: &Request<Shape>) -> bool {
    let empty = DynLayout::from_shape(request.shape()).unwrap();
    player::difficulty(&empty, request.start()) == Some(Difficulty::MineCount)
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn random_requests_give_the_specified_layouts(
        (width, height) in prop_oneof![3 => (5..20_u32, 5..14_u32), 1 => (55..67_u32, 4..7_u32), 1 => (111..118_u32, 3..5_u32)],
        percent in 15..60_u32,
        (seed, x, y) in any::<(u64, u32, u32)>(),
    ) {
        let mines = width * height * percent / 100;
        let start = Pos::new(x % width, y % height);
        let request = no_guess(width, height, mines, seed).with_start(start);
        prop_assume!(request.check().is_ok());
        let expected = specified(&request.into());
        prop_assert_eq!((request.is_uniform(), request.generate().unwrap()), expected);
    }
}
