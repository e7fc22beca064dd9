//! The cells that are certain.

use alloc::vec::Vec;

use crate::grid::Pos;
use crate::solver::session::Session;

/// The hidden cells that are certainly safe or certainly mines. See
/// [`Solver::deductions`](crate::solver::Solver::deductions).
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Deductions {
    safe: Vec<Pos>,
    mines: Vec<Pos>,
    complete: bool,
}

impl Deductions {
    pub(crate) fn new(session: &Session, complete: bool) -> Result<Self, crate::Error> {
        let cells = |risk: f64| session.known().positions(session.certain(risk));
        Ok(Self { safe: cells(0.0)?, mines: cells(1.0)?, complete })
    }

    /// The hidden cells that are safe in every layout that fits, in reading order.
    #[must_use]
    pub fn safe(&self) -> &[Pos] {
        &self.safe
    }

    /// The cells that are mines in every layout that fits, flagged, hit or neither, in reading
    /// order.
    #[must_use]
    pub fn mines(&self) -> &[Pos] {
        &self.mines
    }

    /// Whether these are all the certain cells. If the budget ran out they are still certain, but
    /// there may be more.
    #[must_use]
    pub fn is_complete(&self) -> bool {
        self.complete
    }
}
