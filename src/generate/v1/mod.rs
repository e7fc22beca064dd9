//! Version 1 of the search. Every choice made in this folder is frozen, because a seed names its
//! layout for ever. `docs/seeds.md` specifies them.
//!
//! The rest of `generate` only answers questions that have one right answer, such as what a rule
//! proves. It may be made faster, but must not take more steps.

mod candidates;
mod islands;
mod method;
mod puzzle;
mod repair;
mod walk;
mod whole;

use self::islands::Islands;
pub(super) use self::method::is_rejection;
pub(super) use self::puzzle::puzzle;
use self::whole::search_whole;
use super::{Error, Request, Tariff};
use crate::grid::Shape;
use crate::grid::budget::Budget;
use crate::layout::DynLayout;

/// Finds the layout of a request that has passed its check.
pub(super) fn search(
    request: &Request<Shape>,
    tariff: Tariff,
    budget: &mut Budget,
) -> Result<DynLayout, Error> {
    if request.is_no_guess()
        && let Some(islands) = Islands::of(request, budget)?
    {
        return islands.search(tariff, budget);
    }
    search_whole(request, tariff, budget)
}
