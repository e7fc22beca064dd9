//! Chooses between rejection and repair. The choice is frozen: see `docs/generation.md`.

use super::{Request, census};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Method {
    /// Take the first candidate that meets the request. That is exactly uniform.
    Rejection,
    /// Move a candidate's mines until it needs no guess.
    Repair,
}

impl Method {
    /// The method for a request that has passed its check.
    pub(super) fn of(request: &Request) -> Self {
        if !request.no_guess || is_sparse(request) || census::count(request).is_some() {
            Self::Rejection
        } else {
            Self::Repair
        }
    }
}

/// Whether enough random layouts need no guess: one in some thousands at worst.
///
/// At density p, the commonest traps lie along an edge and take three mines, so a board has about
/// `long side * p^3` of them. On a thin board two mines are enough.
fn is_sparse(request: &Request) -> bool {
    let Request { size, mine_count, .. } = *request;
    let short_side = size.width().min(size.height());
    let [mines, cells, short_side] = [mine_count, size.cell_count(), short_side].map(u128::from);
    short_side >= 3
        && 3 * mines.pow(3) <= cells.pow(2) * short_side
        && 2 * mines.pow(2) <= cells * short_side.pow(2)
}
