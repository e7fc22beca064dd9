//! Chooses a cell when none is safe.

use super::Strength;
use crate::grid::Error;
use crate::solver::budget::Budget;
use crate::solver::exact::Engine;
use crate::solver::knowledge::{Knowledge, Spot, Word};

#[derive(Clone, Debug, Default)]
pub(in crate::solver) struct Guesser {}

impl Guesser {
    pub(in crate::solver) fn guess(
        &mut self,
        known: &Knowledge,
        engine: &mut Engine,
        _exact: bool,
        _strength: Strength,
        _budget: &mut Budget,
    ) -> Result<Option<(Spot, f64)>, Error> {
        let cells = known.all(Word::unknown).map(|spot| (spot, engine.risk_at(spot)));
        Ok(cells.min_by(|a, b| a.1.total_cmp(&b.1)))
    }
}
