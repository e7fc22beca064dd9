//! The one-clue and the two-clue rule on a known layout.
//!
//! A player counts to see whether a rule applies. With the layout at hand nothing needs counting:
//!
//! - A clue settles its unknown neighbours exactly if they are all safe or all mines.
//! - Two clues settle the unknown cells that only one of them touches exactly if those of one clue
//!   are all safe and those of the other all mines.
//!
//! The solver's rules have no layout to read, so they must count. They are not shared: clearing an
//! Expert layout with them, on the solver's planes and with the board's flood, takes four times the
//! instructions. Its fast two-clue rule also sees only clues side by side.
//!
//! Knowing more never stops a rule from applying, so the order of the work does not change what is
//! known in the end. Repaired layouts depend on that set: a new rule needs a new
//! [`Version`](super::Version).

use super::strip_board::StripBoard;
use super::strips::{OWN, Strips};
use super::window::{self, CENTRE, block};
use super::{Difficulty, Error};
use crate::grid::bits::{ones, widen};
use crate::grid::budget::Budget;

/// The steps that are gathered before they are paid for.
const BATCH: u64 = 1 << 12;

impl StripBoard {
    /// Applies the rules that are no harder than `hardest` until they prove no more.
    pub(super) fn apply_rules(
        &mut self,
        hardest: Difficulty,
        budget: &mut Budget,
    ) -> Result<(), Error> {
        match self.is_ordinary() {
            true => self.apply_rules_with(Self::one_clue_by_columns, hardest, budget),
            false => self.apply_rules_with(Self::one_clue, hardest, budget),
        }
    }

    fn apply_rules_with(
        &mut self,
        one_clue: impl Fn(&mut Self, usize) -> u64,
        hardest: Difficulty,
        budget: &mut Budget,
    ) -> Result<(), Error> {
        let mut steps = 0;
        loop {
            if let Some(at) = self.singles.take() {
                steps += one_clue(self, at);
            } else if hardest >= Difficulty::TwoClues
                && let Some(at) = self.pairs.take()
            {
                steps += self.two_clues(at);
            } else {
                return Ok(budget.pay(steps)?);
            }
            if steps >= BATCH {
                budget.pay(core::mem::take(&mut steps))?;
            }
        }
    }

    /// The open cells of word `at` that touch both an unknown mine and an unknown safe cell.
    #[inline]
    pub(super) fn stalled(&self, at: usize) -> u64 {
        let near_both =
            self.near_unknown(at, |mines| mines) & self.near_unknown(at, |mines| !mines);
        self.clues(at) & near_both
    }

    /// Repeats the one-clue rule on the clues of word `at`, and returns the steps taken.
    fn one_clue(&mut self, at: usize) -> u64 {
        let mut steps = 1;
        while self.clues(at) != 0 {
            let near_mine = self.near_unknown(at, |mines| mines);
            let near_safe = self.near_unknown(at, |mines| !mines);
            let settling = self.clues(at) & (near_mine ^ near_safe);
            if settling == 0 {
                self.recount(at, self.open(at) & self.strips.own(at));
                self.pairs.add(at, u8::from(self.clues(at) & near_mine != 0));
                break;
            }
            self.strips
                .around(at, settling)
                .into_iter()
                .for_each(|(row, cells)| self.prove(row, cells));
            steps += 2;
        }
        steps
    }

    /// The same on an [ordinary](Self::is_ordinary) board, in one step.
    #[inline(always)]
    fn one_clue_by_columns(&mut self, at: usize) -> u64 {
        let rows = |plane: &[u64]| -> [u64; 3] {
            let rows = &plane[at - 1..][..3];
            [rows[0], rows[1], rows[2]]
        };
        let unknown = rows(&self.unknown);
        let mines = rows(&self.mines);
        let mine_columns = unknown[0] & mines[0] | unknown[1] & mines[1] | unknown[2] & mines[2];
        let safe_columns = unknown[0] & !mines[0] | unknown[1] & !mines[1] | unknown[2] & !mines[2];
        // The rule settles whole columns of the three rows.
        let mut left = u64::MAX;
        let (open, stalled) = loop {
            let near_mine = widen(mine_columns & left);
            let near_safe = widen(safe_columns & left);
            let open = !(unknown[1] & left | mines[1]) & OWN;
            let settling = open & (near_mine ^ near_safe);
            if settling == 0 {
                break (open, open & near_mine);
            }
            left &= !widen(settling);
        };
        self.recount(at, open);
        self.pairs.add(at, u8::from(stalled != 0));

        let proved = unknown.map(|row| row & !left);
        let [above, beside, below] = proved.map(|cells| u8::from(cells != 0));
        self.singles.add(at - 2, (above * 0b00011) | (beside * 0b01010) | (below * 0b11000));
        self.unknown[at - 1..][..3].copy_from_slice(&unknown.map(|row| row & left));
        if self.strips.is_wide() {
            (0..3).for_each(|row| self.share(at - 1 + row, proved[row]));
        }
        1
    }

    /// Tries each stalled clue of word `at` with every partner, and returns the steps taken.
    fn two_clues(&mut self, at: usize) -> u64 {
        let mut steps = 1;
        for bit in ones(self.stalled(at)) {
            steps += 2;
            let proved = settled_by_pairs(self, at, bit);
            if proved != 0 {
                window::rows(proved, at, bit).for_each(|(row, cells)| self.prove(row, cells));
                // The cheaper rule goes first, and brings this word back if it is still stalled.
                self.singles.add(at, 1);
                break;
            }
        }
        steps
    }
}

/// The cells that the clue at bit `bit` of word `at` settles with one other clue, in its window.
#[inline(always)]
pub(super) fn settled_by_pairs(board: &StripBoard, at: usize, bit: u32) -> u64 {
    let [unknown, mines] = [&board.unknown, &board.mines].map(|plane| window::read(plane, at, bit));
    let own = block(CENTRE) & unknown;
    // A partner that shares no unknown cell adds nothing to the one-clue rule.
    let mut partners = !(unknown | mines) & widen(own << 8 | own | own >> 8);
    if board.is_ordinary() {
        return settled_with(partners, own, mines, |partner| own ^ block(partner) & unknown);
    }
    if !board.givens.is_empty() {
        partners &= window::read(&board.givens, at, bit);
    }
    let parity = Strips::parity(at);
    let own = own & window::touching(board.shape.grid(), parity as u32, CENTRE);
    let private_places = &board.private_places[parity];
    settled_with(partners, own, mines, |partner| private_places[partner as usize] & unknown)
}

/// `own` is the clue's unknown cells, and `private` gives those that only it or a partner touches.
#[inline(always)]
fn settled_with(partners: u64, own: u64, mines: u64, private: impl Fn(u32) -> u64) -> u64 {
    ones(partners).fold(0, |proved, partner| {
        let private = private(partner);
        // Turning the centre's cells over makes "all safe and all mines" into "all alike".
        let turned = (mines ^ own) & private;
        proved | if turned == 0 || turned == private { private } else { 0 }
    })
}
