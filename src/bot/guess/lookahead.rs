//! Looks one clue ahead: the risk of every cell after a guess, for each clue that it could show.

use alloc::vec::Vec;
use core::ops::ControlFlow;

use crate::grid::budget::Budget;
use crate::grid::geometry::Spot;
use crate::grid::memory;
use crate::solver::engine::{NEIGHBOURS, Trial};
use crate::solver::knowledge::Word;
use crate::solver::session::Exact;

/// A position, ready for its cells to be tried out.
pub(super) struct Lookahead<'a> {
    pub(super) position: Exact<'a>,
    /// By spot: its piece. A [`Trial`] splits the cells into pieces of equal risk.
    pieces: &'a mut [u32],
}

/// Every cell's risk after a guess has shown one clue.
#[derive(Clone, Copy)]
pub(super) struct Shown<'a> {
    /// The clue, less the proved mines.
    pub(super) mines: u8,
    pieces: &'a [u32],
    risks: &'a [f64],
}

impl Shown<'_> {
    /// 0 unless the cell is unknown.
    #[inline(always)]
    pub(super) fn risk_at(self, spot: Spot) -> f64 {
        self.risks[self.pieces[spot as usize] as usize]
    }
}

impl<'a> Lookahead<'a> {
    /// `pieces` is working memory.
    pub(super) fn new(position: Exact<'a>, pieces: &'a mut Vec<u32>) -> Result<Self, crate::Error> {
        let Exact { known, frontier, engine } = &position;
        memory::refill(pieces, 64 * known.words.len(), engine.known_piece())?;
        for spot in known.all(Word::unknown) {
            pieces[spot as usize] = engine.piece(frontier.group_at(spot));
        }
        Ok(Self { position, pieces })
    }

    /// Calls `inspect` for each clue that `cell` could show, with its chance if the cell is safe,
    /// until it breaks. Gives false, with no call, if the cell is dead or the budget runs out.
    pub(super) fn each_clue(
        &mut self,
        cell: Spot,
        budget: &mut Budget,
        mut inspect: impl FnMut(f64, Shown<'_>) -> ControlFlow<()>,
    ) -> Result<bool, crate::Error> {
        let known = self.position.known;
        let frontier = self.position.frontier;
        let interior = self.position.engine.piece(None);
        let proved = self.position.engine.known_piece();
        let Some(mut trial) = live_trial(&mut self.position, cell, budget)? else {
            return Ok(false);
        };
        for spot in known.near(cell, Word::unknown) {
            let piece = &mut self.pieces[spot as usize];
            *piece = trial.near_part(*piece).filter(|_| spot != cell).map_or(proved, |near| near.0);
        }
        let mut clues = (0..).zip(trial.chances).filter(|&(_, chance)| chance > 0.0);
        let result = loop {
            let Some((mines, chance)) = clues.next() else { break Ok(true) };
            let pieces = &*self.pieces;
            match trial.show(mines).map(|risks| inspect(chance, Shown { mines, pieces, risks })) {
                Ok(ControlFlow::Continue(())) => {}
                stop => break stop.map(|_| true),
            }
        };
        for spot in known.near(cell, Word::unknown) {
            self.pieces[spot as usize] = frontier.group_at(spot).unwrap_or(interior);
        }
        result
    }
}

/// Tries out `cell`. Showing a clue costs up to what the trial did, so this pays for that too.
/// `None` if the budget runs out or the cell is *dead*: able to show only one clue.
pub(super) fn live_trial<'a>(
    position: &'a mut Exact<'_>,
    cell: Spot,
    budget: &mut Budget,
) -> Result<Option<Trial<'a>>, crate::Error> {
    let clues = NEIGHBOURS as u64;
    let before = budget.left();
    let trial = budget.share(before / clues, |share| position.trial(cell, share));
    let spent = before - budget.left();
    budget.charge(spent.saturating_mul(clues - 1));
    Ok(trial?.filter(Trial::is_live))
}
