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

fn is_sparse(request: &Request) -> bool {
    request.mine_count * 100 / request.size.cell_count() < 23 && request.size.cell_count() < 1000
}
