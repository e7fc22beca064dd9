//! Lists layouts one by one. It shares nothing with the solver.

use std::collections::HashMap;

use minesweeper::{Cell, Pos, View};

/// The layouts of some cells that meet some clues.
pub struct Layouts {
    pub cells: Vec<Pos>,
    /// Bit `i` is a mine on `cells[i]`.
    pub masks: Vec<u64>,
}

impl Layouts {
    /// Every layout that fits `view`.
    pub fn of(view: View<'_>, trust_flags: bool) -> Self {
        let is_known = |cell| cell == Cell::Exploded || trust_flags && cell == Cell::Flag;
        let mines = cells_where(view, is_known);
        let hidden = cells_where(view, |cell| !matches!(cell, Cell::Open(_)));
        let mut layouts = Self::meeting(view, hidden, &clues(view), &mines);
        layouts
            .masks
            .retain(|mask| view.mine_total().is_none_or(|total| mask.count_ones() == total));
        layouts
    }

    /// The layouts of the hidden cells round `clues` that meet them and include `mines`.
    pub fn round(view: View<'_>, clues: &[Pos], mines: &[Pos]) -> Self {
        let mut cells = cells_where(view, |cell| !matches!(cell, Cell::Open(_)));
        cells.retain(|&pos| view.shape().neighbours(pos).any(|next| clues.contains(&next)));
        Self::meeting(view, cells, clues, mines)
    }

    fn meeting(view: View<'_>, cells: Vec<Pos>, clues: &[Pos], mines: &[Pos]) -> Self {
        assert!(cells.len() <= 64);
        let mut layouts = Self { cells, masks: vec![0] };
        let forced = layouts.mask(mines.iter().copied());
        let clues: Vec<(u64, u32)> = (clues.iter())
            .map(|&pos| match view.cell(pos) {
                Some(Cell::Open(clue)) => (layouts.mask(view.shape().neighbours(pos)), clue.into()),
                other => panic!("{pos} is {other:?}, not a clue"),
            })
            .collect();
        for decided in 0..=layouts.cells.len() as u32 {
            let later = u64::MAX.checked_shl(decided).unwrap_or(0);
            layouts.masks.retain(|&mask| {
                let can_meet = |&(round, clue): &(u64, u32)| {
                    ((mask & round).count_ones()..=((mask | later) & round).count_ones())
                        .contains(&clue)
                };
                forced & !(mask | later) == 0 && clues.iter().all(can_meet)
            });
            if (decided as usize) < layouts.cells.len() {
                let both = layouts.masks.iter().flat_map(|&mask| [mask, mask | 1 << decided]);
                layouts.masks = both.collect();
            }
        }
        layouts
    }

    /// The bits of those of `cells` that the layouts cover.
    pub fn mask(&self, cells: impl IntoIterator<Item = Pos>) -> u64 {
        let index = |pos| self.cells.iter().position(|&cell| cell == pos);
        cells.into_iter().filter_map(index).fold(0, |mask, index| mask | 1 << index)
    }

    pub fn risk(&self, pos: Pos) -> f64 {
        let bit = self.mask([pos]);
        assert_ne!(bit, 0, "{pos} is not covered");
        self.masks.iter().filter(|&&mask| mask & bit != 0).count() as f64 / self.masks.len() as f64
    }

    pub fn with_risk(&self, risk: f64) -> Vec<Pos> {
        self.cells.iter().copied().filter(|&pos| self.risk(pos) == risk).collect()
    }
}

pub fn clues(view: View<'_>) -> Vec<Pos> {
    cells_where(view, |cell| matches!(cell, Cell::Open(_)))
}

fn cells_where(view: View<'_>, wanted: impl Fn(Cell) -> bool) -> Vec<Pos> {
    view.cells().filter(|&(_, cell)| wanted(cell)).map(|(pos, _)| pos).collect()
}

/// Checks that just `masks` were drawn, and as evenly as chance would have it: Pearson's statistic
/// lies within six standard deviations of its mean.
pub fn assert_uniform(drawn: &HashMap<u64, u32>, masks: &[u64]) {
    assert!(drawn.len() == masks.len() && masks.iter().all(|mask| drawn.contains_key(mask)));
    let expected = f64::from(drawn.values().sum::<u32>()) / masks.len() as f64;
    let squares = drawn.values().map(|&count| (f64::from(count) - expected).powi(2) / expected);
    let statistic = squares.sum::<f64>();
    let freedom = masks.len() as f64 - 1.0;
    assert!(statistic < freedom + 6.0 * (2.0 * freedom).sqrt() + 6.0, "{statistic} for {freedom}");
}
