//! A slow player who grades a layout as `docs/generation.md` says. It takes only the mines from the
//! library: its geometry, flood, rules and counting are its own.

use std::collections::{BTreeSet, HashMap};

use minesweeper::generate::Difficulty;
use minesweeper::{DynLayout, Pos};

use crate::model::Model;

/// Some hidden cells, and the number of mines among them.
struct Clue {
    cells: BTreeSet<usize>,
    mines: usize,
}

/// Cells, each with whether it is a mine.
type Proofs = Vec<(usize, bool)>;

struct Player {
    neighbours: Vec<Vec<usize>>,
    is_mine: Vec<bool>,
    /// Neither open nor proved to be a mine.
    is_hidden: Vec<bool>,
    /// Never shows a clue.
    is_silent: Vec<bool>,
}

/// The steps of each grade that clear the layout, or `None` if it needs a guess.
pub fn steps(layout: &DynLayout, start: Pos) -> Option<[u32; 4]> {
    let mut player = Player::new(layout);
    let start = (start.y * layout.size().width() + start.x) as usize;
    if player.is_mine[start] {
        return None;
    }
    player.settle(start);
    let mut steps = [0; 4];
    while player.hidden().any(|cell| !player.is_mine[cell]) {
        let clues = player.clues();
        let mut arguments = (0..4).map(|grade| (grade, player.prove(grade, &clues)));
        let (grade, proofs) = arguments.find(|(_, proofs)| !proofs.is_empty())?;
        steps[grade] += 1;
        for (cell, is_mine) in proofs {
            assert_eq!(is_mine, player.is_mine[cell], "a false proof of grade {grade}");
            player.settle(cell);
        }
    }
    Some(steps)
}

pub fn difficulty(layout: &DynLayout, start: Pos) -> Option<Difficulty> {
    let hardest = steps(layout, start)?.iter().rposition(|&steps| steps > 0);
    Some(Difficulty::ALL[hardest.unwrap_or(0)])
}

pub fn wins(layout: &DynLayout, start: Pos) -> bool {
    steps(layout, start).is_some()
}

/// The lowest grade, up to `hardest`, that settles every cell from the `givens` alone.
pub fn puzzle_difficulty(
    layout: &DynLayout,
    givens: &[Pos],
    hardest: Difficulty,
) -> Option<Difficulty> {
    let mut player = Player::new(layout);
    for (cell, pos) in layout.size().cells().enumerate() {
        player.is_silent[cell] = !givens.contains(&pos);
        player.is_hidden[cell] &= !givens.contains(&pos);
    }
    let mut needed = 0;
    while player.hidden().next().is_some() {
        let clues = player.clues();
        let mut arguments =
            (0..=hardest as usize).map(|grade| (grade, player.prove(grade, &clues)));
        let (grade, proofs) = arguments.find(|(_, proofs)| !proofs.is_empty())?;
        needed = needed.max(grade);
        proofs.into_iter().for_each(|(cell, _)| player.is_hidden[cell] = false);
    }
    Some(Difficulty::ALL[needed])
}

impl Player {
    fn new(layout: &DynLayout) -> Self {
        let size = layout.size();
        let model = Model::shaped(layout.shape(), layout.mine_count());
        let neighbours = |pos| model.neighbours(pos).map(|it| size.index_of(it).unwrap()).collect();
        let is_hole = |pos| !layout.shape().contains(pos);
        Self {
            neighbours: size.cells().map(neighbours).collect(),
            is_mine: size.cells().map(|pos| layout.is_mine(pos)).collect(),
            is_hidden: size.cells().map(|pos| !is_hole(pos)).collect(),
            is_silent: size.cells().map(is_hole).collect(),
        }
    }

    fn hidden(&self) -> impl Iterator<Item = usize> {
        (0..self.is_hidden.len()).filter(|&cell| self.is_hidden[cell])
    }

    /// Marks a mine or opens a safe cell. A zero floods.
    fn settle(&mut self, cell: usize) {
        let mut waiting = vec![cell];
        while let Some(cell) = waiting.pop() {
            let is_zero = self.neighbours[cell].iter().chain([&cell]).all(|&it| !self.is_mine[it]);
            if std::mem::take(&mut self.is_hidden[cell]) && is_zero {
                waiting.extend(&self.neighbours[cell]);
            }
        }
    }

    fn clues(&self) -> Vec<Clue> {
        let open = (0..self.is_mine.len()).filter(|&it| !self.is_hidden[it] && !self.is_mine[it]);
        let open = open.filter(|&it| !self.is_silent[it]);
        let hidden = |cell: usize| self.neighbours[cell].iter().filter(|&&it| self.is_hidden[it]);
        let clue = |cell| Clue {
            cells: hidden(cell).copied().collect(),
            mines: hidden(cell).filter(|&&it| self.is_mine[it]).count(),
        };
        open.filter(|&cell| hidden(cell).next().is_some()).map(clue).collect()
    }

