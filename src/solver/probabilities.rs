//! Each hidden cell's chance of being a mine.

use alloc::vec::Vec;

use super::exact::Engine;
use super::knowledge::Knowledge;
use crate::grid::{Error, Pos, Size, bits, memory};

/// Marks an open cell. It is not NaN, so that equal results compare equal.
const OPEN: f64 = -1.0;

/// The chance of a mine in each hidden cell, when every layout that fits is equally likely. See
/// [`Solver::probabilities`](super::Solver::probabilities).
///
/// A value of 0 or 1 is a proof, whether or not the others are [exact](Self::is_exact).
#[derive(Clone, Debug, PartialEq)]
pub struct Probabilities {
    size: Size,
    /// In reading order.
    risks: Vec<f64>,
    exact: bool,
}

impl Probabilities {
    pub(super) fn new(known: &Knowledge, engine: &Engine, exact: bool) -> Result<Self, Error> {
        let size = known.size;
        let mut risks = memory::filled(OPEN, size.cell_count() as usize)?;
        let words =
            risks.chunks_exact_mut(size.width() as usize).flat_map(|row| row.chunks_mut(64));
        for (risks, (_, at, cells)) in words.zip(known.board_words()) {
            let word = &known.words[at];
            let values = [0.0, engine.interior_risk, 1.0, 1.0];
            for bit in bits::ones(cells & !word.open) {
                let kind = (word.maybe >> bit & 1) + 2 * (word.mines >> bit & 1);
                risks[bit as usize] = values[kind as usize];
            }
        }
        for (group, &risk) in engine.frontier.groups.iter().zip(&engine.risks) {
            for pos in group.cells.iter().map(|&spot| known.pos(spot)) {
                risks[(pos.y * size.width() + pos.x) as usize] = risk;
            }
        }
        Ok(Self { size, risks, exact })
    }

    /// The board's width and height.
    #[must_use]
    pub fn size(&self) -> Size {
        self.size
    }

    /// The chance that `pos` is a mine, or `None` if it is open or off the board.
    #[must_use]
    pub fn get(&self, pos: impl Into<Pos>) -> Option<f64> {
        let pos = self.size.check(pos.into()).ok()?;
        Some(self.risks[(pos.y * self.size.width() + pos.x) as usize]).filter(|&risk| risk != OPEN)
    }

    /// Every hidden cell and its chance of being a mine, in reading order.
    pub fn iter(&self) -> impl Iterator<Item = (Pos, f64)> + Clone {
        self.size.cells().zip(self.risks.iter().copied()).filter(|&(_, risk)| risk != OPEN)
    }

    /// Whether the values are exact. If the budget ran out, all but 0 and 1 are estimates.
    #[must_use]
    pub fn is_exact(&self) -> bool {
        self.exact
    }
}
