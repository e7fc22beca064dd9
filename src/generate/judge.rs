//! Decides whether logic alone clears a layout.

use core::ops::ControlFlow;

use super::Error;
use super::progress::Meter;
use super::sheet::Sheet;
use crate::grid::{Pos, Size, Storage};
use crate::layout::{LayoutOf, Planes};
use crate::solver::{self, Proof, Prover, Seen};

/// One position may take this fraction of a large budget. The exact engine's memory grows with its
/// steps, so a long search must not hand it them all.
const POSITIONS_PER_BUDGET: u64 = 32;

/// Whether logic alone, the mine count included, clears `layout` once `start` is revealed. The
/// start need not be an opening; if it is a mine, the answer is no.
///
/// ```
/// use minesweeper::Layout;
/// use minesweeper::generate::{DEFAULT_BUDGET, is_no_guess};
///
/// // 0 1 *
/// // 0 1 1
/// let layout = Layout::<3, 2>::from_mines([(2, 0)])?;
/// assert!(!is_no_guess(&layout, (0, 0), DEFAULT_BUDGET)?);
///
/// // 0 1 * 1 0      The mine count shows that the far side is safe.
/// let layout = Layout::<5, 1>::from_mines([(2, 0)])?;
/// assert!(is_no_guess(&layout, (0, 0), DEFAULT_BUDGET)?);
/// # Ok::<(), minesweeper::generate::Error>(())
/// ```
///
/// # Errors
/// If `start` is off the board, or `budget` steps or the memory are not enough to decide.
pub fn is_no_guess<S: Storage>(
    layout: &LayoutOf<S>,
    start: impl Into<Pos>,
    budget: u64,
) -> Result<bool, Error> {
    let start = layout.size().check(start.into())?;
    if layout.is_mine(start) {
        return Ok(false);
    }
    let mut report = |_| ControlFlow::Continue(());
    Judge::new(layout.size(), start)?.accepts(layout, &mut Meter::new(budget, &mut report))
}

/// The workspace for judging layouts of one size from one start.
pub(super) struct Judge {
    pub(super) sheet: Sheet,
    prover: Prover,
}

impl Judge {
    pub(super) fn new(size: Size, start: Pos) -> Result<Self, Error> {
        Ok(Self { sheet: Sheet::new(size, start)?, prover: Prover::default() })
    }

    /// Whether the layout, whose start is safe, needs no guess. The cheaper tests only save time:
    /// each gives the verdict that the exact engine would.
    pub(super) fn accepts<S: Storage>(
        &mut self,
        layout: &LayoutOf<S>,
        meter: &mut Meter<'_>,
    ) -> Result<bool, Error> {
        meter.spend(layout.size().word_count() as u64)?;
        self.sheet.load(layout);
        if self.sheet.has_twin() {
            return Ok(false);
        }
        loop {
            self.sheet.apply_rules(meter)?;
            if self.sheet.hidden_safe() == 0 {
                return Ok(true);
            }
            if !self.apply_engine(layout.planes(), meter)? {
                return Ok(false);
            }
        }
    }

    /// Proves every certain cell of the position, and tells whether logic may go further.
    fn apply_engine(&mut self, layout: Planes<'_>, meter: &mut Meter<'_>) -> Result<bool, Error> {
        let (size, Self { sheet, prover }) = (self.sheet.size, self);
        // The engine does not count reading the position.
        meter.spend(128 + 4 * size.word_count() as u64)?;
        let share = solver::DEFAULT_BUDGET.max(meter.progress.budget / POSITIONS_PER_BUDGET);
        let allowed = meter.left().min(share);
        let mut left = allowed;
        let seen = |index| {
            let unknown = sheet.plane_word(index, |at| sheet.unknown[at]);
            let stalled = sheet.plane_word(index, |at| sheet.stalled(at));
            let (mines, clues) = (layout.mines[index] & !unknown, layout.sum_words(index));
            Seen { unknown, mines, stalled, clues }
        };
        let proof = prover.prove(size, sheet.mine_count, seen, &mut left)?;
        meter.spend(allowed - left)?;
        match proof {
            Proof::Progress => {
                for (index, unknown) in prover.unknown_words() {
                    let proved = sheet.plane_word(index, |at| sheet.unknown[at]) & !unknown;
                    size.cells_of(index, proved).for_each(|pos| sheet.prove_cell(pos));
                }
            }
            Proof::Stuck => return Ok(false),
            // Passing over this layout would let a faster solver change the seed's layout.
            Proof::BudgetSpent => return Err(meter.spent()),
        }
        Ok(true)
    }
}
