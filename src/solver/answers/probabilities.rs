//! Each hidden cell's chance of being a mine.

use alloc::vec::Vec;

use crate::grid::geometry::spots_of;
use crate::grid::{Pos, Size, memory};
use crate::solver::engine::is_certain;
use crate::solver::session::Session;

/// 64 cells of a row. Only those on the frontier have a value each.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Word {
    hidden: u64,
    mines: u64,
    interior: u64,
    frontier: u64,
    /// The number of frontier cells in earlier words.
    earlier: usize,
}

/// The chance of a mine in each hidden cell, when every layout that fits is equally likely. See
/// [`Solver::probabilities`](crate::solver::Solver::probabilities).
///
/// A value of 0 or 1 is a proof, whether or not the others are [exact](Self::is_exact). A mine
/// that cost a life counts as a hidden cell, with a value of 1.
#[derive(Clone, Debug)]
pub struct Probabilities {
    size: Size,
    words: Vec<Word>,
    /// In reading order.
    frontier_risks: Vec<f64>,
    interior_risk: f64,
    exact: bool,
}

impl Probabilities {
    pub(crate) fn new(session: &Session) -> Result<Self, crate::Error> {
        let known = session.known();
        let size = known.grid.size;
        let mut words = memory::with_capacity(size.word_count())?;
        let mut frontier_risks = memory::with_capacity(session.frontier_cells())?;
        for (_, at, _) in known.grid.words() {
            let word = &known.words[at];
            let interior = session.interior_word(at);
            let frontier = word.unknown() & !interior;
            let earlier = frontier_risks.len();
            words.push(Word {
                hidden: word.hidden,
                mines: word.mines,
                interior,
                frontier,
                earlier,
            });
            spots_of(at, frontier).for_each(|spot| frontier_risks.push(session.risk_at(spot)));
        }
        let interior_risk = session.interior_risk();
        let exact = session.is_exact();
        Ok(Self { size, words, frontier_risks, interior_risk, exact })
    }

    /// Gives `risk` to every cell that is not certain, for rules that leave nothing to chance.
    pub(crate) fn with_doubts_settled(mut self, risk: f64) -> Self {
        let all = self.frontier_risks.iter_mut().chain([&mut self.interior_risk]);
        all.filter(|old| !is_certain(**old)).for_each(|old| *old = risk);
        Self { exact: true, ..self }
    }

    /// The board's width and height.
    #[must_use]
    pub fn size(&self) -> Size {
        self.size
    }

    /// The chance that `pos` is a mine, or `None` if it is open or no cell.
    #[inline]
    #[must_use]
    pub fn get(&self, pos: impl Into<Pos>) -> Option<f64> {
        let pos = self.size.check(pos.into()).ok()?;
        let word = &self.words[self.size.word_of(pos)];
        (word.hidden & pos.bit() != 0).then(|| self.risk(word, pos.bit()))
    }

    /// Every hidden cell and its chance of being a mine, in reading order.
    pub fn iter(&self) -> impl Iterator<Item = (Pos, f64)> + Clone {
        self.into_iter()
    }

    /// Whether the values are exact. If the budget ran out, all but 0 and 1 are estimates.
    #[must_use]
    pub fn is_exact(&self) -> bool {
        self.exact
    }

    /// The risk of the hidden cell at `bit`.
    #[inline]
    fn risk(&self, word: &Word, bit: u64) -> f64 {
        if word.interior & bit != 0 {
            self.interior_risk
        } else if word.frontier & bit != 0 {
            self.frontier_risks[word.earlier + (word.frontier & (bit - 1)).count_ones() as usize]
        } else {
            f64::from(u8::from(word.mines & bit != 0))
        }
    }
}

impl PartialEq for Probabilities {
    fn eq(&self, other: &Self) -> bool {
        (self.size, self.exact) == (other.size, other.exact) && self.iter().eq(other.iter())
    }
}

impl<'a> IntoIterator for &'a Probabilities {
    type Item = (Pos, f64);
    type IntoIter = Risks<'a>;

    fn into_iter(self) -> Risks<'a> {
        Risks { all: self, index: 0, left: self.words[0].hidden }
    }
}

/// Every hidden cell of some [`Probabilities`] and its chance of being a mine, in reading order.
#[derive(Clone, Debug)]
pub struct Risks<'a> {
    all: &'a Probabilities,
    index: usize,
    /// The cells of word `index` that are still to come.
    left: u64,
}

impl Iterator for Risks<'_> {
    type Item = (Pos, f64);

    #[inline]
    fn next(&mut self) -> Option<(Pos, f64)> {
        while self.left == 0 {
            self.left = self.all.words.get(self.index + 1)?.hidden;
            self.index += 1;
        }
        let pos = self.all.size.cells_of(self.index, self.left).next()?;
        self.left &= !pos.bit();
        Some((pos, self.all.risk(&self.all.words[self.index], pos.bit())))
    }
}
