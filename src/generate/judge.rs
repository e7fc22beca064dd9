//! Decides whether logic alone clears a layout, and which grade of it.

use super::strip_board::StripBoard;
use super::{Difficulty, Error};
use crate::grid::budget::Budget;
use crate::grid::{Pos, Shape, Storage};
use crate::layout::{DynLayout, LayoutOf, Planes};
use crate::solver::session::{Seen, Session};

/// One position may take this fraction of a large budget. The exact engine's memory grows with its
/// steps, so a long search must not hand it them all.
const POSITIONS_PER_BUDGET: u64 = 32;
/// What one position may take of any budget.
const LEAST_STEPS_PER_POSITION: u64 = 10_000_000;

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
/// If `start` is no cell, or `budget` steps or the memory are not enough to decide.
pub fn is_no_guess<S: Storage>(
    layout: &LayoutOf<S>,
    start: impl Into<Pos>,
    budget: u64,
) -> Result<bool, Error> {
    let start = layout.shape().check(start.into())?;
    if layout.is_mine(start) {
        return Ok(false);
    }
    let budget = &mut Budget::new(budget);
    Judge::new(layout.shape(), start, budget)?.accepts(layout, budget)
}

/// What one call of the exact engine proved.
pub(super) struct Found {
    pub(super) any: bool,
    any_safe: bool,
    /// Whether it had the steps to prove all that its grade can.
    pub(super) is_complete: bool,
}

/// The workspace for judging layouts of one shape from one start, which is safe in each.
pub(super) struct Judge {
    pub(super) board: StripBoard,
    /// Made when first needed, since the rules alone clear most small boards.
    session: Option<Session>,
    steps_per_position: u64,
}

impl Judge {
    pub(super) fn new(shape: &Shape, start: Pos, budget: &Budget) -> Result<Self, Error> {
        let steps_per_position = LEAST_STEPS_PER_POSITION.max(budget.left() / POSITIONS_PER_BUDGET);
        Ok(Self { board: StripBoard::new(shape, start)?, session: None, steps_per_position })
    }

    /// Takes a layout, and returns false if it plainly needs a guess.
    pub(super) fn load<S: Storage>(
        &mut self,
        layout: &LayoutOf<S>,
        budget: &mut Budget,
    ) -> Result<bool, Error> {
        budget.pay(layout.size().word_count() as u64)?;
        self.board.load(layout);
        Ok(!self.board.has_fifty_fifty())
    }

    /// Whether the layout needs no guess.
    pub(super) fn accepts<S: Storage>(
        &mut self,
        layout: &LayoutOf<S>,
        budget: &mut Budget,
    ) -> Result<bool, Error> {
        Ok(self.load(layout, budget)?
            && self.clears(layout.planes(), Difficulty::MineCount, budget)?)
    }

    /// The layout's grade, unless it is harder than `hardest` or needs a guess.
    pub(super) fn difficulty(
        &mut self,
        layout: &DynLayout,
        hardest: Difficulty,
        budget: &mut Budget,
    ) -> Result<Option<Difficulty>, Error> {
        if self.load(layout, budget)? {
            for &difficulty in Difficulty::ALL.iter().filter(|&&each| each <= hardest) {
                if self.clears(layout.planes(), difficulty, budget)? {
                    return Ok(Some(difficulty));
                }
            }
        }
        Ok(None)
    }

    /// Goes as far as arguments up to `hardest` lead, and tells whether that clears the layout.
    /// Knowing more never spoils an argument, so the order of the work cannot change the answer.
    fn clears(
        &mut self,
        layout: Planes<'_>,
        hardest: Difficulty,
        budget: &mut Budget,
    ) -> Result<bool, Error> {
        loop {
            self.board.apply_rules(hardest, budget)?;
            if self.board.hidden_safe() == 0 || hardest <= Difficulty::TwoClues {
                return Ok(self.board.hidden_safe() == 0);
            }
            let found = self.apply_engine(layout, hardest, budget)?;
            if found.is_complete && !found.any_safe {
                return Ok(false);
            }
            if !found.any {
                // Passing over this layout would let a faster solver change the seed's layout.
                return Err(budget.stop().into());
            }
        }
    }

    /// Whether arguments up to `hardest` settle every cell of the board's puzzle. A cell that they
    /// prove safe shows no clue.
    pub(super) fn settles(
        &mut self,
        layout: &DynLayout,
        hardest: Difficulty,
        budget: &mut Budget,
    ) -> Result<bool, Error> {
        budget.pay(self.board.unknown.len() as u64)?;
        self.board.restart_puzzle();
        let mut is_complete = hardest <= Difficulty::TwoClues;
        loop {
            self.board.apply_rules(hardest, budget)?;
            let is_settled = self.board.unknown.iter().all(|&unknown| unknown == 0);
            if is_settled || is_complete {
                return Ok(is_settled);
            }
            let found = self.apply_engine(layout.planes(), hardest, budget)?;
            is_complete = found.is_complete;
            if !(is_complete || found.any) {
                return Err(budget.stop().into());
            }
        }
    }

    /// Proves what the clues decide, with the mine count if that is the `grade`. The one-clue rule
    /// must have nothing left to prove.
    pub(super) fn apply_engine(
        &mut self,
        layout: Planes<'_>,
        grade: Difficulty,
        budget: &mut Budget,
    ) -> Result<Found, Error> {
        let size = self.board.shape.size();
        let Self { board, session, steps_per_position } = self;
        // The engine does not count reading the position.
        budget.pay(128 + 4 * size.word_count() as u64)?;
        let seen = |index| {
            let unknown = board.strips.plane_word(index, |at| board.unknown[at]);
            let stalled = board.strips.plane_word(index, |at| board.stalled(at));
            let mines = layout.mines[index] & !unknown;
            let clues = layout.sum_words(index);
            Seen { unknown, mines, stalled, clues }
        };
        let session = session.get_or_insert_default();
        let use_count = grade == Difficulty::MineCount;
        // A budget that found a layout must go on finding it. So if the engine comes to count more
        // steps for the same position, they must be subdivided here.
        let is_complete = budget.share(*steps_per_position, |share| {
            session.prove_all(&board.shape, board.mine_count, use_count, seen, share)
        })?;
        budget.check()?;
        let mut found = Found { any: false, any_safe: false, is_complete };
        for (index, unknown) in session.unknown_words() {
            let proved = board.strips.plane_word(index, |at| board.unknown[at]) & !unknown;
            size.cells_of(index, proved).for_each(|pos| board.prove_cell(pos));
            found.any |= proved != 0;
            found.any_safe |= proved & !layout.mines[index] != 0;
        }
        Ok(found)
    }

    /// Whether the layout has the grade that is `wanted`, or if none is, needs no guess.
    pub(super) fn meets(
        &mut self,
        layout: &DynLayout,
        wanted: Option<Difficulty>,
        budget: &mut Budget,
    ) -> Result<bool, Error> {
        match wanted {
            Some(difficulty) => Ok(self.difficulty(layout, difficulty, budget)? == wanted),
            None => self.accepts(layout, budget),
        }
    }
}
