//! Chooses between rejection, which is exactly uniform, and repair.

use crate::generate::Request;
use crate::grid::Shape;

/// The most layouts that count as few.
const FEW: u64 = 1 << 16;

/// The width, height and mines of the standard levels, on which every grade is common enough.
const LEVELS: [(u32, u32, u32); 4] = [(8, 8, 10), (9, 9, 10), (16, 16, 40), (30, 16, 99)];
/// The most candidates that a graded request tries as they are, and the most cells in them all.
const TRIALS: u32 = 1 << 12;
const TRIAL_CELLS: u32 = 1 << 21;

/// Whether a request that has passed its check takes the first candidate that meets it.
pub(in crate::generate) fn is_rejection(request: &Request<Shape>) -> bool {
    let size = request.shape.size();
    let Request { mine_count, .. } = *request;
    let is_common = match request.difficulty {
        Some(_) => {
            request.shape.is_plain() && LEVELS.contains(&(size.width(), size.height(), mine_count))
        }
        None => !request.is_no_guess() || is_sparse(request),
    };
    is_common || few_layouts(request).is_some()
}

/// The candidates in the 3BV range that a graded request tries before it moves any mine. How
/// common a grade is varies too much for a formula, so it finds out by trying.
pub(super) fn trials(request: &Request<Shape>) -> u32 {
    if is_sparse(request) { TRIALS.min(TRIAL_CELLS / request.shape.cell_count()) } else { 0 }
}

/// The number of layouts that the first-click rule allows, if they are few.
pub(super) fn few_layouts(request: &Request<Shape>) -> Option<u64> {
    let room = u64::from(request.room());
    (0..u64::from(request.rarer_cells())).try_fold(1, |ways, taken| {
        Some(ways * (room - taken) / (taken + 1)).filter(|&ways| ways <= FEW)
    })
}

/// Whether enough random layouts need no guess: one in some thousands at worst.
///
/// At density p, the commonest traps lie along an edge and take three mines, so a board has about
/// `long side * p^3` of them. On a thin board two mines are enough. Holes can make any number of
/// traps, so no formula holds for them.
fn is_sparse(request: &Request<Shape>) -> bool {
    let size = request.shape.size();
    let Request { mine_count, .. } = *request;
    let short_side = size.width().min(size.height());
    let [mines, cells, short_side] = [mine_count, size.cell_count(), short_side].map(u128::from);
    // Hexagons have more traps along an edge, and a short wrapped side makes some of its own.
    let is_roomy = match request.shape.is_plain() {
        true => short_side >= 3,
        false => request.shape.hole_count() == 0 && short_side >= 8 && 4 * mines <= cells,
    };
    is_roomy
        && 3 * mines.pow(3) <= cells.pow(2) * short_side
        && 2 * mines.pow(2) <= cells * short_side.pow(2)
}
