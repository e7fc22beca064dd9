//! The shortest win, for a player who knows the layout.
//!
//! The set of clues that are chorded decides the length of a win: `docs/generation.md` has the sum.
//! [`candidates`] drops the clues that no shortest win needs, [`order`] and [`plan`] line up the
//! rest, [`sweep`] finds the best set, and [`play`] turns it into moves.
//!
//! The sweep is a dynamic programme that crosses the board and decides one clue at a time:
//!
//! ```text
//! decided   front   to come
//! # # # #     |     . . . .
//! # # #     |     . . . . .
//! # # # #     |     . . . .
//! ```
//!
//! | Word | Meaning |
//! |---|---|
//! | Candidate | A clue that may be worth a chord |
//! | Island cell | A clue that touches no zero, and so costs a reveal unless a chord opens it |
//! | Target | A mine, a clue or an opening that a candidate's chord would flag or open |
//! | Chain | Chorded clues that open one another, so that one reveal starts them all |
//! | Front | The targets that both decided and undecided candidates touch |
//! | State | One choice of chords so far, reduced to its cost and what it did to the front |
//! | Band | The strip of the board that one sweep covers: all of it, unless it is large |

mod band;
mod candidates;
mod dominance;
mod order;
mod plan;
mod play;
mod state;
mod sweep;

use alloc::vec::Vec;

use crate::board::Move;
use crate::grid::budget::{Budget, NEVER};
use crate::grid::{Error, Storage};
use crate::layout::LayoutOf;
use band::Band;
use candidates::Candidates;
use plan::Plan;
use sweep::Sweep;

/// A budget for [`fewest_clicks`] that is ample for Expert, and lasts a few seconds.
pub const DEFAULT_BUDGET: u64 = 10_000_000;

/// The cells that [`fewest_clicks`] sweeps whatever its budget.
pub const FREE_CELLS: u64 = 1 << 16;
/// What it takes to line up and sweep each further cell, however few states are kept.
const STEPS_PER_CELL: u64 = 16;

/// The clicks of a win. See [`fewest_clicks`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Clicks {
    moves: Vec<Move>,
    exact: bool,
}

impl Clicks {
    /// The clicks in order: [`Move::Reveal`], [`Move::Chord`], and [`Move::SetMark`] with a flag.
    #[must_use]
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// Whether no win is shorter. Otherwise this is the best that was found.
    #[must_use]
    pub fn is_exact(&self) -> bool {
        self.exact
    }
}

/// A win in the fewest reveals, flags and chords, which [`zini`](super::zini) only estimates.
///
/// Past the `budget` of steps, or on a board whose sides are both above 24, the result still wins
/// but is not [exact](Clicks::is_exact). Each cell past the [free ones](FREE_CELLS) costs 16
/// steps. If the budget cannot pay for them, the win is ZiNi's.
///
/// ```
/// use minesweeper::{Board, Layout, State, stats};
///
/// // 1 1 1
/// // 1 * 1
/// // 1 1 1
/// let layout = Layout::<3, 3>::from_mines([(1, 1)])?;
/// let clicks = stats::fewest_clicks(&layout, stats::DEFAULT_BUDGET)?;
/// assert_eq!((stats::bbbv(&layout), clicks.moves().len(), clicks.is_exact()), (8, 5, true));
///
/// let mut board = Board::<3, 3>::from_mines([(1, 1)])?;
/// for &click in clicks.moves() {
///     board.play(click)?;
/// }
/// assert_eq!(board.state(), State::Won);
/// # Ok::<(), minesweeper::Error>(())
/// ```
///
/// # Errors
/// If memory runs out.
pub fn fewest_clicks<S: Storage>(layout: &LayoutOf<S>, budget: u64) -> Result<Clicks, Error> {
    fewest_clicks_with(layout, budget, NEVER)
}

/// Like [`fewest_clicks`], but the budget counts as spent once `cancel` returns true.
///
/// # Errors
/// If memory runs out.
pub fn fewest_clicks_with<S: Storage>(
    layout: &LayoutOf<S>,
    budget: u64,
    cancel: &dyn Fn() -> bool,
) -> Result<Clicks, Error> {
    let paid_cells = u64::from(layout.size().cell_count()).saturating_sub(FREE_CELLS);
    let Some(budget) = budget.checked_sub(paid_cells * STEPS_PER_CELL) else {
        return Ok(Clicks { moves: super::zini::win(layout)?, exact: false });
    };
    let mut board = play::board_of(layout)?;
    let mut candidates = Candidates::new(layout, &mut board)?;
    let bands = band::ranges(layout.size());
    let mut exact = bands.len() == 1;
    let mut sweep = Sweep::default();
    let steps_per_band = (budget / bands.len() as u64).min(sweep::MOST_STEPS);
    let mut budget = Budget::with_cancel(budget, cancel);
    for range in bands {
        let band = Band::new(&candidates, range)?;
        let plan = Plan::new(&band, &order::narrowest(&band)?)?;
        let chosen = budget.share(steps_per_band, |share| sweep.run(&plan.steps, share))?;
        exact &= plan.is_whole && sweep.kept_all;
        chosen.into_iter().for_each(|pos| candidates.choose(pos));
    }
    let mut moves = play::win(layout, |pos| candidates.is_chosen(pos))?;
    if moves.len() > super::bbbv(layout) as usize {
        // Bands that know nothing of each other can in principle do worse than no chord at all.
        moves = play::win(layout, |_| false)?;
    }
    Ok(Clicks { moves, exact })
}
