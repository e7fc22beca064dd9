//! Chooses between rejection, which is exactly uniform, and repair.

use crate::generate::Request;

/// The most layouts that count as few.
const FEW: u64 = 1 << 16;

/// Whether a request that has passed its check takes the first candidate that meets it.
pub(in crate::generate) fn is_rejection(request: &Request) -> bool {
    !request.no_guess || is_sparse(request) || few_layouts(request).is_some()
}

/// The number of layouts that the first-click rule allows, if they are few.
pub(super) fn few_layouts(request: &Request) -> Option<u64> {
    let room = u64::from(request.room());
    (0..u64::from(request.rarer_cells())).try_fold(1, |ways, taken| {
        Some(ways * (room - taken) / (taken + 1)).filter(|&ways| ways <= FEW)
    })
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
