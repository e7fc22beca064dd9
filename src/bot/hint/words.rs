//! Lists of cells, counts and risks, as a sentence has them.

use core::fmt;

use crate::grid::Pos;

/// Longer lists are only counted.
const MOST_LISTED: usize = 8;

/// Prints as "(0, 0), (1, 0) and (2, 0)", or as "12 cells" if there are many.
pub(super) struct List<'a>(pub(super) &'a [Pos]);

impl fmt::Display for List<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            [only] => write!(f, "{only}"),
            [first, middle @ .., last] if self.0.len() <= MOST_LISTED => {
                write!(f, "{first}")?;
                middle.iter().try_for_each(|pos| write!(f, ", {pos}"))?;
                write!(f, " and {last}")
            }
            all => write!(f, "{} cells", all.len()),
        }
    }
}

/// Prints as "the mines at (0, 0), (1, 0) and (2, 0)", or as "12 of the mines" if there are many.
pub(super) struct Cells<'a> {
    pub(super) cells: &'a [Pos],
    pub(super) one: &'static str,
    pub(super) many: &'static str,
}

impl fmt::Display for Cells<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.cells.len() {
            1 => write!(f, "the {} at {}", self.one, List(self.cells)),
            2..=MOST_LISTED => write!(f, "the {} at {}", self.many, List(self.cells)),
            count => write!(f, "{count} of the {}", self.many),
        }
    }
}

/// Prints as "1 mine" or "2 mines".
pub(super) struct Mines(pub(super) u32);

impl fmt::Display for Mines {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} mine{}", self.0, if self.0 == 1 { "" } else { "s" })
    }
}

/// Prints the risk of a guess, as "12.5%".
pub(crate) struct Percent(pub(crate) f64);

impl fmt::Display for Percent {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // Rounding must not make a guess look certain.
        write!(f, "{:.1}%", (100.0 * self.0).clamp(0.1, 99.9))
    }
}