    fn prove(&self, grade: usize, clues: &[Clue]) -> Proofs {
        match Difficulty::ALL[grade] {
            Difficulty::OneClue => one_clue(clues),
            Difficulty::TwoClues => two_clues(clues),
            Difficulty::ClueSet => forced(clues, &[], None),
            _ => {
                let touched: BTreeSet<_> = clues.iter().flat_map(|clue| &clue.cells).collect();
                let inner: Vec<_> = self.hidden().filter(|cell| !touched.contains(cell)).collect();
                forced(clues, &inner, Some(self.hidden().filter(|&it| self.is_mine[it]).count()))
            }
        }
    }
}

fn one_clue(clues: &[Clue]) -> Proofs {
    let settled = clues.iter().filter(|clue| clue.mines == 0 || clue.mines == clue.cells.len());
    settled.flat_map(|clue| clue.cells.iter().map(|&cell| (cell, clue.mines > 0))).collect()
}

fn two_clues(clues: &[Clue]) -> Proofs {
    let mut proofs = Proofs::new();
    for low in clues {
        for high in clues.iter().filter(|high| !high.cells.is_disjoint(&low.cells)) {
            if high.mines == low.mines + high.cells.difference(&low.cells).count() {
                proofs.extend(low.cells.difference(&high.cells).map(|&cell| (cell, false)));
                proofs.extend(high.cells.difference(&low.cells).map(|&cell| (cell, true)));
            }
        }
    }
    proofs
}

/// What a cell is in the layouts that fit, as a sum of these.
const SAFE: u8 = 1;
const MINE: u8 = 2;

/// The cells that are the same in every way to meet the clues. With a `total`, the `inner` cells,
/// which touch no clue, must make it up.
fn forced(clues: &[Clue], inner: &[usize], total: Option<usize>) -> Proofs {
    let order = chain_order(clues);
    // Ways that leave the same lacks and have used as many mines go on alike, so they are merged.
    let lacks: Vec<u8> = clues.iter().map(|clue| clue.mines as u8).collect();
    let mut ways = HashMap::from([((lacks, 0), Vec::new())]);
    let mut undecided: Vec<u8> = clues.iter().map(|clue| clue.cells.len() as u8).collect();
    for cell in &order {
        let seers: Vec<_> = (0..clues.len()).filter(|&it| clues[it].cells.contains(cell)).collect();
        seers.iter().for_each(|&clue| undecided[clue] -= 1);
        let mut next: HashMap<_, Vec<u8>> = HashMap::new();
        for ((lacks, used), seen) in &ways {
            for (mines, kind) in [(0, SAFE), (1, MINE)] {
                if seers.iter().all(|&it| (mines..=mines + undecided[it]).contains(&lacks[it])) {
                    let mut lacks = lacks.clone();
                    seers.iter().for_each(|&clue| lacks[clue] -= mines);
                    let used = total.map_or(0, |_| used + usize::from(mines));
                    merge(next.entry((lacks, used)).or_default(), seen, kind);
                }
            }
        }
        ways = next;
    }
    let mut kinds = Vec::new();
    for ((_, used), seen) in ways {
        if let Some(left) = total.unwrap_or(0).checked_sub(used).filter(|&it| it <= inner.len()) {
            let kind = if left > 0 { MINE } else { 0 } | if left < inner.len() { SAFE } else { 0 };
            merge(&mut kinds, &seen, kind);
        }
    }
    let kind_of = |place: usize| kinds[place.min(order.len())];
    let cells = order.iter().chain(inner).enumerate().map(|(place, &cell)| (cell, kind_of(place)));
    cells.filter(|&(_, kind)| kind != SAFE | MINE).map(|(cell, it)| (cell, it == MINE)).collect()
}

/// Adds the kinds of `earlier` cells, and of one more, to `kinds`.
fn merge(kinds: &mut Vec<u8>, earlier: &[u8], last: u8) {
    kinds.resize(earlier.len() + 1, 0);
    kinds.iter_mut().zip(earlier.iter().chain([&last])).for_each(|(all, kind)| *all |= kind);
}

/// The clues' cells in an order that keeps few clues half decided.
fn chain_order(clues: &[Clue]) -> Vec<usize> {
    let mut left: Vec<_> = clues.iter().map(|clue| (true, clue.cells.clone())).collect();
    let mut order = Vec::new();
    while let Some((_, cells)) = left.iter().min_by_key(|(whole, it)| (*whole, it.len())).cloned() {
        for (whole, others) in left.iter_mut().filter(|(_, others)| !others.is_disjoint(&cells)) {
            *whole = false;
            *others = &*others - &cells;
        }
        left.retain(|(_, cells)| !cells.is_empty());
        order.extend(cells);
    }
    order
}
